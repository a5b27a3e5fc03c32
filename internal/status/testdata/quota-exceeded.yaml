# recorded 2026-12-25T05:04:51Z
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T05:04:21Z"
  generation: 1
  name: web
  namespace: shop
  uid: 10c74e1f-b2be-4d31-9332-c511b3313e03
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
      restartPolicy: Always
      securityContext: {}
      terminationGracePeriodSeconds: 1
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:04:21Z"
    lastUpdateTime: "2026-12-25T05:04:21Z"
    message: Created new replica set "web-6c8b69cf46"
    reason: NewReplicaSetCreated
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-25T05:04:21Z"
    lastUpdateTime: "2026-12-25T05:04:21Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T05:04:21Z"
    lastUpdateTime: "2026-12-25T05:04:21Z"
    message: 'pods "web-6c8b69cf46-snlpm" is forbidden: exceeded quota: none, requested:
      pods=1, used: pods=0, limited: pods=0'
    reason: FailedCreate
    status: "True"
    type: ReplicaFailure
  observedGeneration: 1
  unavailableReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T05:04:21Z"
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
    uid: 10c74e1f-b2be-4d31-9332-c511b3313e03
  uid: 9807585e-8bf1-4d8d-bca7-660c4fb61d5a
spec:
  replicas: 1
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
  conditions:
  - lastTransitionTime: "2026-12-25T05:04:21Z"
    message: 'pods "web-6c8b69cf46-snlpm" is forbidden: exceeded quota: none, requested:
      pods=1, used: pods=0, limited: pods=0'
    reason: FailedCreate
    status: "True"
    type: ReplicaFailure
  observedGeneration: 1
  replicas: 0
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T05:04:21Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: web-6c8b69cf46
  namespace: shop
  uid: 9807585e-8bf1-4d8d-bca7-660c4fb61d5a
kind: Event
lastTimestamp: "2026-12-25T05:04:21Z"
message: 'Error creating: pods "web-6c8b69cf46-snlpm" is forbidden: exceeded quota:
  none, requested: pods=1, used: pods=0, limited: pods=0'
metadata:
  creationTimestamp: "2026-12-25T05:04:21Z"
  name: web-6c8b69cf46.18f466b0fc242bfb
  namespace: shop
  uid: bf812c73-0d3b-4014-b216-6709c7e83009
reason: FailedCreate
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T05:04:21Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: web-6c8b69cf46
  namespace: shop
  uid: 9807585e-8bf1-4d8d-bca7-660c4fb61d5a
kind: Event
lastTimestamp: "2026-12-25T05:04:21Z"
message: 'Error creating: pods "web-6c8b69cf46-dcrg7" is forbidden: exceeded quota:
  none, requested: pods=1, used: pods=0, limited: pods=0'
metadata:
  creationTimestamp: "2026-12-25T05:04:21Z"
  name: web-6c8b69cf46.18f466b102351a9e
  namespace: shop
  uid: 16fae370-7533-4c56-ae53-e21196a5e4ae
reason: FailedCreate
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T05:04:21Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: web-6c8b69cf46
  namespace: shop
  uid: 9807585e-8bf1-4d8d-bca7-660c4fb61d5a
kind: Event
lastTimestamp: "2026-12-25T05:04:21Z"
message: 'Error creating: pods "web-6c8b69cf46-fcvdg" is forbidden: exceeded quota:
  none, requested: pods=1, used: pods=0, limited: pods=0'
metadata:
  creationTimestamp: "2026-12-25T05:04:21Z"
  name: web-6c8b69cf46.18f466b102c3ee9b
  namespace: shop
  uid: 4deaad6e-b592-4667-ac70-7278848adf9c
reason: FailedCreate
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T05:04:21Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: web-6c8b69cf46
  namespace: shop
  uid: 9807585e-8bf1-4d8d-bca7-660c4fb61d5a
kind: Event
lastTimestamp: "2026-12-25T05:04:21Z"
message: 'Error creating: pods "web-6c8b69cf46-tnv4p" is forbidden: exceeded quota:
  none, requested: pods=1, used: pods=0, limited: pods=0'
metadata:
  creationTimestamp: "2026-12-25T05:04:21Z"
  name: web-6c8b69cf46.18f466b103223b2e
  namespace: shop
  uid: 0c7e8ce6-1050-40e0-ad44-1a9db9c90242
