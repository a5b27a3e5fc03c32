name: healthy
want: ready
says: "2 of 2"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {generation: 1}
  spec: {instances: 2}
  status: {phase: Cluster in healthy state, readyInstances: 2, currentPrimary: db-1, targetPrimary: db-1, conditions: [{type: Ready, status: "True"}]}
---
name: healthy, without conditions
want: ready
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {generation: 1}
  spec: {instances: 2}
  status: {phase: Cluster in healthy state, readyInstances: 2}
---
name: healthy at the old size
want: inProgress
says: "2 of 3"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {generation: 1}
  spec: {instances: 3}
  status: {phase: Cluster in healthy state, readyInstances: 2}
---
name: healthy on the old image
want: inProgress
says: "still pg-16"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {generation: 1}
  spec: {instances: 2, imageName: pg-17}
  status: {phase: Cluster in healthy state, readyInstances: 2, image: pg-16}
---
name: switchover asked for
want: inProgress
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {generation: 1}
  spec: {instances: 2}
  status: {phase: Cluster in healthy state, readyInstances: 2, currentPrimary: db-1, targetPrimary: db-2}
---
name: archiving fails
want: inProgress
says: "no bucket"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {generation: 1}
  spec: {instances: 2}
  status: {phase: Cluster in healthy state, readyInstances: 2, conditions: [{type: Ready, status: "True"}, {type: ContinuousArchiving, status: "False", message: no bucket}]}
---
name: a role fails
want: inProgress
says: "role app: owns tables"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {generation: 1}
  spec: {instances: 2}
  status: {phase: Cluster in healthy state, readyInstances: 2, managedRolesStatus: {cannotReconcile: {app: [owns tables]}}}
---
name: a tablespace fails
want: inProgress
says: "tablespace cold: no owner"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {generation: 1}
  spec: {instances: 2}
  status: {phase: Cluster in healthy state, readyInstances: 2, tablespacesStatus: [{name: cold, error: no owner}]}
---
name: supervised switchover
want: inProgress
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {generation: 1}
  spec: {instances: 2}
  status: {phase: Waiting for user action, readyInstances: 2}
---
name: an invalid definition
want: failed
says: "spec.storage"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {generation: 1}
  spec: {instances: 2}
  status: {phase: Invalid cluster definition, phaseReason: spec.storage}
---
name: hibernated
want: ready
says: "asleep"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {annotations: {cnpg.io/hibernation: "on"}}
  spec: {instances: 2}
  status: {phase: Cluster in healthy state, conditions: [{type: cnpg.io/hibernation, status: "True", reason: Hibernated, message: asleep}]}
---
name: about to hibernate
want: inProgress
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {annotations: {cnpg.io/hibernation: "on"}}
  spec: {instances: 2}
  status: {phase: Cluster in healthy state, readyInstances: 2}
---
name: about to wake
want: inProgress
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {generation: 1}
  spec: {instances: 2}
  status: {phase: Cluster in healthy state, conditions: [{type: cnpg.io/hibernation, status: "True", reason: Hibernated, message: asleep}]}
---
name: completed
want: ready
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Backup
  metadata: {generation: 1}
  spec: {}
  status: {phase: completed}
---
name: running
want: inProgress
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Backup
  metadata: {generation: 1}
  spec: {}
  status: {phase: running}
---
name: failed
want: failed
says: "no bucket"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Backup
  metadata: {generation: 1}
  spec: {}
  status: {phase: failed, error: no bucket}
---
name: an invalid backup
want: failed
says: "spec.method"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Backup
  metadata: {generation: 1}
  spec: {}
  status: {phase: invalid backup definition, error: spec.method}
---
name: scheduled
want: ready
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: ScheduledBackup
  metadata: {generation: 1}
  spec: {}
  status: {lastCheckTime: "2025-01-01T00:00:00Z"}
---
name: suspended
want: ready
says: "suspended"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: ScheduledBackup
  metadata: {generation: 1}
  spec: {suspend: true}
---
name: no status yet
want: inProgress
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: ScheduledBackup
  metadata: {generation: 1}
  spec: {}
---
name: invalid
want: failed
says: "bad field"
kinds: [ScheduledBackup, Pooler]
object:
  apiVersion: postgresql.cnpg.io/v1
  metadata: {generation: 1}
  spec: {}
  status: {error: bad field}
---
name: active
want: ready
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Pooler
  metadata: {generation: 1}
  spec: {instances: 2}
  status: {phase: active, instances: 2}
---
name: a version without phases
want: ready
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Pooler
  metadata: {generation: 1}
  spec: {instances: 2}
  status: {instances: 2}
---
name: rolling out
want: inProgress
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Pooler
  metadata: {generation: 1}
  spec: {instances: 2}
  status: {phase: active, instances: 3}
---
name: applied
want: ready
kinds: [Database, DatabaseRole, Publication, Subscription]
object:
  apiVersion: postgresql.cnpg.io/v1
  metadata: {generation: 1}
  spec: {}
  status: {applied: true}
---
name: an SQL error is retried
want: inProgress
says: "no such role"
kinds: [Database, DatabaseRole, Publication, Subscription]
object:
  apiVersion: postgresql.cnpg.io/v1
  metadata: {generation: 1}
  spec: {}
  status: {applied: false, message: no such role}
---
name: on a replica cluster
want: ready
kinds: [Database, DatabaseRole, Publication, Subscription]
object:
  apiVersion: postgresql.cnpg.io/v1
  metadata: {generation: 1}
  spec: {}
  status: {message: waiting for the cluster to become primary}
---
name: no status yet
want: inProgress
kinds: [Database, DatabaseRole, Publication, Subscription]
object:
  apiVersion: postgresql.cnpg.io/v1
  metadata: {generation: 1}
  spec: {}
---
name: no status
want: ready
kinds: [ImageCatalog, ClusterImageCatalog, FailoverQuorum, barmancloud.cnpg.io/v1 ObjectStore]
object:
  apiVersion: postgresql.cnpg.io/v1
  metadata: {generation: 1}
  spec: {}
