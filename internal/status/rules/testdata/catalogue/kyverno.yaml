name: ready
want: ready
kinds: [ClusterPolicy, Policy, GlobalContextEntry]
object:
  apiVersion: kyverno.io/v1
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: ready in an older version
want: ready
kinds: [ClusterPolicy, Policy, GlobalContextEntry]
object:
  apiVersion: kyverno.io/v1
  spec: {}
  status: {ready: true}
---
name: no status yet
want: inProgress
kinds: [ClusterPolicy, Policy, GlobalContextEntry]
object:
  apiVersion: kyverno.io/v1
  spec: {}
---
name: not ready beside an old flag
want: inProgress
says: "Not Ready"
kinds: [ClusterPolicy, Policy, GlobalContextEntry]
object:
  apiVersion: kyverno.io/v1
  spec: {}
  status: {ready: true, conditions: [{type: Ready, status: "False", reason: Failed, message: "Not Ready"}]}
---
name: refreshed
want: ready
object:
  apiVersion: kyverno.io/v2
  kind: GlobalContextEntry
  spec: {apiCall: {}}
  status: {lastRefreshTime: "2025-03-01T10:00:00Z"}
---
name: never refreshed
want: inProgress
object:
  apiVersion: kyverno.io/v2
  kind: GlobalContextEntry
  spec: {apiCall: {}}
  status: {lastRefreshTime: null}
---
name: watches a resource
want: ready
object:
  apiVersion: kyverno.io/v2
  kind: GlobalContextEntry
  spec: {kubernetesResource: {}}
---
name: in the webhook
want: ready
kinds: [ValidatingPolicy, NamespacedImageValidatingPolicy, MutatingPolicy, GeneratingPolicy]
object:
  apiVersion: policies.kyverno.io/v1
  spec: {}
  status: {conditionStatus: {ready: true, conditions: [{type: WebhookConfigured, status: "True"}]}}
---
name: not in the webhook yet
want: inProgress
kinds: [ValidatingPolicy, NamespacedImageValidatingPolicy, MutatingPolicy, GeneratingPolicy]
object:
  apiVersion: policies.kyverno.io/v1
  spec: {}
  status: {conditionStatus: {ready: true, conditions: [{type: RBACPermissionsGranted, status: "True"}]}}
---
name: background only
want: ready
kinds: [ValidatingPolicy, NamespacedImageValidatingPolicy, MutatingPolicy, GeneratingPolicy]
object:
  apiVersion: policies.kyverno.io/v1
  spec: {evaluation: {admission: {enabled: false}}}
  status: {conditionStatus: {ready: true, conditions: [{type: RBACPermissionsGranted, status: "True"}]}}
---
name: lacks permissions
want: inProgress
says: "cannot list pods"
kinds: [ValidatingPolicy, NamespacedImageValidatingPolicy, MutatingPolicy, GeneratingPolicy]
object:
  apiVersion: policies.kyverno.io/v1
  spec: {}
  status:
    conditionStatus: {ready: false, conditions: [{type: WebhookConfigured, status: "True"}, {type: RBACPermissionsGranted, status: "False", message: cannot list pods}]}
---
name: completed
want: ready
object:
  apiVersion: kyverno.io/v2
  kind: UpdateRequest
  spec: {}
  status: {state: Completed}
---
name: to be retried
want: inProgress
object:
  apiVersion: kyverno.io/v2
  kind: UpdateRequest
  spec: {}
  status: {state: Failed}
---
name: has no status to wait for
want: ready
kinds: [CleanupPolicy, ClusterCleanupPolicy, PolicyException]
object:
  apiVersion: kyverno.io/v2
  spec: {}
---
name: has no status to wait for
want: ready
kinds: [DeletingPolicy, NamespacedDeletingPolicy, PolicyException]
object:
  apiVersion: policies.kyverno.io/v1
  spec: {}
