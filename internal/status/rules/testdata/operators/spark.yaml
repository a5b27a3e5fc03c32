- name: SparkApplication, failed, perhaps before the update
  want: error
  says: "exit code 1"
  object:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    metadata: {generation: 2}
    spec: {}
    status: {applicationState: {state: FAILED, errorMessage: exit code 1}}

- name: SparkApplication, submission to be retried
  want: inProgress
  object:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    metadata: {generation: 1}
    spec: {restartPolicy: {type: OnFailure}}
    status: {applicationState: {state: SUBMISSION_FAILED}}

- name: SparkApplication, submission retried without end
  want: error
  object:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    metadata: {generation: 1}
    spec: {restartPolicy: {type: Always}}
    status: {applicationState: {state: SUBMISSION_FAILED}}
