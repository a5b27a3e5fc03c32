# Velero
# Source: github.com/vmware-tanzu/velero

# A backup or a restore runs once. The phases that end in PartiallyFailed can lead to no success, even those still at work.
# Checked against velero/pkg/apis/velero/v1/backup_types.go
- &run
  apiVersion: velero.io/v1
  kind: Backup
  current: status.phase == 'Completed'
  failed: status.phase.contains('Failed') || status.phase == 'Deleting'
  message: &outcome >-
    status.phase + ': ' + (status.?validationErrors.orValue([])
    + [status.?failureReason.orValue(''), status.?message.orValue('')].filter(m, m != '')
    + (status.?errors.orValue(0) > 0 ? [string(status.errors) + ' error(s) in its log'] : [])).join('; ')
# Checked against velero/pkg/apis/velero/v1/restore_types.go
- {<<: *run, kind: Restore}

# Checked against velero/pkg/apis/velero/v1/pod_volume_backup_types.go
- &transfer
  <<: *run
  kind: PodVolumeBackup
  failed: status.phase in ['Failed', 'Canceling', 'Canceled']
# Checked against velero/pkg/apis/velero/v1/pod_volume_restore_type.go
- {<<: *transfer, kind: PodVolumeRestore}
# Checked against velero/pkg/apis/velero/v2alpha1/data_upload_types.go
- {<<: *transfer, apiVersion: velero.io/v2alpha1, kind: DataUpload}
# Checked against velero/pkg/apis/velero/v2alpha1/data_download_types.go
- {<<: *transfer, apiVersion: velero.io/v2alpha1, kind: DataDownload}

# The controller skips a paused schedule, so one that was created paused never gets a phase.
# FailedValidation names no generation, so after an update it may be about the spec before.
# Checked against velero/pkg/controller/schedule_controller.go
- apiVersion: velero.io/v1
  kind: Schedule
  current: spec.paused || status.phase == 'Enabled'
  error: status.phase == 'FailedValidation'
  message: >-
    spec.?paused.orValue(false) && !__object__.?status.?validationErrors.hasValue() ? 'paused'
    : status.phase + ': ' + status.?validationErrors.orValue([]).join('; ')

# Locations and repositories are checked again and again, so no state of them is final.
# Checked against velero/pkg/apis/velero/v1/backupstoragelocation_types.go
- {apiVersion: velero.io/v1, kind: BackupStorageLocation, current: status.phase == 'Available', message: *outcome}
# Checked against velero/pkg/apis/velero/v1/backup_repository_types.go
- &repository {apiVersion: velero.io/v1, kind: BackupRepository, current: status.phase == 'Ready', message: *outcome}
# Checked against velero/pkg/apis/velero/v1/restic_repository_types.go at v1.9.0
- {<<: *repository, kind: ResticRepository}

# Checked against velero/pkg/apis/velero/v1/delete_backup_request_types.go
- apiVersion: velero.io/v1
  kind: DeleteBackupRequest
  current: status.phase == 'Processed'
  failed: status.phase == 'Processed' && size(status.errors) > 0
  message: "status.phase + ': ' + status.?errors.orValue([]).join('; ')"

# Checked against velero/pkg/apis/velero/v1/download_request_types.go
- &request {apiVersion: velero.io/v1, kind: DownloadRequest, current: status.phase == 'Processed', message: status.phase}
# Checked against velero/pkg/apis/velero/v1/server_status_request_types.go
- {<<: *request, kind: ServerStatusRequest}

# Its status has a phase, but nothing sets it.
# Checked against velero/pkg/apis/velero/v1/volume_snapshot_location_type.go
- {apiVersion: velero.io/v1, kind: VolumeSnapshotLocation, current: "true"}
