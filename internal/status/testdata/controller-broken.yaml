# recorded 2026-12-25T05:05:37Z
---
apiVersion: v1
kind: ReplicationController
metadata:
  annotations: {}
  creationTimestamp: "2026-12-25T05:05:27Z"
  generation: 1
  labels:
    app: web
  name: web
  namespace: shop
  uid: e6bd64b6-7c3c-448e-b04a-9dfa1b7e68b6
spec:
  replicas: 1
  selector:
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
  creationTimestamp: "2026-12-25T05:05:27Z"
  generateName: web-
  generation: 1
  labels:
    app: web
  name: web-t9qnm
  namespace: shop
  ownerReferences:
  - apiVersion: v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicationController
    name: web
    uid: e6bd64b6-7c3c-448e-b04a-9dfa1b7e68b6
  uid: 4f25caf7-ef2f-45da-9608-6240cde37b97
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
  - name: kube-api-access-dlxjb
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:05:29Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:05:27Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:05:27Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:05:27Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:05:27Z"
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
  podIP: 10.244.1.19
  startTime: "2026-12-25T05:05:27Z"
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T05:05:28Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-t9qnm
  namespace: shop
  uid: 4f25caf7-ef2f-45da-9608-6240cde37b97
kind: Event
lastTimestamp: "2026-12-25T05:05:28Z"
message: 'Failed to pull image "busybox:1.73": rpc error: code = NotFound desc = failed
  to pull and unpack image "docker.io/library/busybox:1.73": failed to resolve reference
  "docker.io/library/busybox:1.73": docker.io/library/busybox:1.73: not found'
metadata:
  creationTimestamp: "2026-12-25T05:05:28Z"
  name: web-t9qnm.18f466c09bf1a087
  namespace: shop
  uid: 76d01f74-b9d7-4f38-9e6e-1e28de9ccbd8
reason: Failed
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T05:05:28Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-t9qnm
  namespace: shop
  uid: 4f25caf7-ef2f-45da-9608-6240cde37b97
kind: Event
lastTimestamp: "2026-12-25T05:05:28Z"
message: 'Error: ErrImagePull'
metadata:
  creationTimestamp: "2026-12-25T05:05:28Z"
  name: web-t9qnm.18f466c09bf292f6
  namespace: shop
  uid: 445e1c37-156b-49ef-9c23-f48190bf43e2
reason: Failed
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T05:05:29Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-t9qnm
  namespace: shop
  uid: 4f25caf7-ef2f-45da-9608-6240cde37b97
kind: Event
lastTimestamp: "2026-12-25T05:05:29Z"
message: 'Error: ImagePullBackOff'
metadata:
  creationTimestamp: "2026-12-25T05:05:29Z"
  name: web-t9qnm.18f466c0c08b3a5e
  namespace: shop
  uid: 21b666d6-8a36-4d45-85c3-13a366c3d342
reason: Failed
type: Warning
