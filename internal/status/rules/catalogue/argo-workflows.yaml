# Argo Workflows
# Source: github.com/argoproj/argo-workflows

# A workflow that was submitted suspended is not meant to run yet, unless a Kueue queue holds it.
# One that was suspended on its way is only unfinished.
# Checked against argo-workflows/pkg/apis/workflow/v1alpha1/workflow_phase.go
- apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  failed: status.phase in ['Failed', 'Error']
  current: >-
    status.phase == 'Succeeded'
    || spec.suspend && size(status.?nodes.orValue({})) == 0
    && !has(status.compressedNodes) && !has(status.offloadNodeStatusVersion)
    && !metadata.?labels[?'kueue.x-k8s.io/queue-name'].hasValue()
  message: >-
    (spec.?suspend.orValue(false) ? 'suspended: ' : '') + status.?phase.orValue('') + ': '
    + status.?message.or(status.?progress).orValue('')

# A sound schedule has no status until its first run. The conditions are saved only by a scheduled run, and each run
# tries again, so they may be about an earlier spec: they hold the object back, but never fail it.
# Checked against argo-workflows/workflow/cron/operator.go
- apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  current: condition('SpecError') != 'True' && condition('SubmissionError') != 'True'
  message: >-
    condition('SpecError') == 'True' ? conditionMessage('SpecError')
    : condition('SubmissionError') == 'True' ? conditionMessage('SubmissionError')
    : spec.?suspend.orValue(false) ? 'suspended' : ''

# Checked against argo-workflows/pkg/apis/workflow/v1alpha1/workflow_template_types.go
- {apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, current: "true"}
# Checked against argo-workflows/pkg/apis/workflow/v1alpha1/cluster_workflow_template_types.go
- {apiVersion: argoproj.io/v1alpha1, kind: ClusterWorkflowTemplate, current: "true"}
# Checked against argo-workflows/pkg/apis/workflow/v1alpha1/event_types.go
- {apiVersion: argoproj.io/v1alpha1, kind: WorkflowEventBinding, current: "true"}
