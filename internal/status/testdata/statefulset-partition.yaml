# recorded 2026-12-25T05:03:45Z
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations: {}
  creationTimestamp: "2026-12-25T05:03:36Z"
  generation: 2
  name: web
  namespace: shop
  uid: 3f7bf19a-0e72-4246-b1b6-01a551555de4
spec:
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
  podManagementPolicy: OrderedReady
  replicas: 2
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
  serviceName: ""
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - command:
        - sh
        - -c
        - true v2; httpd -f -p 8080
        image: busybox:1.37
        imagePullPolicy: IfNotPresent
        name: app
        readinessProbe:
          failureThreshold: 3
          periodSeconds: 1
          successThreshold: 1
          tcpSocket:
            port: 8080
          timeoutSeconds: 1
        resources: {}
      restartPolicy: Always
      securityContext: {}
      terminationGracePeriodSeconds: 1
  updateStrategy:
    rollingUpdate:
      partition: 1
    type: RollingUpdate
status:
  availableReplicas: 2
  collisionCount: 0
  currentReplicas: 1
  currentRevision: web-6dcfc5f77f
  observedGeneration: 2
  readyReplicas: 2
  replicas: 2
  updateRevision: web-f84556d9b
  updatedReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T05:03:36Z"
  generateName: web-
  generation: 1
  labels:
    app: web
    apps.kubernetes.io/pod-index: "0"
    controller-revision-hash: web-6dcfc5f77f
    statefulset.kubernetes.io/pod-name: web-0
  name: web-0
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: StatefulSet
    name: web
    uid: 3f7bf19a-0e72-4246-b1b6-01a551555de4
  uid: 9a4c69a0-77d3-474c-9f22-5dc821c4bf0d
spec:
  containers:
  - command:
    - sh
    - -c
    - true v1; httpd -f -p 8080
    image: busybox:1.37
    imagePullPolicy: IfNotPresent
    name: app
    readinessProbe:
      failureThreshold: 3
      periodSeconds: 1
      successThreshold: 1
      tcpSocket:
        port: 8080
      timeoutSeconds: 1
    resources: {}
  hostname: web-0
  nodeName: node
  restartPolicy: Always
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
  volumes:
  - name: kube-api-access-qf6c7
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:03:37Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:03:36Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:03:37Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:03:37Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:03:36Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/busybox:1.37
    lastState: {}
    name: app
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T05:03:37Z"
  observedGeneration: 1
  phase: Running
  podIP: 10.244.0.177
  startTime: "2026-12-25T05:03:36Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T05:03:43Z"
  generateName: web-
  generation: 1
  labels:
    app: web
    apps.kubernetes.io/pod-index: "1"
    controller-revision-hash: web-f84556d9b
    statefulset.kubernetes.io/pod-name: web-1
  name: web-1
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: StatefulSet
    name: web
    uid: 3f7bf19a-0e72-4246-b1b6-01a551555de4
  uid: f25867e2-5f61-459b-8472-cbaa67e12e5a
spec:
  containers:
  - command:
    - sh
    - -c
    - true v2; httpd -f -p 8080
    image: busybox:1.37
    imagePullPolicy: IfNotPresent
    name: app
    readinessProbe:
      failureThreshold: 3
      periodSeconds: 1
      successThreshold: 1
      tcpSocket:
        port: 8080
      timeoutSeconds: 1
    resources: {}
  hostname: web-1
  nodeName: node
  restartPolicy: Always
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
  volumes:
  - name: kube-api-access-rt9zx
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:03:44Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:03:44Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:03:44Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:03:44Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:03:44Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/busybox:1.37
    lastState: {}
    name: app
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T05:03:44Z"
  observedGeneration: 1
  phase: Running
  podIP: 10.244.0.184
  startTime: "2026-12-25T05:03:44Z"
