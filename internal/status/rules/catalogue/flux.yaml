# Flux
# Source: github.com/fluxcd/source-controller, api/v1 and internal/controller; kustomize-controller, internal/controller and internal/inventory; helm-controller, api/v2, internal/controller and internal/reconcile; image-reflector-controller, internal/controller; notification-controller, api

# Flux retries every error but those that it marks Stalled. HelmRelease v2beta1 has no Stalled, and says so in words.
# A failed reconciliation leaves status.observedGeneration behind, which would hide its conditions from the helpers,
# so the generation of each condition is read here.
# An OCI HelmRepository is only data, with no status, though older controllers gave it a Ready condition.
- &flux
  apiVersion: "*.toolkit.fluxcd.io/*"
  kind: "*"
  failed: >-
    status.conditions.exists(c, c.?observedGeneration.or(status.?observedGeneration).orValue(0) >= metadata.?generation.orValue(0)
    && (c.type == 'Stalled' && c.status == 'True'
    || c.type == 'Ready' && c.status == 'False' && c.message.matches('^(install|upgrade) retries exhausted')))
  # A kind that delivers no release, such as an image scan, passes while it is suspended without a fault.
  paused: >-
    spec.suspend && (apiVersion.matches('^(source|kustomize|helm)[.]')
    || status.conditions.exists(c, c.type == 'Ready' && c.status == 'False' || c.type == 'Stalled' && c.status == 'True')) ? {
    'message': (['it is suspended, so Flux does not reconcile it'] + __object__.?status.?conditions.orValue([])
    .filter(c, c.type == 'Ready' && c.status == 'False').map(c, 'its last error was: ' + c.?message.orValue(''))).join('; '),
    'hint': 'Remove spec.suspend, or run: kubectl patch %s %s -n %s --type merge -p \'{"spec":{"suspend":false}}\''
    .format([kind.lowerAscii(), metadata.name, metadata.?namespace.orValue('default')])} : {}
  # Waiting for a dependency or for a source's first artifact is no error. Health checks can time out on a slow start.
  error: >-
    cel.bind(ready, status.conditions.filter(c, c.type == 'Ready' && c.status == 'False'
    && c.?observedGeneration.or(status.?observedGeneration).orValue(0) >= metadata.?generation.orValue(0))[0],
    cel.bind(reason, ready.?reason.orValue(''),
    reason in ['Progressing', 'DependencyNotReady', 'SourceNotReady', 'NoSourceArtifact', 'HealthCheckCanceled']
    || reason == 'ArtifactFailed' && ready.message.matches('(?i)artifact not found|not ready') ? {} : {
    'message': reason + ': ' + ([ready] + status.conditions.filter(c, c.type == 'Released' && c.status == 'False'))
    .map(c, c.?message.orValue('')).distinct().join('; '),
    'hint': 'Flux tries again, but probably needs a fix. For more, run: flux events --for %s/%s -n %s'
    .format([kind, metadata.name, metadata.?namespace.orValue('default')]),
    'transient': reason == 'HealthCheckFailed'}))
  current: >-
    spec.suspend
    || kind == 'HelmRepository' && spec.type == 'oci' && condition('Ready') == ''
    || condition('Ready') == 'True'
    && ['Reconciling', 'FetchFailed', 'BuildFailed', 'StorageOperationFailed', 'IncludeUnavailable', 'ArtifactOutdated']
    .all(t, condition(t) != 'True')
    && ['SourceVerified', 'Healthy', 'Released'].all(t, condition(t) != 'False')
  message: >-
    cel.bind(listed, __object__.?status.?conditions.orValue([]),
    cel.bind(main, listed.filter(c, c.type == 'Stalled' && c.status == 'True' || c.type == 'Ready' && c.status != 'True'),
    cel.bind(shown, size(main) > 0 ? main + listed.filter(c, c.type == 'Released' && c.status == 'False') : listed.filter(c,
    c.status == 'True' && (c.type.endsWith('Failed') || c.type in ['Reconciling', 'IncludeUnavailable', 'ArtifactOutdated'])
    || c.status == 'False' && c.type in ['SourceVerified', 'Healthy', 'Released']),
    (spec.?suspend.orValue(false) ? 'suspended: ' : '')
    + (size(shown) > 0 ? shown.map(c, c.?message.orValue('')).distinct().join('; ') : conditionMessage('Ready')))))

- <<: *flux
  apiVersion: source.toolkit.fluxcd.io/v1
  revision: "{'applied': __object__.?status.?artifact.?revision.orValue(''), 'fromGit': kind == 'GitRepository', 'blocked': true}"
  children: >-
    kind == 'HelmChart'
    ? [{'group': 'source.toolkit.fluxcd.io', 'kind': spec.sourceRef.kind, 'name': spec.sourceRef.name, 'role': 'source'}] : []

