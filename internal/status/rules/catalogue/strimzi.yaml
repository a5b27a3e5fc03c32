# Strimzi
# Source: github.com/strimzi/strimzi-kafka-operator, strimzi/kafka-access-operator

# An error is a NotReady condition whose reason is the name of a Java exception. All are retried, every two minutes.
# InvalidResourceException needs a person, unless it speaks of another object: the same release may bring that one,
# and the condition then stays until the next retry.
# Checked against strimzi-kafka-operator/operator-common/…/StatusUtils.java
- &reconciled
  apiVersion: kafka.strimzi.io/v1beta2
  kind: Kafka
  current: (condition('Ready') == 'True' || condition('ReconciliationPaused') == 'True') && condition('NotReady') != 'True'
  error: >-
    condition('NotReady') == 'True' && conditionReason('NotReady') == 'InvalidResourceException'
    && !conditionMessage('NotReady').matches('(?i)secret|config ?map|pool|not found|not exist|cluster configuration')
  message: >-
    condition('NotReady') == 'True' ? conditionReason('NotReady') + ': ' + conditionMessage('NotReady')
    : condition('ReconciliationPaused') == 'True' ? 'its reconciliation is paused'
    : conditionMessage('Ready')
- {<<: *reconciled, kind: KafkaBridge}
- {<<: *reconciled, kind: KafkaConnect}
- {<<: *reconciled, kind: KafkaConnectS2I}
- {<<: *reconciled, kind: KafkaMirrorMaker}
- {<<: *reconciled, kind: KafkaUser}

# Old versions report Ready beside connectors that have failed.
# Checked against strimzi-kafka-operator/cluster-operator/…/KafkaMirrorMaker2AssemblyOperator.java
- <<: *reconciled
  kind: KafkaMirrorMaker2
  current: >-
    (condition('Ready') == 'True' || condition('ReconciliationPaused') == 'True') && condition('NotReady') != 'True'
    && status.?connectors.orValue([]).all(c,
      ([c.connector] + c.?tasks.orValue([])).all(p, p.state in ['RUNNING', 'PAUSED', 'STOPPED']))
  message: >-
    condition('NotReady') == 'True' ? conditionReason('NotReady') + ': ' + conditionMessage('NotReady')
    : condition('ReconciliationPaused') == 'True' ? 'its reconciliation is paused'
    : status.connectors.map(c, ([c.connector] + c.?tasks.orValue([])).filter(p, p.state != 'RUNNING')
      .map(p, c.name + ' is ' + p.state + (has(p.trace) ? ': ' + p.trace.split('\n')[0] : ''))).flatten().distinct().join('; ')

# Only autoRestart brings back a failed connector or task. After an update, though, the status can show
# a failure of the configuration before until the next reconciliation, so only a first failure is final.
# Checked against strimzi-kafka-operator/cluster-operator/…/AbstractConnectOperator.java
- apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnector
  current: >-
    (condition('Ready') == 'True' || condition('ReconciliationPaused') == 'True') && condition('NotReady') != 'True'
    && ([?status.?connectorStatus.?connector] + status.?connectorStatus.?tasks.orValue([]))
    .all(p, p.state in ['RUNNING', 'PAUSED', 'STOPPED'])
  failed: >-
    metadata.?generation.orValue(1) == 1 && !(has(spec.autoRestart) && spec.autoRestart.?enabled.orValue(true))
    && ([?status.?connectorStatus.?connector] + status.?connectorStatus.?tasks.orValue([])).exists(p, p.state == 'FAILED')
  message: >-
    cel.bind(idle, ([?status.?connectorStatus.?connector] + status.?connectorStatus.?tasks.orValue([])).filter(p, p.state != 'RUNNING'),
      size(idle) > 0 ? idle.map(p, (has(p.id) ? 'task ' + string(p.id) : 'the connector') + ' is ' + p.state
        + (has(p.trace) ? ': ' + p.trace.split('\n')[0] : '')).join('; ')
      : condition('ReconciliationPaused') == 'True' ? 'its reconciliation is paused'
      : conditionReason('NotReady') + ': ' + conditionMessage('NotReady'))

