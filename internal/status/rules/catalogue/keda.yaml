# KEDA
# Source: github.com/kedacore/keda, apis/keda/v1alpha1, controllers/keda, pkg/scaling/executor and pkg/eventemitter

# Active is False whenever there is no work, which is no fault. Fallback and HPAActive report broken metrics beside a true
# Ready, but nothing updates them during a full pause. A missing target or an unreachable scaler is tried again.
# An unreachable scaler is often a broker that starts with the release, so that error lasts until the deadline.
- &scaled
  apiVersion: keda.sh/v1alpha1
  kind: ScaledJob
  error: "condition('Ready') == 'False' ? {'message': conditionMessage('Ready'), 'transient': true} : {}"
  failed: >-
    condition('Ready') == 'False'
    && conditionMessage('Ready').matches("doesn't have correct .* specification|Cannot set metricType")
    && !conditionMessage('Ready').contains('scaleTargetRef')
  current: >-
    condition('Ready') == 'True' && condition('Fallback') != 'True' && condition('HPAActive') != 'False'
    || condition('Paused') == 'True' && condition('Ready') != 'False' && conditionReason('Ready') != 'PartialTriggerError'
    && ('autoscaling.keda.sh/paused-replicas' in metadata.annotations
    || metadata.annotations['autoscaling.keda.sh/paused'].lowerAscii() != 'false')
  message: >-
    conditionMessage(condition('Ready') == 'False' || conditionReason('Ready') == 'PartialTriggerError' ? 'Ready'
    : condition('Paused') == 'True' ? 'Paused'
    : condition('Fallback') == 'True' ? 'Fallback'
    : condition('HPAActive') == 'False' ? 'HPAActive' : 'Ready')

- <<: *scaled
  kind: ScaledObject
  children: >-
    [{'apiVersion': spec.scaleTargetRef.?apiVersion.orValue('apps/v1'), 'kind': spec.scaleTargetRef.?kind.orValue('Deployment'),
    'name': spec.scaleTargetRef.name, 'role': 'reads',
    'parks': spec.?minReplicaCount.orValue(0) == 0 || spec.?idleReplicaCount.orValue(1) == 0
    || metadata.?annotations[?'autoscaling.keda.sh/paused-replicas'].orValue('') == '0'}]

- &events
  apiVersion: eventing.keda.sh/v1alpha1
  kind: CloudEventSource
  current: condition('Active') == 'True'
  message: conditionMessage('Active')
- {<<: *events, kind: ClusterCloudEventSource}

- {apiVersion: keda.sh/v1alpha1, kind: TriggerAuthentication, current: "true"}
- {apiVersion: keda.sh/v1alpha1, kind: ClusterTriggerAuthentication, current: "true"}
