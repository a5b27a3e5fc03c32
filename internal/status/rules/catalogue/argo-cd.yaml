# Argo CD
# Source: github.com/argoproj/argo-cd, pkg/apis/application/v1alpha1, controller, applicationset/controllers and applicationset/progressivesync

- apiVersion: argoproj.io/v1alpha1
  kind: Application
  # There is no observedGeneration, but sync.comparedTo repeats the sources that the status speaks of. It drops nulls and
  # empty values, so whole sources cannot be compared: these are the fields that a release changes.
  inProgress: >-
    has(status.operationState) && status.operationState.phase in ['Running', 'Terminating']
    || metadata.?annotations[?'argocd.argoproj.io/refresh'].hasValue()
    || has(__object__.operation)
    || has(status.sync.comparedTo) && !has(spec.sourceHydrator) && cel.bind(seen, status.sync.comparedTo,
    cel.bind(many, size(spec.?sources.orValue([])) > 0,
    cel.bind(wanted, many ? spec.sources : [spec.source],
    cel.bind(got, many ? seen.?sources.orValue([]) : [seen.?source.orValue({})],
    spec.?destination.?namespace.orValue('') != seen.?destination.?namespace.orValue('')
    || size(wanted) != size(got)
    || !wanted.all(i, w, cel.bind(g, got[i],
    ['repoURL', 'path', 'chart', 'targetRevision'].all(f, w[?f].orValue('') == g[?f].orValue(''))
    && w.?kustomize.?images.orValue([]) == g.?kustomize.?images.orValue([])
    && w.?helm.?values.orValue('') == g.?helm.?values.orValue('')
    && w.?helm.?valueFiles.orValue([]) == g.?helm.?valueFiles.orValue([])
    && w.?helm.?parameters.orValue([]).map(p, p.?value.orValue('')) == g.?helm.?parameters.orValue([]).map(p, p.?value.orValue(''))
    && cel.bind(values, g.?helm.?valuesObject.orValue({}), w.?helm.?valuesObject.orValue({}).all(a, x,
    type(x) != map ? x == null || type(x) == list || values[?a] == optional.of(x) : x.all(b, y,
    type(y) != map ? y == null || type(y) == list || values[?a][?b] == optional.of(y) : y.all(c, z,
    z == null || type(z) in [map, list] || values[?a][?b][?c] == optional.of(z)))))))))))
  # A sync ends as Failed or Error only when its retries are used up, and the same revision is not synced again. That holds
  # for a failed hook too, which can leave the application Synced and Healthy. Other errors are looked at on each refresh.
  failed: >-
    status.operationState.phase in ['Failed', 'Error']
    && (status.?conditions.orValue([]).exists(c, c.type == 'SyncError')
    || cel.bind(result, status.operationState.syncResult,
    size(spec.?sources.orValue([])) > 0
    ? result.revisions == status.sync.revisions && result.sources == status.sync.comparedTo.sources
    : result.revision == status.sync.revision && result.source == status.sync.comparedTo.source))
  # Suspended is what a suspended CronJob gives, but also a Rollout that waits half way through its steps.
  current: >-
    status.sync.status == 'Synced'
    && (status.health.status == 'Healthy' || status.health.status == 'Suspended'
    && !status.?resources.orValue([]).exists(r, r.kind == 'Rollout' && r.?health.?status.orValue('Suspended') == 'Suspended'))
    && !status.?conditions.orValue([]).exists(c, c.type.endsWith('Error'))
    && !(has(spec.sourceHydrator) && status.?sourceHydrator.?currentOperation.?phase.orValue('') in ['Hydrating', 'Failed'])
  error: >-
    {'message': status.conditions.filter(c, c.type.endsWith('Error')).map(c, c.type + ': ' + c.?message.orValue('')).join('; '),
    'hint': 'Argo CD tries again at each refresh, but probably needs a fix. For more, run: argocd app get ' + metadata.name}
  paused: >-
    status.sync.status == 'OutOfSync' && !has(__object__.operation)
    && !(status.?operationState.?phase.orValue('') in ['Running', 'Terminating'])
    && !(has(spec.syncPolicy) && has(spec.syncPolicy.automated) && spec.syncPolicy.automated.?enabled.orValue(true))
    && !status.?conditions.orValue([]).exists(c, c.type.endsWith('Error')) ? {
    'message': 'it is OutOfSync, and has no automated sync',
    'hint': 'To sync it, run: argocd app sync ' + metadata.name, 'transient': true} : {}
  # A commit that changes none of the resources is Synced with no operation. A revision is written as target@commit, so
  # that a tag matches too. A rollback is a sync to an older entry of the history, which leaves the application OutOfSync.
  revision: >-
    cel.bind(synced, status.sync.status == 'Synced' && !(status.?operationState.?phase.orValue('') in ['Running', 'Terminating']),
    cel.bind(spelled, ([{'revision': status.sync.?revision.orValue(''), 'revisions': status.sync.?revisions.orValue([]),
    'source': status.sync.?comparedTo.?source.orValue({}), 'sources': status.sync.?comparedTo.?sources.orValue([])}]
    + status.?history.orValue([]).reverse()).map(entry,
    cel.bind(many, size(entry.?revisions.orValue([])) > 0,
    (many ? entry.revisions : [entry.?revision.orValue('')]).transformList(i, revision,
    cel.bind(target, (many ? entry.?sources[?i] : entry.?source).?targetRevision.orValue(''),
    revision.matches('^([0-9a-f]{40,}|sha256:.*)$') && target != '' && !revision.startsWith(target) ? target + '@' + revision : revision))
    .join(', '))),
    cel.bind(applied, synced ? spelled[0] : spelled[?1].orValue(''),
    cel.bind(earlier, spelled.slice(1, size(spelled)).filter(r, r != applied), {
    'applied': applied, 'attempted': spelled[0], 'earlier': earlier,
    'fromGit': (size(spec.?sources.orValue([])) > 0 ? spec.sources : [spec.?source.orValue({})]).exists(s, !has(s.chart))
    && !spelled[0].contains('sha256:'),
    'rolledBack': !synced && spelled[?2].orValue('') == spelled[0] && spelled.slice(2, size(spelled)).exists(r, r == applied)
    && applied != spelled[0]}))))
  # A resource that is OutOfSync is still that of the release before. Hooks come and go, and a Job's TTL may remove it.
  children: >-
    status.resources.filter(r, r.?status.orValue('') == 'Synced' && !r.?hook.orValue(false) && !r.?requiresPruning.orValue(false))
    .map(r, {'group': r.?group.orValue(''), 'kind': r.kind, 'namespace': r.?namespace.orValue(''), 'name': r.name,
    'optional': r.kind == 'Job',
    'remote': spec.destination.?name.orValue('') != 'in-cluster'
    && !spec.destination.?server.orValue('').matches('^https://kubernetes[.]default[.]svc([.]cluster[.]local)?(:443)?/?$')})
  message: >-
    (['when last compared: ' + status.?sync.?status.orValue('Unknown') + ', ' + status.?health.?status.orValue('Unknown')]
    + status.?conditions.orValue([]).filter(c, c.type.endsWith('Error')).map(c, c.type + ': ' + c.?message.orValue(''))
    + [status.?operationState.orValue({}), status.?sourceHydrator.?currentOperation.orValue({})]
    .filter(o, o.?phase.orValue('') in ['Running', 'Terminating', 'Hydrating', 'Failed', 'Error'])
    .map(o, 'operation ' + o.phase + ': ' + o.?message.orValue(''))).join('; ')

# Generators and templates are tried again after any error. The set says nothing of its Applications' health,
# except in a rolling sync.
- apiVersion: argoproj.io/v1alpha1
  kind: ApplicationSet
  error: "condition('ErrorOccurred') == 'True' ? conditionMessage('ErrorOccurred') : ''"
  current: >-
    condition('ResourcesUpToDate') == 'True' && condition('ParametersGenerated') != 'False'
    && ['ErrorOccurred', 'InvalidRolloutConfig', 'RolloutProgressing'].all(t, condition(t) != 'True')
  message: >-
    conditionMessage((['ErrorOccurred', 'InvalidRolloutConfig', 'RolloutProgressing'].filter(t, condition(t) == 'True')
    + [condition('ParametersGenerated') == 'False' ? 'ParametersGenerated' : 'ResourcesUpToDate'])[0])

- {apiVersion: argoproj.io/v1alpha1, kind: AppProject, current: "true"}
