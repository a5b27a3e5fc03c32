name: healthy
want: ready
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  spec: {replicas: 2, strategy: {canary: {}}}
  status: {phase: Healthy}
---
name: no status yet
want: inProgress
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  spec: {replicas: 2, strategy: {canary: {}}}
---
name: updating
want: inProgress
says: "one pod to go"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  spec: {replicas: 2, strategy: {canary: {}}}
  status: {phase: Progressing, message: one pod to go}
---
name: at a pause step
want: inProgress
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  spec: {replicas: 2, strategy: {canary: {}}}
  status: {phase: Paused, pauseConditions: [{reason: CanaryPauseStep}]}
---
name: paused at rest
want: ready
says: "paused"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  spec: {paused: true, replicas: 2, strategy: {canary: {}}}
  status:
    replicas: 2
    updatedReplicas: 2
    availableReplicas: 2
    currentPodHash: b
    stableRS: b
    phase: Paused
    message: manually paused
---
name: paused with an update held
want: inProgress
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  spec: {paused: true, replicas: 2, strategy: {canary: {}}}
  status: {replicas: 2, updatedReplicas: 2, availableReplicas: 2, currentPodHash: b, stableRS: a, phase: Paused}
---
name: aborted
want: failed
says: "error rate"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  spec: {replicas: 2, strategy: {canary: {}}}
  status: {phase: Degraded, abort: true, message: error rate too high}
---
name: inconclusive analysis
want: failed
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  spec: {replicas: 2, strategy: {canary: {}}}
  status: {phase: Paused, pauseConditions: [{reason: InconclusiveAnalysisRun}]}
---
name: invalid
want: failed
says: "setWeight"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  spec: {replicas: 2, strategy: {canary: {}}}
  status: {phase: Degraded, conditions: [{type: InvalidSpec, status: "True", message: 'The Rollout "web" is invalid: spec.strategy.steps[0].setWeight: Invalid value: 120'}]}
---
name: its Service is still to come
want: inProgress
says: "not found"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  spec: {replicas: 2, strategy: {canary: {}}}
  status: {phase: Degraded, conditions: [{type: InvalidSpec, status: "True", message: "service web not found"}]}
---
name: its workload has changed
want: inProgress
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {annotations: {rollout.argoproj.io/workload-generation: "4"}}
  spec: {workloadRef: {kind: Deployment, name: web}}
  status: {phase: Healthy, workloadObservedGeneration: "3"}
---
name: its workload is observed
want: ready
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {annotations: {rollout.argoproj.io/workload-generation: "4"}}
  spec: {workloadRef: {kind: Deployment, name: web}}
  status: {phase: Healthy, workloadObservedGeneration: "4"}
---
name: promoted, with no phase
want: ready
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  spec: {replicas: 2, strategy: {canary: {}}}
  status: {replicas: 2, updatedReplicas: 2, availableReplicas: 2, currentPodHash: b, stableRS: b}
---
name: not promoted, with no phase
want: inProgress
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  spec: {replicas: 2, strategy: {canary: {}}}
  status: {replicas: 2, updatedReplicas: 2, availableReplicas: 2, currentPodHash: b, canary: {stableRS: a}}
---
name: cut over, with no phase
want: ready
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  spec: {replicas: 2, strategy: {blueGreen: {}}}
  status: {replicas: 2, updatedReplicas: 2, availableReplicas: 2, currentPodHash: b, blueGreen: {activeSelector: b}}
---
name: timed out, with no phase
want: inProgress
says: "too slow"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  spec: {replicas: 2, strategy: {canary: {}}}
  status: {conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded, message: "too slow"}]}
---
name: successful
want: ready
kinds: [AnalysisRun, Experiment]
object:
  apiVersion: argoproj.io/v1alpha1
  spec: {}
  status: {phase: Successful}
---
name: running
want: inProgress
kinds: [AnalysisRun, Experiment]
object:
  apiVersion: argoproj.io/v1alpha1
  spec: {duration: 5m}
  status: {phase: Running}
---
name: inconclusive
want: failed
kinds: [AnalysisRun, Experiment]
object:
  apiVersion: argoproj.io/v1alpha1
  spec: {}
  status: {phase: Inconclusive}
---
name: failed
want: failed
says: "latency"
kinds: [AnalysisRun, Experiment]
object:
  apiVersion: argoproj.io/v1alpha1
  spec: {}
  status: {phase: Failed, message: latency}
---
name: runs without end
want: ready
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Experiment
  spec: {}
  status: {phase: Running}
---
name: awaits an analysis
want: inProgress
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Experiment
  spec: {analyses: [{name: a}]}
  status: {phase: Running}
---
name: invalid
want: failed
says: "no selector"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Experiment
  spec: {}
  status: {conditions: [{type: InvalidSpec, status: "True", message: "no selector"}]}
---
name: has no status to wait for
want: ready
kinds: [AnalysisTemplate, ClusterAnalysisTemplate]
object:
  apiVersion: argoproj.io/v1alpha1
  spec: {}
