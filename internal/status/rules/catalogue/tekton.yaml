# Tekton
# Source: github.com/tektoncd/pipeline, tektoncd/triggers

# Succeeded stays Unknown while retries are left. A run that was created pending is not meant to start yet,
# unless it only waits its turn in a queue of Kueue or Pipelines as Code.
# Checked against pipeline/pkg/apis/pipeline/v1/pipelinerun_types.go
- &run
  apiVersion: tekton.dev/v1
  kind: PipelineRun
  failed: condition('Succeeded') == 'False'
  current: >-
    condition('Succeeded') == 'True'
    || spec.status in ['PipelineRunPending', 'TaskRunPending'] && conditionReason('Succeeded') == spec.status
    && !metadata.?labels.orValue({}).exists(l, l.startsWith('kueue.x-k8s.io/') || l.startsWith('pipelinesascode.tekton.dev/'))
  message: "conditionReason('Succeeded') + ': ' + conditionMessage('Succeeded')"
# Checked against pipeline/pkg/apis/pipeline/v1/taskrun_types.go
- {<<: *run, kind: TaskRun}
# Checked against pipeline/pkg/apis/pipeline/v1beta1/customrun_types.go
- {<<: *run, kind: CustomRun}
# Checked against pipeline/pkg/apis/pipeline/v1alpha1/run_types.go
- {<<: *run, kind: Run}
# Checked against pipeline/pkg/apis/resolution/v1beta1/resolution_request_types.go
- {<<: *run, apiVersion: resolution.tekton.dev/v1beta1, kind: ResolutionRequest}

# The listener's Deployment or Knative Service lends it its conditions, and Ready does not sum all of them up.
# Service and Deployment start out False, and mean nothing for a Knative Service.
# A missed deadline names no generation, and the Deployment keeps trying.
# Checked against triggers/pkg/apis/triggers/v1beta1/event_listener_types.go
- apiVersion: triggers.tekton.dev/v1beta1
  kind: EventListener
  error: conditionReason('Progressing') == 'ProgressDeadlineExceeded'
  current: >-
    (condition('Available') == 'True' || condition('ConfigurationsReady') == 'True' && condition('RoutesReady') == 'True')
    && ['Ready', 'Progressing'].all(t, condition(t) in ['', 'True'])
    && (condition('ConfigurationsReady') != '' || condition('Service') != 'False' && condition('Deployment') != 'False')
    && condition('ReplicaFailure') != 'True' && conditionReason('Progressing') in ['', 'NewReplicaSetAvailable']
  message: >-
    conditionMessage((['ReplicaFailure'].filter(t, condition(t) == 'True')
    + ['Progressing', 'Available', 'ConfigurationsReady', 'RoutesReady', 'Service', 'Deployment']
    .filter(t, !(condition(t) in ['', 'True']) && conditionMessage(t) != '')
    + [conditionReason('Progressing') in ['', 'NewReplicaSetAvailable'] ? 'Ready' : 'Progressing'])[0])

# Checked against each kind's type in pipeline/pkg/apis (ClusterTask before v1.0)
- &task {apiVersion: tekton.dev/v1, kind: Task, current: "true"}
- {<<: *task, kind: ClusterTask}
- {<<: *task, kind: Pipeline}
- {<<: *task, kind: PipelineResource}
- {<<: *task, kind: StepAction}
- {<<: *task, kind: VerificationPolicy}
# Checked against each kind's type in triggers/pkg/apis/triggers
- &trigger {apiVersion: triggers.tekton.dev/v1beta1, kind: Trigger, current: "true"}
- {<<: *trigger, kind: TriggerBinding}
- {<<: *trigger, kind: ClusterTriggerBinding}
- {<<: *trigger, kind: TriggerTemplate}
- {<<: *trigger, kind: Interceptor}
- {<<: *trigger, kind: ClusterInterceptor}