# Errors are Ready=False, or NotReady=True in old versions, and all are retried.
# Ready stays true while Cruise Control changes the replicas.
# Checked against strimzi-kafka-operator/topic-operator/…/BatchingTopicController.java
- apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaTopic
  current: >-
    (condition('Ready') == 'True' && !has(status.replicasChange)
      || condition('Unmanaged') == 'True' || condition('ReconciliationPaused') == 'True')
    && condition('NotReady') != 'True'
  error: >-
    condition('Ready') == 'False' && conditionReason('Ready') in ['NotSupported', 'ResourceConflict']
  message: >-
    condition('NotReady') == 'True' ? conditionReason('NotReady') + ': ' + conditionMessage('NotReady')
    : condition('Ready') == 'False' ? conditionReason('Ready') + ': ' + conditionMessage('Ready')
    : condition('ReconciliationPaused') == 'True' ? 'its reconciliation is paused'
    : condition('Unmanaged') == 'True' ? 'marked as not managed by the operator'
    : 'the change of its replicas is ' + status.replicasChange.state + ': ' + status.replicasChange.?message.orValue('')

# A pool has no Ready condition: the health of its pods is reported on the Kafka.
# Checked against strimzi-kafka-operator/cluster-operator/…/KafkaReconciler.java
- apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaNodePool
  current: status.replicas == spec.replicas && condition('NotReady') != 'True'
  message: "'%d of %d nodes are assigned'.format([status.replicas, spec.replicas])"

# A template is never run, and a proposal rests until it is approved. A refused request is sent again only on `refresh`.
# Checked against strimzi-kafka-operator/cluster-operator/…/KafkaRebalanceAssemblyOperator.java
- apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaRebalance
  current: >-
    cel.bind(notes, metadata.?annotations.orValue({}),
      notes[?'strimzi.io/rebalance-template'].orValue('') == 'true' || condition('ReconciliationPaused') == 'True'
      || notes[?'strimzi.io/rebalance'].orValue('') != 'refresh' && (condition('Ready') == 'True' || condition('Stopped') == 'True'
        || condition('ProposalReady') == 'True' && notes[?'strimzi.io/rebalance'].orValue('') != 'approve'
          && notes[?'strimzi.io/rebalance-auto-approval'].orValue('') != 'true'))
  failed: >-
    condition('NotReady') == 'True' && conditionReason('NotReady') in ['CruiseControlRestException', 'IllegalArgumentException']
    && metadata.?annotations[?'strimzi.io/rebalance'].orValue('') != 'refresh'
  message: >-
    metadata.?annotations[?'strimzi.io/rebalance-template'].orValue('') == 'true' ? 'a template, which is never run'
    : condition('NotReady') == 'True' ? conditionReason('NotReady') + ': ' + conditionMessage('NotReady')
    : condition('ProposalReady') == 'True' ? 'its proposal is ready, and has not been carried out'
    : status.conditions.filter(c, c.type != 'Warning').map(c, c.type).join(', ')

# Checked against strimzi-kafka-operator/cluster-operator/…/StrimziPodSetController.java
- apiVersion: core.strimzi.io/v1beta2
  kind: StrimziPodSet
  current: >-
    status.pods == size(spec.pods) && status.readyPods == status.pods && status.currentPods == status.pods
  message: "'%d of %d pods are updated, %d ready'.format([status.currentPods, size(spec.pods), status.readyPods])"

# Checked against kafka-access-operator/operator/…/KafkaAccessReconciler.java
- apiVersion: access.strimzi.io/v1alpha1
  kind: KafkaAccess
  current: condition('Ready') == 'True'
  message: conditionMessage('Ready')
