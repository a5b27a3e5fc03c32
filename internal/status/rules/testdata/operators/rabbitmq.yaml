- name: Queue, the broker is not up yet
  want: inProgress
  says: "refused"
  object:
    apiVersion: rabbitmq.com/v1beta1
    kind: Queue
    metadata: {generation: 1}
    spec: {}
    status: {conditions: [{type: Ready, status: "False", message: connection refused}]}

- name: Queue, namespace not admitted
  want: error
  object: &namespace-not-admitted
    apiVersion: rabbitmq.com/v1beta1
    kind: Queue
    metadata: {generation: 1}
    spec: {}
    status: {conditions: [{type: Ready, status: "False", message: resource is not allowed to reference the cluster}]}
- {name: the same Binding, object: *namespace-not-admitted, set: {kind: Binding}, want: error}
- {name: the same Exchange, object: *namespace-not-admitted, set: {kind: Exchange}, want: error}
- {name: the same Federation, object: *namespace-not-admitted, set: {kind: Federation}, want: error}
- {name: the same OperatorPolicy, object: *namespace-not-admitted, set: {kind: OperatorPolicy}, want: error}
- {name: the same Permission, object: *namespace-not-admitted, set: {kind: Permission}, want: error}
- {name: the same Policy, object: *namespace-not-admitted, set: {kind: Policy}, want: error}
- {name: the same SchemaReplication, object: *namespace-not-admitted, set: {kind: SchemaReplication}, want: error}
- {name: the same Shovel, object: *namespace-not-admitted, set: {kind: Shovel}, want: error}
- {name: the same TopicPermission, object: *namespace-not-admitted, set: {kind: TopicPermission}, want: error}
- {name: the same User, object: *namespace-not-admitted, set: {kind: User}, want: error}
- {name: the same Vhost, object: *namespace-not-admitted, set: {kind: Vhost}, want: error}
- {name: the same SuperStream, object: *namespace-not-admitted, set: {kind: SuperStream}, want: error}