- <<: *flux
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  # The outcome of an attempt is out of date once the source holds another revision. Other errors come before the attempt.
  inProgress: >-
    !has(spec.sourceRef) || !(conditionReason('Ready')
    in ['ReconciliationSucceeded', 'ReconciliationFailed', 'BuildFailed', 'PruneFailed', 'HealthCheckFailed']) ? ''
    : cel.bind(fetched, child(spec.sourceRef.kind, spec.sourceRef.name).?status.?artifact.?revision.orValue(''),
    fetched in ['', status.?lastAttemptedRevision.orValue('')] ? '' : 'Flux has fetched ' + fetched + ', and has not applied it yet')
  # A path that the artifact lacks is found before lastAttemptedRevision is set.
  # An OCI artifact can name the commit that it was built from, as its origin.
  revision: >-
    cel.bind(applied, status.?lastAppliedRevision.orValue(''),
    cel.bind(attempted, status.?conditions.orValue([]).exists(c, c.type == 'Ready' && c.?message.orValue('').contains('path not found'))
    ? child(spec.sourceRef.kind, spec.sourceRef.name).?status.?artifact.?revision.orValue('')
    : status.?lastAttemptedRevision.orValue(''), {
    'applied': [applied, status.?lastAppliedOriginRevision.orValue('')].filter(r, r != '').join(', '),
    'attempted': attempted == applied ? '' : attempted,
    'earlier': status.?history.orValue([]).map(h, h.?metadata.?revision.orValue('')).filter(r, !(r in [applied, attempted])),
    'fromGit': spec.sourceRef.kind == 'GitRepository',
    'sources': [spec.sourceRef.kind + ' ' + spec.sourceRef.?namespace.orValue(metadata.?namespace.orValue('')) + '/' + spec.sourceRef.name],
    'blocked': status.?conditions.orValue([]).exists(c, c.type == 'Ready' && c.status == 'False' && !c.?message.orValue('').contains('path not found')
    && c.?reason.orValue('') in ['ArtifactFailed', 'AccessDenied', 'InvalidCELExpression', 'FeatureGateDisabled']),
    'waiting': status.?conditions.orValue([]).filter(c, c.?reason.orValue('') == 'DependencyNotReady')[?0].?message.orValue('')}))
  # Until the attempted revision has been applied, the inventory's objects are those of the release before.
  # An entry's id is namespace_name_group_kind, with __ for a colon in the name. A Job's TTL may have removed it.
  children: >-
    [{'group': 'source.toolkit.fluxcd.io', 'kind': spec.sourceRef.kind, 'name': spec.sourceRef.name,
    'namespace': spec.sourceRef.?namespace.orValue(''), 'role': 'source'}]
    + spec.?dependsOn.orValue([]).filter(d, __object__.?status.?conditions.orValue([]).exists(c, c.?reason.orValue('') == 'DependencyNotReady'))
    .map(d, {'apiVersion': apiVersion, 'kind': kind, 'name': d.name, 'namespace': d.?namespace.orValue(''), 'role': 'source'})
    + cel.bind(s, __object__.?status.orValue({}),
    cel.bind(attempted, s.?lastAttemptedRevision.orValue(''),
    cel.bind(current, s.?conditions.orValue([])
    .filter(c, c.?observedGeneration.or(s.?observedGeneration).orValue(0) >= metadata.?generation.orValue(0)),
    size(current) > 0 && (attempted == s.?lastAppliedRevision.orValue('')
    || s.?history[?0].orValue({}).?metadata.?revision.orValue('') == attempted
    && s.history[0].lastReconciledStatus == 'HealthCheckFailed'
    || current.exists(c, c.type == 'Ready' && c.?reason.orValue('') == 'HealthCheckFailed'
    || c.type == 'Healthy' && c.?message.orValue('').contains(attempted)))
    ? s.?inventory.?entries.orValue([]).map(e, e.id.split('_')).map(id, {
    'namespace': id[0], 'name': id.slice(1, size(id) - 2).join('_').replace('__', ':'),
    'group': id[size(id) - 2], 'kind': id[size(id) - 1],
    'optional': id[size(id) - 1] == 'Job', 'remote': has(spec.kubeConfig)})
    : [])))

