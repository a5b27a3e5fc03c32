# recorded 2026-12-25T05:05:12Z
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "2"
  creationTimestamp: "2026-12-25T05:05:10Z"
  generation: 2
  name: web
  namespace: shop
  uid: 0d1d764b-bcb6-479d-85d1-7bc63be86701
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
        - true v2; httpd -f -p 8080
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
  updateStrategy:
    type: OnDelete
status:
  currentNumberScheduled: 1
  desiredNumberScheduled: 1
  numberAvailable: 1
  numberMisscheduled: 0
  numberReady: 1
  observedGeneration: 2
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T05:05:10Z"
  generateName: web-
  generation: 1
  labels:
    app: web
    controller-revision-hash: 6789b47554
    pod-template-generation: "1"
  name: web-dhd8l
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: DaemonSet
    name: web
    uid: 0d1d764b-bcb6-479d-85d1-7bc63be86701
  uid: e8b74d91-c0fd-47bb-b7a2-1b14f20be556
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
    - true v1; httpd -f -p 8080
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
  - name: kube-api-access-nr78k
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:05:11Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:05:10Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:05:11Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:05:11Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:05:10Z"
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
        startedAt: "2026-12-25T05:05:11Z"
  observedGeneration: 1
  phase: Running
  podIP: 10.244.1.4
  startTime: "2026-12-25T05:05:10Z"
