- name: Backup, backup running
  want: inProgress
  object: {apiVersion: spaces.upbound.io/v1alpha1, kind: Backup, status: {phase: InProgress}}

- name: Backup, backup failed
  want: error
  object: &backup-failed {apiVersion: spaces.upbound.io/v1alpha1, kind: Backup, status: {phase: Failed}}
- {name: the same SharedBackup, object: *backup-failed, set: {kind: SharedBackup}, want: error}
