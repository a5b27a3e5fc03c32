name: unsealed
want: ready
object:
  apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Synced, status: "True"}]}
---
name: no status yet
want: inProgress
object:
  apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata: {generation: 1}
  spec: {}
---
name: sealed for another cluster
want: failed
says: "(token)"
object:
  apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Synced, status: "False", message: no key could decrypt secret (token)}]}
---
name: a write conflict is retried
want: inProgress
object:
  apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Synced, status: "False", message: the object has been modified}]}
---
name: the failure of the generation before
want: inProgress
object:
  apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata: {generation: 2}
  spec: {}
  status: {observedGeneration: 1, conditions: [{type: Synced, status: "False", message: no key could decrypt secret}]}
