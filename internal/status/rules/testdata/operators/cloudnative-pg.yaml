- name: Cluster, unrecoverable
  want: error
  says: "no volumes"
  object:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {generation: 1}
    spec: {instances: 2}
    status: {phase: Cluster is unrecoverable and needs manual intervention, phaseReason: no volumes}

- name: Cluster, an invalid definition, perhaps before the update
  want: error
  says: "spec.storage"
  object:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {generation: 2}
    spec: {instances: 2}
    status: {phase: Invalid cluster definition, phaseReason: spec.storage}

- name: Cluster, its image catalog is missing
  want: error
  says: "image catalog"
  object:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {generation: 1}
    spec: {instances: 2}
    status: {phase: Cluster has incomplete or invalid image catalog}

- name: Cluster, a plugin is still starting
  want: inProgress
  says: "unknown plugin"
  object:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {generation: 1}
    spec: {instances: 2}
    status: {phase: Cluster cannot proceed to reconciliation due to an unknown plugin being required}

- name: Backup, an invalid backup, perhaps before the update
  want: error
  says: "spec.method"
  object:
    apiVersion: postgresql.cnpg.io/v1
    kind: Backup
    metadata: {generation: 2}
    spec: {}
    status: {phase: invalid backup definition, error: spec.method}

- name: ScheduledBackup, invalid, perhaps before the update
  want: error
  says: "bad field"
  object: &invalid
    apiVersion: postgresql.cnpg.io/v1
    kind: ScheduledBackup
    metadata: {generation: 2}
    spec: {}
    status: {error: bad field}
- {name: the same Pooler, object: *invalid, set: {kind: Pooler}, want: error}

- name: Pooler, no cluster
  want: inProgress
  says: "no cluster"
  object:
    apiVersion: postgresql.cnpg.io/v1
    kind: Pooler
    metadata: {generation: 1}
    spec: {instances: 2}
    status: {phase: inactive, phaseReason: no cluster, instances: 2}

- name: Pooler, no image
  want: error
  says: "no catalog"
  object:
    apiVersion: postgresql.cnpg.io/v1
    kind: Pooler
    metadata: {generation: 1}
    spec: {}
    status: {phase: failed, phaseReason: no catalog}
