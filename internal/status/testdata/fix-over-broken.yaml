# recorded 2026-12-25T05:05:55Z
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T05:05:02Z"
  generation: 2
  name: web
  namespace: shop
  uid: aebd091e-d483-4ca4-9e35-6cd040289fa7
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
        - sleep 35; httpd -f -p 8080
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
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T05:05:54Z"
    lastUpdateTime: "2026-12-25T05:05:54Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T05:05:02Z"
    lastUpdateTime: "2026-12-25T05:05:54Z"
    message: ReplicaSet "web-7449954bb4" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T05:05:02Z"
  generation: 2
  labels:
    app: web
    pod-template-hash: 554687476b
  name: web-554687476b
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: web
    uid: aebd091e-d483-4ca4-9e35-6cd040289fa7
  uid: 5a39065a-1449-4469-b728-75ca8fa461d2
spec:
  replicas: 0
  selector:
    matchLabels:
      app: web
      pod-template-hash: 554687476b
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 554687476b
    spec:
      containers:
      - command:
        - sh
        - -c
        - exit 1; httpd -f -p 8080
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
  observedGeneration: 2
  replicas: 0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T05:05:18Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 7449954bb4
  name: web-7449954bb4
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: web
    uid: aebd091e-d483-4ca4-9e35-6cd040289fa7
  uid: a26b6a45-3968-4815-9819-84c57f327fc0
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 7449954bb4
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 7449954bb4
    spec:
      containers:
      - command:
        - sh
        - -c
        - sleep 35; httpd -f -p 8080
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
  availableReplicas: 1
  fullyLabeledReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T05:05:02Z"
  deletionGracePeriodSeconds: 1
  deletionTimestamp: "2026-12-25T05:05:55Z"
  generateName: web-554687476b-
  generation: 2
  labels:
    app: web
    pod-template-hash: 554687476b
  name: web-554687476b-9nntc
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: web-554687476b
    uid: 5a39065a-1449-4469-b728-75ca8fa461d2
  uid: 3faf5fba-35dd-4737-94bf-4470adc48f5c
spec:
  containers:
  - command:
    - sh
    - -c
    - exit 1; httpd -f -p 8080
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
  - name: kube-api-access-hj5jk
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:05:55Z"
    observedGeneration: 2
    status: "False"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:05:02Z"
    observedGeneration: 2
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:05:02Z"
    observedGeneration: 2
    reason: PodFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:05:02Z"
    observedGeneration: 2
    reason: PodFailed
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:05:02Z"
    observedGeneration: 2
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/busybox:1.37
    lastState: {}
    name: app
    ready: false
    resources: {}
    restartCount: 3
    started: false
    state:
      terminated:
        exitCode: 1
        finishedAt: "2026-12-25T05:05:45Z"
        reason: Error
        startedAt: "2026-12-25T05:05:45Z"
  observedGeneration: 2
  phase: Failed
  podIP: 10.244.0.254
  startTime: "2026-12-25T05:05:02Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T05:05:18Z"
  generateName: web-7449954bb4-
  generation: 1
  labels:
    app: web
    pod-template-hash: 7449954bb4
  name: web-7449954bb4-7qrs4
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: web-7449954bb4
    uid: a26b6a45-3968-4815-9819-84c57f327fc0
  uid: fd1023a5-df9a-473d-8eb2-a3919f19125d
spec:
  containers:
  - command:
    - sh
    - -c
    - sleep 35; httpd -f -p 8080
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
  - name: kube-api-access-r45fb
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:05:19Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:05:18Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:05:54Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:05:54Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:05:18Z"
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
        startedAt: "2026-12-25T05:05:19Z"
  observedGeneration: 1
  phase: Running
  podIP: 10.244.1.7
  startTime: "2026-12-25T05:05:18Z"
---
apiVersion: v1
count: 8
firstTimestamp: "2026-12-25T05:05:05Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-554687476b-9nntc
  namespace: shop
  uid: 3faf5fba-35dd-4737-94bf-4470adc48f5c
kind: Event
lastTimestamp: "2026-12-25T05:05:46Z"
message: Back-off restarting failed container app in pod web-554687476b-9nntc_shop(3faf5fba-35dd-4737-94bf-4470adc48f5c)
metadata:
  creationTimestamp: "2026-12-25T05:05:05Z"
  name: web-554687476b-9nntc.18f466bb1fb3ca88
  namespace: shop
  uid: 93aa6bb4-2e8f-4ea6-a64b-ffa5291e7d36
reason: BackOff
type: Warning
---
apiVersion: v1
count: 25
firstTimestamp: "2026-12-25T05:05:19Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-7449954bb4-7qrs4
  namespace: shop
  uid: fd1023a5-df9a-473d-8eb2-a3919f19125d
kind: Event
lastTimestamp: "2026-12-25T05:05:42Z"
message: 'Readiness probe failed: dial tcp 10.244.1.7:8080: connect: connection refused'
metadata:
  creationTimestamp: "2026-12-25T05:05:19Z"
  name: web-7449954bb4-7qrs4.18f466be8ae37c0c
  namespace: shop
  uid: 52fe6304-e158-4e34-ab79-b178a19f70b4
reason: Unhealthy
type: Warning
