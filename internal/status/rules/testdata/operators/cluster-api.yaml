- name: Cluster, a failure beside a false Ready
  want: error
  says: "InvalidConfiguration: no such image"
  object: &a-failure-beside-a-false-ready
    apiVersion: cluster.x-k8s.io/v1beta1
    kind: Cluster
    spec: {}
    status: {failureReason: InvalidConfiguration, failureMessage: no such image, conditions: [{type: Ready, status: "False"}]}
- {name: the same Machine, object: *a-failure-beside-a-false-ready, set: {kind: Machine}, want: error}
- {name: the same MachineDeployment, object: *a-failure-beside-a-false-ready, set: {kind: MachineDeployment}, want: error}
- {name: the same MachineSet, object: *a-failure-beside-a-false-ready, set: {kind: MachineSet}, want: error}
- {name: the same MachinePool, object: *a-failure-beside-a-false-ready, set: {kind: MachinePool}, want: error}
- {name: the same MachinePool, object: *a-failure-beside-a-false-ready, set: {apiVersion: exp.cluster.x-k8s.io/v1alpha3, kind: MachinePool}, want: error}
- {name: the same KubeadmControlPlane, object: *a-failure-beside-a-false-ready, set: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane}, want: error}
- {name: the same AWSManagedControlPlane, object: *a-failure-beside-a-false-ready, set: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: AWSManagedControlPlane}, want: error}
- {name: the same AWSCluster, object: *a-failure-beside-a-false-ready, set: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AWSCluster}, want: error}
- {name: the same AzureMachine, object: *a-failure-beside-a-false-ready, set: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureMachine}, want: error}
- {name: the same AWSManagedMachinePool, object: *a-failure-beside-a-false-ready, set: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AWSManagedMachinePool}, want: error}
- {name: the same AWSFargateProfile, object: *a-failure-beside-a-false-ready, set: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AWSFargateProfile}, want: error}
- {name: the same KubeadmConfig, object: *a-failure-beside-a-false-ready, set: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig}, want: error}

- name: Cluster, phase Failed
  want: error
  object:
    apiVersion: cluster.x-k8s.io/v1beta1
    kind: Cluster
    spec: {}
    status: {phase: Failed, conditions: [{type: Ready, status: "False"}]}

- name: Cluster, available with a worker down
  want: inProgress
  object:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    spec: {}
    status:
      phase: Provisioned
      conditions: [{type: Available, status: "True"}, {type: WorkerMachinesReady, status: Unknown}]
