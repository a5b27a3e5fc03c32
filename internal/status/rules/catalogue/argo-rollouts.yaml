# Argo Rollouts
# Source: github.com/argoproj/argo-rollouts, pkg/apis/rollouts/v1alpha1, utils/rollout, rollout and experiments

# An abort and an inconclusive analysis need a person. After a missed deadline the update goes on, unless it is set to abort.
# An invalid spec is checked again every 20 s, since a Service, Ingress, template or workload can be the cause: only
# the fields under `failed` depend on no other object. A pause is ready only when it holds no update half done.
# Controllers before 1.0 write no phase, so the replicas and the hashes decide.
- apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  # The controller copies the workload's generation into an annotation, and from there into the status.
  inProgress: >-
    has(spec.workloadRef) && __object__.?status.?workloadObservedGeneration.hasValue() && condition('InvalidSpec') != 'True'
    && child(spec.workloadRef.kind, spec.workloadRef.name).?metadata.?generation.optMap(generation, string(generation))
    .or(metadata.?annotations[?'rollout.argoproj.io/workload-generation']).orValue(status.workloadObservedGeneration)
    != status.workloadObservedGeneration
    ? 'Argo Rollouts has not seen the latest change to ' + spec.workloadRef.kind + ' ' + spec.workloadRef.name + ' yet' : ''
  failed: >-
    condition('InvalidSpec') == 'True'
    ? conditionMessage('InvalidSpec').matches(
    r'invalid: spec\.(minReadySeconds|progressDeadlineSeconds|strategy\.(maxSurge|maxUnavailable|steps\[\d+\]\.(setWeight|pause)))')
    || !has(spec.workloadRef) && conditionMessage('InvalidSpec').matches(r'invalid: spec\.(selector|template)\b')
    : status.?abort.orValue(false) || conditionReason('Progressing') == 'RolloutAborted'
    || status.?message.orValue('').startsWith('RolloutAborted')
    || status.pauseConditions.exists(p, p.reason.startsWith('Inconclusive'))
  error: >-
    condition('InvalidSpec') == 'True' ? {
    'message': conditionMessage('InvalidSpec'), 'hint': 'Fix the field, or the object that it names. Argo Rollouts checks again every 20 s.'}
    : status.?phase.orValue('') == 'Degraded' ? {'message': 'Degraded: ' + status.?message.orValue('')}
    : conditionReason('Progressing') == 'ProgressDeadlineExceeded' ? {'message': conditionMessage('Progressing')} : {}
  # A person may promote it during the wait, so the pause lasts until the deadline. A pause with a duration ends by itself.
  paused: >-
    cel.bind(reasons, status.?pauseConditions.orValue([]).map(p, p.reason),
    cel.bind(where, condition('InvalidSpec') == 'True' || status.?phase.orValue('') == 'Degraded'
    || string(status.?observedGeneration.orValue('')) != string(metadata.?generation.orValue('')) ? ''
    : spec.?paused.orValue(false) && status.?currentPodHash != status.?stableRS.or(status.?canary.?stableRS) ? 'by spec.paused'
    : 'CanaryPauseStep' in reasons && !has(spec.strategy.canary.steps[status.currentStepIndex].pause.duration)
    ? 'at step %d of %d'.format([status.currentStepIndex + 1, size(spec.strategy.canary.steps)])
    : 'BlueGreenPause' in reasons && !spec.strategy.blueGreen.?autoPromotionEnabled.orValue(true) ? 'before the switch of its active Service'
    : '',
    where == '' ? {} : {
    'message': 'it is paused ' + where + ', until a person promotes it',
    'hint': 'To go on, run: kubectl argo rollouts promote %s -n %s'.format([metadata.name, metadata.?namespace.orValue('default')]),
    'transient': true}))
  # A workloadRef only lends its template. The new ReplicaSet has no replicas before the first weight, and after an abort.
  children: >-
    (has(spec.workloadRef)
    ? [{'apiVersion': spec.workloadRef.apiVersion, 'kind': spec.workloadRef.kind, 'name': spec.workloadRef.name, 'role': 'reads', 'parks': true}] : [])
    + cel.bind(s, __object__.?status.orValue({}),
    !has(s.currentPodHash) || string(s.?observedGeneration.orValue('')) != string(metadata.generation) ? []
    : [{'group': 'apps', 'kind': 'ReplicaSet', 'name': metadata.name + '-' + s.currentPodHash, 'parks': true, 'optional': true}]
    + (s.?phase.orValue('') == 'Healthy' ? []
    : [?s.?canary.?currentStepAnalysisRunStatus.?name, ?s.?canary.?currentBackgroundAnalysisRunStatus.?name,
    ?s.?blueGreen.?prePromotionAnalysisRunStatus.?name, ?s.?blueGreen.?postPromotionAnalysisRunStatus.?name]
    .map(run, {'group': 'argoproj.io', 'kind': 'AnalysisRun', 'name': run, 'role': 'source', 'optional': true})
    + [?s.?canary.?currentExperiment]
    .map(run, {'group': 'argoproj.io', 'kind': 'Experiment', 'name': run, 'role': 'source', 'optional': true})))
  current: >-
    condition('InvalidSpec') != 'True' && condition('ReplicaFailure') != 'True'
    && !status.?abort.orValue(false) && size(status.?pauseConditions.orValue([])) == 0
    && (status.?phase.orValue('') == 'Healthy' && !status.?controllerPause.orValue(false)
    || (!has(status.phase) || status.phase == 'Paused' && spec.paused)
    && status.?updatedReplicas.orValue(0) >= spec.?replicas.orValue(1)
    && status.?availableReplicas.orValue(0) >= status.?updatedReplicas.orValue(0)
    && status.currentPodHash == status.?stableRS.or(status.?canary.?stableRS).or(status.?blueGreen.?activeSelector).orValue('')
    && (has(spec.strategy.blueGreen)
    ? status.blueGreen.activeSelector == status.currentPodHash
    : has(spec.strategy.canary.trafficRouting) || status.?replicas.orValue(0) <= status.?updatedReplicas.orValue(0)))
  message: >-
    condition('InvalidSpec') == 'True' ? conditionMessage('InvalidSpec')
    : condition('ReplicaFailure') == 'True' ? conditionMessage('ReplicaFailure')
    : has(status.phase) ? status.phase + ': ' + status.?message.orValue('')
    : conditionMessage('Progressing')

