name: synced
want: ready
kinds: [ExternalSecret, PushSecret]
object:
  apiVersion: external-secrets.io/v1
  metadata: {generation: 2}
  spec: {}
  status: {syncedResourceVersion: 2-ab, conditions: [{type: Ready, status: "True", reason: SecretSynced, message: synced}]}
---
name: synced only for the generation before
want: inProgress
says: "earlier spec"
kinds: [ExternalSecret, PushSecret]
object:
  apiVersion: external-secrets.io/v1
  metadata: {generation: 12}
  spec: {}
  status: {syncedResourceVersion: 1-ab, conditions: [{type: Ready, status: "True", reason: SecretSynced, message: synced}]}
---
name: a provider error is retried
want: inProgress
says: "vault is sealed"
kinds: [ExternalSecret, PushSecret]
object:
  apiVersion: external-secrets.io/v1
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Ready, status: "False", reason: SecretSyncedError, message: vault is sealed}]}
---
name: no status yet
want: inProgress
kinds: [ExternalSecret, PushSecret]
object:
  apiVersion: external-secrets.io/v1
  metadata: {generation: 1}
  spec: {}
---
name: created once
want: ready
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {generation: 2}
  spec: {refreshPolicy: CreatedOnce}
  status: {syncedResourceVersion: 1-ab, conditions: [{type: Ready, status: "True", reason: SecretSynced, message: synced}]}
---
name: never refreshed
want: ready
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {generation: 2}
  spec: {refreshInterval: 0s}
  status: {syncedResourceVersion: 1-ab, conditions: [{type: Ready, status: "True", reason: SecretSynced, message: synced}]}
---
name: refreshed on change, whatever the interval
want: inProgress
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {generation: 2}
  spec: {refreshPolicy: OnChange, refreshInterval: 0s}
  status: {syncedResourceVersion: 1-ab, conditions: [{type: Ready, status: "True", reason: SecretSynced, message: synced}]}
---
name: nothing to merge into
want: inProgress
says: "SecretMissing"
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Ready, status: "True", reason: SecretMissing}]}
---
name: target taken
want: failed
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Ready, status: "False", reason: SecretSyncedError, message: target is owned by another ExternalSecret}]}
---
name: valid
want: ready
kinds: [SecretStore, ClusterSecretStore]
object:
  apiVersion: external-secrets.io/v1
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Ready, status: "True", reason: Valid}]}
---
name: cannot log in
want: inProgress
says: "no client"
kinds: [SecretStore, ClusterSecretStore]
object:
  apiVersion: external-secrets.io/v1
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Ready, status: "False", reason: InvalidProviderConfig, message: no client}]}
---
name: in every namespace
want: ready
kinds: [ClusterExternalSecret, ClusterPushSecret]
object:
  apiVersion: external-secrets.io/v1
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: recovered, in an old version
want: ready
kinds: [ClusterExternalSecret, ClusterPushSecret]
object:
  apiVersion: external-secrets.io/v1
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: NotReady, status: "True"}, {type: Ready, status: "True"}]}
---
name: an old Ready before the newest condition
want: inProgress
kinds: [ClusterExternalSecret, ClusterPushSecret]
object:
  apiVersion: external-secrets.io/v1
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}, {type: PartiallyReady, status: "True"}]}
---
name: one namespace failed
want: inProgress
says: "namespace shop: name taken"
kinds: [ClusterExternalSecret, ClusterPushSecret]
object:
  apiVersion: external-secrets.io/v1
  metadata: {generation: 1}
  spec: {}
  status: {failedNamespaces: [{namespace: shop, reason: name taken}], conditions: [{type: Ready, status: "False"}]}
---
name: no status
want: ready
kinds: [Password, ClusterGenerator, GeneratorState]
object:
  apiVersion: generators.external-secrets.io/v1alpha1
  metadata: {generation: 1}
  spec: {}
---
name: cleanup fails
want: inProgress
object:
  apiVersion: generators.external-secrets.io/v1alpha1
  kind: GeneratorState
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Ready, status: "False"}]}
