# Knative
# Source: knative.dev/serving, pkg/apis/serving and pkg/reconciler/revision; github.com/knative/eventing, pkg/apis/eventing/v1

# Ready is also False for a pod that waits for a node or has crashed once, and both can recover. A revision is lost when
# it misses its deadline. A tag that does not resolve is tried again, but only a person can fix one that the registry lacks
# or refuses. A revision's owners repeat only its message, so that is what is matched.
# Active is False on a revision that has scaled to zero, which is no fault.
- &serving
  apiVersion: serving.knative.dev/v1
  kind: Service
  current: >-
    condition('Ready') == 'True' && status.?latestCreatedRevisionName.orValue('') == status.?latestReadyRevisionName.orValue('')
  failed: >-
    condition('Ready') == 'False'
    && ['Ready', 'ConfigurationsReady', 'RoutesReady', 'ResourcesAvailable', 'ContainerHealthy'].exists(t, condition(t) == 'False'
    && (conditionReason(t) in ['ProgressDeadlineExceeded', 'NotOwned', 'RevisionNameTaken', 'RevisionNotOwned']
    || conditionMessage(t).matches('Initial scale was never achieved|has timed out progressing')))
  error: >-
    cel.bind(said, ['ContainerHealthy', 'ConfigurationsReady', 'Ready'].filter(t, condition(t) == 'False').map(t, conditionMessage(t))
    .filter(text, text.contains('Unable to fetch image'))[0], {
    'message': said, 'hint': 'Check that the build pushed the image, and that Knative may read it.',
    'transient': !said.matches('MANIFEST_UNKNOWN|NAME_UNKNOWN|UNAUTHORIZED|DENIED|40[134] (Unauthorized|Forbidden|Not Found)')})
  message: >-
    cel.bind(t, condition('ConfigurationsReady') == 'False' ? 'ConfigurationsReady' : 'Ready',
    conditionReason(t) + ': ' + conditionMessage(t))
- {<<: *serving, kind: Configuration}
- {<<: *serving, kind: Revision}

# The rest are False while something that they refer to is missing, and are reconciled again when it comes.
- &ready
  apiVersion: serving.knative.dev/v1
  kind: Route
  current: condition('Ready') == 'True'
  message: "conditionReason('Ready') + ': ' + conditionMessage('Ready')"
- {<<: *ready, kind: DomainMapping}
- {<<: *ready, apiVersion: eventing.knative.dev/v1, kind: "*"}
- {<<: *ready, apiVersion: messaging.knative.dev/v1, kind: "*"}
- {<<: *ready, apiVersion: flows.knative.dev/v1, kind: "*"}
- {<<: *ready, apiVersion: sources.knative.dev/v1, kind: "*"}
- {<<: *ready, apiVersion: sinks.knative.dev/v1alpha1, kind: "*"}
- {<<: *ready, apiVersion: bindings.knative.dev/v1, kind: "*"}

- {apiVersion: networking.internal.knative.dev/v1alpha1, kind: ClusterDomainClaim, current: "true"}