reason: FailedCreate
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T05:04:21Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: web-6c8b69cf46
  namespace: shop
  uid: 9807585e-8bf1-4d8d-bca7-660c4fb61d5a
kind: Event
lastTimestamp: "2026-12-25T05:04:21Z"
message: 'Error creating: pods "web-6c8b69cf46-g2rpm" is forbidden: exceeded quota:
  none, requested: pods=1, used: pods=0, limited: pods=0'
metadata:
  creationTimestamp: "2026-12-25T05:04:21Z"
  name: web-6c8b69cf46.18f466b1063c60e1
  namespace: shop
  uid: f9e382cc-204a-4b46-9eda-cab9fb7a5b50
reason: FailedCreate
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T05:04:21Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: web-6c8b69cf46
  namespace: shop
  uid: 9807585e-8bf1-4d8d-bca7-660c4fb61d5a
kind: Event
lastTimestamp: "2026-12-25T05:04:21Z"
message: 'Error creating: pods "web-6c8b69cf46-wx2xk" is forbidden: exceeded quota:
  none, requested: pods=1, used: pods=0, limited: pods=0'
metadata:
  creationTimestamp: "2026-12-25T05:04:21Z"
  name: web-6c8b69cf46.18f466b10b8515e5
  namespace: shop
  uid: 1ab3e24d-ad75-4b22-8479-0fc02feb8a77
reason: FailedCreate
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T05:04:21Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: web-6c8b69cf46
  namespace: shop
  uid: 9807585e-8bf1-4d8d-bca7-660c4fb61d5a
kind: Event
lastTimestamp: "2026-12-25T05:04:21Z"
message: 'Error creating: pods "web-6c8b69cf46-n5877" is forbidden: exceeded quota:
  none, requested: pods=1, used: pods=0, limited: pods=0'
metadata:
  creationTimestamp: "2026-12-25T05:04:22Z"
  name: web-6c8b69cf46.18f466b115a88bc5
  namespace: shop
  uid: a84d1b3b-5e64-4910-8a03-64e9b9966591
reason: FailedCreate
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T05:04:22Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: web-6c8b69cf46
  namespace: shop
  uid: 9807585e-8bf1-4d8d-bca7-660c4fb61d5a
kind: Event
lastTimestamp: "2026-12-25T05:04:22Z"
message: 'Error creating: pods "web-6c8b69cf46-jrmdx" is forbidden: exceeded quota:
  none, requested: pods=1, used: pods=0, limited: pods=0'
metadata:
  creationTimestamp: "2026-12-25T05:04:22Z"
  name: web-6c8b69cf46.18f466b129184c46
  namespace: shop
  uid: 35a517f1-0007-4f77-8773-f688c9ff6ad3
reason: FailedCreate
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T05:04:22Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: web-6c8b69cf46
  namespace: shop
  uid: 9807585e-8bf1-4d8d-bca7-660c4fb61d5a
kind: Event
lastTimestamp: "2026-12-25T05:04:22Z"
message: 'Error creating: pods "web-6c8b69cf46-lkrsb" is forbidden: exceeded quota:
  none, requested: pods=1, used: pods=0, limited: pods=0'
metadata:
  creationTimestamp: "2026-12-25T05:04:22Z"
  name: web-6c8b69cf46.18f466b14f80c9ba
  namespace: shop
  uid: 1e479f07-c73a-46f4-a449-1281e7f551e0
reason: FailedCreate
type: Warning
---
apiVersion: v1
count: 4
firstTimestamp: "2026-12-25T05:04:24Z"
involvedObject:
  apiVersion: apps/v1
  kind: ReplicaSet
  name: web-6c8b69cf46
  namespace: shop
  uid: 9807585e-8bf1-4d8d-bca7-660c4fb61d5a
kind: Event
lastTimestamp: "2026-12-25T05:04:42Z"
message: '(combined from similar events): Error creating: pods "web-6c8b69cf46-8nz48"
  is forbidden: exceeded quota: none, requested: pods=1, used: pods=0, limited: pods=0'
metadata:
  creationTimestamp: "2026-12-25T05:04:24Z"
  name: web-6c8b69cf46.18f466b19bef78c7
  namespace: shop
  uid: b9ee463d-7e9f-4de9-9413-c88f3a858c55
reason: FailedCreate
type: Warning
