name: no status yet
want: inProgress
kinds:
  - Cluster
  - Machine
  - MachineDeployment
  - MachineSet
  - MachinePool
  - exp.cluster.x-k8s.io/v1alpha3 MachinePool
  - controlplane.cluster.x-k8s.io/v1beta1 KubeadmControlPlane
  - controlplane.cluster.x-k8s.io/v1beta1 AWSManagedControlPlane
  - infrastructure.cluster.x-k8s.io/v1beta1 AWSCluster
  - infrastructure.cluster.x-k8s.io/v1beta1 AzureMachine
  - infrastructure.cluster.x-k8s.io/v1beta1 AWSManagedMachinePool
  - infrastructure.cluster.x-k8s.io/v1beta1 AWSFargateProfile
  - bootstrap.cluster.x-k8s.io/v1beta1 KubeadmConfig
object: {apiVersion: cluster.x-k8s.io/v1beta1, spec: {}}
---
name: provisioned and ready
want: ready
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  spec: {}
  status: {phase: Provisioned, conditions: [{type: Ready, status: "True"}]}
---
name: provisioned without a control plane
want: inProgress
says: WaitingForControlPlane
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  spec: {}
  status: {phase: Provisioned, conditions: [{type: Ready, status: "False", reason: WaitingForControlPlane}]}
---
name: provisioned without conditions
want: inProgress
object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, spec: {}, status: {phase: Provisioned}}
---
name: an upgrade is pending
want: inProgress
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  spec: {}
  status:
    phase: Provisioned
    conditions:
      - {type: Ready, status: "True"}
      - {type: TopologyReconciled, status: "False", reason: MachineDeploymentsUpgradePending}
---
name: an upgrade is deferred on purpose
want: ready
says: Deferred
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  spec: {}
  status:
    phase: Provisioned
    conditions:
      - {type: Ready, status: "True"}
      - {type: TopologyReconciled, status: "False", reason: MachineDeploymentsUpgradeDeferred}
---
name: only the newer conditions show the rollout
want: inProgress
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  spec: {}
  status:
    phase: Provisioned
    conditions: [{type: Ready, status: "True"}]
    v1beta2: {conditions: [{type: RollingOut, status: "True"}]}
---
name: newer conditions not yet known
want: ready
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  spec: {}
  status:
    phase: Provisioned
    conditions: [{type: Ready, status: "True"}]
    v1beta2: {conditions: [{type: Available, status: Unknown}]}
---
name: paused
want: ready
says: paused
object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, spec: {paused: true}, status: {phase: Pending}}
---
name: paused while unwell
want: inProgress
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  spec: {paused: true}
  status: {phase: Provisioned, conditions: [{type: Ready, status: "False"}]}
---
name: available
want: ready
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  spec: {}
  status:
    phase: Provisioned
    conditions:
      - {type: Available, status: "True"}
      - {type: RollingOut, status: "False"}
      - {type: ScalingUp, status: "False"}
      - {type: Paused, status: "False"}
      - {type: Deleting, status: "False"}
---
name: available while rolling out
want: inProgress
says: two old machines
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  spec: {}
  status:
    phase: Provisioned
    conditions:
      - {type: Available, status: "True"}
      - {type: RollingOut, status: "True", reason: RollingOut, message: two old machines}
---
name: running
want: ready
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  spec: {}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: NodeHealthy, status: "True"}]}
---
name: running on an unhealthy node
want: inProgress
says: disk pressure
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  spec: {}
  status:
    phase: Running
    conditions:
      - {type: Ready, status: "True"}
      - {type: NodeHealthy, status: "False", reason: NodeConditionsFailed, message: disk pressure}
---
name: no node yet
want: inProgress
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  spec: {}
  status: {phase: Provisioned, conditions: [{type: Ready, status: "True"}]}
---
name: rolled out, without conditions
want: ready
says: 2 of 2
object:
  apiVersion: cluster.x-k8s.io/v1alpha3
  kind: MachineDeployment
  spec: {replicas: 2}
  status: {phase: Running, replicas: 2, readyReplicas: 2, availableReplicas: 2, updatedReplicas: 2}
---
name: running on old machines
want: inProgress
object:
  apiVersion: cluster.x-k8s.io/v1alpha3
  kind: MachineDeployment
  spec: {replicas: 2}
  status: {phase: Running, replicas: 2, readyReplicas: 2, availableReplicas: 2, updatedReplicas: 1}
---
name: a paused rollout
want: ready
says: paused
object:
  apiVersion: cluster.x-k8s.io/v1alpha3
  kind: MachineDeployment
  spec: {replicas: 2, paused: true}
  status: {phase: Running, replicas: 2, readyReplicas: 2, availableReplicas: 2, updatedReplicas: 1}
---
name: all machines up to date
want: ready
kinds: [MachineDeployment, MachineSet, MachinePool, exp.cluster.x-k8s.io/v1alpha3 MachinePool]
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  spec: {replicas: 2}
  status:
    phase: Running
    replicas: 2
    readyReplicas: 2
    availableReplicas: 2
    upToDateReplicas: 2
    conditions: [{type: MachinesReady, status: "True"}]
