name: rolled out
want: ready
kinds: [Prometheus, Alertmanager, ThanosRuler, PrometheusAgent]
object:
  apiVersion: monitoring.coreos.com/v1
  metadata: {generation: 1}
  spec: {}
  status: {replicas: 2, updatedReplicas: 2, availableReplicas: 2, conditions: [{type: Available, status: "True"}, {type: Reconciled, status: "True"}]}
---
name: no status yet
want: inProgress
kinds: [Prometheus, Alertmanager, ThanosRuler, PrometheusAgent]
object:
  apiVersion: monitoring.coreos.com/v1
  metadata: {generation: 1}
  spec: {}
---
name: available on old pods
want: inProgress
says: "1 of 2 pods are updated"
kinds: [Prometheus, Alertmanager, ThanosRuler, PrometheusAgent]
object:
  apiVersion: monitoring.coreos.com/v1
  metadata: {generation: 1}
  spec: {}
  status: {replicas: 2, updatedReplicas: 1, availableReplicas: 2, conditions: [{type: Available, status: "True"}, {type: Reconciled, status: "True"}]}
---
name: a version without Reconciled
want: ready
kinds: [Prometheus, Alertmanager, ThanosRuler, PrometheusAgent]
object:
  apiVersion: monitoring.coreos.com/v1
  metadata: {generation: 1}
  spec: {}
  status: {replicas: 2, updatedReplicas: 2, availableReplicas: 2, conditions: [{type: Available, status: "True"}]}
---
name: reconciled only for the generation before
want: inProgress
kinds: [Prometheus, Alertmanager, ThanosRuler, PrometheusAgent]
object:
  apiVersion: monitoring.coreos.com/v1
  metadata: {generation: 2}
  spec: {}
  status: {replicas: 2, updatedReplicas: 2, availableReplicas: 2, conditions: [{type: Available, status: "True", observedGeneration: 2}, {type: Reconciled, status: "True", observedGeneration: 1}]}
---
name: degraded
want: inProgress
says: "SomePodsNotReady"
kinds: [Prometheus, Alertmanager, ThanosRuler, PrometheusAgent]
object:
  apiVersion: monitoring.coreos.com/v1
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Available, status: "Degraded", reason: SomePodsNotReady}, {type: Reconciled, status: "True"}]}
---
name: available but not reconciled
want: inProgress
says: "bad retention"
kinds: [Prometheus, Alertmanager, ThanosRuler, PrometheusAgent]
object:
  apiVersion: monitoring.coreos.com/v1
  metadata: {generation: 1}
  spec: {}
  status: {replicas: 2, updatedReplicas: 2, availableReplicas: 2, conditions: [{type: Available, status: "True"}, {type: Reconciled, status: "False", reason: ReconciliationFailed, message: bad retention}]}
---
name: created paused
want: ready
says: "paused"
kinds: [Prometheus, Alertmanager, ThanosRuler, PrometheusAgent]
object:
  apiVersion: monitoring.coreos.com/v1
  metadata: {generation: 1}
  spec: {paused: true}
  status: {conditions: [{type: Available, status: "False", reason: StatefulSetNotFound}, {type: Reconciled, status: "True"}]}
---
name: paused and down
want: inProgress
says: "NoPodReady"
kinds: [Prometheus, Alertmanager, ThanosRuler, PrometheusAgent]
object:
  apiVersion: monitoring.coreos.com/v1
  metadata: {generation: 1}
  spec: {paused: true}
  status: {conditions: [{type: Available, status: "False", reason: NoPodReady}]}
---
name: no StatefulSet yet
want: inProgress
kinds: [Prometheus, Alertmanager, ThanosRuler, PrometheusAgent]
object:
  apiVersion: monitoring.coreos.com/v1
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Available, status: "False", reason: StatefulSetNotFound}, {type: Reconciled, status: "True"}]}
---
name: DaemonSet mode
want: ready
object:
  apiVersion: monitoring.coreos.com/v1
  kind: PrometheusAgent
  metadata: {generation: 1}
  spec: {mode: DaemonSet}
  status: {conditions: [{type: Available, status: "False", reason: StatefulSetNotFound}, {type: Reconciled, status: "True"}]}
---
name: no status
want: ready
kinds: [ServiceMonitor, PodMonitor, Probe, PrometheusRule, ScrapeConfig, AlertmanagerConfig]
object:
  apiVersion: monitoring.coreos.com/v1
  metadata: {generation: 1}
  spec: {}
---
name: accepted
want: ready
kinds: [ServiceMonitor, PodMonitor, Probe, PrometheusRule, ScrapeConfig, AlertmanagerConfig]
object:
  apiVersion: monitoring.coreos.com/v1
  metadata: {generation: 1}
  spec: {}
  status: {bindings: [{namespace: ops, name: main, conditions: [{type: Accepted, status: "True"}]}]}
---
name: refused
want: inProgress
says: "ops/main: no such Secret"
kinds: [ServiceMonitor, PodMonitor, Probe, PrometheusRule, ScrapeConfig, AlertmanagerConfig]
object:
  apiVersion: monitoring.coreos.com/v1
  metadata: {generation: 1}
  spec: {}
  status: {bindings: [{namespace: ops, name: main, conditions: [{type: Accepted, status: "False", message: no such Secret}]}]}
