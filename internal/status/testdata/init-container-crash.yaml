# recorded 2026-12-25T05:04:58Z
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T05:04:13Z"
  generation: 1
  name: web
  namespace: shop
  uid: 7d18cd1e-ac64-42c0-95d1-3c10c8698bab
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
        resources: {}
      initContainers:
      - command:
        - sh
        - -c
        - echo "schema $((40+2)) is locked"; exit 2
        image: busybox:1.37
        imagePullPolicy: IfNotPresent
        name: schema
        resources: {}
      restartPolicy: Always
      securityContext: {}
      terminationGracePeriodSeconds: 1
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:04:13Z"
    lastUpdateTime: "2026-12-25T05:04:13Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T05:04:13Z"
    lastUpdateTime: "2026-12-25T05:04:13Z"
    message: ReplicaSet "web-7fc486fbbc" is progressing.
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
  creationTimestamp: "2026-12-25T05:04:13Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 7fc486fbbc
  name: web-7fc486fbbc
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: web
    uid: 7d18cd1e-ac64-42c0-95d1-3c10c8698bab
  uid: 05556398-d6e7-461c-bec1-c09aaedcd7dc
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 7fc486fbbc
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 7fc486fbbc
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
        resources: {}
      initContainers:
      - command:
        - sh
        - -c
        - echo "schema $((40+2)) is locked"; exit 2
        image: busybox:1.37
        imagePullPolicy: IfNotPresent
        name: schema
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
  creationTimestamp: "2026-12-25T05:04:13Z"
  generateName: web-7fc486fbbc-
  generation: 1
  labels:
    app: web
    pod-template-hash: 7fc486fbbc
  name: web-7fc486fbbc-j7jdf
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: web-7fc486fbbc
    uid: 05556398-d6e7-461c-bec1-c09aaedcd7dc
  uid: 945ae982-5e70-4823-affa-729379b691d7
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
    resources: {}
  initContainers:
  - command:
    - sh
    - -c
    - echo "schema $((40+2)) is locked"; exit 2
    image: busybox:1.37
    imagePullPolicy: IfNotPresent
    name: schema
    resources: {}
  nodeName: node
  restartPolicy: Always
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
  volumes:
  - name: kube-api-access-7xhhj
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:04:14Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:04:13Z"
    message: 'containers with incomplete status: [schema]'
    observedGeneration: 1
    reason: ContainersNotInitialized
    status: "False"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:04:13Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:04:13Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:04:13Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: busybox:1.37
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    started: false
    state:
      waiting:
        reason: PodInitializing
  initContainerStatuses:
  - image: docker.io/library/busybox:1.37
    lastState:
      terminated:
        exitCode: 2
        finishedAt: "2026-12-25T05:04:28Z"
        reason: Error
        startedAt: "2026-12-25T05:04:28Z"
    name: schema
    ready: false
    resources: {}
    restartCount: 3
    started: false
    state:
      terminated:
        exitCode: 2
        finishedAt: "2026-12-25T05:04:57Z"
        reason: Error
        startedAt: "2026-12-25T05:04:57Z"
  observedGeneration: 1
  phase: Pending
  podIP: 10.244.0.216
  startTime: "2026-12-25T05:04:13Z"
---
apiVersion: v1
count: 5
firstTimestamp: "2026-12-25T05:04:15Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{schema}
  kind: Pod
  name: web-7fc486fbbc-j7jdf
  namespace: shop
  uid: 945ae982-5e70-4823-affa-729379b691d7
kind: Event
lastTimestamp: "2026-12-25T05:04:57Z"
message: Back-off restarting failed container schema in pod web-7fc486fbbc-j7jdf_shop(945ae982-5e70-4823-affa-729379b691d7)
metadata:
  creationTimestamp: "2026-12-25T05:04:15Z"
  name: web-7fc486fbbc-j7jdf.18f466af9e066581
  namespace: shop
  uid: a876ae68-1455-487e-a2d3-ec14aa2a5dee
reason: BackOff
type: Warning
