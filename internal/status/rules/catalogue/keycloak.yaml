# Keycloak
# Source: github.com/keycloak/keycloak-operator, keycloak/keycloak

# Ready can stay true beside HasErrors and RollingUpdate. Every error is retried.
# Old versions write a condition's status as a boolean, so these rules read the list themselves.
# Checked against keycloak/operator/…/KeycloakStatusAggregator.java
- apiVersion: k8s.keycloak.org/v2alpha1
  kind: Keycloak
  current: >-
    (condition('Ready') == 'True' || status.conditions.exists(c, c.type == 'Ready' && c.status == true))
    && !status.conditions.exists(c, c.type in ['HasErrors', 'RollingUpdate'] && c.status in ['True', true])
  message: >-
    status.conditions.filter(c, c.type in ['HasErrors', 'RollingUpdate'] && c.status in ['True', true]
      || c.type == 'Ready' && c.status in ['False', false]).map(c, c.?message.orValue(c.type)).join('; ')

# "Import Job failed" appears after the Job's first failed pod, while the Job still has tries left.
# HasErrors is also true while the server is only starting.
# Checked against keycloak/operator/…/KeycloakRealmImportController.java
- apiVersion: k8s.keycloak.org/v2alpha1
  kind: KeycloakRealmImport
  current: >-
    (condition('Done') == 'True' || status.conditions.exists(c, c.type == 'Done' && c.status == true))
    && !status.conditions.exists(c, c.type == 'HasErrors' && c.status in ['True', true])
  error: condition('HasErrors') == 'True' && conditionMessage('HasErrors').contains('Import Job failed')
  message: >-
    status.conditions.filter(c, c.type != 'Done' && c.status in ['True', true]).map(c, c.?message.orValue(c.type)).join('; ')

# HasErrors is a client's only condition.
# Checked against keycloak/operator/…/KeycloakClientBaseController.java
- &client
  apiVersion: k8s.keycloak.org/v2alpha1
  kind: KeycloakOIDCClient
  current: condition('HasErrors') == 'False'
  message: conditionMessage('HasErrors')
- {<<: *client, kind: KeycloakSAMLClient}

# The operator for the WildFly distribution calls its healthy phase `reconciling`, and retries `failing`.
# Checked against keycloak-operator/pkg/apis/keycloak/v1alpha1/keycloak_types.go
- &legacy
  apiVersion: keycloak.org/v1alpha1
  kind: Keycloak
  current: status.ready && status.phase != 'failing'
  message: "status.phase + ': ' + status.?message.orValue('')"
# Checked against keycloak-operator/pkg/apis/keycloak/v1alpha1/keycloakbackup_types.go
- {<<: *legacy, kind: KeycloakBackup}
# Checked against keycloak-operator/pkg/apis/keycloak/v1alpha1/keycloakclient_types.go
- {<<: *legacy, kind: KeycloakClient}
# Checked against keycloak-operator/pkg/apis/keycloak/v1alpha1/keycloakrealm_types.go
- {<<: *legacy, kind: KeycloakRealm}
# Checked against keycloak-operator/pkg/apis/keycloak/v1alpha1/keycloakuser_types.go
- {<<: *legacy, kind: KeycloakUser, current: status.phase == 'reconciled'}
