# recorded 2026-12-25T05:04:32Z
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T05:04:23Z"
  generation: 1
  name: web
  namespace: shop
  uid: 958e15a0-c7b9-4dff-b7f0-61f33a400b7b
spec:
  progressDeadlineSeconds: 8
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
        - sleep 600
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
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:04:23Z"
    lastUpdateTime: "2026-12-25T05:04:23Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T05:04:32Z"
    lastUpdateTime: "2026-12-25T05:04:32Z"
    message: ReplicaSet "web-78ff548b47" has timed out progressing.
    reason: ProgressDeadlineExceeded
    status: "False"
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
  creationTimestamp: "2026-12-25T05:04:23Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 78ff548b47
  name: web-78ff548b47
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: web
    uid: 958e15a0-c7b9-4dff-b7f0-61f33a400b7b
  uid: 35eaeae6-fbbf-4286-84a5-660a6be7fba1
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 78ff548b47
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 78ff548b47
    spec:
      containers:
      - command:
        - sh
        - -c
        - sleep 600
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
status:
  fullyLabeledReplicas: 1
  observedGeneration: 1
  replicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T05:04:23Z"
  generateName: web-78ff548b47-
  generation: 1
  labels:
    app: web
    pod-template-hash: 78ff548b47
  name: web-78ff548b47-kcg72
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: web-78ff548b47
    uid: 35eaeae6-fbbf-4286-84a5-660a6be7fba1
  uid: d4e43977-e02e-4a1f-8177-f46d81fe60e1
spec:
  containers:
  - command:
    - sh
    - -c
    - sleep 600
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
  nodeName: node
  restartPolicy: Always
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
  volumes:
  - name: kube-api-access-j275r
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:04:23Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:04:23Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:04:23Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:04:23Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:04:23Z"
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
    started: true
    state:
      running:
        startedAt: "2026-12-25T05:04:23Z"
  observedGeneration: 1
  phase: Running
  podIP: 10.244.0.224
  startTime: "2026-12-25T05:04:23Z"
---
apiVersion: v1
count: 10
firstTimestamp: "2026-12-25T05:04:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-78ff548b47-kcg72
  namespace: shop
  uid: d4e43977-e02e-4a1f-8177-f46d81fe60e1
kind: Event
lastTimestamp: "2026-12-25T05:04:32Z"
message: 'Readiness probe failed: dial tcp 10.244.0.224:8080: connect: connection
  refused'
metadata:
  creationTimestamp: "2026-12-25T05:04:23Z"
  name: web-78ff548b47-kcg72.18f466b18d98ee5b
  namespace: shop
  uid: 1c9210c3-4e13-448a-81d5-d33483fae47c
reason: Unhealthy
type: Warning