# A failed measurement need not fail the run, so its Job is named only once the run has failed.
- apiVersion: argoproj.io/v1alpha1
  kind: AnalysisRun
  current: status.phase == 'Successful'
  failed: status.phase in ['Failed', 'Error', 'Inconclusive']
  message: "status.phase + ': ' + status.?message.orValue('')"
  children: >-
    status.metricResults.filter(m, status.phase == 'Failed' && m.phase == 'Failed' && !m.?dryRun.orValue(false))
    .map(m, m.?measurements.orValue([]).filter(x, x.phase == 'Failed' && 'job-name' in x.?metadata.orValue({})))
    .filter(failures, size(failures) > 0).map(failures, failures[size(failures) - 1].metadata)
    .map(job, {'group': 'batch', 'kind': 'Job', 'name': job['job-name'], 'namespace': job[?'job-namespace'].orValue(''),
    'role': 'source', 'optional': true})

# With no duration and no analysis, an experiment has no verdict to wait for. It is Running once its pods are available.
- apiVersion: argoproj.io/v1alpha1
  kind: Experiment
  current: >-
    status.phase == 'Successful'
    || status.phase == 'Running' && spec.?duration.orValue('') == '' && size(spec.?analyses.orValue([])) == 0
  failed: condition('InvalidSpec') == 'True' || status.phase in ['Failed', 'Error', 'Inconclusive']
  message: >-
    condition('InvalidSpec') == 'True' ? conditionMessage('InvalidSpec') : status.phase + ': ' + status.?message.orValue('')

- {apiVersion: argoproj.io/v1alpha1, kind: AnalysisTemplate, current: "true"}
- {apiVersion: argoproj.io/v1alpha1, kind: ClusterAnalysisTemplate, current: "true"}
