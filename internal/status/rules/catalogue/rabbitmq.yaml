# RabbitMQ cluster operator and messaging topology operator
# Source: github.com/rabbitmq/cluster-operator, rabbitmq/messaging-topology-operator

# NoWarnings is only advice. A cluster scaled to zero is never available, and a paused one keeps the conditions that it had.
# Errors are retried, but for a refused change of scale and a configuration that does not parse.
# Checked against cluster-operator/internal/controller/rabbitmqcluster_controller.go
- apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  current: >-
    spec.?replicas.orValue(1) == 0 ? condition('ReconcileSuccess') == 'True' && condition('ClusterAvailable') != 'True'
    : ['ReconcileSuccess', 'AllReplicasReady', 'ClusterAvailable'].all(t,
      metadata.?labels[?'rabbitmq.com/pauseReconciliation'].orValue('') == 'true' ? condition(t) != 'False' : condition(t) == 'True')
  failed: >-
    condition('ReconcileSuccess') == 'False' && conditionReason('ReconcileSuccess') in ['UnsupportedOperation', 'InvalidConfiguration']
  message: >-
    condition('ReconcileSuccess') == 'False' ? conditionReason('ReconcileSuccess') + ': ' + conditionMessage('ReconcileSuccess')
    : spec.?replicas.orValue(1) == 0 ? 'scaled to zero by its spec'
    : conditionReason('NoWarnings') == 'reconciliation paused' && condition('AllReplicasReady') != 'False' ? 'its reconciliation is paused'
    : ['AllReplicasReady', 'ClusterAvailable', 'ReconcileSuccess'].filter(t, condition(t) != 'True')
      .map(t, conditionReason(t) + ': ' + conditionMessage(t))[0]

# Errors are usual while the broker starts. A namespace that the cluster does not admit needs an annotation on the cluster.
# Checked against messaging-topology-operator/internal/controller/topology_controller.go
- &topology
  apiVersion: rabbitmq.com/v1beta1
  kind: Queue
  current: condition('Ready') == 'True'
  error: condition('Ready') == 'False' && conditionMessage('Ready').contains('is not allowed to reference')
  message: conditionMessage('Ready')
- {<<: *topology, kind: Binding}
- {<<: *topology, kind: Exchange}
- {<<: *topology, kind: Federation}
- {<<: *topology, kind: OperatorPolicy}
- {<<: *topology, kind: Permission}
- {<<: *topology, kind: Policy}
- {<<: *topology, kind: SchemaReplication}
- {<<: *topology, kind: Shovel}
- {<<: *topology, kind: TopicPermission}
- {<<: *topology, kind: User}
- {<<: *topology, kind: Vhost}
# Checked against messaging-topology-operator/internal/controller/super_stream_controller.go
- {<<: *topology, apiVersion: rabbitmq.com/v1alpha1, kind: SuperStream}
