# CSI volume snapshots
# Source: github.com/kubernetes-csi/external-snapshotter

# status.error is only the last one seen: the controller keeps trying, and clears it on success.
# It is usual while the claim is not bound, but a class that cannot be found needs a person.
# Checked against external-snapshotter/pkg/common-controller/snapshot_controller_base.go
- &snapshot
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  current: status.readyToUse && !has(status.error)
  error: status.error.message.matches('^Failed to (get|set default) (group )?snapshot class')
  message: "has(status.error) ? status.error.message : status.?readyToUse.orValue(false) ? '' : 'not ready to use yet'"
- {<<: *snapshot, kind: VolumeSnapshotContent}
- {<<: *snapshot, apiVersion: groupsnapshot.storage.k8s.io/v1, kind: VolumeGroupSnapshot}
- {<<: *snapshot, apiVersion: groupsnapshot.storage.k8s.io/v1, kind: VolumeGroupSnapshotContent}

# Checked against external-snapshotter/client/apis/volumesnapshot/v1/types.go
- {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshotClass, current: "true"}
# Checked against external-snapshotter/client/apis/volumegroupsnapshot/v1/types.go
- {apiVersion: groupsnapshot.storage.k8s.io/v1, kind: VolumeGroupSnapshotClass, current: "true"}
