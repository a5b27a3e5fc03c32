# recorded 2026-12-25T05:03:55Z
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations: {}
  creationTimestamp: "2026-12-25T05:03:29Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 086eed2d-cb2e-4203-b7b3-d6c77d5b9143
    batch.kubernetes.io/job-name: migrate
    controller-uid: 086eed2d-cb2e-4203-b7b3-d6c77d5b9143
    job-name: migrate
  name: migrate
  namespace: shop
  uid: 086eed2d-cb2e-4203-b7b3-d6c77d5b9143
spec:
  backoffLimit: 0
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 086eed2d-cb2e-4203-b7b3-d6c77d5b9143
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 086eed2d-cb2e-4203-b7b3-d6c77d5b9143
        batch.kubernetes.io/job-name: migrate
        controller-uid: 086eed2d-cb2e-4203-b7b3-d6c77d5b9143
        job-name: migrate
    spec:
      containers:
      - command:
        - sh
        - -c
        - "true"
        image: busybox:1.37
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
      - command:
        - sh
        - -c
        - sleep 600
        image: busybox:1.37
        imagePullPolicy: IfNotPresent
        name: proxy
        resources: {}
      restartPolicy: Never
      securityContext: {}
      terminationGracePeriodSeconds: 1
status:
  active: 1
  ready: 0
  startTime: "2026-12-25T05:03:29Z"
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T05:03:29Z"
  finalizers:
  - batch.kubernetes.io/job-tracking
  generateName: migrate-
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 086eed2d-cb2e-4203-b7b3-d6c77d5b9143
    batch.kubernetes.io/job-name: migrate
    controller-uid: 086eed2d-cb2e-4203-b7b3-d6c77d5b9143
    job-name: migrate
  name: migrate-hmcn2
  namespace: shop
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: migrate
    uid: 086eed2d-cb2e-4203-b7b3-d6c77d5b9143
  uid: c78ef0bb-afef-44b9-b8cf-0624d4f67a44
spec:
  containers:
  - command:
    - sh
    - -c
    - "true"
    image: busybox:1.37
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
  - command:
    - sh
    - -c
    - sleep 600
    image: busybox:1.37
    imagePullPolicy: IfNotPresent
    name: proxy
    resources: {}
  nodeName: node
  restartPolicy: Never
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
  volumes:
  - name: kube-api-access-c9l47
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:03:32Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:03:29Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:03:29Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:03:29Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:03:29Z"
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
        finishedAt: "2026-12-25T05:03:30Z"
        reason: Completed
        startedAt: "2026-12-25T05:03:30Z"
  - image: docker.io/library/busybox:1.37
    lastState: {}
    name: proxy
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T05:03:32Z"
  observedGeneration: 1
  phase: Running
  podIP: 10.244.0.162
  startTime: "2026-12-25T05:03:29Z"
