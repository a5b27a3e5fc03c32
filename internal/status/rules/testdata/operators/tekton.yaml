- name: EventListener, rolling
  want: inProgress
  says: "rolling"
  object:
    apiVersion: triggers.tekton.dev/v1beta1
    kind: EventListener
    spec: {}
    status:
      conditions:
        - {type: Ready, status: "True"}
        - {type: Available, status: "True"}
        - {type: Progressing, status: "True", reason: ReplicaSetUpdated, message: rolling}

- name: EventListener, timed out
  want: error
  says: "too slow"
  object:
    apiVersion: triggers.tekton.dev/v1beta1
    kind: EventListener
    spec: {}
    status:
      conditions:
        - {type: Ready, status: "False"}
        - {type: Progressing, status: "False", reason: ProgressDeadlineExceeded, message: too slow}
