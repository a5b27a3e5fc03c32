# recorded 2026-12-25T05:05:12Z
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T05:04:54Z"
  generation: 1
  name: web
  namespace: shop
  uid: 2ce8d4fb-84ee-401b-bd08-c8e205fe2b8e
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
        - httpd -f -p 9090
        image: busybox:1.37
        imagePullPolicy: IfNotPresent
        livenessProbe:
          failureThreshold: 2
          periodSeconds: 1
          successThreshold: 1
          tcpSocket:
            port: 8080
          timeoutSeconds: 1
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
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:04:54Z"
    lastUpdateTime: "2026-12-25T05:04:54Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T05:04:54Z"
    lastUpdateTime: "2026-12-25T05:04:54Z"
    message: ReplicaSet "web-6fdfcd4d85" is progressing.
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
  creationTimestamp: "2026-12-25T05:04:54Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 6fdfcd4d85
  name: web-6fdfcd4d85
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: web
    uid: 2ce8d4fb-84ee-401b-bd08-c8e205fe2b8e
  uid: 91aacfaa-1233-43b6-b077-af491c9e7364
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 6fdfcd4d85
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 6fdfcd4d85
    spec:
      containers:
      - command:
        - sh
        - -c
        - httpd -f -p 9090
        image: busybox:1.37
        imagePullPolicy: IfNotPresent
        livenessProbe:
          failureThreshold: 2
          periodSeconds: 1
          successThreshold: 1
          tcpSocket:
            port: 8080
          timeoutSeconds: 1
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
status:
  fullyLabeledReplicas: 1
  observedGeneration: 1
  replicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T05:04:54Z"
  generateName: web-6fdfcd4d85-
  generation: 1
  labels:
    app: web
    pod-template-hash: 6fdfcd4d85
  name: web-6fdfcd4d85-pw8vs
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: web-6fdfcd4d85
    uid: 91aacfaa-1233-43b6-b077-af491c9e7364
  uid: 1916f6fa-7fd8-4fe3-a4ca-688d9b5991b2
spec:
  containers:
  - command:
    - sh
    - -c
    - httpd -f -p 9090
    image: busybox:1.37
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 2
      periodSeconds: 1
      successThreshold: 1
      tcpSocket:
        port: 8080
      timeoutSeconds: 1
    name: app
    readinessProbe:
      failureThreshold: 3
      periodSeconds: 1
      successThreshold: 1
      tcpSocket:
        port: 8080
      timeoutSeconds: 1
    resources: {}
  nodeName: node
  restartPolicy: Always
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
  volumes:
  - name: kube-api-access-zdj72
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:04:56Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:04:54Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:04:54Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:04:54Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:04:54Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/busybox:1.37
    lastState:
      terminated:
        exitCode: 137
        finishedAt: "2026-12-25T05:05:11Z"
        reason: Error
        startedAt: "2026-12-25T05:05:06Z"
    name: app
    ready: false
    resources: {}
    restartCount: 2
    started: false
    state:
      waiting:
        message: back-off 10s restarting failed container=app pod=web-6fdfcd4d85-pw8vs_shop(1916f6fa-7fd8-4fe3-a4ca-688d9b5991b2)
        reason: CrashLoopBackOff
  observedGeneration: 1
  phase: Running
  podIP: 10.244.0.249
  startTime: "2026-12-25T05:04:54Z"
---
apiVersion: v1
count: 19
firstTimestamp: "2026-12-25T05:04:56Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-6fdfcd4d85-pw8vs
  namespace: shop
  uid: 1916f6fa-7fd8-4fe3-a4ca-688d9b5991b2
kind: Event
lastTimestamp: "2026-12-25T05:05:08Z"
message: 'Readiness probe failed: dial tcp 10.244.0.249:8080: connect: connection
  refused'
metadata:
  creationTimestamp: "2026-12-25T05:04:56Z"
  name: web-6fdfcd4d85-pw8vs.18f466b92be710d2
  namespace: shop
  uid: 6bb25505-4cbc-4a83-921c-16c98c2e4f41
reason: Unhealthy
type: Warning
---
apiVersion: v1
count: 6
firstTimestamp: "2026-12-25T05:04:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-6fdfcd4d85-pw8vs
  namespace: shop
  uid: 1916f6fa-7fd8-4fe3-a4ca-688d9b5991b2
kind: Event
lastTimestamp: "2026-12-25T05:05:09Z"
message: 'Liveness probe failed: dial tcp 10.244.0.249:8080: connect: connection refused'
metadata:
  creationTimestamp: "2026-12-25T05:04:57Z"
  name: web-6fdfcd4d85-pw8vs.18f466b94094f44d
  namespace: shop
  uid: c8541d23-dcd1-44ad-b6d1-44b5a704791b
reason: Unhealthy
type: Warning
