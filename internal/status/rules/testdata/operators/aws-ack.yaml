- name: DBInstance, a recoverable error beside synced
  want: inProgress
  says: throttled
  object:
    apiVersion: rds.services.k8s.aws/v1alpha1
    kind: DBInstance
    status:
      conditions: [{type: ACK.ResourceSynced, status: "True"}, {type: ACK.Recoverable, status: "True", message: throttled}]

- name: DBInstance, terminal beside synced, perhaps before the update
  want: error
  says: no such engine
  object:
    apiVersion: rds.services.k8s.aws/v1alpha1
    kind: DBInstance
    metadata: {generation: 2}
    status:
      conditions: [{type: ACK.ResourceSynced, status: "True"}, {type: ACK.Terminal, status: "True", message: no such engine}]

- name: FieldExport, no value yet
  want: inProgress
  object:
    apiVersion: services.k8s.aws/v1alpha1
    kind: FieldExport
    metadata: {finalizers: [finalizers.services.k8s.aws/FieldExport]}
    status: {conditions: [{type: ACK.Recoverable, status: "True"}]}

- name: FieldExport, a bad path, perhaps before the update
  want: error
  object:
    apiVersion: services.k8s.aws/v1alpha1
    kind: FieldExport
    metadata: {generation: 2, finalizers: [finalizers.services.k8s.aws/FieldExport]}
    status: {conditions: [{type: ACK.Terminal, status: "True"}]}
