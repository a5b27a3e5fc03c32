# recorded 2026-12-25T05:05:12Z
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations: {}
  creationTimestamp: "2026-12-25T05:05:00Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 5887f588-2f8e-431e-9b1b-23dcee1199ee
    batch.kubernetes.io/job-name: migrate
    controller-uid: 5887f588-2f8e-431e-9b1b-23dcee1199ee
    job-name: migrate
  name: migrate
  namespace: shop
  uid: 5887f588-2f8e-431e-9b1b-23dcee1199ee
spec:
  backoffLimit: 0
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 5887f588-2f8e-431e-9b1b-23dcee1199ee
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 5887f588-2f8e-431e-9b1b-23dcee1199ee
        batch.kubernetes.io/job-name: migrate
        controller-uid: 5887f588-2f8e-431e-9b1b-23dcee1199ee
        job-name: migrate
    spec:
      containers:
      - command:
        - sh
        - -c
        - sleep 3
        image: busybox:1.37
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
      initContainers:
      - command:
        - sh
        - -c
        - sleep 600
        image: busybox:1.37
        imagePullPolicy: IfNotPresent
        name: proxy
        resources: {}
        restartPolicy: Always
      restartPolicy: Never
      securityContext: {}
      terminationGracePeriodSeconds: 1
status:
  completionTime: "2026-12-25T05:05:11Z"
  conditions:
  - lastTransitionTime: "2026-12-25T05:05:11Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: SuccessCriteriaMet
  - lastTransitionTime: "2026-12-25T05:05:11Z"
    message: Reached expected number of succeeded pods
    reason: CompletionsReached
    status: "True"
    type: Complete
  ready: 0
  startTime: "2026-12-25T05:05:00Z"
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T05:05:00Z"
  generateName: migrate-
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 5887f588-2f8e-431e-9b1b-23dcee1199ee
    batch.kubernetes.io/job-name: migrate
    controller-uid: 5887f588-2f8e-431e-9b1b-23dcee1199ee
    job-name: migrate
  name: migrate-tsdnt
  namespace: shop
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: migrate
    uid: 5887f588-2f8e-431e-9b1b-23dcee1199ee
  uid: 52ee1dbc-a95f-4d9e-860a-6a27312d5ee6
spec:
  containers:
  - command:
    - sh
    - -c
    - sleep 3
    image: busybox:1.37
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
  initContainers:
  - command:
    - sh
    - -c
    - sleep 600
    image: busybox:1.37
    imagePullPolicy: IfNotPresent
    name: proxy
    resources: {}
    restartPolicy: Always
  nodeName: node
  restartPolicy: Never
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
  volumes:
  - name: kube-api-access-6gc64
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:05:09Z"
    observedGeneration: 1
    status: "False"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:05:01Z"
    observedGeneration: 1
    reason: PodCompleted
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:05:06Z"
    observedGeneration: 1
    reason: PodCompleted
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:05:06Z"
    observedGeneration: 1
    reason: PodCompleted
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:05:00Z"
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
        exitCode: 0
        finishedAt: "2026-12-25T05:05:05Z"
        reason: Completed
        startedAt: "2026-12-25T05:05:02Z"
  initContainerStatuses:
  - image: docker.io/library/busybox:1.37
    lastState: {}
    name: proxy
    ready: false
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        exitCode: 137
        finishedAt: "2026-12-25T05:05:08Z"
        reason: Error
        startedAt: "2026-12-25T05:05:01Z"
  observedGeneration: 1
  phase: Succeeded
  podIP: 10.244.0.252
  startTime: "2026-12-25T05:05:00Z"
