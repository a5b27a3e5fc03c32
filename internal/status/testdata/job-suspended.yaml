# recorded 2026-12-25T05:05:02Z
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations: {}
  creationTimestamp: "2026-12-25T05:05:01Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 727f1c39-029d-4a39-83b7-6fec47c78db9
    batch.kubernetes.io/job-name: migrate
    controller-uid: 727f1c39-029d-4a39-83b7-6fec47c78db9
    job-name: migrate
  name: migrate
  namespace: shop
  uid: 727f1c39-029d-4a39-83b7-6fec47c78db9
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 727f1c39-029d-4a39-83b7-6fec47c78db9
  suspend: true
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 727f1c39-029d-4a39-83b7-6fec47c78db9
        batch.kubernetes.io/job-name: migrate
        controller-uid: 727f1c39-029d-4a39-83b7-6fec47c78db9
        job-name: migrate
    spec:
      containers:
      - command:
        - sh
        - -c
        - exit 1
        image: busybox:1.37
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
      restartPolicy: Never
      securityContext: {}
      terminationGracePeriodSeconds: 1
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:05:01Z"
    message: Job suspended
    reason: JobSuspended
    status: "True"
    type: Suspended
  ready: 0
  terminating: 0
  uncountedTerminatedPods: {}