---
name: one machine is not ready
want: inProgress
says: 1 of 2
kinds: [MachineDeployment, MachineSet, MachinePool, exp.cluster.x-k8s.io/v1alpha3 MachinePool]
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  spec: {replicas: 2}
  status: {phase: Running, replicas: 2, readyReplicas: 1, availableReplicas: 1, upToDateReplicas: 2}
---
name: scaled to zero
want: ready
kinds: [MachineDeployment, MachineSet, MachinePool, exp.cluster.x-k8s.io/v1alpha3 MachinePool]
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  spec: {replicas: 0}
  status: {phase: Running, conditions: [{type: MachinesReady, status: "False"}]}
---
name: a whole control plane
want: ready
kinds: [KubeadmControlPlane, RKE2ControlPlane]
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  spec: {replicas: 3}
  status: {ready: true, replicas: 3, readyReplicas: 3, updatedReplicas: 3, conditions: [{type: Ready, status: "True"}]}
---
name: an upgrade has begun
want: inProgress
kinds: [KubeadmControlPlane, RKE2ControlPlane]
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  spec: {replicas: 3}
  status: {ready: true, replicas: 3, readyReplicas: 3, updatedReplicas: 0, conditions: [{type: Ready, status: "True"}]}
---
name: etcd is unwell
want: inProgress
kinds: [KubeadmControlPlane, RKE2ControlPlane]
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  spec: {replicas: 3}
  status:
    ready: true
    replicas: 3
    readyReplicas: 3
    updatedReplicas: 3
    conditions: [{type: Ready, status: "True"}, {type: EtcdClusterHealthy, status: "False"}]
---
name: at its version
want: ready
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  spec: {replicas: 1, version: v1.33.1}
  status:
    replicas: 1
    readyReplicas: 1
    upToDateReplicas: 1
    version: v1.33.1
    conditions: [{type: Available, status: "True"}]
---
name: at the version before
want: inProgress
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  spec: {replicas: 1, version: v1.34.0}
  status:
    replicas: 1
    readyReplicas: 1
    upToDateReplicas: 1
    version: v1.33.1
    conditions: [{type: Available, status: "True"}]
---
name: hosted
want: ready
kinds: [AWSManagedControlPlane, infrastructure.cluster.x-k8s.io/v1beta1 AzureManagedControlPlane]
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  spec: {}
  status:
    ready: true
    conditions:
      - {type: Ready, status: "True"}
      - {type: EKSControlPlaneCreating, status: "False", reason: created, severity: Info}
---
name: hosted and updating
want: inProgress
kinds: [AWSManagedControlPlane, infrastructure.cluster.x-k8s.io/v1beta1 AzureManagedControlPlane]
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  spec: {}
  status: {ready: true, conditions: [{type: Ready, status: "True"}, {type: EKSControlPlaneUpdating, status: "True"}]}
---
name: provisioned, without conditions
want: ready
kinds:
  - infrastructure.cluster.x-k8s.io/v1beta1 AWSCluster
  - infrastructure.cluster.x-k8s.io/v1beta1 AzureMachine
  - infrastructure.cluster.x-k8s.io/v1beta1 AWSManagedMachinePool
  - infrastructure.cluster.x-k8s.io/v1beta1 AWSFargateProfile
  - bootstrap.cluster.x-k8s.io/v1beta1 KubeadmConfig
object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, spec: {}, status: {ready: true}}
---
name: ready left over from before an error
want: inProgress
says: no addresses left
kinds:
  - infrastructure.cluster.x-k8s.io/v1beta1 AWSCluster
  - infrastructure.cluster.x-k8s.io/v1beta1 AzureMachine
  - infrastructure.cluster.x-k8s.io/v1beta1 AWSManagedMachinePool
  - infrastructure.cluster.x-k8s.io/v1beta1 AWSFargateProfile
  - bootstrap.cluster.x-k8s.io/v1beta1 KubeadmConfig
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  spec: {}
  status: {ready: true, conditions: [{type: Ready, status: "False", reason: SubnetsFailed, message: no addresses left}]}
---
name: the v1beta2 contract
want: ready
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DockerCluster
  metadata: {generation: 2}
  spec: {}
  status: {initialization: {provisioned: true}, conditions: [{type: Ready, status: "True", observedGeneration: 2}]}
---
name: ready for the generation before
want: inProgress
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DockerCluster
  metadata: {generation: 2}
  spec: {}
  status: {initialization: {provisioned: true}, conditions: [{type: Ready, status: "True", observedGeneration: 1}]}
---
name: an error outside the summary
want: inProgress
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DockerCluster
  spec: {}
  status:
    ready: true
    conditions: [{type: Ready, status: "True"}, {type: BucketReady, status: "False", reason: Denied, severity: Error}]
---
name: bootstrap data written
want: ready
object:
  apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  spec: {}
  status: {initialization: {dataSecretCreated: true}, conditions: [{type: Ready, status: "True"}]}
