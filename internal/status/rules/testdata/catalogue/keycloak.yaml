name: ready, with a warning
want: ready
object:
  apiVersion: k8s.keycloak.org/v2alpha1
  kind: Keycloak
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}, {type: HasErrors, status: "False", message: warning}, {type: RollingUpdate, status: "False"}, {type: RecreateUpdateUsed, status: "True"}]}
---
name: ready beside an error
want: inProgress
says: "no Secret"
object:
  apiVersion: k8s.keycloak.org/v2alpha1
  kind: Keycloak
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}, {type: HasErrors, status: "True", message: no Secret}]}
---
name: ready during a rollout
want: inProgress
says: "rolling"
object:
  apiVersion: k8s.keycloak.org/v2alpha1
  kind: Keycloak
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}, {type: RollingUpdate, status: "True", message: rolling}]}
---
name: ready only for the generation before
want: inProgress
object:
  apiVersion: k8s.keycloak.org/v2alpha1
  kind: Keycloak
  metadata: {generation: 2}
  spec: {}
  status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}]}
---
name: starting
want: inProgress
says: "more replicas"
object:
  apiVersion: k8s.keycloak.org/v2alpha1
  kind: Keycloak
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Ready, status: "False", message: more replicas}]}
---
name: boolean statuses
want: ready
kinds: [Keycloak, KeycloakRealmImport]
object:
  apiVersion: k8s.keycloak.org/v2alpha1
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Ready, status: true}, {type: Done, status: true}, {type: HasErrors, status: false}]}
---
name: boolean statuses, with an error
want: inProgress
kinds: [Keycloak, KeycloakRealmImport]
object:
  apiVersion: k8s.keycloak.org/v2alpha1
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Ready, status: true}, {type: Done, status: true}, {type: HasErrors, status: true}]}
---
name: imported
want: ready
object:
  apiVersion: k8s.keycloak.org/v2alpha1
  kind: KeycloakRealmImport
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Done, status: "True"}, {type: HasErrors, status: "False"}]}
---
name: the server is starting
want: inProgress
says: "Deployment not yet ready"
object:
  apiVersion: k8s.keycloak.org/v2alpha1
  kind: KeycloakRealmImport
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Done, status: "False"}, {type: HasErrors, status: "True", message: Deployment not yet ready}]}
---
name: synced
want: ready
kinds: [KeycloakOIDCClient, KeycloakSAMLClient]
object:
  apiVersion: k8s.keycloak.org/v2alpha1
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: HasErrors, status: "False"}]}
---
name: refused
want: inProgress
says: "no realm"
kinds: [KeycloakOIDCClient, KeycloakSAMLClient]
object:
  apiVersion: k8s.keycloak.org/v2alpha1
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: HasErrors, status: "True", message: no realm}]}
---
name: no status yet
want: inProgress
kinds: [KeycloakOIDCClient, KeycloakSAMLClient]
object:
  apiVersion: k8s.keycloak.org/v2alpha1
  metadata: {generation: 1}
  spec: {}
---
name: reconciling is healthy
want: ready
kinds: [Keycloak, KeycloakBackup, KeycloakClient, KeycloakRealm]
object:
  apiVersion: keycloak.org/v1alpha1
  metadata: {generation: 1}
  spec: {}
  status: {phase: reconciling, ready: true}
---
name: failing
want: inProgress
says: "no login"
kinds: [Keycloak, KeycloakBackup, KeycloakClient, KeycloakRealm, KeycloakUser]
object:
  apiVersion: keycloak.org/v1alpha1
  metadata: {generation: 1}
  spec: {}
  status: {phase: failing, ready: false, message: no login}
---
name: reconciled
want: ready
object:
  apiVersion: keycloak.org/v1alpha1
  kind: KeycloakUser
  metadata: {generation: 1}
  spec: {}
  status: {phase: reconciled}
