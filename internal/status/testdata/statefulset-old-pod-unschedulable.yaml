# recorded 2026-12-25T05:03:50Z
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations: {}
  creationTimestamp: "2026-12-25T05:03:38Z"
  generation: 2
  name: web
  namespace: shop
  uid: e01e9dff-548c-4732-9a19-e46d9a493acc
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
            cpu: 10m
      restartPolicy: Always
      securityContext: {}
      terminationGracePeriodSeconds: 1
  updateStrategy:
    rollingUpdate:
      partition: 0
    type: RollingUpdate
status:
  availableReplicas: 0
  collisionCount: 0
  currentReplicas: 1
  currentRevision: web-7458d48df
  observedGeneration: 2
  replicas: 1
  updateRevision: web-7cbc4d5cd5
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T05:03:38Z"
  generateName: web-
  generation: 1
  labels:
    app: web
    apps.kubernetes.io/pod-index: "0"
    controller-revision-hash: web-7458d48df
    statefulset.kubernetes.io/pod-name: web-0
  name: web-0
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: StatefulSet
    name: web
    uid: e01e9dff-548c-4732-9a19-e46d9a493acc
  uid: f777e144-a1f8-4a95-9cc1-d877cd7f126f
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
  hostname: web-0
  restartPolicy: Always
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
  volumes:
  - name: kube-api-access-6gdtg
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:03:38Z"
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
eventTime: "2026-12-25T05:03:38.495220Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: web-0
  namespace: shop
  uid: f777e144-a1f8-4a95-9cc1-d877cd7f126f
kind: Event
message: '0/1 nodes are available: 1 Insufficient cpu. no new claims to deallocate,
  preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T05:03:38Z"
  name: web-0.18f466a6f563a95f
  namespace: shop
  uid: 89cd624a-8f3c-4840-ad97-03a2d2205269
reason: FailedScheduling
type: Warning
---
action: Scheduling
apiVersion: v1
eventTime: "2026-12-25T05:03:38.633622Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: web-0
  namespace: shop
  uid: f777e144-a1f8-4a95-9cc1-d877cd7f126f
kind: Event
message: '0/1 nodes are available: 1 Insufficient cpu. no new claims to deallocate,
  preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
metadata:
  creationTimestamp: "2026-12-25T05:03:38Z"
  name: web-0.18f466a6fda38618
  namespace: shop
  uid: bd2f258f-1b8f-47b2-bbec-9cdf9b128840
reason: FailedScheduling
series:
  count: 2
  lastObservedTime: "2026-12-25T05:03:39.033286Z"
type: Warning
