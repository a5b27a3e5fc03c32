# recorded 2026-12-25T05:05:34Z
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T05:04:49Z"
  generation: 1
  name: web
  namespace: shop
  uid: c1c96206-6bd5-4bba-9130-e103c8359665
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - command:
        - sh
        - -c
        - tail /dev/zero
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
        resources:
          limits:
            memory: 24Mi
      restartPolicy: Always
      securityContext: {}
      terminationGracePeriodSeconds: 1
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:04:49Z"
    lastUpdateTime: "2026-12-25T05:04:49Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T05:04:49Z"
    lastUpdateTime: "2026-12-25T05:04:49Z"
    message: ReplicaSet "web-7ccc544c55" is progressing.
    reason: ReplicaSetUpdated
    status: "True"
    type: Progressing
  observedGeneration: 1
  replicas: 1
  unavailableReplicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T05:04:49Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 7ccc544c55
  name: web-7ccc544c55
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: web
    uid: c1c96206-6bd5-4bba-9130-e103c8359665
  uid: 8b4a93af-ac87-48f1-93bc-032fe2757f37
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 7ccc544c55
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 7ccc544c55
    spec:
      containers:
      - command:
        - sh
        - -c
        - tail /dev/zero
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
        resources:
          limits:
            memory: 24Mi
      restartPolicy: Always
      securityContext: {}
      terminationGracePeriodSeconds: 1
status:
  fullyLabeledReplicas: 1
  observedGeneration: 1
  replicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T05:04:49Z"
  generateName: web-7ccc544c55-
  generation: 1
  labels:
    app: web
    pod-template-hash: 7ccc544c55
  name: web-7ccc544c55-gpnz7
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: web-7ccc544c55
    uid: 8b4a93af-ac87-48f1-93bc-032fe2757f37
  uid: 41a0d262-3a45-4f08-b7ef-f4f040414653
spec:
  containers:
  - command:
    - sh
    - -c
    - tail /dev/zero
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
    resources:
      limits:
        memory: 24Mi
      requests:
        memory: 24Mi
  nodeName: node
  restartPolicy: Always
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
  volumes:
  - name: kube-api-access-7nwbq
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:04:50Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:04:49Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:04:49Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:04:49Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:04:49Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/busybox:1.37
    lastState:
      terminated:
        exitCode: 137
        finishedAt: "2026-12-25T05:05:07Z"
        reason: OOMKilled
        startedAt: "2026-12-25T05:05:07Z"
    name: app
    ready: false
    resources:
      limits:
        memory: 24Mi
      requests:
        memory: 24Mi
    restartCount: 3
    started: false
    state:
      terminated:
        exitCode: 137
        finishedAt: "2026-12-25T05:05:34Z"
        reason: OOMKilled
        startedAt: "2026-12-25T05:05:34Z"
  observedGeneration: 1
  phase: Running
  podIP: 10.244.0.245
  startTime: "2026-12-25T05:04:49Z"
---
apiVersion: v1
count: 7
firstTimestamp: "2026-12-25T05:04:51Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-7ccc544c55-gpnz7
  namespace: shop
  uid: 41a0d262-3a45-4f08-b7ef-f4f040414653
kind: Event
lastTimestamp: "2026-12-25T05:05:34Z"
message: Back-off restarting failed container app in pod web-7ccc544c55-gpnz7_shop(41a0d262-3a45-4f08-b7ef-f4f040414653)
metadata:
  creationTimestamp: "2026-12-25T05:04:51Z"
  name: web-7ccc544c55-gpnz7.18f466b7f16fd8d9
  namespace: shop
  uid: 249e9f51-6a8d-403a-bf89-4d48fe9d06ed
reason: BackOff
type: Warning
---
apiVersion: v1
count: 2
firstTimestamp: "2026-12-25T05:05:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-7ccc544c55-gpnz7
  namespace: shop
  uid: 41a0d262-3a45-4f08-b7ef-f4f040414653
kind: Event
lastTimestamp: "2026-12-25T05:05:08Z"
message: 'Readiness probe failed: dial tcp 10.244.0.245:8080: connect: connection
  refused'
metadata:
  creationTimestamp: "2026-12-25T05:05:07Z"
  name: web-7ccc544c55-gpnz7.18f466bba5864926
  namespace: shop
  uid: a150e14b-c148-4a8e-a215-f43235ae5eb5
reason: Unhealthy
type: Warning
