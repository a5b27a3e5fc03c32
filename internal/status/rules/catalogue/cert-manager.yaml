# cert-manager
# Source: github.com/cert-manager/cert-manager, pkg/apis/certmanager/v1, pkg/apis/acme/v1, pkg/controller/certificates and pkg/controller/certificaterequests

# After a failed issuance, cert-manager waits an hour before it tries again. It then sets Issuing to False, with whatever
# reason the issuer or the approver gave. With server-side apply, a success sets it to False too. A renewal leaves Ready true.
- apiVersion: cert-manager.io/v1
  kind: Certificate
  current: condition('Ready') == 'True'
  failed: condition('Ready') != 'True' && condition('Issuing') == 'False' && conditionReason('Issuing') != 'Issued'
  # A request is named for the revision that it will become. It is only read, because a failed one can be left from an
  # earlier spec, and cert-manager copies a failure that counts to the Certificate.
  children: >-
    [{'kind': 'Secret', 'name': spec.secretName, 'role': 'produces'}]
    + (condition('Ready') == 'True' ? [] : [
    {'group': spec.issuerRef.?group.orValue('') == '' ? 'cert-manager.io' : spec.issuerRef.group,
    'kind': spec.issuerRef.?kind.orValue('') == '' ? 'Issuer' : spec.issuerRef.kind, 'name': spec.issuerRef.name, 'role': 'source'},
    {'group': 'cert-manager.io', 'kind': 'CertificateRequest', 'role': 'reads',
    'name': metadata.name + '-' + string(__object__.?status.?revision.orValue(0) + 1)}])
  error: >-
    condition('Ready') == 'True' || condition('Issuing') != 'True' ? {}
    : cel.bind(request, child('CertificateRequest', metadata.name + '-' + string(status.?revision.orValue(0) + 1)),
    cel.bind(said, request.?status.?conditions.orValue([]).filter(c, c.type == 'Ready' && c.reason == 'Pending')[0].message,
    said.matches('^Referenced ".*" not found') && request.value().spec.issuerRef.name == spec.issuerRef.name
    ? {'message': said, 'hint': 'Create the issuer, or fix issuerRef. A ClusterIssuer needs `kind: ClusterIssuer` there.'} : {}))
  message: >-
    condition('Ready') == 'True' || condition('Issuing') == '' ? conditionMessage('Ready')
    : ([conditionMessage('Issuing')] + (condition('Issuing') != 'True' ? []
    : child('CertificateRequest', metadata.name + '-' + string(status.?revision.orValue(0) + 1))
    .?status.?conditions.orValue([]).filter(c, c.type == 'Ready').map(c, c.?message.orValue('')))).join('; ')

- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  error: "conditionMessage('Ready').matches('^Referenced \".*\" not found')"
  current: condition('Ready') == 'True'
  failed: >-
    conditionReason('Ready') in ['Failed', 'Denied'] || condition('Denied') == 'True' || condition('InvalidRequest') == 'True'
  message: "condition('Denied') == 'True' ? conditionMessage('Denied') : conditionMessage('Ready')"

# An issuer is checked again with a short back-off, so no state of it is final.
- &issuer
  apiVersion: cert-manager.io/v1
  kind: Issuer
  error: condition('Ready') == 'False'
  current: condition('Ready') == 'True'
  message: conditionMessage('Ready')
- {<<: *issuer, kind: ClusterIssuer}

- &acme
  apiVersion: acme.cert-manager.io/v1
  kind: Order
  current: status.state == 'valid'
  failed: status.state in ['invalid', 'expired', 'errored']
  message: "status.state + ': ' + status.?reason.orValue('')"
- {<<: *acme, kind: Challenge}
