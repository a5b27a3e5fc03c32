- name: postgresql, a failed scan
  want: inProgress
  says: "SyncFailed"
  object:
    apiVersion: acid.zalan.do/v1
    kind: postgresql
    metadata: {generation: 1}
    spec: {}
    status: {PostgresClusterStatus: SyncFailed}

- name: postgresql, update failed
  want: error
  says: "UpdateFailed"
  object:
    apiVersion: acid.zalan.do/v1
    kind: postgresql
    metadata: {generation: 1}
    spec: {}
    status: {PostgresClusterStatus: UpdateFailed}

- name: postgresql, invalid, perhaps before the update
  want: error
  says: "Invalid"
  object:
    apiVersion: acid.zalan.do/v1
    kind: postgresql
    metadata: {generation: 2}
    spec: {}
    status: {PostgresClusterStatus: Invalid}
