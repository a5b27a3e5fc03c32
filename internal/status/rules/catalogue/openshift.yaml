# OpenShift
# Source: github.com/openshift/api, openshift/openshift-controller-manager, openshift/router, openshift/cluster-version-operator, openshift/cluster-ingress-operator, openshift/machine-config-operator, openshift/machine-api-operator

# A rollout that timed out or was cancelled is rolled back and not tried again, so the old pods may all be available.
# A test deployment is scaled to zero once it has succeeded.
# Checked against openshift-controller-manager/pkg/apps/deploymentconfig/deploymentconfig_controller.go
- apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  current: >-
    cel.bind(want, spec.?test.orValue(false) ? 0 : spec.?replicas.orValue(1),
    condition('ReplicaFailure') != 'True' && (spec.?paused.orValue(false)
    ? status.?availableReplicas.orValue(0) >= want || status.?latestVersion.orValue(0) == 0
    : [status.?replicas, status.?availableReplicas].all(n, n.orValue(0) == want) && status.?updatedReplicas.orValue(want) == want
      && (conditionReason('Progressing') in ['NewReplicationControllerAvailable', 'DeploymentConfigResumed']
        || condition('Progressing') == '' && (spec.?replicas.orValue(1) == 0 || status.latestVersion > 0 && want > 0))))
  failed: conditionReason('Progressing') in ['ProgressDeadlineExceeded', 'RolloutCancelled']
  message: >-
    condition('ReplicaFailure') == 'True' ? conditionMessage('ReplicaFailure')
    : (spec.?paused.orValue(false) ? 'paused; ' : '') + string(status.?availableReplicas.orValue(0)) + ' of '
      + string(spec.?replicas.orValue(1)) + ' replicas available: '
      + (status.?latestVersion.orValue(0) == 0 ? 'no rollout has started' : conditionMessage('Progressing'))

# Each router answers for itself, and an answer about another host is about an earlier spec.
# A rejection ends when the route that holds its host goes, or when the Secret of an external certificate is issued.
# Checked against openshift/router/pkg/router/controller/unique_host.go
- apiVersion: route.openshift.io/v1
  kind: Route
  current: >-
    cel.bind(answers, status.ingress.filter(i, spec.?host.orValue('') in ['', i.?host.orValue('')]).map(i, condition(i, 'Admitted')),
      'True' in answers && !('False' in answers))
  error: >-
    cel.bind(routers, status.ingress.filter(i, spec.?host.orValue('') in ['', i.?host.orValue('')]),
      size(routers) > 0 && routers.all(i, condition(i, 'Admitted') == 'False'
        && !conditionReason(i, 'Admitted').startsWith('ExternalCertificate')))
  message: >-
    status.ingress.map(i, condition(i, 'Admitted') == 'False', 'router ' + i.?routerName.orValue('') + ' rejects it ('
      + conditionReason(i, 'Admitted') + '): ' + conditionMessage(i, 'Admitted')).join('; ')

# Checked against openshift/api/build/v1/types.go
- apiVersion: build.openshift.io/v1
  kind: Build
  current: status.phase == 'Complete'
  failed: status.phase in ['Failed', 'Error', 'Cancelled']
  message: "status.phase + ': ' + status.?message.or(status.?reason).orValue('')"

# Only tags imported from a registry are waited for: builds and pushes fill the others later.
# A failed import is tried again only if the tag asks for scheduled imports.
# Checked against openshift-controller-manager/pkg/image/controller/imagestream_controller.go
- apiVersion: image.openshift.io/v1
  kind: ImageStream
  current: >-
    !has(spec.tags) || spec.tags.all(t, t.?from.kind.orValue('') != 'DockerImage' || t.?reference.orValue(false)
      || status.tags.exists(s, s.tag == t.name && s.items[0].?generation.orValue(0) >= t.?generation.orValue(0)))
  failed: >-
    status.tags.exists(s, s.?conditions.orValue([]).exists(c, c.type == 'ImportSuccess' && c.status == 'False'
      && spec.tags.exists(t, t.name == s.tag && c.?generation.orValue(0) >= t.?generation.orValue(0)
        && !t.?importPolicy.scheduled.orValue(false))))
  error: >-
    status.tags.exists(s, s.?conditions.orValue([]).exists(c, c.type == 'ImportSuccess' && c.status == 'False'
      && spec.tags.exists(t, t.name == s.tag && c.?generation.orValue(0) >= t.?generation.orValue(0))))
  message: >-
    status.tags.map(s, condition(s, 'ImportSuccess') == 'False', 'tag ' + s.tag + ': ' + conditionMessage(s, 'ImportSuccess')).join('; ')

# Checked against openshift-controller-manager/pkg/template/controller/templateinstance_controller.go
- apiVersion: template.openshift.io/v1
  kind: TemplateInstance
  current: condition('Ready') == 'True'
  failed: condition('InstantiateFailure') == 'True'
  message: "condition('InstantiateFailure') == 'True' ? conditionMessage('InstantiateFailure') : conditionMessage('Ready')"

