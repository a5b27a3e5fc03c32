# recorded 2026-12-25T05:04:11Z
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2026-12-25T05:03:51Z"
  generation: 1
  name: web
  namespace: shop
  uid: feb8ef5a-e513-458f-8a46-3aba156ebed9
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
        - sleep 2; echo "proxy $((40+2)) down"; exit 1
        image: busybox:1.37
        imagePullPolicy: IfNotPresent
        name: proxy
        resources: {}
        restartPolicy: Always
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
  creationTimestamp: "2026-12-25T05:03:51Z"
  generateName: web-
  generation: 1
  labels:
    app: web
    controller-revision-hash: 6d96dcf586
    pod-template-generation: "1"
  name: web-mmw9r
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: web
    uid: feb8ef5a-e513-458f-8a46-3aba156ebed9
  uid: 46aa2468-ceef-4c0d-a3ff-32fba1760492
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
    - sleep 2; echo "proxy $((40+2)) down"; exit 1
    image: busybox:1.37
    imagePullPolicy: IfNotPresent
    name: proxy
    resources: {}
    restartPolicy: Always
  nodeName: node
  restartPolicy: Always
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
  volumes:
  - name: kube-api-access-5f4j7
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:03:52Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:03:52Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:04:11Z"
    message: 'containers with unready status: [proxy]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:04:11Z"
    message: 'containers with unready status: [proxy]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:03:51Z"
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
        startedAt: "2026-12-25T05:03:52Z"
  initContainerStatuses:
  - image: docker.io/library/busybox:1.37
    lastState:
      terminated:
        exitCode: 1
        finishedAt: "2026-12-25T05:03:56Z"
        reason: Error
        startedAt: "2026-12-25T05:03:54Z"
    name: proxy
    ready: false
    resources: {}
    restartCount: 2
    started: false
    state:
      terminated:
        exitCode: 1
        finishedAt: "2026-12-25T05:04:11Z"
        reason: Error
        startedAt: "2026-12-25T05:04:09Z"
  observedGeneration: 1
  phase: Running
  podIP: 10.244.0.190
  startTime: "2026-12-25T05:03:51Z"
---
apiVersion: v1
count: 2
firstTimestamp: "2026-12-25T05:03:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{proxy}
  kind: Pod
  name: web-mmw9r
  namespace: shop
  uid: 46aa2468-ceef-4c0d-a3ff-32fba1760492
kind: Event
lastTimestamp: "2026-12-25T05:04:11Z"
message: Back-off restarting failed container proxy in pod web-mmw9r_shop(46aa2468-ceef-4c0d-a3ff-32fba1760492)
metadata:
  creationTimestamp: "2026-12-25T05:03:57Z"
  name: web-mmw9r.18f466ab59507480
  namespace: shop
  uid: b898dd3b-e267-47e3-a61e-eb9c38c6f861
reason: BackOff
type: Warning
