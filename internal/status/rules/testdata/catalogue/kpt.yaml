name: an inventory whose status is behind
want: ready
object:
  apiVersion: kpt.dev/v1alpha1
  kind: ResourceGroup
  metadata: {name: shop, namespace: shop, generation: 3}
  spec: {resources: [{group: apps, kind: Deployment, namespace: shop, name: web}]}
  status: {observedGeneration: 2}
---
name: stalled
want: inProgress
says: cannot be watched
object:
  apiVersion: kpt.dev/v1alpha1
  kind: ResourceGroup
  status: {conditions: [{type: Stalled, status: "True", message: a kind cannot be watched}]}
