# recorded 2026-12-25T05:04:11Z
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations: {}
  creationTimestamp: "2026-12-25T05:04:08Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: b475ba95-7c14-4714-9162-d39962657001
    batch.kubernetes.io/job-name: migrate
    controller-uid: b475ba95-7c14-4714-9162-d39962657001
    job-name: migrate
  name: migrate
  namespace: shop
  uid: b475ba95-7c14-4714-9162-d39962657001
spec:
  backoffLimit: 0
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: b475ba95-7c14-4714-9162-d39962657001
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: b475ba95-7c14-4714-9162-d39962657001
        batch.kubernetes.io/job-name: migrate
        controller-uid: b475ba95-7c14-4714-9162-d39962657001
        job-name: migrate
    spec:
      containers:
      - command:
        - sh
        - -c
        - echo "column $((40+2)) exists"; exit 1
        image: busybox:1.37
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
      restartPolicy: Never
      securityContext: {}
      terminationGracePeriodSeconds: 1
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:04:11Z"
    message: Job has reached the specified backoff limit
    reason: BackoffLimitExceeded
    status: "True"
    type: FailureTarget
  - lastTransitionTime: "2026-12-25T05:04:11Z"
    message: Job has reached the specified backoff limit
    reason: BackoffLimitExceeded
    status: "True"
    type: Failed
  failed: 1
  ready: 0
  startTime: "2026-12-25T05:04:08Z"
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T05:04:08Z"
  generateName: migrate-
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: b475ba95-7c14-4714-9162-d39962657001
    batch.kubernetes.io/job-name: migrate
    controller-uid: b475ba95-7c14-4714-9162-d39962657001
    job-name: migrate
  name: migrate-s5bqv
  namespace: shop
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: migrate
    uid: b475ba95-7c14-4714-9162-d39962657001
  uid: 4d54ae6c-810e-4742-a7b6-00d7fa71adb7
spec:
  containers:
  - command:
    - sh
    - -c
    - echo "column $((40+2)) exists"; exit 1
    image: busybox:1.37
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
  nodeName: node
  restartPolicy: Never
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
  volumes:
  - name: kube-api-access-75fwk
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:04:10Z"
    observedGeneration: 1
    status: "False"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:04:08Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:04:08Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:04:08Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:04:08Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/busybox:1.37
    lastState: {}
    name: app
    ready: false
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        exitCode: 1
        finishedAt: "2026-12-25T05:04:09Z"
        reason: Error
        startedAt: "2026-12-25T05:04:09Z"
  observedGeneration: 1
  phase: Failed
  podIP: 10.244.0.209
  startTime: "2026-12-25T05:04:08Z"
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T05:04:11Z"
involvedObject:
  apiVersion: batch/v1
  kind: Job
  name: migrate
  namespace: shop
  uid: b475ba95-7c14-4714-9162-d39962657001
kind: Event
lastTimestamp: "2026-12-25T05:04:11Z"
message: Job has reached the specified backoff limit
metadata:
  creationTimestamp: "2026-12-25T05:04:11Z"
  name: migrate.18f466aeb3a6d53b
  namespace: shop
  uid: 982c4807-3aab-47e0-a4b6-83c221ec4faa
reason: BackoffLimitExceeded
type: Warning
