# Zalando Postgres Operator
# Source: github.com/zalando/postgres-operator

# The repair scan retries a failed create or update, by default within five minutes. Invalid is not retried, but it names
# no generation. SyncFailed comes from a periodic scan and not from the change of a spec, and the next scan can clear it.
# Checked against postgres-operator/pkg/controller/postgresql.go
- apiVersion: acid.zalan.do/v1
  kind: postgresql
  current: status.PostgresClusterStatus == 'Running'
  failed: metadata.generation == 1 && status.PostgresClusterStatus == 'Invalid'
  error: status.PostgresClusterStatus in ['Invalid', 'CreateFailed', 'UpdateFailed']
  message: status.PostgresClusterStatus
  # By default the operator sets no owner references.
  children: >-
    [{'group': 'apps', 'kind': 'StatefulSet', 'selector': 'application=spilo,cluster-name=' + metadata.name},
    {'group': 'apps', 'kind': 'Deployment', 'selector': 'application=db-connection-pooler,cluster-name=' + metadata.name}]

# Checked against postgres-operator/pkg/apis/acid.zalan.do/v1/operator_configuration_type.go
- {apiVersion: acid.zalan.do/v1, kind: OperatorConfiguration, current: "true"}
# Checked against postgres-operator/pkg/apis/acid.zalan.do/v1/postgres_team_type.go
- {apiVersion: acid.zalan.do/v1, kind: PostgresTeam, current: "true"}
