name: ready, with a warning
want: ready
kinds: [Kafka, KafkaBridge, KafkaConnect, KafkaConnectS2I, KafkaMirrorMaker, KafkaMirrorMaker2, KafkaUser, KafkaConnector, KafkaTopic]
object:
  apiVersion: kafka.strimzi.io/v1beta2
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Warning, status: "True"}, {type: Ready, status: "True"}]}
---
name: paused
want: ready
says: "paused"
kinds: [Kafka, KafkaBridge, KafkaConnect, KafkaConnectS2I, KafkaMirrorMaker, KafkaMirrorMaker2, KafkaUser, KafkaConnector, KafkaTopic]
object:
  apiVersion: kafka.strimzi.io/v1beta2
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: ReconciliationPaused, status: "True"}]}
---
name: a timeout is retried
want: inProgress
says: "pods are late"
kinds: [Kafka, KafkaBridge, KafkaConnect, KafkaConnectS2I, KafkaMirrorMaker, KafkaMirrorMaker2, KafkaUser, KafkaConnector, KafkaTopic]
object:
  apiVersion: kafka.strimzi.io/v1beta2
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: NotReady, status: "True", reason: TimeoutException, message: pods are late}]}
---
name: no status yet
want: inProgress
kinds: [Kafka, KafkaBridge, KafkaConnect, KafkaConnectS2I, KafkaMirrorMaker, KafkaMirrorMaker2, KafkaUser, KafkaConnector, KafkaTopic]
object:
  apiVersion: kafka.strimzi.io/v1beta2
  metadata: {generation: 1}
  spec: {}
---
name: ready beside a failed connector
want: inProgress
says: "a-to-b is FAILED: no broker"
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaMirrorMaker2
  metadata: {generation: 1}
  spec: {}
  status: {connectors: [{name: a-to-b, connector: {state: FAILED, trace: "no broker\n at x"}}], conditions: [{type: Ready, status: "True"}]}
---
name: mirroring
want: ready
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaMirrorMaker2
  metadata: {generation: 1}
  spec: {}
  status: {connectors: [{name: a-to-b, connector: {state: RUNNING}, tasks: []}], conditions: [{type: Ready, status: "True"}]}
---
name: running
want: ready
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnector
  metadata: {generation: 1}
  spec: {}
  status: {connectorStatus: {connector: {state: RUNNING}, tasks: [{id: 0, state: RUNNING}]}, conditions: [{type: Ready, status: "True"}]}
---
name: paused by its spec
want: ready
says: "PAUSED"
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnector
  metadata: {generation: 1}
  spec: {state: paused}
  status: {connectorStatus: {connector: {state: PAUSED}, tasks: [{id: 0, state: PAUSED}]}, conditions: [{type: Ready, status: "True"}]}
---
name: task not placed yet
want: inProgress
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnector
  metadata: {generation: 1}
  spec: {}
  status: {connectorStatus: {connector: {state: RUNNING}, tasks: [{id: 0, state: UNASSIGNED}]}, conditions: [{type: Ready, status: "True"}]}
---
name: task failed
want: failed
says: "task 0 is FAILED"
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnector
  metadata: {generation: 1}
  spec: {}
  status: {connectorStatus: {connector: {state: RUNNING}, tasks: [{id: 0, state: FAILED}]}, conditions: [{type: Ready, status: "True"}]}
---
name: task to be restarted
want: inProgress
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnector
  metadata: {generation: 1}
  spec: {autoRestart: {enabled: true}}
  status: {connectorStatus: {connector: {state: RUNNING}, tasks: [{id: 0, state: FAILED}]}, conditions: [{type: Ready, status: "True"}]}
---
name: a failure that may predate the update
want: inProgress
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnector
  metadata: {generation: 2}
  spec: {}
  status: {connectorStatus: {connector: {state: RUNNING}, tasks: [{id: 0, state: FAILED}]}, conditions: [{type: Ready, status: "True"}]}
---
name: replicas changing
want: inProgress
says: "ongoing"
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaTopic
  metadata: {generation: 1}
  spec: {}
  status: {replicasChange: {state: ongoing}, conditions: [{type: Ready, status: "True"}]}
---
name: unmanaged
want: ready
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaTopic
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Unmanaged, status: "True"}]}
---
name: assigned
want: ready
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaNodePool
  metadata: {generation: 1}
  spec: {replicas: 3}
  status: {replicas: 3, conditions: []}
---
name: scale-down held back
want: inProgress
says: "3 of 2"
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaNodePool
  metadata: {generation: 1}
  spec: {replicas: 2}
  status: {replicas: 3}
---
name: no status yet
want: inProgress
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaNodePool
  metadata: {generation: 1}
  spec: {replicas: 3}
---
name: done
want: ready
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaRebalance
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: moving partitions
want: inProgress
says: "Rebalancing"
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaRebalance
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Rebalancing, status: "True"}]}
---
name: template
want: ready
says: "template"
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaRebalance
  metadata: {annotations: {strimzi.io/rebalance-template: "true"}}
  spec: {}
---
name: proposal at rest
want: ready
says: "not been carried out"
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaRebalance
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: ProposalReady, status: "True"}]}
---
name: proposal about to run
want: inProgress
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaRebalance
  metadata: {annotations: {strimzi.io/rebalance-auto-approval: "true"}}
  spec: {}
  status: {conditions: [{type: ProposalReady, status: "True"}]}
---
name: refused
want: failed
says: "hard goals"
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaRebalance
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: NotReady, status: "True", reason: CruiseControlRestException, message: hard goals missing}]}
---
name: refused, and asked again
want: inProgress
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaRebalance
  metadata: {annotations: {strimzi.io/rebalance: refresh}}
  spec: {}
  status: {conditions: [{type: NotReady, status: "True", reason: CruiseControlRestException, message: hard goals missing}]}
---
name: rolled out
want: ready
object:
  apiVersion: core.strimzi.io/v1beta2
  kind: StrimziPodSet
  metadata: {generation: 1}
  spec: {pods: [{}]}
  status: {pods: 1, readyPods: 1, currentPods: 1}
---
name: old pod
want: inProgress
says: "0 of 1"
object:
  apiVersion: core.strimzi.io/v1beta2
  kind: StrimziPodSet
  metadata: {generation: 1}
  spec: {pods: [{}]}
  status: {pods: 1, readyPods: 1, currentPods: 0}
---
name: bound
want: ready
object:
  apiVersion: access.strimzi.io/v1alpha1
  kind: KafkaAccess
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: no Kafka yet
want: inProgress
object:
  apiVersion: access.strimzi.io/v1alpha1
  kind: KafkaAccess
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Ready, status: "False"}]}