---
name: credentials found
want: ready
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereClusterIdentity
  spec: {}
  status: {ready: true}
---
name: credentials missing
want: inProgress
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereClusterIdentity
  spec: {}
  status: {conditions: [{type: CredentialsAvailable, status: "False"}]}
---
name: outdated references only warn
want: ready
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: ClusterClass
  spec: {}
  status: {conditions: [{type: VariablesReconciled, status: "True"}, {type: RefVersionsUpToDate, status: "False"}]}
---
name: variables not discovered
want: inProgress
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: ClusterClass
  spec: {}
  status: {observedGeneration: 1, conditions: [{type: VariablesReady, status: "False"}]}
---
name: a class that has only been seen
want: inProgress
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  spec: {}
  status: {conditions: [{type: Paused, status: "False"}]}
---
name: a template of the class is missing
want: inProgress
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  spec: {}
  status: {conditions: [{type: VariablesReady, status: "True"}, {type: RefVersionsUpToDate, status: Unknown, reason: InternalError}]}
---
name: a class with only a generation
want: inProgress
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: ClusterClass
  spec: {}
  status: {observedGeneration: 1}
---
name: a class without status
want: inProgress
object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: ClusterClass, spec: {}}
---
name: a class that gets no status
want: ready
object: {apiVersion: cluster.x-k8s.io/v1alpha4, kind: ClusterClass, spec: {}}
---
name: all healthy
want: ready
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineHealthCheck
  spec: {}
  status: {currentHealthy: 3, expectedMachines: 3, conditions: [{type: RemediationAllowed, status: "True"}]}
---
name: one unhealthy
want: inProgress
says: 2 of 3
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineHealthCheck
  spec: {}
  status: {currentHealthy: 2, expectedMachines: 3, conditions: [{type: RemediationAllowed, status: "True"}]}
---
name: applied
want: ready
object:
  apiVersion: addons.cluster.x-k8s.io/v1beta1
  kind: ClusterResourceSet
  spec: {}
  status: {observedGeneration: 1, conditions: [{type: ResourcesApplied, status: "True"}]}
---
name: applied to the last cluster, and not to another
want: inProgress
object:
  apiVersion: addons.cluster.x-k8s.io/v1beta2
  kind: ClusterResourceSet
  spec: {}
  status: {conditions: [{type: ResourcesApplied, status: "True"}]}
---
name: selects no cluster
want: ready
object:
  apiVersion: addons.cluster.x-k8s.io/v1beta1
  kind: ClusterResourceSet
  spec: {}
  status: {observedGeneration: 1}
---
name: not applied
want: inProgress
says: ApplyFailed
object:
  apiVersion: addons.cluster.x-k8s.io/v1beta1
  kind: ClusterResourceSet
  spec: {}
  status: {observedGeneration: 1, conditions: [{type: ResourcesApplied, status: "False", reason: ApplyFailed}]}
---
name: released
want: ready
kinds: [HelmChartProxy, HelmReleaseProxy]
object: {apiVersion: addons.cluster.x-k8s.io/v1alpha1, spec: {}, status: {conditions: [{type: Ready, status: "True"}]}}
---
name: not released
want: inProgress
kinds: [HelmChartProxy, HelmReleaseProxy]
object:
  apiVersion: addons.cluster.x-k8s.io/v1alpha1
  spec: {}
  status: {conditions: [{type: Ready, status: "False"}]}
---
name: discovered
want: ready
object:
  apiVersion: runtime.cluster.x-k8s.io/v1alpha1
  kind: ExtensionConfig
  spec: {}
  status: {conditions: [{type: Discovered, status: "True"}]}
---
name: not discovered
want: inProgress
object:
  apiVersion: runtime.cluster.x-k8s.io/v1alpha1
  kind: ExtensionConfig
  spec: {}
  status: {conditions: [{type: Discovered, status: "False"}]}
---
name: allocated
want: ready
object:
  apiVersion: ipam.cluster.x-k8s.io/v1beta1
  kind: IPAddressClaim
  spec: {}
  status: {addressRef: {name: node-1}}
---
name: the pool is empty
want: inProgress
says: PoolExhausted
object:
  apiVersion: ipam.cluster.x-k8s.io/v1beta1
  kind: IPAddressClaim
  spec: {}
  status: {conditions: [{type: Ready, status: "False", reason: PoolExhausted}]}
---
name: nothing to report
want: ready
kinds:
  - AWSMachineTemplate
  - AzureClusterIdentity
  - controlplane.cluster.x-k8s.io/v1beta1 KubeadmControlPlaneTemplate
  - bootstrap.cluster.x-k8s.io/v1beta1 KubeadmConfigTemplate
  - addons.cluster.x-k8s.io/v1beta1 ClusterResourceSetBinding
  - cluster.x-k8s.io/v1beta1 MachineDrainRule
  - ipam.cluster.x-k8s.io/v1beta1 IPAddress
object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, spec: {}}
