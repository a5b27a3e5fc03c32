name: ready
want: ready
kinds:
  - NodePool
  - NodeClaim
  - NodeOverlay
  - karpenter.k8s.aws/v1 EC2NodeClass
  - karpenter.azure.com/v1beta1 AKSNodeClass
object:
  apiVersion: karpenter.sh/v1
  metadata: {generation: 2}
  status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}]}
---
name: ready for the generation before
want: inProgress
kinds:
  - NodePool
  - NodeClaim
  - NodeOverlay
  - karpenter.k8s.aws/v1 EC2NodeClass
  - karpenter.azure.com/v1beta1 AKSNodeClass
object:
  apiVersion: karpenter.sh/v1
  metadata: {generation: 2}
  status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}]}
---
name: no status yet
want: inProgress
kinds:
  - NodePool
  - NodeClaim
  - NodeOverlay
  - karpenter.k8s.aws/v1 EC2NodeClass
  - karpenter.azure.com/v1beta1 AKSNodeClass
object: {apiVersion: karpenter.sh/v1}
---
name: no node launched yet
want: ready
object:
  apiVersion: karpenter.sh/v1
  kind: NodePool
  status: {conditions: [{type: Ready, status: "True"}, {type: NodeRegistrationHealthy, status: Unknown}]}
---
name: an invalid pool
want: failed
says: restricted label
object:
  apiVersion: karpenter.sh/v1
  kind: NodePool
  status:
    conditions:
      - {type: Ready, status: "False"}
      - {type: ValidationSucceeded, status: "False", reason: NodePoolValidationFailed, message: restricted label}
---
name: from before conditions
want: ready
kinds: [NodePool, karpenter.sh/v1alpha5 Provisioner]
object: {apiVersion: karpenter.sh/v1beta1}
---
name: launching is retried
want: inProgress
says: no capacity
object:
  apiVersion: karpenter.sh/v1
  kind: NodeClaim
  status:
    conditions:
      - {type: Ready, status: Unknown}
      - {type: Launched, status: Unknown, reason: LaunchFailed, message: no capacity}
---
name: drifted
want: ready
object:
  apiVersion: karpenter.sh/v1
  kind: NodeClaim
  status: {conditions: [{type: Ready, status: "True"}, {type: Drifted, status: "True"}]}
---
name: an invalid overlay
want: failed
object:
  apiVersion: karpenter.sh/v1alpha1
  kind: NodeOverlay
  status:
    conditions: [{type: Ready, status: "False"}, {type: ValidationSucceeded, status: "False", reason: RuntimeValidation}]
---
name: a bad kubelet setting
want: failed
object:
  apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  status:
    conditions:
      - {type: Ready, status: "False"}
      - {type: ValidationSucceeded, status: "False", reason: InvalidKubeletConfiguration}
---
name: a reserved tag
want: failed
object:
  apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  status:
    conditions: [{type: Ready, status: "False"}, {type: ValidationSucceeded, status: "False", reason: TagValidationFailed}]
---
name: a bad alias
want: failed
object:
  apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  status: {conditions: [{type: Ready, status: "False"}, {type: AMIsReady, status: "False", reason: UnsupportedAlias}]}
---
name: resolved, without conditions
want: ready
object:
  apiVersion: karpenter.k8s.aws/v1beta1
  kind: EC2NodeClass
  status: {subnets: [{id: a}], securityGroups: [{id: b}], amis: [{id: c}]}
---
name: no image resolved
want: inProgress
object:
  apiVersion: karpenter.k8s.aws/v1beta1
  kind: EC2NodeClass
  status: {subnets: [{id: a}], securityGroups: [{id: b}]}
