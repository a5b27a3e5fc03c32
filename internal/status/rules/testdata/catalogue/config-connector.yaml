name: up to date
want: ready
object:
  apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  status: {conditions: [{type: Ready, status: "True", reason: UpToDate}]}
---
name: no status yet
want: inProgress
object: {apiVersion: sql.cnrm.cloud.google.com/v1beta1, kind: SQLInstance}
---
name: up to date for the generation before
want: inProgress
object:
  apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  metadata: {generation: 2}
  status: {observedGeneration: 1, conditions: [{type: Ready, status: "True", reason: UpToDate}]}
---
name: waiting for a reference
want: inProgress
says: no such network
object:
  apiVersion: sql.cnrm.cloud.google.com/v1beta1
  kind: SQLInstance
  status: {conditions: [{type: Ready, status: "False", reason: DependencyNotFound, message: no such network}]}
---
name: healthy
want: ready
kinds: [ConfigConnector, ConfigConnectorContext, customize.core.cnrm.cloud.google.com/v1beta1 ControllerResource]
object: {apiVersion: core.cnrm.cloud.google.com/v1beta1, status: {healthy: true}}
---
name: unhealthy
want: inProgress
says: wrong mode
kinds: [ConfigConnector, ConfigConnectorContext, customize.core.cnrm.cloud.google.com/v1beta1 ControllerResource]
object: {apiVersion: core.cnrm.cloud.google.com/v1beta1, status: {healthy: false, errors: [wrong mode]}}
---
name: not seen by the operator
want: inProgress
kinds: [ConfigConnector, ConfigConnectorContext, customize.core.cnrm.cloud.google.com/v1beta1 ControllerResource]
object: {apiVersion: core.cnrm.cloud.google.com/v1beta1}
---
name: nothing to report
want: ready
object: {apiVersion: core.cnrm.cloud.google.com/v1alpha1, kind: ServiceMapping}
