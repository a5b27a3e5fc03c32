# recorded 2026-12-25T05:05:03Z
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T05:04:53Z"
  generation: 1
  name: web
  namespace: shop
  uid: c0eb914a-0332-4daf-b991-dac7d1a209fc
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
        securityContext:
          runAsNonRoot: true
      restartPolicy: Always
      securityContext: {}
      terminationGracePeriodSeconds: 1
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:04:53Z"
    lastUpdateTime: "2026-12-25T05:04:53Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T05:04:53Z"
    lastUpdateTime: "2026-12-25T05:04:53Z"
    message: ReplicaSet "web-6f5879f67b" is progressing.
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
  creationTimestamp: "2026-12-25T05:04:53Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 6f5879f67b
  name: web-6f5879f67b
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: web
    uid: c0eb914a-0332-4daf-b991-dac7d1a209fc
  uid: 30716592-3cec-4c49-8d4f-816779a35dc7
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 6f5879f67b
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 6f5879f67b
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
        securityContext:
          runAsNonRoot: true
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
  creationTimestamp: "2026-12-25T05:04:53Z"
  generateName: web-6f5879f67b-
  generation: 1
  labels:
    app: web
    pod-template-hash: 6f5879f67b
  name: web-6f5879f67b-m8v9n
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: web-6f5879f67b
    uid: 30716592-3cec-4c49-8d4f-816779a35dc7
  uid: 4065eb2e-8fef-42aa-b8e2-dc9fdbe9b464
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
    securityContext:
      runAsNonRoot: true
  nodeName: node
  restartPolicy: Always
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
  volumes:
  - name: kube-api-access-24jxf
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:04:54Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:04:53Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:04:53Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:04:53Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:04:53Z"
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
        message: 'container has runAsNonRoot and image will run as root (pod: "web-6f5879f67b-m8v9n_shop(4065eb2e-8fef-42aa-b8e2-dc9fdbe9b464)",
          container: app)'
        reason: CreateContainerConfigError
  observedGeneration: 1
  phase: Pending
  podIP: 10.244.0.247
  startTime: "2026-12-25T05:04:53Z"
---
apiVersion: v1
count: 2
firstTimestamp: "2026-12-25T05:04:54Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-6f5879f67b-m8v9n
  namespace: shop
  uid: 4065eb2e-8fef-42aa-b8e2-dc9fdbe9b464
kind: Event
lastTimestamp: "2026-12-25T05:04:54Z"
message: 'Error: container has runAsNonRoot and image will run as root (pod: "web-6f5879f67b-m8v9n_shop(4065eb2e-8fef-42aa-b8e2-dc9fdbe9b464)",
  container: app)'
metadata:
  creationTimestamp: "2026-12-25T05:04:54Z"
  name: web-6f5879f67b-m8v9n.18f466b8a1068f04
  namespace: shop
  uid: ef9c0db2-83f4-40c8-9205-c6b59d6e4a26
reason: Failed
type: Warning
