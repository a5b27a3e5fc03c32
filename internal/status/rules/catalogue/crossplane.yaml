# Crossplane
# Source: github.com/crossplane/crossplane, crossplane/crossplane-runtime, crossplane/upjet, upbound/up-sdk-go

# Managed and composite resources. Ready stays true while an update fails, so the other conditions count too.
# Every error is retried, except a creation whose result was lost: that waits for a person to remove an annotation.
# A pause counts only while the object still asks for it, since lifting it does not change the generation.
# Checked against crossplane-runtime/pkg/reconciler/managed/reconciler.go
- &managed
  apiVersion: "*.crossplane.io/*"
  kind: "*"
  current: >-
    !status.conditions.exists(c, c.status == 'False'
      && c.type in ['Ready', 'Healthy', 'LastAsyncOperation', 'AsyncOperation'])
    && (conditionReason('Synced') == 'ReconcilePaused'
      ? metadata.?annotations[?'crossplane.io/paused'].orValue('') == 'true' || spec.managementPolicies == []
      : condition('Ready') == 'True'
        && (condition('Synced') == 'True' || !status.conditions.exists(c, c.type == 'Synced'))
        && !(conditionReason('UpToDate') in ['UpdateRequested', 'UpdateFailed']))
  failed: condition('Synced') == 'False' && conditionMessage('Synced').contains('cannot determine creation result')
  message: &firstFalse >-
    ['Synced', 'LastAsyncOperation', 'AsyncOperation', 'Healthy', 'Ready', 'UpToDate']
    .filter(t, condition(t) in ['False', 'Unknown'])
    .map(t, t + ' is ' + condition(t) + ' (' + conditionReason(t) + '): ' + conditionMessage(t))[0]
# Checked against upjet/pkg/resource/conditions.go
- {<<: *managed, apiVersion: "*.upbound.io/*"}

# Most providers only count the users of a configuration. The few that probe it report Ready or Healthy.
# Checked against crossplane-runtime/pkg/reconciler/providerconfig/reconciler.go
- &unlessUnwell
  apiVersion: "*.crossplane.io/*"
  kind: ProviderConfig
  current: "['Ready', 'Healthy', 'Synced'].all(t, condition(t) != 'False')"
  message: *firstFalse
- {<<: *unlessUnwell, kind: ClusterProviderConfig}
- {<<: *unlessUnwell, apiVersion: "*.upbound.io/*"}
- {<<: *unlessUnwell, apiVersion: "*.upbound.io/*", kind: ClusterProviderConfig}

# Checked against crossplane-runtime/pkg/resource/providerconfig.go
- &statusless
  apiVersion: "*.crossplane.io/*"
  kind: "*ProviderConfigUsage"
  current: "true"
- {<<: *statusless, apiVersion: "*.upbound.io/*"}
# Checked against crossplane/cluster/crds/secrets.crossplane.io_storeconfigs.yaml at v1.20.0
- {<<: *statusless, kind: StoreConfig}
- {<<: *statusless, apiVersion: "*.upbound.io/*", kind: StoreConfig}
# Checked against crossplane/cluster/crds/apiextensions.crossplane.io_compositions.yaml
- {<<: *statusless, apiVersion: apiextensions.crossplane.io/v1, kind: Composition}
# Checked against crossplane/cluster/crds/apiextensions.crossplane.io_environmentconfigs.yaml
- {<<: *statusless, apiVersion: apiextensions.crossplane.io/v1beta1, kind: EnvironmentConfig}
# Checked against crossplane/cluster/crds/pkg.crossplane.io_controllerconfigs.yaml at v1.20.0
- {<<: *statusless, apiVersion: pkg.crossplane.io/v1alpha1, kind: ControllerConfig}
# Checked against crossplane/cluster/crds/pkg.crossplane.io_deploymentruntimeconfigs.yaml
- {<<: *statusless, apiVersion: pkg.crossplane.io/v1beta1, kind: DeploymentRuntimeConfig}
# Checked against crossplane/cluster/crds/pkg.crossplane.io_imageconfigs.yaml
- {<<: *statusless, apiVersion: pkg.crossplane.io/v1beta1, kind: ImageConfig}

# Pulls, dependencies and runtimes are all retried, so no state of a package is final.
# With manual activation, a healthy package stays inactive until a person activates a revision.
# Checked against crossplane/internal/controller/pkg/manager/reconciler.go
- &package
  apiVersion: pkg.crossplane.io/v1
  kind: Provider
  current: >-
    conditionReason('Synced') == 'ReconcilePaused'
    ? metadata.annotations['crossplane.io/paused'] == 'true'
      && !status.conditions.exists(c, c.type in ['Installed', 'Healthy'] && c.status == 'False')
    : condition('Healthy') == 'True' && (condition('Installed') == 'True'
      || conditionReason('Installed') == 'InactivePackageRevision' && spec.revisionActivationPolicy == 'Manual')
  message: &packageMessage >-
    ['Verified', 'RevisionHealthy', 'RuntimeHealthy', 'Installed', 'Healthy', 'Synced', 'Resolved']
    .filter(t, condition(t) in ['False', 'Unknown']).map(t, conditionReason(t) + ': ' + conditionMessage(t))[0]
