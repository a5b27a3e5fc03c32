name: synced
want: ready
object:
  apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBInstance
  status:
    conditions:
      - {type: ACK.ResourceSynced, status: "True"}
      - {type: Ready, status: "True"}
      - {type: ACK.Terminal, status: "False"}
---
name: synced by an older controller, with advice
want: ready
object:
  apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBInstance
  status: {conditions: [{type: ACK.ResourceSynced, status: "True"}, {type: ACK.Advisory, status: "True"}]}
---
name: no status yet
want: inProgress
object: {apiVersion: rds.services.k8s.aws/v1alpha1, kind: DBInstance}
---
name: creating
want: inProgress
says: still creating
object:
  apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBInstance
  status: {conditions: [{type: ACK.ResourceSynced, status: "False", message: still creating}]}
---
name: synced for the generation before
want: inProgress
object:
  apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBInstance
  metadata: {generation: 2}
  status: {conditions: [{type: ACK.ResourceSynced, status: "True", observedGeneration: 1}]}
---
name: an unresolved reference
want: inProgress
says: no such subnet group
object:
  apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBInstance
  status:
    conditions:
      - {type: ACK.ResourceSynced, status: Unknown}
      - {type: ACK.ReferencesResolved, status: "False", reason: no such subnet group, message: unresolved}
---
name: terminal beside synced
want: failed
says: no such engine
object:
  apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBInstance
  metadata: {generation: 1}
  status:
    conditions: [{type: ACK.ResourceSynced, status: "True"}, {type: ACK.Terminal, status: "True", message: no such engine}]
---
name: terminal for the generation before
want: inProgress
object:
  apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBInstance
  metadata: {generation: 2}
  status: {conditions: [{type: ACK.Terminal, status: "True", observedGeneration: 1}]}
---
name: adopted
want: ready
object:
  apiVersion: services.k8s.aws/v1alpha1
  kind: AdoptedResource
  status: {conditions: [{type: ACK.Adopted, status: "True"}]}
---
name: not adopted
want: inProgress
says: not found
object:
  apiVersion: services.k8s.aws/v1alpha1
  kind: AdoptedResource
  status: {conditions: [{type: ACK.Adopted, status: "False", message: not found}]}
---
name: exported
want: ready
object:
  apiVersion: services.k8s.aws/v1alpha1
  kind: FieldExport
  metadata: {finalizers: [finalizers.services.k8s.aws/FieldExport]}
---
name: not taken up
want: inProgress
object: {apiVersion: services.k8s.aws/v1alpha1, kind: FieldExport, metadata: {name: host}}
---
name: a bad path
want: failed
object:
  apiVersion: services.k8s.aws/v1alpha1
  kind: FieldExport
  metadata: {generation: 1, finalizers: [finalizers.services.k8s.aws/FieldExport]}
  status: {conditions: [{type: ACK.Terminal, status: "True"}]}
---
name: nothing to report
want: ready
object: {apiVersion: services.k8s.aws/v1alpha1, kind: IAMRoleSelector}
