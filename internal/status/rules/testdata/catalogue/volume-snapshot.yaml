name: ready
want: ready
kinds:
  - VolumeSnapshot
  - VolumeSnapshotContent
  - groupsnapshot.storage.k8s.io/v1 VolumeGroupSnapshot
  - groupsnapshot.storage.k8s.io/v1 VolumeGroupSnapshotContent
object:
  apiVersion: snapshot.storage.k8s.io/v1
  metadata: {generation: 1}
  spec: {}
  status: {readyToUse: true}
---
name: being cut
want: inProgress
says: "not ready to use"
kinds:
  - VolumeSnapshot
  - VolumeSnapshotContent
  - groupsnapshot.storage.k8s.io/v1 VolumeGroupSnapshot
  - groupsnapshot.storage.k8s.io/v1 VolumeGroupSnapshotContent
object:
  apiVersion: snapshot.storage.k8s.io/v1
  metadata: {generation: 1}
  spec: {}
  status: {readyToUse: false}
---
name: no status
want: ready
kinds: [VolumeSnapshotClass, groupsnapshot.storage.k8s.io/v1 VolumeGroupSnapshotClass]
object:
  apiVersion: snapshot.storage.k8s.io/v1
  metadata: {generation: 1}
  spec: {}