- {<<: *package, kind: Configuration}
- {<<: *package, kind: Function}

# Crossplane 2 splits Healthy in two. Configurations and inactive revisions have no runtime to wait for.
# Checked against crossplane/apis/pkg/v1/conditions.go
- apiVersion: pkg.crossplane.io/v1
  kind: "*Revision"
  current: >-
    condition('Verified') != 'False' && (status.conditions.exists(c, c.type == 'RevisionHealthy')
    ? condition('RevisionHealthy') == 'True' && (condition('RuntimeHealthy') == 'True'
      || kind == 'ConfigurationRevision' || spec.desiredState == 'Inactive')
    : condition('Healthy') == 'True')
  message: *packageMessage

# Older versions write no conditions on the lock, nor on a composition's revisions.
# Checked against crossplane/apis/pkg/v1beta1/conditions.go
- apiVersion: pkg.crossplane.io/v1beta1
  kind: Lock
  current: condition('Resolved') != 'False'
  message: *packageMessage

# Checked against crossplane/apis/apiextensions/v1/conditions.go
- apiVersion: apiextensions.crossplane.io/v1
  kind: CompositionRevision
  current: condition('ValidPipeline') != 'False' && condition('Synced') != 'False'
  message: "condition('Synced') == 'False' ? conditionMessage('Synced') : conditionMessage('ValidPipeline')"

# Checked against crossplane/apis/apiextensions/v1/conditions.go
- apiVersion: apiextensions.crossplane.io/v1
  kind: CompositeResourceDefinition
  current: condition('Established') == 'True' && (condition('Offered') == 'True' || !spec.?claimNames.hasValue())
  message: >-
    condition('Established') != 'True' ? 'not established: ' + conditionReason('Established')
    : has(spec.claimNames) && condition('Offered') != 'True' ? 'its claim is not offered: ' + conditionReason('Offered') : ''

# Checked against crossplane/apis/apiextensions/v1alpha1/conditions.go
- apiVersion: apiextensions.crossplane.io/v1alpha1
  kind: ManagedResourceDefinition
  current: >-
    condition('Established') == 'True'
    || conditionReason('Established') == 'InactiveManagedResource' && spec.?state.orValue('') != 'Active'
  message: "conditionReason('Established') + ': ' + conditionMessage('Established')"

# Checked against crossplane/apis/apiextensions/v1alpha1/conditions.go
- apiVersion: apiextensions.crossplane.io/v1alpha1
  kind: ManagedResourceActivationPolicy
  current: condition('Healthy') == 'True'
  message: conditionMessage('Healthy')

# Succeeded turns false only once the retries are used up.
# Checked against crossplane/internal/controller/ops/operation/reconciler.go
- apiVersion: ops.crossplane.io/v1alpha1
  kind: Operation
  current: condition('Succeeded') == 'True'
  failed: condition('Succeeded') == 'False'
  message: >-
    condition('Synced') == 'False' ? conditionMessage('Synced')
    : conditionReason('Succeeded') + ': ' + conditionMessage('Succeeded')

# Checked against crossplane/internal/controller/ops/cronoperation/reconciler.go
- apiVersion: ops.crossplane.io/v1alpha1
  kind: CronOperation
  current: condition('Scheduling') == 'True' && condition('Synced') != 'False' || conditionReason('Scheduling') == 'SchedulePaused'
  failed: conditionReason('Scheduling') == 'ScheduleInvalid'
  message: "conditionReason('Scheduling') + ': ' + conditionMessage('Synced')"

# Checked against crossplane/internal/controller/ops/watchoperation/reconciler.go
- apiVersion: ops.crossplane.io/v1alpha1
  kind: WatchOperation
  current: condition('Watching') == 'True' && condition('Synced') != 'False' || conditionReason('Watching') == 'WatchPaused'
  message: "conditionReason('Watching') + ': ' + conditionMessage('Synced')"

# Upbound Spaces shares the domain of the providers, but few of its kinds report Ready.
# Checked against up-sdk-go/apis/spaces/v1beta1/conditions.go
- {<<: *unlessUnwell, apiVersion: "*spaces.upbound.io/*", kind: "*"}
- {<<: *managed, apiVersion: spaces.upbound.io/v1beta1, kind: ControlPlane}

# Only the API of Spaces is public, and it does not show whether a failed backup is final.
# Checked against up-sdk-go/apis/spaces/v1beta1/backup_types.go
- apiVersion: spaces.upbound.io/v1alpha1
  kind: "*Backup"
  current: status.phase == 'Completed'
  error: status.phase == 'Failed'
  message: "status.phase + ': ' + conditionMessage('Failed')"

# Checked against up-sdk-go/apis/spaces/v1alpha1/secretstore_types.go
- &projected
  apiVersion: spaces.upbound.io/v1alpha1
  kind: SharedSecretStore
  current: status.?failed.orValue([]) == []
  message: "'not provisioned in ' + status.failed[0].controlPlane"
# Checked against up-sdk-go/apis/spaces/v1alpha1/externalsecret_types.go
- {<<: *projected, kind: SharedExternalSecret}
