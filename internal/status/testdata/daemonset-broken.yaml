# recorded 2026-12-25T05:05:14Z
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T05:05:12Z"
  generation: 1
  name: web
  namespace: shop
  uid: 1c500b15-9bdb-4d1e-9b8b-a23e02e3cd46
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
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
        image: busybox:${TAG}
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
      maxSurge: 0
      maxUnavailable: 1
    type: RollingUpdate
status:
  currentNumberScheduled: 1
  desiredNumberScheduled: 1
  numberMisscheduled: 0
  numberReady: 0
  numberUnavailable: 1
  observedGeneration: 1
  updatedNumberScheduled: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T05:05:12Z"
  generateName: web-
  generation: 1
  labels:
    app: web
    controller-revision-hash: 97b6bb7f
    pod-template-generation: "1"
  name: web-2bgxl
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: web
    uid: 1c500b15-9bdb-4d1e-9b8b-a23e02e3cd46
  uid: 32b20765-ba65-4519-97d0-b856249c60e0
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values:
            - node
  containers:
  - command:
    - sh
    - -c
    - httpd -f -p 8080
    image: busybox:${TAG}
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
  - name: kube-api-access-kn7x7
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:05:14Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:05:12Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:05:12Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:05:12Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:05:12Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: busybox:${TAG}
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    started: false
    state:
      waiting:
        message: 'Failed to apply default image tag "busybox:${TAG}": couldn''t parse
          image name "busybox:${TAG}": invalid reference format'
        reason: InvalidImageName
  observedGeneration: 1
  phase: Pending
  podIP: 10.244.1.6
  startTime: "2026-12-25T05:05:12Z"
---
apiVersion: v1
count: 2
firstTimestamp: "2026-12-25T05:05:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-2bgxl
  namespace: shop
  uid: 32b20765-ba65-4519-97d0-b856249c60e0
kind: Event
lastTimestamp: "2026-12-25T05:05:14Z"
message: 'Failed to apply default image tag "busybox:${TAG}": couldn''t parse image
  name "busybox:${TAG}": invalid reference format'
metadata:
  creationTimestamp: "2026-12-25T05:05:13Z"
  name: web-2bgxl.18f466bd19b8d6e7
  namespace: shop
  uid: 41aa1158-9169-4a62-9226-d2ea4b977c14
reason: InspectFailed
type: Warning
---
apiVersion: v1
count: 2
firstTimestamp: "2026-12-25T05:05:13Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-2bgxl
  namespace: shop
  uid: 32b20765-ba65-4519-97d0-b856249c60e0
kind: Event
lastTimestamp: "2026-12-25T05:05:14Z"
message: 'Error: InvalidImageName'
metadata:
  creationTimestamp: "2026-12-25T05:05:13Z"
  name: web-2bgxl.18f466bd19b92164
  namespace: shop
  uid: 2deaab64-ca46-4674-b587-786d7a468e4f
reason: Failed
type: Warning
