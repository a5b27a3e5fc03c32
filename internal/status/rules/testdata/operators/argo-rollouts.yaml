# The first object is trimmed from what Argo Rollouts wrote on a test cluster.
- name: a canary waits for a person
  object: &rollout
    apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: web, namespace: shop, generation: 4}
    spec: {replicas: 2, strategy: {canary: {steps: [{setWeight: 50}, {pause: {}}, {pause: {duration: 8s}}]}}}
    status:
      observedGeneration: "4"
      phase: Paused
      controllerPause: true
      currentStepIndex: 1
      pauseConditions: [{reason: CanaryPauseStep}]
      currentPodHash: 7c8f985dd7
      stableRS: 589c5fbd7b
  want: paused transient
  says: kubectl argo rollouts promote web -n shop
  references: [&replicaSet applies ReplicaSet.apps shop/web-7c8f985dd7 parks optional]
- {name: its pause has a duration, object: *rollout, set: {status.currentStepIndex: 2}, want: inProgress}
- {name: its pause was of the release before, object: *rollout, set: {metadata.generation: 5}, want: stale, references: []}
- {name: it is paused by hand, object: *rollout, set: {spec.paused: true, status.pauseConditions: null}, want: paused transient, says: spec.paused}
- name: a blue-green waits for a person
  object: *rollout
  set: {spec.strategy: {blueGreen: {autoPromotionEnabled: false}}, status.pauseConditions: [{reason: BlueGreenPause}]}
  want: paused transient
- name: a blue-green waits for its timer
  object: *rollout
  set: {spec.strategy: {blueGreen: {autoPromotionSeconds: 30}}, status.pauseConditions: [{reason: BlueGreenPause}]}
  want: inProgress
- name: its analysis has failed
  object: *rollout
  set: {status.phase: Degraded, status.abort: true, status.canary.currentStepAnalysisRunStatus: {name: web-2-1, status: Failed}}
  want: failed
  references: [*replicaSet, source AnalysisRun.argoproj.io shop/web-2-1 optional]
- name: it has missed its deadline, and goes on
  object: *rollout
  set: {status.phase: Degraded, status.message: "ProgressDeadlineExceeded: timed out", status.pauseConditions: null}
  want: error
- name: its Service has a wrong label
  object: *rollout
  set: {status.conditions: [{type: InvalidSpec, status: "True", message: 'The Rollout "web" is invalid: spec.strategy.canary.stableService: unmatch label'}]}
  want: error
  says: checks again
- name: its own template is invalid
  object: *rollout
  set: {status.conditions: &invalid [{type: InvalidSpec, status: "True", message: 'The Rollout "web" is invalid: spec.template.spec.containers: Required value'}]}
  want: failed
- name: its workload's template is invalid
  object: *rollout
  set: {status.conditions: *invalid, spec.workloadRef: &workload {apiVersion: apps/v1, kind: Deployment, name: web}}
  want: error
- name: it has seen its workload
  object: *rollout
  set: &healthy {spec.workloadRef: *workload, status: {observedGeneration: "4", phase: Healthy, currentPodHash: 7c8f985dd7, workloadObservedGeneration: "5"}}
  children: [{kind: Deployment, metadata: {name: web, generation: 5}}]
  want: ready
  references: [reads Deployment.apps shop/web parks, *replicaSet]
- name: its workload has changed since
  object: *rollout
  set: *healthy
  children: [{kind: Deployment, metadata: {name: web, generation: 6}}]
  want: inProgress
  says: has not seen the latest change to Deployment web
- name: a failed run names its Job
  object: &run
    apiVersion: argoproj.io/v1alpha1
    kind: AnalysisRun
    metadata: {name: web-2-1, namespace: shop}
    status:
      phase: Failed
      metricResults:
        - {name: smoke, phase: Failed, measurements: [{phase: Failed, metadata: {job-name: smoke.1, job-namespace: tests}}]}
        - {name: latency, phase: Failed, measurements: [{phase: Failed}]}
  want: failed
  references: [source Job.batch tests/smoke.1 optional]
- {name: a run that tolerates the failure does not, object: *run, set: {status.phase: Running}, want: inProgress, references: []}