# Checked against openshift/api/project/v1/types.go
- apiVersion: project.openshift.io/v1
  kind: Project
  current: status.phase == 'Active'
  message: status.phase

# An operator keeps working on whatever degrades it, and often passes through that state in an upgrade.
# Checked against openshift/api/config/v1/types_cluster_operator.go
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  current: condition('Available') == 'True' && condition('Degraded') != 'True' && condition('Progressing') != 'True'
  message: &operatorMessage >-
    (['Admitted', 'ReleaseAccepted'].filter(t, condition(t) == 'False')
      + ['Invalid', 'Failing', 'Degraded', 'Progressing', 'DeploymentRollingOut'].filter(t, condition(t) == 'True')
      + ['Available', 'DeploymentReplicasAllAvailable'].filter(t, condition(t) in ['False', 'Unknown']))
    .map(t, t + ' is ' + condition(t) + ': ' + conditionMessage(t))[0]

# The operator leaves an invalid field out, and validates it again on every pass.
# Checked against cluster-version-operator/pkg/cvo/cvo.go
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  current: >-
    condition('Available') == 'True' && condition('Progressing') != 'True' && condition('Failing') != 'True'
    && condition('ReleaseAccepted') != 'False' && status.history[0].state == 'Completed'
    && spec.?desiredUpdate.version.orValue('') in ['', status.history[0].?version.orValue('')]
  error: condition('Invalid') == 'True'
  message: *operatorMessage

# Degraded turns true only after a grace period, so the deployment's own conditions count too.
# Checked against cluster-ingress-operator/pkg/operator/controller/ingress/controller.go
- apiVersion: operator.openshift.io/v1
  kind: IngressController
  current: >-
    condition('Available') == 'True' && condition('DeploymentReplicasAllAvailable') != 'False'
    && ['Degraded', 'Progressing', 'DeploymentRollingOut'].all(t, condition(t) != 'True')
  failed: condition('Admitted') == 'False'
  message: *operatorMessage

# A degraded node or render is retried. A paused pool updates nothing, so only its faults count.
# Checked against machine-config-operator/pkg/controller/node/status.go
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  current: >-
    !status.conditions.exists(c, c.type.endsWith('Degraded') && c.status == 'True') && status.?degradedMachineCount.orValue(0) == 0
    && (spec.?paused.orValue(false) || condition('Updated') == 'True' && condition('Updating') != 'True'
      && [status.?updatedMachineCount, status.?readyMachineCount].all(n, n.orValue(0) == status.?machineCount.orValue(0))
      && spec.?configuration.name.orValue('') in ['', status.?configuration.name.orValue('')])
  message: >-
    (spec.?paused.orValue(false) ? 'paused; ' : '') + string(status.?updatedMachineCount.orValue(0)) + ' of '
    + string(status.?machineCount.orValue(0)) + ' machines updated: '
    + status.conditions.map(c, c.type.endsWith('Degraded') && c.status == 'True' && c.?message.orValue('') != '', c.message).join('; ')

# The conditions are a history, in which a failure has the type Failure or the status False. Its pool may be still to come.
# Checked against machine-config-operator/pkg/controller/kubelet-config/kubelet_config_controller.go
- &rendered
  apiVersion: machineconfiguration.openshift.io/v1
  kind: KubeletConfig
  current: cel.bind(last, status.conditions[size(status.conditions) - 1], last.type != 'Failure' && last.status == 'True')
  message: status.conditions[size(status.conditions) - 1].message
- {<<: *rendered, kind: ContainerRuntimeConfig}

# Checked against machine-api-operator/pkg/controller/machine/controller.go
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  current: status.phase == 'Running'
  failed: status.phase == 'Failed'
  message: "status.phase + ': ' + status.?errorMessage.orValue('')"

# The API has an errorReason, but the controller never sets it.
# Checked against machine-api-operator/pkg/controller/machineset/status.go
- apiVersion: machine.openshift.io/v1beta1
  kind: MachineSet
  current: >-
    [status.?replicas, status.?readyReplicas, status.?availableReplicas].all(n, n.orValue(0) == spec.?replicas.orValue(1))
  message: >-
    string(status.?readyReplicas.orValue(0)) + ' of ' + string(spec.?replicas.orValue(1)) + ' machines ready'

# A BuildConfig only counts its builds, and a MachineConfig's rollout shows on its pool.
# Checked against openshift/api/build/v1/types.go
- {apiVersion: build.openshift.io/v1, kind: BuildConfig, current: "true"}
# Checked against openshift/api/machineconfiguration/v1/types.go
- {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfig, current: "true"}
# Checked against openshift/api/security/v1/types.go
- {apiVersion: security.openshift.io/v1, kind: SecurityContextConstraints, current: "true"}
# Checked against openshift/api/template/v1/types.go
- {apiVersion: template.openshift.io/v1, kind: Template, current: "true"}
