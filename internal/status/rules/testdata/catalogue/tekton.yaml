name: succeeded
want: ready
kinds: [PipelineRun, TaskRun, CustomRun, Run, resolution.tekton.dev/v1beta1 ResolutionRequest]
object:
  apiVersion: tekton.dev/v1
  spec: {}
  status: {conditions: [{type: Succeeded, status: "True"}]}
---
name: to be retried
want: inProgress
kinds: [PipelineRun, TaskRun, CustomRun, Run, resolution.tekton.dev/v1beta1 ResolutionRequest]
object:
  apiVersion: tekton.dev/v1
  spec: {}
  status: {conditions: [{type: Succeeded, status: "Unknown", reason: ToBeRetried}]}
---
name: failed
want: failed
says: "Failed: exit 1"
kinds: [PipelineRun, TaskRun, CustomRun, Run, resolution.tekton.dev/v1beta1 ResolutionRequest]
object:
  apiVersion: tekton.dev/v1
  spec: {}
  status: {conditions: [{type: Succeeded, status: "False", reason: Failed, message: "exit 1"}]}
---
name: no status yet
want: inProgress
object:
  apiVersion: tekton.dev/v1
  kind: PipelineRun
  spec: {}
---
name: created pending
want: ready
says: "Pending"
object:
  apiVersion: tekton.dev/v1
  kind: PipelineRun
  metadata: {name: a}
  spec: {status: PipelineRunPending}
  status: {conditions: [{type: Succeeded, status: "Unknown", reason: PipelineRunPending}]}
---
name: just released
want: inProgress
object:
  apiVersion: tekton.dev/v1
  kind: PipelineRun
  metadata: {name: a}
  spec: {}
  status: {conditions: [{type: Succeeded, status: "Unknown", reason: PipelineRunPending}]}
---
name: queued
want: inProgress
object:
  apiVersion: tekton.dev/v1
  kind: PipelineRun
  metadata: {labels: {pipelinesascode.tekton.dev/state: queued}}
  spec: {status: PipelineRunPending}
  status: {conditions: [{type: Succeeded, status: "Unknown", reason: PipelineRunPending}]}
---
name: available
want: ready
object:
  apiVersion: triggers.tekton.dev/v1beta1
  kind: EventListener
  spec: {}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: Available, status: "True"}
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable}
---
name: its Deployment has not reported
want: inProgress
object:
  apiVersion: triggers.tekton.dev/v1beta1
  kind: EventListener
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}, {type: Service, status: "True"}, {type: Deployment, status: "True"}]}
---
name: on Knative
want: ready
object:
  apiVersion: triggers.tekton.dev/v1beta1
  kind: EventListener
  spec: {}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: Deployment, status: "False"}
      - {type: ConfigurationsReady, status: "True"}
      - {type: RoutesReady, status: "True"}
---
name: on Knative, with a bad revision
want: inProgress
says: "crashed"
object:
  apiVersion: triggers.tekton.dev/v1beta1
  kind: EventListener
  spec: {}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: ConfigurationsReady, status: "False", message: crashed}
      - {type: RoutesReady, status: "True"}
---
name: has no status to wait for
want: ready
kinds: [Task, ClusterTask, Pipeline, PipelineResource, StepAction, VerificationPolicy]
object:
  apiVersion: tekton.dev/v1
  spec: {}
---
name: has no status to wait for
want: ready
kinds: [Trigger, TriggerBinding, ClusterTriggerBinding, TriggerTemplate, Interceptor, ClusterInterceptor]
object:
  apiVersion: triggers.tekton.dev/v1beta1
  spec: {}
