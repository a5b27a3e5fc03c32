# recorded 2026-12-25T05:03:53Z
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations: {}
  creationTimestamp: "2026-12-25T05:03:45Z"
  generation: 1
  name: web
  namespace: shop
  uid: ee4aa2dd-c731-4dc9-a0f7-0912f39b4e39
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
        resources: {}
      restartPolicy: Always
      securityContext: {}
      serviceAccount: deployer
      serviceAccountName: deployer
      terminationGracePeriodSeconds: 1
  updateStrategy:
    rollingUpdate:
      partition: 0
    type: RollingUpdate
status:
  availableReplicas: 0
  collisionCount: 0
  currentRevision: web-6d9bbcbf9b
  observedGeneration: 1
  replicas: 0
  updateRevision: web-6d9bbcbf9b
---
apiVersion: v1
count: 11
firstTimestamp: "2026-12-25T05:03:45Z"
involvedObject:
  apiVersion: apps/v1
  kind: StatefulSet
  name: web
  namespace: shop
  uid: ee4aa2dd-c731-4dc9-a0f7-0912f39b4e39
kind: Event
lastTimestamp: "2026-12-25T05:03:50Z"
message: 'create Pod web-0 in StatefulSet web failed error: pods "web-0" is forbidden:
  error looking up service account shop/deployer: serviceaccount "deployer"
  not found'
metadata:
  creationTimestamp: "2026-12-25T05:03:45Z"
  name: web.18f466a896ce73c2
  namespace: shop
  uid: 595f5074-7425-4dc7-9fcf-608023e4f5b2
reason: FailedCreate
type: Warning
