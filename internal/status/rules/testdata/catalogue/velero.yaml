name: completed
want: ready
kinds: [Backup, Restore, PodVolumeBackup, PodVolumeRestore, DataUpload, DataDownload]
object:
  apiVersion: velero.io/v1
  spec: {}
  status: {phase: Completed, warnings: 2}
---
name: at work
want: inProgress
kinds: [Backup, Restore, PodVolumeBackup, PodVolumeRestore, DataUpload, DataDownload]
object:
  apiVersion: velero.io/v1
  spec: {}
  status: {phase: InProgress}
---
name: failed
want: failed
says: "no bucket"
kinds: [Backup, Restore, PodVolumeBackup, PodVolumeRestore, DataUpload, DataDownload]
object:
  apiVersion: velero.io/v1
  spec: {}
  status: {phase: Failed, failureReason: no bucket}
---
name: finalizing
want: inProgress
kinds: [Backup, Restore]
object:
  apiVersion: velero.io/v1
  spec: {}
  status: {phase: Finalizing}
---
name: bound to fail in part
want: failed
says: "3 error"
kinds: [Backup, Restore]
object:
  apiVersion: velero.io/v1
  spec: {}
  status: {phase: FinalizingPartiallyFailed, errors: 3}
---
name: invalid
want: failed
says: "no location"
kinds: [Backup, Restore]
object:
  apiVersion: velero.io/v1
  spec: {}
  status: {phase: FailedValidation, validationErrors: [no location]}
---
name: canceled
want: failed
object:
  apiVersion: velero.io/v2alpha1
  kind: DataUpload
  spec: {}
  status: {phase: Canceled}
---
name: enabled
want: ready
object:
  apiVersion: velero.io/v1
  kind: Schedule
  spec: {}
  status: {phase: Enabled}
---
name: no status yet
want: inProgress
object:
  apiVersion: velero.io/v1
  kind: Schedule
  spec: {}
---
name: created paused
want: ready
says: "paused"
object:
  apiVersion: velero.io/v1
  kind: Schedule
  spec: {paused: true}
---
name: available
want: ready
object:
  apiVersion: velero.io/v1
  kind: BackupStorageLocation
  spec: {}
  status: {phase: Available}
---
name: unavailable
want: inProgress
says: "access denied"
object:
  apiVersion: velero.io/v1
  kind: BackupStorageLocation
  spec: {}
  status: {phase: Unavailable, message: access denied}
---
name: ready
want: ready
kinds: [BackupRepository, ResticRepository]
object:
  apiVersion: velero.io/v1
  spec: {}
  status: {phase: Ready}
---
name: not ready
want: inProgress
kinds: [BackupRepository, ResticRepository]
object:
  apiVersion: velero.io/v1
  spec: {}
  status: {phase: NotReady}
---
name: processed
want: ready
kinds: [DeleteBackupRequest, DownloadRequest, ServerStatusRequest]
object:
  apiVersion: velero.io/v1
  spec: {}
  status: {phase: Processed}
---
name: new
want: inProgress
kinds: [DeleteBackupRequest, DownloadRequest, ServerStatusRequest]
object:
  apiVersion: velero.io/v1
  spec: {}
  status: {phase: New}
---
name: processed with errors
want: failed
says: "read-only"
object:
  apiVersion: velero.io/v1
  kind: DeleteBackupRequest
  spec: {}
  status: {phase: Processed, errors: [read-only]}
---
name: has no status to wait for
want: ready
object:
  apiVersion: velero.io/v1
  kind: VolumeSnapshotLocation
  spec: {}
