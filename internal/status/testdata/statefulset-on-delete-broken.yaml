# recorded 2026-12-25T05:03:47Z
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations: {}
  creationTimestamp: "2026-12-25T05:03:37Z"
  generation: 1
  name: web
  namespace: shop
  uid: 75ed3c52-0ae8-4328-8066-6800884ac2ef
spec:
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
  podManagementPolicy: OrderedReady
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
  serviceName: ""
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
  updateStrategy:
    type: OnDelete
status:
  availableReplicas: 0
  collisionCount: 0
  currentReplicas: 1
  currentRevision: web-8c6c7f695
  observedGeneration: 1
  replicas: 1
  updateRevision: web-8c6c7f695
  updatedReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T05:03:37Z"
  generateName: web-
  generation: 1
  labels:
    app: web
    apps.kubernetes.io/pod-index: "0"
    controller-revision-hash: web-8c6c7f695
    statefulset.kubernetes.io/pod-name: web-0
  name: web-0
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: StatefulSet
    name: web
    uid: 75ed3c52-0ae8-4328-8066-6800884ac2ef
  uid: e487cd41-558e-4c59-a98c-d628e3a704a3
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
  hostname: web-0
  nodeName: node
  restartPolicy: Always
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
  volumes:
  - name: kube-api-access-wqvfw
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:03:38Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:03:37Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:03:37Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:03:37Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:03:37Z"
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
  podIP: 10.244.0.179
  startTime: "2026-12-25T05:03:37Z"
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T05:03:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-0
  namespace: shop
  uid: e487cd41-558e-4c59-a98c-d628e3a704a3
kind: Event
lastTimestamp: "2026-12-25T05:03:38Z"
message: 'Failed to pull image "busybox:1.73": rpc error: code = NotFound desc = failed
  to pull and unpack image "docker.io/library/busybox:1.73": failed to resolve reference
  "docker.io/library/busybox:1.73": docker.io/library/busybox:1.73: not found'
metadata:
  creationTimestamp: "2026-12-25T05:03:38Z"
  name: web-0.18f466a6dd64ba26
  namespace: shop
  uid: a651f36a-0bd4-4690-818a-c6c6c9213b64
reason: Failed
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T05:03:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-0
  namespace: shop
  uid: e487cd41-558e-4c59-a98c-d628e3a704a3
kind: Event
lastTimestamp: "2026-12-25T05:03:38Z"
message: 'Error: ErrImagePull'
metadata:
  creationTimestamp: "2026-12-25T05:03:38Z"
  name: web-0.18f466a6dd651e10
  namespace: shop
  uid: df980a82-ee5e-443a-a5ae-edd1ae1cf0a8
reason: Failed
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T05:03:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-0
  namespace: shop
  uid: e487cd41-558e-4c59-a98c-d628e3a704a3
kind: Event
lastTimestamp: "2026-12-25T05:03:38Z"
message: 'Error: ImagePullBackOff'
metadata:
  creationTimestamp: "2026-12-25T05:03:38Z"
  name: web-0.18f466a70ea7b66f
  namespace: shop
  uid: c8a8018c-9108-4d2c-9883-e03ac24d8012
reason: Failed
type: Warning
