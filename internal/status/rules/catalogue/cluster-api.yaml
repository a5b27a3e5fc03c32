# Cluster API
# Source: github.com/kubernetes-sigs/cluster-api, kubernetes-sigs/cluster-api-provider-aws, kubernetes-sigs/cluster-api-addon-provider-helm, kubernetes-sigs/cluster-api-provider-vsphere

# The kinds share one vocabulary of conditions, so inProgress, error and message serve them all, and each kind's
# current adds its own evidence. Ready and Available stay true during a rollout, which the other conditions reveal.
# v1beta1 objects carry the newer conditions under status.v1beta2, where only a definite answer counts.
# Up to v1beta1, failureReason and failureMessage mean that a person should step in. They are not final: some
# providers clear them again, and the v1beta2 contract gives them no special treatment.
# Checked against cluster-api/api/core/v1beta2/cluster_types.go
- &base
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  inProgress: >-
    !spec.?paused.orValue(false) && spec.?replicas.orValue(1) != 0 && status.?phase.orValue('') != 'Failed'
    && status.?failureReason.orValue('') + status.?failureMessage.orValue('') == ''
    && (status.?conditions.orValue([]) + status.?v1beta2.conditions.orValue([]).filter(c, c.status != 'Unknown')).exists(c,
      c.type.matches('(RollingOut|ScalingUp|ScalingDown|Remediating|Creating|Updating|Upgrading|Deleting)$') ? c.status == 'True'
      : c.type.matches('Machines(Spec)?UpToDate$') ? c.status == 'False'
      : c.status != 'True' && !c.?reason.orValue('').endsWith('UpgradeDeferred') && (c.?severity.orValue('') == 'Error' || c.type in [
        'Ready', 'Available', 'TopologyReconciled', 'InfrastructureReady', 'BootstrapReady', 'BootstrapConfigReady',
        'ControlPlaneReady', 'ControlPlaneAvailable', 'ControlPlaneMachinesReady', 'ControlPlaneComponentsHealthy',
        'EtcdClusterHealthy', 'WorkersAvailable', 'WorkerMachinesReady', 'MachinesReady', 'MachinesCreated', 'Resized',
        'ReplicasReady', 'NodeHealthy', 'NodeReady', 'HealthCheckSucceeded']))
  error: status.?phase.orValue('') == 'Failed' || status.?failureReason.orValue('') + status.?failureMessage.orValue('') != ''
  current: >-
    spec.?paused.orValue(false) ? condition('Ready') != 'False' && condition('Available') != 'False'
    : status.phase == 'Provisioned' && (condition('Ready') == 'True' || condition('Available') == 'True')
  message: &message >-
    status.?failureReason.orValue('') + status.?failureMessage.orValue('') != ''
    ? status.?failureReason.orValue('failed') + ': ' + status.?failureMessage.orValue('')
    : ((spec.?paused.orValue(false) ? ['paused'] : [])
      + (has(spec.replicas) && has(status.replicas)
        ? [string(status.?readyReplicas.orValue(0)) + ' of ' + string(spec.replicas) + ' machines ready'] : [])
      + (status.?conditions.orValue([]) + status.?v1beta2.conditions.orValue([])).filter(c, (c.status == 'True')
          == c.type.matches('(Paused|RollingOut|ScalingUp|ScalingDown|Remediating|Creating|Updating|Upgrading|Deleting)$'))
        .transformList(i, c, i < 2, c.type + ' is ' + c.status + c.?reason.optMap(r, ' (' + r + ')').orValue('')
          + c.?message.optMap(m, m == '' ? '' : ': ' + m).orValue(''))
      + status.?phase.optMap(p, ['phase ' + p]).orValue([])).join('; ')

# Checked against cluster-api/core/reconcilers/machine/machine_controller_status.go
- <<: *base
  kind: Machine
  current: status.phase == 'Running' && (condition('Ready') == 'True' || !has(status.conditions))

# The phase says Running as soon as the count is right, however old the machines are. A pause stops only the rollout.
# Checked against cluster-api/core/reconcilers/machinedeployment/machinedeployment_status.go
- <<: *base
  kind: MachineDeployment
  current: >-
    cel.bind(want, spec.?replicas.orValue(1), spec.?paused.orValue(false)
    ? status.?readyReplicas.orValue(0) >= want
    : status.phase == 'Running' && [status.?replicas, status.?readyReplicas, status.?availableReplicas,
      status.?upToDateReplicas.or(status.?updatedReplicas)].all(n, n.orValue(0) == want))

# Checked against cluster-api/api/core/v1beta2/machineset_types.go
- <<: *base
  kind: MachineSet
  current: >-
    [status.?replicas, status.?readyReplicas, status.?availableReplicas].all(n, n.orValue(0) == spec.?replicas.orValue(1))

# Checked against cluster-api/core/reconcilers/machinepool/machinepool_controller_phases.go
- &pool
  <<: *base
  kind: MachinePool
  current: >-
    status.phase == 'Running' && status.?unavailableReplicas.orValue(0) == 0
    && [status.?readyReplicas, status.?upToDateReplicas].all(n, !n.hasValue() || n.value() == spec.?replicas.orValue(1))
- {<<: *pool, apiVersion: exp.cluster.x-k8s.io/v1alpha3}

# status.version is the lowest version among the machines.
# Checked against cluster-api/api/controlplane/kubeadm/v1beta2/kubeadm_control_plane_types.go
- <<: *base
  apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  current: >-
    (status.?ready.orValue(false) || condition('Available') == 'True')
    && [status.?replicas, status.?readyReplicas, status.?upToDateReplicas.or(status.?updatedReplicas)]
      .all(n, n.orValue(0) == spec.?replicas.orValue(1))
    && (!has(status.version) || !has(spec.version) || status.version == spec.version)

