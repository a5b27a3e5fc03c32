- name: a ScaledObject may scale to zero
  object: &scaled
    apiVersion: keda.sh/v1alpha1
    kind: ScaledObject
    metadata: {name: worker, namespace: shop}
    spec: {scaleTargetRef: {name: worker}}
    status: {conditions: [{type: Ready, status: "True"}]}
  want: ready
  references: [reads Deployment.apps shop/worker parks]
- {name: it keeps a replica, object: *scaled, set: {spec.minReplicaCount: 1}, want: ready, references: [reads Deployment.apps shop/worker]}
- {name: it idles at zero, object: *scaled, set: {spec.minReplicaCount: 1, spec.idleReplicaCount: 0}, want: ready, references: [reads Deployment.apps shop/worker parks]}
- {name: its scaler is down, object: *scaled, set: {status.conditions: [{type: Ready, status: "False", message: connection refused}]}, want: error transient}

- name: a Knative tag does not exist
  object: &knative
    apiVersion: serving.knative.dev/v1
    kind: Service
    status: {conditions: [{type: Ready, status: "False", message: 'Unable to fetch image "web:9": MANIFEST_UNKNOWN'}]}
  want: error
- name: its registry is down
  object: *knative
  set: {status.conditions: [{type: Ready, status: "False", message: 'Unable to fetch image "web:404": 503 Service Unavailable'}]}
  want: error transient

- name: a Prometheus cannot be reconciled
  object:
    apiVersion: monitoring.coreos.com/v1
    kind: Prometheus
    spec: {}
    status: {conditions: [{type: Reconciled, status: "False", reason: ReconciliationFailed, message: secret not found}]}
  want: error
  says: secret not found

- name: a kpt inventory's generation is always behind
  object:
    apiVersion: kpt.dev/v1alpha1
    kind: ResourceGroup
    metadata: {name: shop, namespace: shop, generation: 3}
    spec: {resources: [{group: apps, kind: Deployment, namespace: web, name: web}]}
    status: {observedGeneration: 2}
  want: ready
  references: [applies Deployment.apps web/web]
