name: issued
want: ready
kinds: [Certificate, CertificateRequest, Issuer, ClusterIssuer]
object:
  apiVersion: cert-manager.io/v1
  metadata: {generation: 2}
  status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}]}
---
name: ready only for the generation before
want: inProgress
kinds: [Certificate, Issuer, ClusterIssuer]
object:
  apiVersion: cert-manager.io/v1
  metadata: {generation: 2}
  status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}]}
---
name: no status yet
want: inProgress
says: has not written a status
kinds: [Certificate, CertificateRequest, acme.cert-manager.io/v1 Order, acme.cert-manager.io/v1 Challenge]
object: {apiVersion: cert-manager.io/v1}
---
name: issuance failed
want: failed
says: the order for shop.example is invalid
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  status:
    conditions:
      - {type: Ready, status: "False", reason: DoesNotExist}
      - {type: Issuing, status: "False", reason: Failed, message: the order for shop.example is invalid}
---
name: a failed renewal leaves a valid certificate
want: ready
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  status: {conditions: [{type: Ready, status: "True"}, {type: Issuing, status: "False", reason: Failed}]}
---
name: request denied
want: failed
says: no policy allows it
object:
  apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  status: {conditions: [{type: Denied, status: "True", message: no policy allows it}]}
---
name: validated
want: ready
kinds: [Order, Challenge]
object: {apiVersion: acme.cert-manager.io/v1, status: {state: valid}}
---
name: refused by the ACME server
want: failed
says: "invalid: wrong TXT record"
kinds: [Order, Challenge]
object: {apiVersion: acme.cert-manager.io/v1, status: {state: invalid, reason: wrong TXT record}}
