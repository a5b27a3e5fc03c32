name: running
want: ready
says: "Running"
object:
  apiVersion: acid.zalan.do/v1
  kind: postgresql
  metadata: {generation: 1}
  spec: {}
  status: {PostgresClusterStatus: Running}
---
name: updating
want: inProgress
says: "Updating"
object:
  apiVersion: acid.zalan.do/v1
  kind: postgresql
  metadata: {generation: 1}
  spec: {}
  status: {PostgresClusterStatus: Updating}
---
name: invalid
want: failed
says: "Invalid"
object:
  apiVersion: acid.zalan.do/v1
  kind: postgresql
  metadata: {generation: 1}
  spec: {}
  status: {PostgresClusterStatus: Invalid}
---
name: no status
want: ready
kinds: [OperatorConfiguration, PostgresTeam]
object:
  apiVersion: acid.zalan.do/v1
  metadata: {generation: 1}
  spec: {}
