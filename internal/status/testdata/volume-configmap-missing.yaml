# recorded 2026-12-25T05:04:00Z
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
  uid: 5306d617-41a2-4b27-a43c-5d87b2ff8c34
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
      volumes:
      - configMap:
          defaultMode: 420
          name: settings
        name: conf
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:03:29Z"
    lastUpdateTime: "2026-12-25T05:03:29Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T05:03:29Z"
    lastUpdateTime: "2026-12-25T05:03:30Z"
    message: ReplicaSet "web-65767fcf8" is progressing.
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
    pod-template-hash: 65767fcf8
  name: web-65767fcf8
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: web
    uid: 5306d617-41a2-4b27-a43c-5d87b2ff8c34
  uid: e1b35adc-001e-4248-bccb-5e97be1116ce
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 65767fcf8
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 65767fcf8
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
      volumes:
      - configMap:
          defaultMode: 420
          name: settings
        name: conf
status:
  fullyLabeledReplicas: 1
  observedGeneration: 1
  replicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T05:03:29Z"
  generateName: web-65767fcf8-
  generation: 1
  labels:
    app: web
    pod-template-hash: 65767fcf8
  name: web-65767fcf8-b4sfz
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: web-65767fcf8
    uid: e1b35adc-001e-4248-bccb-5e97be1116ce
  uid: 805039cf-43c1-4d0a-b131-838c69ca14c5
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
  - configMap:
      defaultMode: 420
      name: settings
    name: conf
  - name: kube-api-access-d6h9c
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:03:30Z"
    observedGeneration: 1
    status: "False"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:03:30Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:03:30Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:03:30Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:03:29Z"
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
        reason: ContainerCreating
  observedGeneration: 1
  phase: Pending
  startTime: "2026-12-25T05:03:30Z"
---
apiVersion: v1
count: 6
firstTimestamp: "2026-12-25T05:03:30Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: web-65767fcf8-b4sfz
  namespace: shop
  uid: 805039cf-43c1-4d0a-b131-838c69ca14c5
kind: Event
lastTimestamp: "2026-12-25T05:03:46Z"
message: 'MountVolume.SetUp failed for volume "conf" : configmap "settings" not found'
metadata:
  creationTimestamp: "2026-12-25T05:03:30Z"
  name: web-65767fcf8-b4sfz.18f466a50b03562f
  namespace: shop
  uid: c4036eca-2ddb-4985-8ecc-eba223df61de
reason: FailedMount
type: Warning
