# Flagger
# Source: github.com/fluxcd/flagger, pkg/apis/flagger/v1beta1, pkg/canary and pkg/controller

# A failed canary is rolled back, and runs again only for a new revision of its target.
# A suspended one is ready unless it stopped in the middle of an analysis.
- apiVersion: flagger.app/v1beta1
  kind: Canary
  # The Canary owns its primary, which is judged for that reason. It does not exist until Flagger has made it.
  children: >-
    cel.bind(target, spec.targetRef, target.kind in ['Deployment', 'DaemonSet']
    ? [{'group': 'apps', 'kind': target.kind, 'name': target.name, 'parks': true},
    {'group': 'apps', 'kind': target.kind, 'name': target.name + '-primary', 'role': 'reads'}] : [])
  # The status names no generation, and Flagger looks at the target only once an interval. So a final phase is checked
  # against the primary, whose template is the target's but for a -primary suffix on labels and the names of ConfigMaps and
  # Secrets, a flagger-id annotation, and the node selector that parks a DaemonSet.
  # A failure is about an earlier release if the target rolled out again more than 10 s after it. Scaling it down takes less.
  inProgress: >-
    !(__object__.?status.?phase.orValue('') in ['Initialized', 'Succeeded', 'Failed'])
    || !(spec.?targetRef.?kind.orValue('') in ['Deployment', 'DaemonSet']) ? ''
    : cel.bind(target, child(spec.targetRef.kind, spec.targetRef.name),
    cel.bind(primary, child(spec.targetRef.kind, spec.targetRef.name + '-primary'),
    !target.hasValue() ? ''
    : !primary.hasValue() ? (status.phase == 'Succeeded' ? 'Flagger has not made ' + spec.targetRef.name + '-primary yet' : '')
    : cel.bind(wanted, target.value().spec.template, cel.bind(running, primary.value().spec.template,
    [wanted, running].map(t, [t.?metadata.?labels.orValue({}),
    t.spec.transformMap(k, v, k != 'nodeSelector', v),
    t.spec.?nodeSelector.orValue({}).transformMap(k, v, k != 'flagger.app/scale-to-zero', v)])
    .map(parts, json.parse(json.encode(parts).replace('-primary', '')).value()).distinct().size() == 1
    && wanted.?metadata.?annotations.orValue({}).all(k, v, k == 'flagger-id' || running.?metadata.?annotations[?k] == optional.of(v))))
    || status.phase == 'Failed' && !status.?conditions.orValue([]).exists(failure,
    target.?status.?conditions.orValue([]).exists(c, c.type == 'Progressing'
    && c.?lastUpdateTime.orValue(null) != null && failure.?lastUpdateTime.orValue(null) != null
    && timestamp(c.lastUpdateTime) > timestamp(failure.lastUpdateTime) + duration('10s')))
    ? '' : 'Flagger has not begun to analyse the current template of ' + spec.targetRef.kind + ' ' + spec.targetRef.name))
  # Going back to the template that was last promoted starts no analysis, so the phase stays Failed.
  failed: >-
    status.phase == 'Failed' && !(spec.?targetRef.?kind.orValue('') == 'Deployment' && status.?conditions.orValue([]).exists(failure,
    child(spec.targetRef.kind, spec.targetRef.name).?status.?conditions.orValue([]).exists(c, c.type == 'Progressing'
    && c.?lastUpdateTime.orValue(null) != null && failure.?lastUpdateTime.orValue(null) != null
    && timestamp(c.lastUpdateTime) > timestamp(failure.lastUpdateTime) + duration('10s'))))
  paused: >-
    spec.?suspend.orValue(false) && !(status.phase in ['', 'Initializing', 'Initialized', 'Succeeded', 'Failed'])
    ? {'message': 'it was suspended in the phase ' + status.phase, 'hint': 'Remove spec.suspend to let the analysis go on.'}
    : status.phase in ['Waiting', 'WaitingPromotion'] ? {
    'message': status.phase + ': it waits for approval',
    'hint': 'Open the gate of its ' + (status.phase == 'Waiting' ? 'confirm-rollout' : 'confirm-promotion') + ' webhook.',
    'transient': true} : {}
  current: >-
    status.phase in ['Initialized', 'Succeeded']
    || status.phase == 'Failed' && child(spec.targetRef.kind, spec.targetRef.name + '-primary').hasValue()
    || spec.suspend && (condition('Promoted') == '' || status.phase == 'Initializing')
  message: >-
    (spec.?suspend.orValue(false) ? 'suspended: ' : '')
    + (condition('Promoted') == '' ? '' : conditionReason('Promoted') + ': ' + conditionMessage('Promoted'))

- {apiVersion: flagger.app/v1beta1, kind: MetricTemplate, current: "true"}
- {apiVersion: flagger.app/v1beta1, kind: AlertProvider, current: "true"}
