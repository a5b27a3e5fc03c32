# recorded 2026-12-25T05:06:08Z
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T05:05:34Z"
  generation: 2
  name: web
  namespace: shop
  uid: 335c988d-05f8-4914-bf81-e9cfc2339517
spec:
  progressDeadlineSeconds: 600
  replicas: 2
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
        image: busybox:1.73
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
  availableReplicas: 2
  conditions:
  - lastTransitionTime: "2026-12-25T05:05:35Z"
    lastUpdateTime: "2026-12-25T05:05:35Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T05:05:34Z"
    lastUpdateTime: "2026-12-25T05:05:36Z"
    message: ReplicaSet "web-f47ccd546" is progressing.
    reason: ReplicaSetUpdated
    status: "True"
    type: Progressing
  observedGeneration: 2
  readyReplicas: 2
  replicas: 3
  unavailableReplicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T05:05:34Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 6c8b69cf46
  name: web-6c8b69cf46
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: web
    uid: 335c988d-05f8-4914-bf81-e9cfc2339517
  uid: 6c2463a0-24a5-4321-b8c2-4ea9298c3ee2
spec:
  replicas: 2
  selector:
    matchLabels:
      app: web
      pod-template-hash: 6c8b69cf46
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 6c8b69cf46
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
      restartPolicy: Always
      securityContext: {}
      terminationGracePeriodSeconds: 1
status:
  availableReplicas: 2
  fullyLabeledReplicas: 2
  observedGeneration: 1
  readyReplicas: 2
  replicas: 2
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T05:05:36Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: f47ccd546
  name: web-f47ccd546
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: web
    uid: 335c988d-05f8-4914-bf81-e9cfc2339517
  uid: 77dea541-1d59-4e04-88e6-3ba92ca509f8
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: f47ccd546
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: f47ccd546
    spec:
      containers:
      - command:
        - sh
        - -c
        - httpd -f -p 8080
        image: busybox:1.73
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
  creationTimestamp: "2026-12-25T05:05:34Z"
  generateName: web-6c8b69cf46-
  generation: 1
  labels:
    app: web
    pod-template-hash: 6c8b69cf46
  name: web-6c8b69cf46-75ltz
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: web-6c8b69cf46
    uid: 6c2463a0-24a5-4321-b8c2-4ea9298c3ee2
  uid: 42df36ff-a308-40e5-a67e-289e33e9e359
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
  nodeName: node
  restartPolicy: Always
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
  volumes:
  - name: kube-api-access-sqbqm
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:05:35Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:05:34Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:05:35Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:05:35Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:05:34Z"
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
        startedAt: "2026-12-25T05:05:35Z"
  observedGeneration: 1
  phase: Running
  podIP: 10.244.1.24
  startTime: "2026-12-25T05:05:34Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T05:05:34Z"
  generateName: web-6c8b69cf46-
  generation: 1
  labels:
    app: web
    pod-template-hash: 6c8b69cf46
  name: web-6c8b69cf46-pnl5t
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: web-6c8b69cf46
    uid: 6c2463a0-24a5-4321-b8c2-4ea9298c3ee2
  uid: 0480e9f2-344c-4f2f-b933-d083ac459cf4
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
  nodeName: node
  restartPolicy: Always
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
  volumes:
  - name: kube-api-access-rfl8l
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:05:35Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:05:34Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:05:35Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:05:35Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:05:34Z"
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
        startedAt: "2026-12-25T05:05:35Z"
  observedGeneration: 1
  phase: Running
  podIP: 10.244.1.25
  startTime: "2026-12-25T05:05:34Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T05:05:36Z"
  generateName: web-f47ccd546-
  generation: 1
  labels:
    app: web
    pod-template-hash: f47ccd546
  name: web-f47ccd546-gxrrn
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: web-f47ccd546
    uid: 77dea541-1d59-4e04-88e6-3ba92ca509f8
  uid: 869c18c2-9394-4fd2-a484-043d44d5b4fd
spec:
  containers:
  - command:
    - sh
    - -c
    - httpd -f -p 8080
    image: busybox:1.73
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
  - name: kube-api-access-q6hs2
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:05:37Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:05:36Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:05:36Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:05:36Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:05:36Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: busybox:1.73
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    started: false
    state:
      waiting:
        message: 'rpc error: code = NotFound desc = failed to pull and unpack image
          "docker.io/library/busybox:1.73": failed to resolve reference "docker.io/library/busybox:1.73":
          docker.io/library/busybox:1.73: not found'
        reason: ErrImagePull
  observedGeneration: 1
  phase: Pending
  podIP: 10.244.1.28
  startTime: "2026-12-25T05:05:36Z"
---
apiVersion: v1
count: 2
firstTimestamp: "2026-12-25T05:05:36Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-f47ccd546-gxrrn
  namespace: shop
  uid: 869c18c2-9394-4fd2-a484-043d44d5b4fd
kind: Event
lastTimestamp: "2026-12-25T05:05:48Z"
message: 'Failed to pull image "busybox:1.73": rpc error: code = NotFound desc = failed
  to pull and unpack image "docker.io/library/busybox:1.73": failed to resolve reference
  "docker.io/library/busybox:1.73": docker.io/library/busybox:1.73: not found'
metadata:
  creationTimestamp: "2026-12-25T05:05:36Z"
  name: web-f47ccd546-gxrrn.18f466c280422e60
  namespace: shop
  uid: 110a69bb-a3c8-422b-b113-5d6deff6af3e
reason: Failed
type: Warning
---
apiVersion: v1
count: 2
firstTimestamp: "2026-12-25T05:05:36Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-f47ccd546-gxrrn
  namespace: shop
  uid: 869c18c2-9394-4fd2-a484-043d44d5b4fd
kind: Event
lastTimestamp: "2026-12-25T05:05:48Z"
message: 'Error: ErrImagePull'
metadata:
  creationTimestamp: "2026-12-25T05:05:36Z"
  name: web-f47ccd546-gxrrn.18f466c28043601b
  namespace: shop
  uid: ac06751a-021a-43d1-972b-e14601356079
reason: Failed
type: Warning
---
apiVersion: v1
count: 2
firstTimestamp: "2026-12-25T05:05:37Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-f47ccd546-gxrrn
  namespace: shop
  uid: 869c18c2-9394-4fd2-a484-043d44d5b4fd
kind: Event
lastTimestamp: "2026-12-25T05:06:00Z"
message: 'Error: ImagePullBackOff'
metadata:
  creationTimestamp: "2026-12-25T05:05:37Z"
  name: web-f47ccd546-gxrrn.18f466c2b4d1ce1a
  namespace: shop
  uid: 83648ac8-e177-43e6-94b1-949621a027bc
reason: Failed
type: Warning
