name: ready, with a warning
want: ready
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: AllReplicasReady, status: "True"}, {type: ClusterAvailable, status: "True"}, {type: NoWarnings, status: "False"}, {type: ReconcileSuccess, status: "True"}]}
---
name: no status yet
want: inProgress
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {generation: 1}
  spec: {}
---
name: partly available
want: inProgress
says: "1/3"
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: AllReplicasReady, status: "False", reason: NotAllPodsReady, message: 1/3 Pods ready}, {type: ClusterAvailable, status: "True"}, {type: ReconcileSuccess, status: "True"}]}
---
name: not reconciled yet
want: inProgress
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: AllReplicasReady, status: "True"}, {type: ClusterAvailable, status: "True"}, {type: ReconcileSuccess, status: "Unknown"}]}
---
name: an error is retried
want: inProgress
says: "quota"
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: AllReplicasReady, status: "True"}, {type: ClusterAvailable, status: "True"}, {type: ReconcileSuccess, status: "False", reason: Error, message: quota}]}
---
name: scale-down refused
want: failed
says: "from 3 to 1"
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: AllReplicasReady, status: "True"}, {type: ClusterAvailable, status: "True"}, {type: ReconcileSuccess, status: "False", reason: UnsupportedOperation, message: from 3 to 1}]}
---
name: scaled to zero
want: ready
says: "zero"
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {generation: 1}
  spec: {replicas: 0}
  status: {conditions: [{type: AllReplicasReady, status: "False"}, {type: ClusterAvailable, status: "False"}, {type: ReconcileSuccess, status: "True"}]}
---
name: paused
want: ready
says: "paused"
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {labels: {rabbitmq.com/pauseReconciliation: "true"}}
  spec: {}
  status: {conditions: [{type: NoWarnings, status: "False", reason: reconciliation paused}]}
---
name: paused while down
want: inProgress
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {labels: {rabbitmq.com/pauseReconciliation: "true"}}
  spec: {}
  status: {conditions: [{type: NoWarnings, status: "False", reason: reconciliation paused}, {type: AllReplicasReady, status: "False"}]}
---
name: declared
want: ready
kinds:
  - Queue
  - Binding
  - Exchange
  - Federation
  - OperatorPolicy
  - Permission
  - Policy
  - SchemaReplication
  - Shovel
  - TopicPermission
  - User
  - Vhost
  - SuperStream
object:
  apiVersion: rabbitmq.com/v1beta1
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: the broker is not up yet
want: inProgress
says: "refused"
kinds:
  - Queue
  - Binding
  - Exchange
  - Federation
  - OperatorPolicy
  - Permission
  - Policy
  - SchemaReplication
  - Shovel
  - TopicPermission
  - User
  - Vhost
  - SuperStream
object:
  apiVersion: rabbitmq.com/v1beta1
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Ready, status: "False", message: connection refused}]}
