# CloudNativePG
# Source: github.com/cloudnative-pg/cloudnative-pg, cloudnative-pg/plugin-barman-cloud

# A cluster has no observedGeneration, so its instances and image are compared with the spec.
# The phase stays healthy while WAL archiving, a managed role or a tablespace fails; those are retried.
# A plugin can be slow to start, and a supervised switchover can be made during the wait.
# Only an invalid definition is not looked at again, and after an update it may be the definition before.
# Checked against cloudnative-pg/internal/controller/cluster_controller.go
- apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  current: >-
    metadata.?annotations[?'cnpg.io/hibernation'].orValue('') == 'on' ? condition('cnpg.io/hibernation') == 'True'
    : status.phase == 'Cluster in healthy state' && condition('Ready') != 'False'
      && status.?readyInstances.orValue(0) == spec.?instances.orValue(1)
      && status.?currentPrimary == status.?targetPrimary
      && (!has(spec.imageName) || !has(status.image) || status.image == spec.imageName)
      && condition('ContinuousArchiving') != 'False'
      && size(status.?managedRolesStatus.?cannotReconcile.orValue({})) == 0
      && !status.?tablespacesStatus.orValue([]).exists(t, has(t.error))
  failed: metadata.generation == 1 && status.phase == 'Invalid cluster definition'
  error: >-
    status.phase in ['Invalid cluster definition', 'Cluster is unrecoverable and needs manual intervention',
      'Cluster has incomplete or invalid image catalog',
      'Cluster cannot execute instance online upgrade due to missing architecture binary']
  message: >-
    condition('cnpg.io/hibernation') != '' && conditionReason('cnpg.io/hibernation') != 'WaitingForHealthy'
    ? conditionMessage('cnpg.io/hibernation')
    : status.phase != 'Cluster in healthy state' ? status.phase + ': ' + status.?phaseReason.orValue('')
    : condition('ContinuousArchiving') == 'False' ? 'WAL archiving fails: ' + conditionMessage('ContinuousArchiving')
    : (['%d of %d instances are ready'.format([status.?readyInstances.orValue(0), spec.?instances.orValue(1)])]
      + (has(spec.imageName) && has(status.image) && status.image != spec.imageName ? ['the image is still ' + status.image] : [])
      + status.?managedRolesStatus.?cannotReconcile.orValue({}).transformList(role, why, 'role ' + role + ': ' + why.join(', ')).sort()
      + status.?tablespacesStatus.orValue([]).filter(t, has(t.error)).map(t, 'tablespace ' + t.name + ': ' + t.error)).join('; ')

# Checked against cloudnative-pg/api/v1/backup_funcs.go
- apiVersion: postgresql.cnpg.io/v1
  kind: Backup
  current: status.phase == 'completed'
  failed: status.phase == 'failed' || metadata.generation == 1 && status.phase == 'invalid backup definition'
  error: status.phase == 'invalid backup definition'
  message: "status.phase + ': ' + status.?error.orValue('')"

# On this kind and the next, status.error is the result of validation, and names no generation.
# Checked against cloudnative-pg/api/v1/scheduledbackup_funcs.go
- apiVersion: postgresql.cnpg.io/v1
  kind: ScheduledBackup
  current: spec.?suspend.orValue(false) || has(status.lastCheckTime)
  failed: metadata.generation == 1 && status.error != ''
  error: status.error != ''
  message: "spec.?suspend.orValue(false) ? __object__.?status.?error.orValue('suspended by its spec') : status.error"

# Old versions have no phase. `inactive` waits for a cluster or a Secret, and `failed` for an image catalog.
# `instances` counts pods, ready or not, and is above the spec during a rollout.
# Checked against cloudnative-pg/internal/controller/pooler_status.go
- apiVersion: postgresql.cnpg.io/v1
  kind: Pooler
  current: >-
    status.?phase.orValue('active') in ['active', 'paused'] && status.?instances.orValue(0) == spec.?instances.orValue(1)
  failed: metadata.generation == 1 && status.error != ''
  error: status.error != '' || status.phase == 'failed'
  message: >-
    has(status.error) ? status.error
    : status.?phase.orValue('active') != 'active' ? status.phase + ': ' + status.?phaseReason.orValue('')
    : '%d of %d pods exist'.format([status.?instances.orValue(0), spec.?instances.orValue(1)])

# An SQL error is retried. On a replica cluster nothing is applied until a promotion, so there is nothing to wait for.
# Checked against cloudnative-pg/internal/management/controller/common.go
- &applied
  apiVersion: postgresql.cnpg.io/v1
  kind: Database
  current: "has(status.applied) ? status.applied : status.message == 'waiting for the cluster to become primary'"
  message: status.message
- {<<: *applied, kind: DatabaseRole}
- {<<: *applied, kind: Publication}
- {<<: *applied, kind: Subscription}

# Checked against cloudnative-pg/config/crd/bases/postgresql.cnpg.io_imagecatalogs.yaml
- {apiVersion: postgresql.cnpg.io/v1, kind: "*ImageCatalog", current: "true"}
# Checked against cloudnative-pg/api/v1/failoverquorum_types.go
- {apiVersion: postgresql.cnpg.io/v1, kind: FailoverQuorum, current: "true"}
# Checked against plugin-barman-cloud/config/crd/bases/barmancloud.cnpg.io_objectstores.yaml
- {apiVersion: barmancloud.cnpg.io/v1, kind: ObjectStore, current: "true"}
