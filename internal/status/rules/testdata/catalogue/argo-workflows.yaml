name: succeeded
want: ready
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  spec: {}
  status: {phase: Succeeded}
---
name: no status yet
want: inProgress
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  spec: {}
---
name: running
want: inProgress
says: "1/3"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  spec: {}
  status: {phase: Running, progress: 1/3}
---
name: failed
want: failed
says: "migrate"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  spec: {}
  status: {phase: Failed, message: step migrate failed}
---
name: errored
want: failed
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  spec: {}
  status: {phase: Error}
---
name: submitted suspended
want: ready
says: "suspended"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: a}
  spec: {suspend: true}
  status: {phase: Running}
---
name: suspended on its way
want: inProgress
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: a}
  spec: {suspend: true}
  status: {phase: Running, nodes: {a: {}}}
---
name: queued
want: inProgress
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {labels: {kueue.x-k8s.io/queue-name: ci}}
  spec: {suspend: true}
  status: {phase: Running}
---
name: has not run yet
want: ready
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  spec: {}
---
name: suspended
want: ready
says: "suspended"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  spec: {suspend: true}
---
name: its last run found the spec invalid
want: inProgress
says: "malformed"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  spec: {}
  status: {conditions: [{type: SpecError, status: "True", message: "schedule is malformed"}]}
---
name: its template is still to come
want: inProgress
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  spec: {}
  status: {conditions: [{type: SpecError, status: "True", message: "template a not found"}]}
---
name: could not submit
want: inProgress
says: "quota"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  spec: {}
  status: {conditions: [{type: SubmissionError, status: "True", message: "over quota"}]}
---
name: has no status to wait for
want: ready
kinds: [WorkflowTemplate, ClusterWorkflowTemplate, WorkflowEventBinding]
object:
  apiVersion: argoproj.io/v1alpha1
  spec: {}
