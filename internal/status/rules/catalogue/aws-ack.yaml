# AWS Controllers for Kubernetes
# Source: github.com/aws-controllers-k8s/runtime

# ACK.Terminal lasts until the spec changes. It names no generation, so after an update it may be about the spec before.
# ACK.Recoverable also covers throttling and waiting for another resource. Older controllers have no Ready, and may
# leave ACK.ResourceSynced true beside an error. The text of an error is often in the reason.
# Checked against runtime/pkg/runtime/reconciler.go
- apiVersion: "*.services.k8s.aws/*"
  kind: "*"
  current: >-
    condition('ACK.ResourceSynced') == 'True' && condition('ACK.Recoverable') != 'True'
    && ['Ready', 'ACK.ReferencesResolved', 'ACK.LateInitialized'].all(t, condition(t) in ['', 'True'])
  failed: metadata.generation == 1 && condition('ACK.Terminal') == 'True'
  error: condition('ACK.Terminal') == 'True'
  message: &message >-
    (['ACK.Terminal', 'ACK.Recoverable'].filter(t, condition(t) == 'True')
      + ['ACK.ReferencesResolved', 'ACK.LateInitialized', 'ACK.ResourceSynced', 'ACK.Adopted', 'Ready']
        .filter(t, condition(t) in ['False', 'Unknown']))
    .map(t, t + ' is ' + condition(t) + ': ' + conditionMessage(t) + ': ' + conditionReason(t))[0]

# Checked against runtime/pkg/runtime/adoption_reconciler.go at 14244e7
- apiVersion: services.k8s.aws/v1alpha1
  kind: AdoptedResource
  current: condition('ACK.Adopted') == 'True'
  message: *message

# An export reports only its errors. The finalizer shows that a controller has taken it up.
# Checked against runtime/pkg/runtime/field_export_reconciler.go
- apiVersion: services.k8s.aws/v1alpha1
  kind: FieldExport
  current: >-
    condition('ACK.Recoverable') != 'True' && 'finalizers.services.k8s.aws/FieldExport' in metadata.finalizers
  failed: metadata.generation == 1 && condition('ACK.Terminal') == 'True'
  error: condition('ACK.Terminal') == 'True'
  message: *message

# Checked against runtime/apis/core/v1alpha1/iam_role_selector.go
- {apiVersion: services.k8s.aws/v1alpha1, kind: IAMRoleSelector, current: "true"}
