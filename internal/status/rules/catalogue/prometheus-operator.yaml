# Prometheus Operator
# Source: github.com/prometheus-operator/prometheus-operator, pkg/apis/monitoring, pkg/operator and pkg/prometheus

# Available counts ready pods of any revision, so the rollout is read from updatedReplicas. Errors are retried.
# The first status of a new generation still counts the old pods as updated: the StatefulSets that it owns show the truth.
# An agent in DaemonSet mode has no StatefulSet, and so is never Available; nor is an object that was created paused.
- &workload
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  error: condition('Reconciled') == 'False'
  current: >-
    spec.?paused.orValue(false)
    ? condition('Reconciled') != 'False'
      && (condition('Available') in ['True', ''] || conditionReason('Available') == 'StatefulSetNotFound')
    : spec.?mode.orValue('') == 'DaemonSet' ? condition('Reconciled') == 'True'
    : condition('Available') == 'True'
      && (condition('Reconciled') == 'True' || !status.conditions.exists(c, c.type == 'Reconciled'))
      && status.?updatedReplicas.orValue(0) >= status.?replicas.orValue(0)
      && status.?unavailableReplicas.orValue(0) == 0
  message: >-
    condition('Reconciled') == 'False' ? conditionReason('Reconciled') + ': ' + conditionMessage('Reconciled')
    : spec.?paused.orValue(false) && conditionReason('Available') in ['', 'StatefulSetNotFound'] ? 'paused by its spec'
    : spec.?mode.orValue('') == 'DaemonSet' ? 'the operator does not report on the pods of a DaemonSet'
    : condition('Available') != 'True' ? conditionReason('Available') + ': ' + conditionMessage('Available')
    : '%d of %d pods are updated, %d available'.format([status.updatedReplicas, status.replicas, status.availableReplicas])
- {<<: *workload, kind: Alertmanager}
- {<<: *workload, kind: ThanosRuler}
- {<<: *workload, apiVersion: monitoring.coreos.com/v1alpha1, kind: PrometheusAgent}

# These get no status by default. With a feature gate, each workload that selects one says whether it accepts it.
# A refusal is not final: its cause can be a Secret that is still to come.
- &configuration
  apiVersion: monitoring.coreos.com/v1
  kind: ServiceMonitor
  current: __object__.?status.?bindings.orValue([]).all(b, !has(b.conditions) || condition(b, 'Accepted') == 'True')
  message: >-
    status.bindings.filter(b, has(b.conditions) && condition(b, 'Accepted') != 'True')
    .map(b, 'not accepted by ' + b.namespace + '/' + b.name + ': ' + conditionMessage(b, 'Accepted')).join('; ')
- {<<: *configuration, kind: PodMonitor}
- {<<: *configuration, kind: Probe}
- {<<: *configuration, kind: PrometheusRule}
- {<<: *configuration, apiVersion: monitoring.coreos.com/v1alpha1, kind: ScrapeConfig}
- {<<: *configuration, apiVersion: monitoring.coreos.com/v1alpha1, kind: AlertmanagerConfig}
