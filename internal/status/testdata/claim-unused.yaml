# recorded 2026-12-25T05:05:33Z
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations: {}
  creationTimestamp: "2026-12-25T05:05:32Z"
  finalizers:
  - kubernetes.io/pvc-protection
  name: backups
  namespace: shop
  uid: a25ee41f-acb2-4657-b2ae-09f4c2941f3f
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: scenario-on-first-use
  volumeMode: Filesystem
status:
  phase: Pending
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T05:05:32Z"
involvedObject:
  apiVersion: v1
  kind: PersistentVolumeClaim
  name: backups
  namespace: shop
  uid: a25ee41f-acb2-4657-b2ae-09f4c2941f3f
kind: Event
lastTimestamp: "2026-12-25T05:05:32Z"
message: waiting for first consumer to be created before binding
metadata:
  creationTimestamp: "2026-12-25T05:05:32Z"
  name: backups.18f466c193bea541
  namespace: shop
  uid: 55848ef9-451d-41c9-9286-2a771f51c845
reason: WaitForFirstConsumer
type: Normal
