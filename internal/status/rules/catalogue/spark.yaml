# Spark operators of Kubeflow and Apache
# Source: github.com/kubeflow/spark-operator, apache/spark-kubernetes-operator

# A streaming application looks like a batch, so one that runs with its executors is ready, as is one that has completed.
# RUNNING speaks only of the driver. With dynamic allocation the minimum is enough, unless no executor that was asked for has started.
# The status names no generation, and an update runs the application again, so only a first failure is final.
# Checked against spark-operator/internal/controller/sparkapplication/controller.go
- apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  current: >-
    status.applicationState.state == 'COMPLETED'
    || status.applicationState.state == 'SUSPENDED' && spec.?suspend.orValue(false)
    || status.applicationState.state == 'RUNNING'
      && cel.bind(conf, spec.?sparkConf.orValue({}),
        cel.bind(executors, status.?executorState.orValue({}).transformList(pod, state, state),
          ('RUNNING' in executors || !('PENDING' in executors))
          && size(executors.filter(s, s == 'RUNNING')) >= int(
            spec.?dynamicAllocation.?enabled.orValue(false) || conf[?'spark.dynamicAllocation.enabled'].orValue('') == 'true'
            ? spec.?dynamicAllocation.?minExecutors.or(conf[?'spark.dynamicAllocation.minExecutors']).orValue(0)
            : conf[?'spark.streaming.dynamicAllocation.enabled'].orValue('') == 'true'
            ? conf[?'spark.streaming.dynamicAllocation.minExecutors'].orValue(1)
            : spec.?executor.?instances.or(conf[?'spark.executor.instances']).orValue(1))))
  failed: >-
    metadata.generation == 1 && (status.applicationState.state == 'FAILED'
      || status.applicationState.state in ['FAILING', 'SUBMISSION_FAILED']
        && !(spec.?restartPolicy.?type.orValue('') in ['Always', 'OnFailure']))
  error: >-
    status.applicationState.state == 'FAILED'
    || status.applicationState.state == 'SUBMISSION_FAILED' && spec.restartPolicy.type == 'Always'
  message: >-
    status.applicationState.state + ': ' + (status.applicationState.state == 'RUNNING'
      ? 'running executors: ' + string(size(status.?executorState.orValue({}).filter(pod, status.executorState[pod] == 'RUNNING')))
      : status.applicationState.?errorMessage.orValue(''))

# A suspended schedule is not looked at, and so gets no status. FailedValidation stays even when the spec is fixed.
# Checked against spark-operator/internal/controller/scheduledsparkapplication/controller.go
- apiVersion: sparkoperator.k8s.io/v1beta2
  kind: ScheduledSparkApplication
  current: spec.?suspend.orValue(false) || status.scheduleState == 'Scheduled'
  failed: status.scheduleState == 'FailedValidation'
  message: >-
    __object__.?status.?reason.orValue(spec.?suspend.orValue(false) ? 'suspended by its spec' : '')

# The API has a state Failed, but the controller writes only Ready and NotReady.
# Checked against spark-operator/internal/controller/sparkconnect/reconciler.go
- apiVersion: sparkoperator.k8s.io/v1alpha1
  kind: SparkConnect
  current: status.state == 'Ready'
  message: "status.state + ': ' + conditionMessage('ServerPodReady')"

# Success and failure end in the same two states, so the outcome is the last other state in the numbered history.
# Before that, a failure is final only if the application is not to be restarted.
# Checked against spark-kubernetes-operator/spark-operator-api/…/ApplicationStateSummary.java
- apiVersion: spark.apache.org/v1
  kind: SparkApplication
  current: >-
    cel.bind(state, __object__.?status.?currentState.?currentStateSummary.orValue('Submitted'),
      cel.bind(ends, ['ResourceReleased', 'TerminatedWithoutReleaseResources'],
        state in ['RunningHealthy', 'Succeeded'] || state in ['Submitted', 'Suspended'] && spec.?suspend.orValue(false)
        || state in ends && status.stateTransitionHistory.exists(i, s, s.currentStateSummary == 'Succeeded'
          && status.stateTransitionHistory.all(j, later, int(j) <= int(i) || later.currentStateSummary in ends))))
  failed: >-
    cel.bind(failures, ['Failed', 'SchedulingFailure', 'DriverEvicted', 'DriverStartTimedOut', 'DriverReadyTimedOut', 'ExecutorsStartTimedOut'],
      cel.bind(ends, ['ResourceReleased', 'TerminatedWithoutReleaseResources'],
        status.currentState.currentStateSummary in ends
        ? cel.bind(last, status.stateTransitionHistory.transformList(i, s, !(s.currentStateSummary in ends), int(i)).sort().reverse()[0],
          status.stateTransitionHistory[string(last)].currentStateSummary in failures)
        : status.currentState.currentStateSummary in failures
          && spec.?applicationTolerations.?restartConfig.?restartPolicy.orValue('Never') == 'Never'))
  message: >-
    cel.bind(ends, ['ResourceReleased', 'TerminatedWithoutReleaseResources'],
      cel.bind(state, status.currentState.currentStateSummary in ends
        ? status.stateTransitionHistory[string(
          status.stateTransitionHistory.transformList(i, s, !(s.currentStateSummary in ends), int(i)).sort().reverse()[0])]
        : status.currentState,
        state.currentStateSummary + ': ' + state.?message.orValue('')))

# A cluster is never restarted.
# Checked against spark-kubernetes-operator/spark-operator-api/…/ClusterStateSummary.java
- apiVersion: spark.apache.org/v1
  kind: SparkCluster
  current: >-
    cel.bind(state, __object__.?status.?currentState.?currentStateSummary.orValue('Submitted'),
      state == 'RunningHealthy' || state in ['Submitted', 'Suspended'] && spec.?suspend.orValue(false))
  failed: status.currentState.currentStateSummary in ['SchedulingFailure', 'Failed', 'ResourceReleased']
  message: "status.currentState.currentStateSummary + ': ' + status.currentState.?message.orValue('')"
