# recorded 2026-12-25T05:05:33Z
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T05:05:32Z"
  generation: 1
  name: web
  namespace: shop
  uid: 43553038-b463-45f6-af2d-9cef2dca7fa4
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
        - /srv/web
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
  - lastTransitionTime: "2026-12-25T05:05:32Z"
    lastUpdateTime: "2026-12-25T05:05:32Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T05:05:32Z"
    lastUpdateTime: "2026-12-25T05:05:32Z"
    message: ReplicaSet "web-68cc8f5c4b" is progressing.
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
  creationTimestamp: "2026-12-25T05:05:32Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 68cc8f5c4b
  name: web-68cc8f5c4b
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: web
    uid: 43553038-b463-45f6-af2d-9cef2dca7fa4
  uid: c824eccc-c37d-48ef-9a38-001a0ff37204
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 68cc8f5c4b
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 68cc8f5c4b
    spec:
      containers:
      - command:
        - /srv/web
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
  creationTimestamp: "2026-12-25T05:05:32Z"
  generateName: web-68cc8f5c4b-
  generation: 1
  labels:
    app: web
    pod-template-hash: 68cc8f5c4b
  name: web-68cc8f5c4b-h9s4v
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: web-68cc8f5c4b
    uid: c824eccc-c37d-48ef-9a38-001a0ff37204
  uid: 13549564-d883-4aff-b30a-e9de1bb21c22
spec:
  containers:
  - command:
    - /srv/web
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
  - name: kube-api-access-clz8r
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:05:33Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:05:32Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:05:32Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:05:32Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:05:32Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/busybox:1.37
    lastState:
      terminated:
        exitCode: 128
        finishedAt: "2026-12-25T05:05:33Z"
        message: 'failed to create containerd task: failed to create shim task: OCI
          runtime create failed: runc create failed: unable to start container process:
          exec: "/srv/web": stat /srv/web: no such file or directory: unknown'
        reason: StartError
        startedAt: "1970-01-01T00:00:00Z"
    name: app
    ready: false
    resources: {}
    restartCount: 0
    started: false
    state:
      waiting:
        message: 'failed to create containerd task: failed to create shim task: OCI
          runtime create failed: runc create failed: unable to start container process:
          exec: "/srv/web": stat /srv/web: no such file or directory: unknown'
        reason: RunContainerError
  observedGeneration: 1
  phase: Running
  podIP: 10.244.1.23
  startTime: "2026-12-25T05:05:32Z"
---
apiVersion: v1
count: 2
firstTimestamp: "2026-12-25T05:05:33Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-68cc8f5c4b-h9s4v
  namespace: shop
  uid: 13549564-d883-4aff-b30a-e9de1bb21c22
kind: Event
lastTimestamp: "2026-12-25T05:05:33Z"
message: 'Error: failed to create containerd task: failed to create shim task: OCI
  runtime create failed: runc create failed: unable to start container process: exec:
  "/srv/web": stat /srv/web: no such file or directory: unknown'
metadata:
  creationTimestamp: "2026-12-25T05:05:33Z"
  name: web-68cc8f5c4b-h9s4v.18f466c1a6f9b58d
  namespace: shop
  uid: 170e78a9-a369-4601-9630-0f23688b6488
reason: Failed
type: Warning
