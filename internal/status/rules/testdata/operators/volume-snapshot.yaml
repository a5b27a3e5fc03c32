- name: VolumeSnapshot, an error is retried
  want: inProgress
  says: "no claim"
  object:
    apiVersion: snapshot.storage.k8s.io/v1
    kind: VolumeSnapshot
    metadata: {generation: 1}
    spec: {}
    status: {error: {message: no claim}}

- name: VolumeSnapshot, no default class
  want: error
  says: "Failed to set default snapshot class"
  object: &no-default-class
    apiVersion: snapshot.storage.k8s.io/v1
    kind: VolumeSnapshot
    metadata: {generation: 1}
    spec: {}
    status: {error: {message: Failed to set default snapshot class}}
- {name: the same VolumeSnapshotContent, object: *no-default-class, set: {kind: VolumeSnapshotContent}, want: error}
- {name: the same VolumeGroupSnapshot, object: *no-default-class, set: {apiVersion: groupsnapshot.storage.k8s.io/v1, kind: VolumeGroupSnapshot}, want: error}
- {name: the same VolumeGroupSnapshotContent, object: *no-default-class, set: {apiVersion: groupsnapshot.storage.k8s.io/v1, kind: VolumeGroupSnapshotContent}, want: error}
