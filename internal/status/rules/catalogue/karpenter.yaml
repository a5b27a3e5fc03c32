# Karpenter
# Source: github.com/kubernetes-sigs/karpenter, Azure/karpenter-provider-azure, aws/karpenter-provider-aws

# Ready leaves out NodeRegistrationHealthy, which stays unknown until the pool launches a node.
# Before v1, a pool has no conditions.
# Checked against karpenter/pkg/controllers/nodepool/validation/controller.go
- apiVersion: karpenter.sh/v1
  kind: NodePool
  current: >-
    (condition('Ready') == 'True' || apiVersion.endsWith('/v1beta1') && condition('Ready') == '')
    && condition('NodeRegistrationHealthy') != 'False'
  failed: condition('ValidationSucceeded') == 'False'
  error: condition('NodeRegistrationHealthy') == 'False'
  message: &message >-
    cel.bind(causes, status.conditions.map(c, c.type).filter(t, t.matches('.Ready$|^(ValidationSucceeded|Launched|Registered|Initialized)$')),
      ((causes + ['NodeRegistrationHealthy', 'Ready']).filter(t, condition(t) == 'False')
        + (causes + ['Ready']).filter(t, condition(t) == 'Unknown'))
      .map(t, t + ' is ' + condition(t) + ': ' + conditionMessage(t))[0])

# A claim that cannot launch or register is retried, then deleted. A drifted node still serves.
# Checked against karpenter/pkg/apis/v1/nodeclaim_status.go
- &ready
  apiVersion: karpenter.sh/v1
  kind: NodeClaim
  current: condition('Ready') == 'True'
  message: *message
# Checked against karpenter-provider-azure/pkg/apis/v1beta1/aksnodeclass_status.go
- {<<: *ready, apiVersion: karpenter.azure.com/v1beta1, kind: AKSNodeClass}

# A conflict ends when the other overlay changes, which the same release may do.
# Checked against karpenter/pkg/controllers/nodeoverlay/controller.go
- <<: *ready
  kind: NodeOverlay
  failed: conditionReason('ValidationSucceeded') == 'RuntimeValidation'
  error: conditionReason('ValidationSucceeded') == 'Conflict'

# Selectors and permissions are checked again, but not a bad alias, tag or kubelet setting.
# Early v1beta1 only lists what it resolved.
# Checked against karpenter-provider-aws/pkg/controllers/nodeclass/validation.go
- apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  current: >-
    condition('Ready') == 'True' || apiVersion.endsWith('/v1beta1') && !has(status.conditions)
    && [status.subnets, status.securityGroups, status.amis].all(found, size(found) > 0)
  failed: >-
    conditionReason('AMIsReady') == 'UnsupportedAlias' || conditionReason('ValidationSucceeded') in [
      'TagValidationFailed', 'InvalidKubeletConfiguration', 'UnsupportedKubeletConfiguration',
      'KubeletExpressionInvalid', 'KubeletExpressionEvaluationFailed', 'KubeletExpressionsDisabled']
  error: conditionReason('ValidationSucceeded').endsWith('AuthCheckFailed')
  message: *message

# Checked against karpenter/pkg/apis/v1alpha5/provisioner_status.go at v0.32.0
- {apiVersion: karpenter.sh/v1alpha5, kind: Provisioner, current: "true"}
