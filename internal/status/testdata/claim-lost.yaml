# recorded 2026-12-25T05:05:35Z
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    pv.kubernetes.io/bind-completed: "yes"
  creationTimestamp: "2026-12-25T05:05:33Z"
  finalizers:
  - kubernetes.io/pvc-protection
  name: data
  namespace: shop
  uid: 8457bdfc-a713-4300-88cb-6df4e71342a6
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: ""
  volumeMode: Filesystem
  volumeName: gone-shop
status:
  phase: Lost
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T05:05:33Z"
involvedObject:
  apiVersion: v1
  kind: PersistentVolumeClaim
  name: data
  namespace: shop
  uid: 8457bdfc-a713-4300-88cb-6df4e71342a6
kind: Event
lastTimestamp: "2026-12-25T05:05:33Z"
message: Bound claim has lost its PersistentVolume. Data on the volume is lost!
metadata:
  creationTimestamp: "2026-12-25T05:05:33Z"
  name: data.18f466c1cacb812e
  namespace: shop
  uid: 4ecb189b-f809-4f0c-8435-488386a37270
reason: ClaimLost
type: Warning
