- name: KeycloakRealmImport, the Job may try again
  want: error
  says: "Import Job failed"
  object:
    apiVersion: k8s.keycloak.org/v2alpha1
    kind: KeycloakRealmImport
    metadata: {generation: 1}
    spec: {}
    status: {conditions: [{type: Done, status: "False"}, {type: HasErrors, status: "True", message: Import Job failed}]}

- name: KeycloakRealmImport, the server is starting
  want: inProgress
  says: "Deployment not yet ready"
  object:
    apiVersion: k8s.keycloak.org/v2alpha1
    kind: KeycloakRealmImport
    metadata: {generation: 1}
    spec: {}
    status: {conditions: [{type: Done, status: "False"}, {type: HasErrors, status: "True", message: Deployment not yet ready}]}
