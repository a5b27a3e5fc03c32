# recorded 2026-12-25T05:04:22Z
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T05:03:51Z"
  generation: 1
  name: web
  namespace: shop
  uid: f9c6fcb4-c86e-4812-b8b6-79bb1c997cec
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
        envFrom:
        - secretRef:
            name: credentials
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
  - lastTransitionTime: "2026-12-25T05:03:51Z"
    lastUpdateTime: "2026-12-25T05:03:51Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T05:03:51Z"
    lastUpdateTime: "2026-12-25T05:03:51Z"
    message: ReplicaSet "web-5b755b4b69" is progressing.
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
  creationTimestamp: "2026-12-25T05:03:51Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 5b755b4b69
  name: web-5b755b4b69
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: web
    uid: f9c6fcb4-c86e-4812-b8b6-79bb1c997cec
  uid: 77df93bd-14b2-4783-9b02-f2d69b9257fe
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 5b755b4b69
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 5b755b4b69
    spec:
      containers:
      - command:
        - sh
        - -c
        - httpd -f -p 8080
        envFrom:
        - secretRef:
            name: credentials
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
  creationTimestamp: "2026-12-25T05:03:51Z"
  generateName: web-5b755b4b69-
  generation: 1
  labels:
    app: web
    pod-template-hash: 5b755b4b69
  name: web-5b755b4b69-74fkz
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: web-5b755b4b69
    uid: 77df93bd-14b2-4783-9b02-f2d69b9257fe
  uid: a9d7a3a9-65be-4c03-ba74-0bffb8c4d3f8
spec:
  containers:
  - command:
    - sh
    - -c
    - httpd -f -p 8080
    envFrom:
    - secretRef:
        name: credentials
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
  - name: kube-api-access-z6xsx
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:03:52Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:03:51Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:03:51Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:03:51Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:03:51Z"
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
        message: secret "credentials" not found
        reason: CreateContainerConfigError
  observedGeneration: 1
  phase: Pending
  podIP: 10.244.0.191
  startTime: "2026-12-25T05:03:51Z"
---
apiVersion: v1
count: 4
firstTimestamp: "2026-12-25T05:03:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-5b755b4b69-74fkz
  namespace: shop
  uid: a9d7a3a9-65be-4c03-ba74-0bffb8c4d3f8
kind: Event
lastTimestamp: "2026-12-25T05:04:17Z"
message: 'Error: secret "credentials" not found'
metadata:
  creationTimestamp: "2026-12-25T05:03:52Z"
  name: web-5b755b4b69-74fkz.18f466aa1eb0fcfa
  namespace: shop
  uid: e429f4bc-0cae-4562-b90e-de57ce02561d
reason: Failed
type: Warning
