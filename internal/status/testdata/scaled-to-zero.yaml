# recorded 2026-12-25T05:04:04Z
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T05:03:55Z"
  generation: 2
  name: web
  namespace: shop
  uid: f99c2a7d-3cc1-4eca-ac0d-275348ddbd2b
spec:
  progressDeadlineSeconds: 600
  replicas: 0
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
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:03:55Z"
    lastUpdateTime: "2026-12-25T05:03:55Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T05:03:55Z"
    lastUpdateTime: "2026-12-25T05:03:55Z"
    message: ReplicaSet "web-6c8b69cf46" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 2
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "0"
    deployment.kubernetes.io/max-replicas: "0"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T05:03:55Z"
  generation: 2
  labels:
    app: web
    pod-template-hash: 6c8b69cf46
  name: web-6c8b69cf46
  namespace: shop
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: Deployment
    name: web
    uid: f99c2a7d-3cc1-4eca-ac0d-275348ddbd2b
  uid: 189c8344-5706-47c2-9786-35fd492dcc22
spec:
  replicas: 0
  selector:
    matchLabels:
      app: web
      pod-template-hash: 6c8b69cf46
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 6c8b69cf46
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
status:
  observedGeneration: 2
  replicas: 0
