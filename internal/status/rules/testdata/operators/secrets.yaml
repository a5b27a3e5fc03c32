# The Certificates are trimmed from what cert-manager wrote on a test cluster.
- name: a Certificate's issuer is missing
  object: &certificate
    apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: web, namespace: shop, generation: 1}
    spec: {secretName: web-tls, issuerRef: {name: letsencrypt}}
    status:
      conditions:
        - {type: Issuing, status: "True", reason: DoesNotExist, message: Issuing certificate as Secret does not exist, observedGeneration: 1}
        - &notReady {type: Ready, status: "False", reason: DoesNotExist, message: Issuing certificate as Secret does not exist, observedGeneration: 1}
  children: &pending
    - kind: CertificateRequest
      metadata: {name: web-1}
      spec: {issuerRef: {name: letsencrypt}}
      status: {conditions: [{type: Ready, status: "False", reason: Pending, message: 'Referenced "Issuer" not found: issuer.cert-manager.io "letsencrypt" not found'}]}
  want: error
  says: letsencrypt
  references: [produces Secret shop/web-tls, source Issuer.cert-manager.io shop/letsencrypt, reads CertificateRequest.cert-manager.io shop/web-1]
- {name: its issuerRef has been fixed, object: *certificate, set: {spec.issuerRef.name: internal}, children: *pending, want: inProgress}
- name: its order is pending
  object: *certificate
  set: {status.revision: 2}
  children: [{kind: CertificateRequest, metadata: {name: web-3}, status: {conditions: [{type: Ready, status: "False", reason: Pending, message: Waiting on an order}]}}]
  want: inProgress
  says: Waiting on an order
- name: an approver has denied it
  object: *certificate
  set: {status.conditions: [*notReady, {type: Issuing, status: "False", reason: policy.cert-manager.io, message: not allowed by policy}]}
  want: failed
  says: not allowed by policy
- {name: it has just been issued, object: *certificate, set: {status.conditions: [*notReady, {type: Issuing, status: "False", reason: Issued}]}, want: inProgress}
- {name: it is ready whatever its issuer says, object: *certificate, set: {status.conditions: [{type: Ready, status: "True"}]}, want: ready, references: [produces Secret shop/web-tls]}
- {name: an Issuer is not ready, object: *certificate, set: {kind: Issuer}, want: error}

- name: an ExternalSecret's provider fails
  object: &external
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata: {name: db, namespace: shop}
    spec: {secretStoreRef: {name: vault}}
    status: {conditions: [{type: Ready, status: "False", reason: SecretSyncedError, message: could not get secret data from provider}]}
  want: error
  references: [produces Secret shop/db, source SecretStore.external-secrets.io shop/vault]
- {name: it names its Secret, object: *external, set: {spec.target.name: login, status: null}, want: inProgress, references: [produces Secret shop/login]}
- {name: it only merges, object: *external, set: {spec.target.creationPolicy: Merge, status: null}, want: inProgress, references: []}

- name: a SealedSecret cannot be written
  object:
    apiVersion: bitnami.com/v1alpha1
    kind: SealedSecret
    metadata: {name: db, namespace: shop}
    status: {conditions: [{type: Synced, status: "False", message: exceeded quota}]}
  want: error
  references: [produces Secret shop/db]
