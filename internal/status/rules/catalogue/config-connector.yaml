# Config Connector
# Source: github.com/GoogleCloudPlatform/k8s-config-connector

# UpdateFailed is retried, and is usual while a new permission or API takes effect.
# A change to an immutable field, an invalid reference and a lease held elsewhere are retried too, but need a person.
# Checked against k8s-config-connector/pkg/controller/lifecyclehandler/handler.go
- apiVersion: "*.cnrm.cloud.google.com/*"
  kind: "*"
  current: condition('Ready') == 'True'
  error: >-
    condition('Ready') == 'False' && (conditionReason('Ready') in ['DependencyInvalid', 'ManagementConflict']
      || conditionMessage('Ready').contains('cannot make changes to immutable field'))
  message: "conditionReason('Ready') + ': ' + conditionMessage('Ready')"

# The operator's own kinds have no conditions.
# Checked against k8s-config-connector/operator/pkg/apis/core/v1beta1/configconnector_types.go
- &operator
  apiVersion: core.cnrm.cloud.google.com/v1beta1
  kind: "*"
  current: status.healthy && status.?errors.orValue([]) == []
  message: status.errors.join('; ')
# Checked against k8s-config-connector/operator/pkg/apis/core/customize/v1beta1/controllerresource_types.go
- {<<: *operator, apiVersion: customize.core.cnrm.cloud.google.com/v1beta1}

# Checked against k8s-config-connector/pkg/apis/core/v1alpha1/servicemapping_types.go
- {apiVersion: core.cnrm.cloud.google.com/v1alpha1, kind: ServiceMapping, current: "true"}
