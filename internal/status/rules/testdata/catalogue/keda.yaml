name: ready and idle
want: ready
kinds: [ScaledObject, ScaledJob]
object:
  apiVersion: keda.sh/v1alpha1
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}, {type: Active, status: "False"}, {type: Fallback, status: "Unknown"}]}
---
name: one trigger is broken
want: inProgress
says: "one trigger"
kinds: [ScaledObject, ScaledJob]
object:
  apiVersion: keda.sh/v1alpha1
  spec: {}
  status: {conditions: [{type: Ready, status: "Unknown", reason: PartialTriggerError, message: "one trigger"}]}
---
name: its target is still to come
want: inProgress
kinds: [ScaledObject, ScaledJob]
object:
  apiVersion: keda.sh/v1alpha1
  spec: {}
  status: {conditions: [{type: Ready, status: "False", message: "no target"}]}
---
name: invalid triggers
want: failed
kinds: [ScaledObject, ScaledJob]
object:
  apiVersion: keda.sh/v1alpha1
  spec: {}
  status: {conditions: [{type: Ready, status: "False", message: "it doesn't have correct triggers specification"}]}
---
name: created paused
want: ready
says: "paused"
kinds: [ScaledObject, ScaledJob]
object:
  apiVersion: keda.sh/v1alpha1
  metadata: {annotations: {autoscaling.keda.sh/paused: "true"}}
  spec: {}
  status: {conditions: [{type: Ready, status: "Unknown"}, {type: Paused, status: "True", message: "is paused"}]}
---
name: falling back
want: inProgress
says: "falling back"
object:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}, {type: Fallback, status: "True", message: "falling back"}]}
---
name: its HPA has no metrics
want: inProgress
says: "no metrics"
object:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}, {type: HPAActive, status: "False", message: "no metrics"}]}
---
name: paused one way, with no metrics
want: inProgress
object:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {annotations: {autoscaling.keda.sh/paused-scale-in: "true"}}
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}, {type: Paused, status: "True"}, {type: HPAActive, status: "False"}]}
---
name: active
want: ready
kinds: [CloudEventSource, ClusterCloudEventSource]
object:
  apiVersion: eventing.keda.sh/v1alpha1
  spec: {}
  status: {conditions: [{type: Active, status: "True"}]}
---
name: cannot send
want: inProgress
kinds: [CloudEventSource, ClusterCloudEventSource]
object:
  apiVersion: eventing.keda.sh/v1alpha1
  spec: {}
  status: {conditions: [{type: Active, status: "False"}]}
---
name: has no status to wait for
want: ready
kinds: [TriggerAuthentication, ClusterTriggerAuthentication]
object:
  apiVersion: keda.sh/v1alpha1
  spec: {}
