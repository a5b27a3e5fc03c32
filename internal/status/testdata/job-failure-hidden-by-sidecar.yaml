# recorded 2026-12-25T05:04:18Z
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations: {}
  creationTimestamp: "2026-12-25T05:04:08Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 324e568c-f59c-41f8-9647-02bf3bca0de9
    batch.kubernetes.io/job-name: migrate
    controller-uid: 324e568c-f59c-41f8-9647-02bf3bca0de9
    job-name: migrate
  name: migrate
  namespace: shop
  uid: 324e568c-f59c-41f8-9647-02bf3bca0de9
spec:
  backoffLimit: 0
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 324e568c-f59c-41f8-9647-02bf3bca0de9
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 324e568c-f59c-41f8-9647-02bf3bca0de9
        batch.kubernetes.io/job-name: migrate
        controller-uid: 324e568c-f59c-41f8-9647-02bf3bca0de9
        job-name: migrate
    spec:
      containers:
      - command:
        - sh
        - -c
        - echo "row $((40+2)) is bad"; exit 1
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
  startTime: "2026-12-25T05:04:08Z"
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T05:04:08Z"
  finalizers:
  - batch.kubernetes.io/job-tracking
  generateName: migrate-
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 324e568c-f59c-41f8-9647-02bf3bca0de9
    batch.kubernetes.io/job-name: migrate
    controller-uid: 324e568c-f59c-41f8-9647-02bf3bca0de9
    job-name: migrate
  name: migrate-xnjf8
  namespace: shop
  ownerReferences:
  - apiVersion: batch/v1
    blockOwnerDeletion: true
    controller: true
    kind: Job
    name: migrate
    uid: 324e568c-f59c-41f8-9647-02bf3bca0de9
  uid: f12ea026-99ec-4bf8-8b86-ce407fcbbd1a
spec:
  containers:
  - command:
    - sh
    - -c
    - echo "row $((40+2)) is bad"; exit 1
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
  - name: kube-api-access-l7gvp
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:04:09Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:04:08Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:04:08Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:04:08Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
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
  - image: docker.io/library/busybox:1.37
    lastState: {}
    name: proxy
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T05:04:09Z"
  observedGeneration: 1
  phase: Running
  podIP: 10.244.0.208
  startTime: "2026-12-25T05:04:08Z"