# Other control planes, hosted ones among them, report only some of the counts.
# Checked against cluster-api/docs/book/src/developer/providers/contracts/control-plane.md
- <<: *base
  apiVersion: "*.cluster.x-k8s.io/*"
  kind: "*ControlPlane"
  current: >-
    status.?ready.or(status.?initialization.controlPlaneInitialized).orValue(false)
    && (!has(spec.replicas) || !has(status.replicas) || status.?readyReplicas.orValue(0) == spec.replicas
      && [status.?replicas, status.?upToDateReplicas, status.?updatedReplicas].all(n, n.orValue(spec.replicas) == spec.replicas))
    && ['Ready', 'Available'].all(t, condition(t) == 'True' || !status.?conditions.orValue([]).exists(c, c.type == t))

# Every infrastructure and bootstrap provider owes one of these fields to the contract. Conditions are optional.
# Checked against cluster-api/docs/book/src/developer/providers/contracts/infra-machine.md
- &provided
  <<: *base
  apiVersion: "*infrastructure.cluster.x-k8s.io/*"
  kind: "*Cluster"
  current: >-
    (status.?ready.orValue(false) || status.?initialization.provisioned.orValue(false)
      || status.?initialization.dataSecretCreated.orValue(false))
    && (condition('Ready') == 'True' || !status.?conditions.orValue([]).exists(c, c.type == 'Ready'))
- {<<: *provided, kind: "*Machine"}
- {<<: *provided, kind: "*MachinePool"}
# Checked against cluster-api-provider-aws/exp/api/v1beta2/awsfargateprofile_types.go
- {<<: *provided, kind: AWSFargateProfile}
# Checked against cluster-api/api/bootstrap/kubeadm/v1beta2/kubeadmconfig_types.go
- {<<: *provided, apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: "*Config"}

# Checked against cluster-api-provider-vsphere/controllers/vsphereclusteridentity_controller.go
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereClusterIdentity
  current: status.?ready.orValue(false) || condition('Available') == 'True'
  message: *message

# v1alpha4 has no status. RefVersionsUpToDate is Unknown or absent while a template cannot be read, and False is only a
# warning. The controller's first write has only the condition Paused.
# Checked against cluster-api/core/reconcilers/clusterclass/clusterclass_controller_status.go
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: ClusterClass
  current: >-
    apiVersion.endsWith('/v1alpha4') || condition('RefVersionsUpToDate') in ['True', 'False']
    && status.conditions.all(c, !c.type.startsWith('Variables') || condition(c.type) == 'True')
  message: *message

# Checked against cluster-api/api/core/v1beta2/machinehealthcheck_types.go
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineHealthCheck
  current: condition('RemediationAllowed') != 'False' && status.?currentHealthy.orValue(0) >= status.?expectedMachines.orValue(0)
  message: >-
    string(status.?currentHealthy.orValue(0)) + ' of ' + string(status.?expectedMachines.orValue(0))
    + ' machines healthy: ' + conditionMessage('RemediationAllowed')

# A set that selects no cluster gets no ResourcesApplied. With several, the condition is only the last cluster's, while
# observedGeneration is written once all have succeeded.
# Checked against cluster-api/core/reconcilers/clusterresourceset/clusterresourceset_controller.go
- apiVersion: addons.cluster.x-k8s.io/v1beta1
  kind: ClusterResourceSet
  current: >-
    has(status.observedGeneration)
    && status.?conditions.orValue([]).all(c, c.type != 'ResourcesApplied' || condition(c.type) == 'True')
  message: *message

# Checked against cluster-api-addon-provider-helm/controllers/helmchartproxy/helmchartproxy_controller.go
- apiVersion: addons.cluster.x-k8s.io/v1alpha1
  kind: Helm*Proxy
  current: condition('Ready') == 'True'
  message: *message

# Checked against cluster-api/api/runtime/v1beta2/extensionconfig_types.go
- apiVersion: runtime.cluster.x-k8s.io/v1alpha1
  kind: ExtensionConfig
  current: condition('Discovered') == 'True'
  message: *message

# Checked against cluster-api/api/ipam/v1beta2/ipaddressclaim_types.go
- apiVersion: ipam.cluster.x-k8s.io/v1beta1
  kind: IPAddressClaim
  current: status.addressRef.name != '' && condition('Ready') != 'False'
  message: *message

# A machine template may list its capacity, but has no readiness.
# Checked against cluster-api-provider-aws/config/crd/bases/infrastructure.cluster.x-k8s.io_awsmachinetemplates.yaml
- &statusless
  apiVersion: "*.cluster.x-k8s.io/*"
  kind: "*Template"
  current: "true"
# Checked against cluster-api-provider-aws/config/crd/bases/infrastructure.cluster.x-k8s.io_awsclusterroleidentities.yaml
- {<<: *statusless, apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: "*Identity"}
# Checked against cluster-api/api/addons/v1beta2/clusterresourcesetbinding_types.go
- {<<: *statusless, apiVersion: addons.cluster.x-k8s.io/v1beta1, kind: ClusterResourceSetBinding}
# Checked against cluster-api/api/core/v1beta2/machinedrainrules_types.go
- {<<: *statusless, apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDrainRule}
# Checked against cluster-api/api/ipam/v1beta2/ipaddress_types.go
- {<<: *statusless, apiVersion: ipam.cluster.x-k8s.io/v1beta1, kind: IPAddress}
