- name: Schedule, invalid, though paused
  want: error
  says: "bad cron"
  object:
    apiVersion: velero.io/v1
    kind: Schedule
    spec: {paused: true}
    status: {phase: FailedValidation, validationErrors: [bad cron]}