- <<: *flux
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  # The outcome of a Helm action is out of date once the source holds another chart. An OCI tag spells + as _.
  # An action that was under way when the spec changed writes its outcome under the new generation.
  inProgress: >-
    !status.?conditions.orValue([]).exists(c, c.type == 'Ready' && c.?reason.orValue('').matches('^(Install|Upgrade|Test|Rollback|Uninstall)'))
    || !has(status.lastAttemptedRevision) ? ''
    : status.?lastAttemptedGeneration.orValue(metadata.?generation.orValue(0)) < metadata.?generation.orValue(0) && !spec.?suspend.orValue(false)
    ? 'Flux has not attempted generation ' + string(metadata.generation) + ' yet'
    : cel.bind(fetched, (has(spec.chartRef) ? child(spec.chartRef.kind, spec.chartRef.name)
    : child('HelmChart', metadata.namespace + '-' + metadata.name)).?status.?artifact.?revision.orValue(''),
    fetched == '' || (fetched.contains(':') ? fetched.endsWith(status.?lastAttemptedRevisionDigest.orValue(''))
    : fetched.replace('_', '+').replace('v', '') == status.lastAttemptedRevision.replace('v', ''))
    ? '' : 'Flux has fetched the chart ' + fetched + ', and has not released it yet')
  revision: >-
    cel.bind(history, status.?history.orValue([]), {
    'applied': history.filter(h, h.status == 'deployed')[?0].?chartVersion.or(status.?lastAppliedRevision).orValue(''),
    'attempted': status.?lastAttemptedRevision.orValue(''),
    'earlier': history.filter(h, h.status == 'superseded').map(h, h.chartVersion),
    'fromGit': spec.?chart.?spec.?sourceRef.?kind.orValue('') == 'GitRepository'
    && spec.chart.spec.?reconcileStrategy.orValue('') == 'Revision',
    'rolledBack': conditionReason('Ready') == 'RollbackSucceeded',
    'blocked': status.?conditions.orValue([]).exists(c, c.type == 'Ready' && c.status == 'False'
    && c.?reason.orValue('') in ['ArtifactFailed', 'AccessDenied', 'ValuesError', 'InvalidCELExpression']),
    'waiting': status.?conditions.orValue([]).filter(c, c.?reason.orValue('') == 'DependencyNotReady')[?0].?message.orValue('')})
  # The inventory and the history are written only when a Helm action ends. While it waits, Flux's labels find the workloads.
  children: >-
    cel.bind(s, __object__.?status.orValue({}),
    (has(spec.chartRef)
    ? [{'group': 'source.toolkit.fluxcd.io', 'kind': spec.chartRef.kind, 'name': spec.chartRef.name,
    'namespace': spec.chartRef.?namespace.orValue(''), 'role': 'source'}]
    : [{'group': 'source.toolkit.fluxcd.io', 'kind': 'HelmChart', 'name': metadata.namespace + '-' + metadata.name,
    'namespace': spec.chart.spec.sourceRef.?namespace.orValue(''), 'role': 'source', 'optional': true}])
    + spec.?dependsOn.orValue([]).filter(d, __object__.?status.?conditions.orValue([]).exists(c, c.?reason.orValue('') == 'DependencyNotReady'))
    .map(d, {'apiVersion': apiVersion, 'kind': kind, 'name': d.name, 'namespace': d.?namespace.orValue(''), 'role': 'source'})
    + (s.?lastAttemptedGeneration.or(s.?observedGeneration).orValue(0) < metadata.generation ? []
    : ['Deployment', 'StatefulSet', 'DaemonSet'].map(workload, {
    'group': 'apps', 'kind': workload, 'namespace': spec.?targetNamespace.orValue(''), 'remote': has(spec.kubeConfig),
    'selector': 'helm.toolkit.fluxcd.io/name=%s,helm.toolkit.fluxcd.io/namespace=%s'.format([metadata.name, metadata.namespace])})
    + (condition('Ready') != 'True' ? []
    : has(s.inventory) ? s.inventory.entries.map(e, e.id.split('_')).map(id, {
    'namespace': id[0], 'name': id.slice(1, size(id) - 2).join('_').replace('__', ':'),
    'group': id[size(id) - 2], 'kind': id[size(id) - 1],
    'optional': id[size(id) - 1] == 'Job', 'remote': has(spec.kubeConfig)})
    : size(s.?history.orValue([])) == 0 ? []
    : [{'role': 'helmRelease', 'name': s.history[0].name, 'namespace': s.?storageNamespace.orValue(''), 'remote': has(spec.kubeConfig)}])))

# From v1beta3 these have no status. A controller that still reports on them marks them with a finalizer.
- &notification
  apiVersion: notification.toolkit.fluxcd.io/v1beta3
  kind: Alert
  failed: condition('Stalled') == 'True'
  current: >-
    condition('Ready') == 'True' && condition('Reconciling') != 'True'
    || condition('Ready') == ''
    && (!apiVersion.matches('/v1beta[12]$') || spec.suspend || size(metadata.?finalizers.orValue([])) == 0)
  message: "condition('Stalled') == 'True' ? conditionMessage('Stalled') : conditionMessage('Ready')"
- {<<: *notification, kind: Provider}
