# recorded 2026-12-25T05:03:50Z
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T05:03:29Z"
  generation: 1
  name: web
  namespace: shop
  uid: d870fa6f-74d8-46da-9ced-45118f877378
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
        - httpd -f -p 8080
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
          requests:
            cpu: "512"
      restartPolicy: Always
      securityContext: {}
      terminationGracePeriodSeconds: 1
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:03:30Z"
    lastUpdateTime: "2026-12-25T05:03:30Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T05:03:29Z"
    lastUpdateTime: "2026-12-25T05:03:30Z"
    message: ReplicaSet "web-7c88684d96" is progressing.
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
  creationTimestamp: "2026-12-25T05:03:29Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 7c88684d96
  name: web-7c88684d96
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: web
    uid: d870fa6f-74d8-46da-9ced-45118f877378
  uid: 441b4755-ba39-4b50-a7a3-5aad5d883534
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 7c88684d96
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 7c88684d96
    spec:
      containers:
      - command:
        - sh
        - -c
        - httpd -f -p 8080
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
          requests:
            cpu: "512"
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
  creationTimestamp: "2026-12-25T05:03:30Z"
  generateName: web-7c88684d96-
  generation: 1
  labels:
    app: web
    pod-template-hash: 7c88684d96
  name: web-7c88684d96-vsxjr
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: web-7c88684d96
    uid: 441b4755-ba39-4b50-a7a3-5aad5d883534
  uid: 32f8a8c0-a06b-4885-90a7-c75e8023e634
spec:
  containers:
  - command:
    - sh
    - -c
    - httpd -f -p 8080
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
      requests:
        cpu: "512"
  restartPolicy: Always
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
  volumes:
  - name: kube-api-access-c66q6
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:03:30Z"
    message: '0/1 nodes are available: 1 Insufficient cpu. no new claims to deallocate,
      preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
    observedGeneration: 1
    reason: Unschedulable
    status: "False"
    type: PodScheduled
  phase: Pending
---
action: Scheduling
apiVersion: v1
eventTime: "2026-12-25T05:03:30.261664Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: web-7c88684d96-vsxjr
  namespace: shop
  uid: 32f8a8c0-a06b-4885-90a7-c75e8023e634
kind: Event
message: '0/1 nodes are available: 1 Insufficient cpu. no new claims to deallocate,
  preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T05:03:30Z"
  name: web-7c88684d96-vsxjr.18f466a50aa18de4
  namespace: shop
  uid: 02085c5e-96b0-49dc-af02-6028c1692888
reason: FailedScheduling
type: Warning
---
action: Scheduling
apiVersion: v1
eventTime: "2026-12-25T05:03:35.076605Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: web-7c88684d96-vsxjr
  namespace: shop
  uid: 32f8a8c0-a06b-4885-90a7-c75e8023e634
kind: Event
message: '0/1 nodes are available: 1 Insufficient cpu. no new claims to deallocate,
  preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T05:03:35Z"
  name: web-7c88684d96-vsxjr.18f466a6299fbac5
  namespace: shop
  uid: 9fe166e0-78c8-4ad2-9eb1-c282c7048296
reason: FailedScheduling
series:
  count: 2
  lastObservedTime: "2026-12-25T05:03:35.097383Z"
type: Warning
