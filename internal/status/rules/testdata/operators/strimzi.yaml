- name: Kafka, invalid
  want: error
  says: "share a port"
  object: &invalid
    apiVersion: kafka.strimzi.io/v1beta2
    kind: Kafka
    metadata: {generation: 1}
    spec: {}
    status: {conditions: [{type: NotReady, status: "True", reason: InvalidResourceException, message: two listeners share a port}]}
- {name: the same KafkaBridge, object: *invalid, set: {kind: KafkaBridge}, want: error}
- {name: the same KafkaConnect, object: *invalid, set: {kind: KafkaConnect}, want: error}
- {name: the same KafkaConnectS2I, object: *invalid, set: {kind: KafkaConnectS2I}, want: error}
- {name: the same KafkaMirrorMaker, object: *invalid, set: {kind: KafkaMirrorMaker}, want: error}
- {name: the same KafkaMirrorMaker2, object: *invalid, set: {kind: KafkaMirrorMaker2}, want: error}
- {name: the same KafkaUser, object: *invalid, set: {kind: KafkaUser}, want: error}

- name: Kafka, invalid until its Secret comes
  want: inProgress
  object:
    apiVersion: kafka.strimzi.io/v1beta2
    kind: Kafka
    metadata: {generation: 1}
    spec: {}
    status: {conditions: [{type: NotReady, status: "True", reason: InvalidResourceException, message: Secret login is missing}]}

- name: KafkaTopic, fewer partitions
  want: error
  says: "cannot shrink"
  object:
    apiVersion: kafka.strimzi.io/v1beta2
    kind: KafkaTopic
    metadata: {generation: 1}
    spec: {}
    status: {conditions: [{type: Ready, status: "False", reason: NotSupported, message: cannot shrink}]}

- name: KafkaTopic, a Kafka error is retried
  want: inProgress
  object:
    apiVersion: kafka.strimzi.io/v1beta2
    kind: KafkaTopic
    metadata: {generation: 1}
    spec: {}
    status: {conditions: [{type: Ready, status: "False", reason: KafkaError}]}
