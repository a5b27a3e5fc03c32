# Operator Lifecycle Manager
# Source: github.com/operator-framework/operator-lifecycle-manager, operator-framework/operator-controller

# A subscription tells that its operator is installed, not that it runs: the ClusterServiceVersion tells that.
# Resolution fails for a while whenever a catalog starts. A failed plan or unpack job usually stays until someone deletes it,
# but an OperatorGroup can ask OLM to retry the job or to go on to the next version.
# Manual approval holds an installed operator at its version on purpose. A finished plan may be deleted without harm.
# Checked against operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go
- apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  current: >-
    status.installedCSV != '' && ['ResolutionFailed', 'CatalogSourcesUnhealthy', 'BundleUnpacking'].all(t, condition(t) != 'True')
    && cel.bind(latest, status.state == 'AtLatestKnown' && status.?currentCSV.orValue(status.installedCSV) == status.installedCSV,
      condition('InstallPlanPending') != 'True' ? latest
      : conditionReason('InstallPlanPending') == 'RequiresApproval' && (latest || spec.installPlanApproval == 'Manual'))
  error: >-
    condition('InstallPlanFailed') == 'True' || condition('BundleUnpackFailed') == 'True' || status.state == 'UpgradeFailed'
  message: >-
    (['InstallPlanFailed', 'BundleUnpackFailed', 'ResolutionFailed', 'CatalogSourcesUnhealthy', 'InstallPlanPending', 'BundleUnpacking']
      .map(t, condition(t) == 'True', t + ' (' + conditionReason(t) + '): ' + conditionMessage(t))
      + [status.?state.orValue('') + ': ' + status.?currentCSV.orValue('')])[0]

# OLM checks the phase Failed again for every reason but one. It reinstalls an unhealthy operator by itself.
# Checked against operator-lifecycle-manager/pkg/controller/operators/olm/operator.go
- apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  current: status.phase == 'Succeeded'
  failed: status.phase == 'Failed' && status.reason == 'InstallComponentFailedNoRetry'
  error: >-
    status.phase == 'Failed' && status.reason in ['InvalidInstallStrategy', 'InvalidInstallModes', 'InvalidWebhookDescription',
      'OwnerConflict', 'NoOperatorGroup', 'UnsupportedOperatorGroup', 'TooManyOperatorGroups',
      'InterOperatorGroupOwnerConflict', 'CannotModifyStaticOperatorGroupProvidedAPIs']
  message: "status.phase + status.?reason.optMap(r, ' (' + r + ')').orValue('') + ': ' + status.?message.orValue('')"

# Checked against operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go
- apiVersion: operators.coreos.com/v1alpha1
  kind: InstallPlan
  current: status.phase == 'Complete'
  failed: status.phase == 'Failed'
  message: "status.phase + ': ' + status.?message.orValue(conditionMessage('Installed'))"

# A bad polling interval does not stop a catalog from serving. After an update, SpecInvalidError may be about the spec before.
# Checked against operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go
- apiVersion: operators.coreos.com/v1alpha1
  kind: CatalogSource
  current: status.connectionState.lastObservedState == 'READY' && status.?reason.orValue('') in ['', 'InvalidIntervalError']
  failed: metadata.generation == 1 && status.reason == 'SpecInvalidError'
  error: status.reason == 'SpecInvalidError'
  message: >-
    has(status.reason) ? status.reason + ': ' + status.?message.orValue('')
    : 'its connection is ' + status.connectionState.lastObservedState

# Its conditions appear only for faults, and go when the other group does or the account comes.
# Checked against operator-lifecycle-manager/pkg/controller/operators/olm/operatorgroup.go
- apiVersion: operators.coreos.com/v1
  kind: OperatorGroup
  current: (has(status.lastUpdated) || has(status.namespaces)) && condition('OperatorGroupServiceAccount') != 'True'
  error: condition('MultipleOperatorGroup') == 'True'
  message: >-
    ['MultipleOperatorGroup', 'OperatorGroupServiceAccount']
    .map(t, condition(t) == 'True', t + ': ' + conditionMessage(t)).join('; ')

# In OLM v1, Progressing stays true when all is well, and its reason decides. It turns false when OLM gives up,
# and also when a rollout that can still finish misses its deadline. Retrying is usual while a catalog starts.
# Installed and Serving stay true for the old version while a new one fails.
# Checked against operator-controller/internal/operator-controller/controllers/common_controller.go
- apiVersion: olm.operatorframework.io/v1
  kind: ClusterExtension
  current: >-
    condition('Installed') == 'True' && condition('Available') in ['', 'True']
    && (conditionReason('Progressing') == 'Succeeded' || !status.conditions.exists(c, c.type == 'Progressing'))
  failed: condition('Progressing') == 'False' && !(conditionReason('Progressing') in ['Succeeded', 'ProgressDeadlineExceeded'])
  error: conditionReason('Progressing') == 'ProgressDeadlineExceeded'
  message: &progressing >-
    (['Progressing'].filter(t, !(conditionReason(t) in ['', 'Succeeded']))
      + ['Available', 'Installed', 'Serving'].filter(t, condition(t) != ''))
    .map(t, conditionReason(t) + ': ' + conditionMessage(t))[0]

# Checked against operator-controller/internal/catalogd/controllers/core/clustercatalog_controller.go
- apiVersion: olm.operatorframework.io/v1
  kind: ClusterCatalog
  current: >-
    condition('Serving') == 'True' && conditionReason('Progressing') == 'Succeeded'
    || conditionReason('Serving') == 'UserSpecifiedUnavailable'
  failed: conditionReason('Progressing') == 'Blocked'
  message: *progressing
