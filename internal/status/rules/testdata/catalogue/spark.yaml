name: completed
want: ready
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {generation: 1}
  spec: {}
  status: {applicationState: {state: COMPLETED}}
---
name: running with its executors
want: ready
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {generation: 1}
  spec: {executor: {instances: 2}}
  status: {applicationState: {state: RUNNING}, executorState: {a: RUNNING, b: RUNNING}}
---
name: an executor short
want: inProgress
says: "running executors: 1"
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {generation: 1}
  spec: {executor: {instances: 2}}
  status: {applicationState: {state: RUNNING}, executorState: {a: RUNNING, b: FAILED}}
---
name: only the driver runs
want: inProgress
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {generation: 1}
  spec: {}
  status: {applicationState: {state: RUNNING}}
---
name: executors set in sparkConf
want: inProgress
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {generation: 1}
  spec: {sparkConf: {spark.executor.instances: "3"}}
  status: {applicationState: {state: RUNNING}, executorState: {a: RUNNING, b: RUNNING}}
---
name: idle under dynamic allocation
want: ready
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {generation: 1}
  spec: {dynamicAllocation: {enabled: true}}
  status: {applicationState: {state: RUNNING}}
---
name: no dynamic executor has started
want: inProgress
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {generation: 1}
  spec: {dynamicAllocation: {enabled: true}}
  status: {applicationState: {state: RUNNING}, executorState: {a: PENDING, b: PENDING}}
---
name: at the dynamic minimum
want: ready
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {generation: 1}
  spec: {executor: {instances: 2}, sparkConf: {spark.dynamicAllocation.enabled: "true", spark.dynamicAllocation.minExecutors: "1"}}
  status: {applicationState: {state: RUNNING}, executorState: {a: RUNNING, b: PENDING}}
---
name: failed
want: failed
says: "exit code 1"
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {generation: 1}
  spec: {}
  status: {applicationState: {state: FAILED, errorMessage: exit code 1}}
---
name: submission failed
want: failed
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {generation: 1}
  spec: {}
  status: {applicationState: {state: SUBMISSION_FAILED}}
---
name: suspended
want: ready
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {generation: 1}
  spec: {suspend: true}
  status: {applicationState: {state: SUSPENDED}}
---
name: about to resume
want: inProgress
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {generation: 1}
  spec: {}
  status: {applicationState: {state: SUSPENDED}}
---
name: scheduled
want: ready
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: ScheduledSparkApplication
  metadata: {generation: 1}
  spec: {}
  status: {scheduleState: Scheduled}
---
name: suspended
want: ready
says: "suspended"
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: ScheduledSparkApplication
  metadata: {generation: 1}
  spec: {suspend: true}
---
name: no status yet
want: inProgress
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: ScheduledSparkApplication
  metadata: {generation: 1}
  spec: {}
---
name: bad schedule
want: failed
says: "six fields"
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: ScheduledSparkApplication
  metadata: {generation: 1}
  spec: {}
  status: {scheduleState: FailedValidation, reason: six fields}
---
name: ready
want: ready
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkConnect
  metadata: {generation: 1}
  spec: {}
  status: {state: Ready}
---
name: starting
want: inProgress
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkConnect
  metadata: {generation: 1}
  spec: {}
  status: {state: NotReady}
---
name: running
want: ready
kinds: [SparkApplication, SparkCluster]
object:
  apiVersion: spark.apache.org/v1
  metadata: {generation: 1}
  spec: {}
  status: {currentState: {currentStateSummary: RunningHealthy}}
---
name: submitted
want: inProgress
kinds: [SparkApplication, SparkCluster]
object:
  apiVersion: spark.apache.org/v1
  metadata: {generation: 1}
  spec: {}
  status: {currentState: {currentStateSummary: Submitted}}
---
name: no status yet
want: inProgress
kinds: [SparkApplication, SparkCluster]
object:
  apiVersion: spark.apache.org/v1
  metadata: {generation: 1}
  spec: {}
---
name: suspended
want: ready
kinds: [SparkApplication, SparkCluster]
object:
  apiVersion: spark.apache.org/v1
  metadata: {generation: 1}
  spec: {suspend: true}
  status: {currentState: {currentStateSummary: Suspended}}
---
name: evicted by its queue
want: inProgress
kinds: [SparkApplication, SparkCluster]
object:
  apiVersion: spark.apache.org/v1
  metadata: {generation: 1}
  spec: {}
  status: {currentState: {currentStateSummary: Suspended}}
---
name: cannot be scheduled
want: failed
says: "SchedulingFailure"
kinds: [SparkApplication, SparkCluster]
object:
  apiVersion: spark.apache.org/v1
  metadata: {generation: 1}
  spec: {}
  status: {currentState: {currentStateSummary: SchedulingFailure}}
---
name: released after a success
want: ready
says: "Succeeded"
object:
  apiVersion: spark.apache.org/v1
  kind: SparkApplication
  metadata: {generation: 1}
  spec: {}
  status: {currentState: {currentStateSummary: ResourceReleased}, stateTransitionHistory: {"9": {currentStateSummary: Failed}, "10": {currentStateSummary: Succeeded}, "11": {currentStateSummary: ResourceReleased}}}
---
name: released after a failure
want: failed
says: "DriverEvicted"
object:
  apiVersion: spark.apache.org/v1
  kind: SparkApplication
  metadata: {generation: 1}
  spec: {}
  status: {currentState: {currentStateSummary: ResourceReleased}, stateTransitionHistory: {"9": {currentStateSummary: Succeeded}, "10": {currentStateSummary: DriverEvicted}, "11": {currentStateSummary: ResourceReleased}}}
---
name: to be restarted
want: inProgress
object:
  apiVersion: spark.apache.org/v1
  kind: SparkApplication
  metadata: {generation: 1}
  spec: {applicationTolerations: {restartConfig: {restartPolicy: OnFailure}}}
  status: {currentState: {currentStateSummary: Failed}}
---
name: too few executors
want: inProgress
object:
  apiVersion: spark.apache.org/v1
  kind: SparkApplication
  metadata: {generation: 1}
  spec: {}
  status: {currentState: {currentStateSummary: RunningWithBelowThresholdExecutors}}
