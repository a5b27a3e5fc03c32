name: available and synced
want: ready
kinds: [Bucket, eks.aws.upbound.io/v1beta1 IdentityProviderConfig, spaces.upbound.io/v1beta1 ControlPlane]
object:
  apiVersion: s3.aws.crossplane.io/v1beta1
  metadata: {generation: 2}
  status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "True", observedGeneration: 2}]}
---
name: no status yet
want: inProgress
kinds: [Bucket, eks.aws.upbound.io/v1beta1 IdentityProviderConfig, spaces.upbound.io/v1beta1 ControlPlane]
object: {apiVersion: s3.aws.crossplane.io/v1beta1}
---
name: the result of a creation was lost
want: failed
says: creation result
kinds: [Bucket, eks.aws.upbound.io/v1beta1 IdentityProviderConfig, spaces.upbound.io/v1beta1 ControlPlane]
object:
  apiVersion: s3.aws.crossplane.io/v1beta1
  status:
    conditions:
      - {type: Ready, status: "False", reason: Creating}
      - {type: Synced, status: "False", reason: ReconcileError, message: cannot determine creation result}
---
name: synced only for the generation before
want: inProgress
object:
  apiVersion: rds.aws.m.upbound.io/v1beta1
  kind: Instance
  metadata: {generation: 2}
  status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "True", observedGeneration: 1}]}
---
name: an update fails beside Ready
want: inProgress
says: access denied
object:
  apiVersion: rds.aws.m.upbound.io/v1beta1
  kind: Instance
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: Synced, status: "False", reason: ReconcileError, message: access denied}
---
name: an asynchronous update failed
want: inProgress
says: no such class
object:
  apiVersion: rds.aws.m.upbound.io/v1beta1
  kind: Instance
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: Synced, status: "True"}
      - {type: LastAsyncOperation, status: "False", reason: AsyncUpdateFailure, message: no such class}
---
name: an asynchronous update runs
want: inProgress
object:
  apiVersion: rds.aws.m.upbound.io/v1beta1
  kind: Instance
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: Synced, status: "True"}
      - {type: AsyncOperation, status: "False", reason: Ongoing}
---
name: an update was only requested
want: inProgress
object:
  apiVersion: rds.aws.m.upbound.io/v1beta1
  kind: Instance
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: Synced, status: "True"}
      - {type: UpToDate, status: "False", reason: UpdateRequested}
---
name: observed only, and different
want: ready
object:
  apiVersion: rds.aws.m.upbound.io/v1beta1
  kind: Instance
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: Synced, status: "True"}
      - {type: UpToDate, status: "False", reason: UpdateRestricted}
---
name: synced but not yet observed
want: inProgress
object:
  apiVersion: rds.aws.m.upbound.io/v1beta1
  kind: Instance
  status: {conditions: [{type: Synced, status: "True"}]}
---
name: paused
want: ready
says: ReconcilePaused
object:
  apiVersion: rds.aws.m.upbound.io/v1beta1
  kind: Instance
  metadata: {annotations: {crossplane.io/paused: "true"}}
  status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "False", reason: ReconcilePaused}]}
---
name: paused by empty policies
want: ready
object:
  apiVersion: rds.aws.m.upbound.io/v1beta1
  kind: Instance
  metadata: {name: db}
  spec: {managementPolicies: []}
  status: {conditions: [{type: Synced, status: "False", reason: ReconcilePaused}]}
---
name: paused while unavailable
want: inProgress
object:
  apiVersion: rds.aws.m.upbound.io/v1beta1
  kind: Instance
  metadata: {annotations: {crossplane.io/paused: "true"}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: Unavailable}
      - {type: Synced, status: "False", reason: ReconcilePaused}
---
name: the pause was just lifted
want: inProgress
object:
  apiVersion: rds.aws.m.upbound.io/v1beta1
  kind: Instance
  metadata: {name: db}
  spec: {managementPolicies: ["*"]}
  status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "False", reason: ReconcilePaused}]}
---
name: a usage has no Synced
want: ready
kinds: [Usage, ClusterUsage, apiextensions.crossplane.io/v1beta1 Usage]
object:
  apiVersion: protection.crossplane.io/v1beta1
  status: {conditions: [{type: Ready, status: "True", reason: Available}]}
---
name: a configuration without status
want: ready
kinds:
  - ProviderConfig
  - ClusterProviderConfig
  - aws.upbound.io/v1beta1 ProviderConfig
  - aws.m.upbound.io/v1beta1 ClusterProviderConfig
  - spaces.upbound.io/v1alpha1 SharedBackupConfig
object: {apiVersion: helm.crossplane.io/v1beta1}
---
name: a configuration whose probe fails
want: inProgress
says: refused
kinds:
  - ProviderConfig
  - ClusterProviderConfig
  - aws.upbound.io/v1beta1 ProviderConfig
  - aws.m.upbound.io/v1beta1 ClusterProviderConfig
  - spaces.upbound.io/v1alpha1 SharedBackupConfig
object:
  apiVersion: helm.crossplane.io/v1beta1
  status: {conditions: [{type: Ready, status: "False", reason: Unavailable, message: refused}]}
---
name: nothing to report
want: ready
kinds:
  - ControllerConfig
  - DeploymentRuntimeConfig
  - ImageConfig
  - Lock
  - apiextensions.crossplane.io/v1 Composition
  - apiextensions.crossplane.io/v1 CompositionRevision
  - apiextensions.crossplane.io/v1beta1 EnvironmentConfig
  - secrets.crossplane.io/v1alpha1 StoreConfig
  - aws.upbound.io/v1alpha1 StoreConfig
  - aws.upbound.io/v1beta1 ProviderConfigUsage
  - helm.crossplane.io/v1beta1 ProviderConfigUsage
object: {apiVersion: pkg.crossplane.io/v1beta1}
---
name: installed and healthy
want: ready
kinds: [Provider, Configuration, Function]
object:
  apiVersion: pkg.crossplane.io/v1
  status: {conditions: [{type: Installed, status: "True"}, {type: Healthy, status: "True"}]}
---
name: installed but unhealthy
want: inProgress
says: no pods
kinds: [Provider, Configuration, Function]
object:
  apiVersion: pkg.crossplane.io/v1
  status:
    conditions:
      - {type: Installed, status: "True"}
      - {type: Healthy, status: "False", reason: UnhealthyPackageRevision, message: no pods}
---
name: the next version cannot be pulled
want: inProgress
says: no such tag
kinds: [Provider, Configuration, Function]
object:
  apiVersion: pkg.crossplane.io/v1
  status:
    conditions:
      - {type: Installed, status: "False", reason: UnpackingPackage, message: no such tag}
      - {type: Healthy, status: "True"}
---
name: healthy for the version before
want: inProgress
kinds: [Provider, Configuration, Function]
object:
  apiVersion: pkg.crossplane.io/v1
  metadata: {generation: 2}
  status:
    conditions:
      - {type: Installed, status: "True", observedGeneration: 2}
      - {type: Healthy, status: "True", observedGeneration: 1}
---
name: left inactive on purpose
want: ready
says: Inactive
object:
  apiVersion: pkg.crossplane.io/v1
  kind: Provider
  spec: {revisionActivationPolicy: Manual}
  status:
    conditions: [{type: Installed, status: "False", reason: InactivePackageRevision}, {type: Healthy, status: "True"}]
---
name: inactive by accident
want: inProgress
object:
  apiVersion: pkg.crossplane.io/v1
  kind: Provider
  spec: {revisionActivationPolicy: Automatic}
  status:
    conditions: [{type: Installed, status: "False", reason: InactivePackageRevision}, {type: Healthy, status: "True"}]
---
name: a paused package
want: ready
says: Paused
object:
  apiVersion: pkg.crossplane.io/v1
  kind: Provider
  metadata: {annotations: {crossplane.io/paused: "true"}}
  status: {conditions: [{type: Synced, status: "False", reason: ReconcilePaused}]}
---
name: a revision of Crossplane 1
want: ready
kinds: [ProviderRevision, FunctionRevision]
object: {apiVersion: pkg.crossplane.io/v1, status: {conditions: [{type: Healthy, status: "True"}]}}
---
name: a revision of Crossplane 2
want: ready
kinds: [ProviderRevision, FunctionRevision]
object:
  apiVersion: pkg.crossplane.io/v1
  status: {conditions: [{type: RevisionHealthy, status: "True"}, {type: RuntimeHealthy, status: "True"}]}
---
name: no runtime yet, and Healthy left over
want: inProgress
kinds: [ProviderRevision, FunctionRevision]
object:
  apiVersion: pkg.crossplane.io/v1
  spec: {desiredState: Active}
  status: {conditions: [{type: Healthy, status: "True"}, {type: RevisionHealthy, status: "True"}]}
---
name: an inactive revision
want: ready
kinds: [ProviderRevision, FunctionRevision]
object:
  apiVersion: pkg.crossplane.io/v1
  spec: {desiredState: Inactive}
  status: {conditions: [{type: RevisionHealthy, status: "True"}]}
---
name: a configuration has no runtime
want: ready
object:
  apiVersion: pkg.crossplane.io/v1
  kind: ConfigurationRevision
  spec: {desiredState: Active}
  status: {conditions: [{type: RevisionHealthy, status: "True"}]}
---
name: unresolved dependencies
want: inProgress
says: a cycle
object:
  apiVersion: pkg.crossplane.io/v1beta1
  kind: Lock
  status: {conditions: [{type: Resolved, status: "False", reason: DependencyResolutionFailed, message: a cycle}]}
---
name: a function lacks a capability
want: inProgress
says: not for
object:
  apiVersion: apiextensions.crossplane.io/v1
  kind: CompositionRevision
  status: {conditions: [{type: ValidPipeline, status: "False", reason: MissingCapabilities, message: not for compositions}]}
---
name: established without a claim
want: ready
object:
  apiVersion: apiextensions.crossplane.io/v1
  kind: CompositeResourceDefinition
  spec: {group: shop.example}
  status: {conditions: [{type: Established, status: "True"}]}
---
name: the claim is not offered yet
want: inProgress
says: not offered
object:
  apiVersion: apiextensions.crossplane.io/v1
  kind: CompositeResourceDefinition
  spec: {claimNames: {kind: Database}}
  status: {conditions: [{type: Established, status: "True"}]}
---
name: the claim is offered
want: ready
object:
  apiVersion: apiextensions.crossplane.io/v1
  kind: CompositeResourceDefinition
  spec: {claimNames: {kind: Database}}
  status: {conditions: [{type: Established, status: "True"}, {type: Offered, status: "True"}]}
---
name: inactive on purpose
want: ready
says: Inactive
object:
  apiVersion: apiextensions.crossplane.io/v1alpha1
  kind: ManagedResourceDefinition
  spec: {state: Inactive}
  status: {conditions: [{type: Established, status: "False", reason: InactiveManagedResource}]}
---
name: just activated
want: inProgress
object:
  apiVersion: apiextensions.crossplane.io/v1alpha1
  kind: ManagedResourceDefinition
  spec: {state: Active}
  status: {conditions: [{type: Established, status: "False", reason: InactiveManagedResource}]}
---
name: activated
want: ready
object:
  apiVersion: apiextensions.crossplane.io/v1alpha1
  kind: ManagedResourceActivationPolicy
  status: {conditions: [{type: Healthy, status: "True"}]}
---
name: activation errors
want: inProgress
object:
  apiVersion: apiextensions.crossplane.io/v1alpha1
  kind: ManagedResourceActivationPolicy
  status: {conditions: [{type: Healthy, status: "False"}]}
---
name: completed
want: ready
object:
  apiVersion: ops.crossplane.io/v1alpha1
  kind: Operation
  status: {conditions: [{type: Succeeded, status: "True"}]}
---
name: retrying
want: inProgress
says: timed out
object:
  apiVersion: ops.crossplane.io/v1alpha1
  kind: Operation
  status:
    conditions:
      - {type: Succeeded, status: Unknown, reason: PipelineRunning}
      - {type: Synced, status: "False", reason: ReconcileError, message: timed out}
---
name: out of retries
want: failed
says: limit reached
object:
  apiVersion: ops.crossplane.io/v1alpha1
  kind: Operation
  status:
    conditions:
      - {type: Succeeded, status: "False", reason: PipelineError, message: limit reached}
      - {type: Synced, status: "True"}
---
name: scheduling
want: ready
object:
  apiVersion: ops.crossplane.io/v1alpha1
  kind: CronOperation
  status: {conditions: [{type: Scheduling, status: "True"}, {type: Synced, status: "True"}]}
---
name: cannot create operations
want: inProgress
object:
  apiVersion: ops.crossplane.io/v1alpha1
  kind: CronOperation
  status: {conditions: [{type: Scheduling, status: "True"}, {type: Synced, status: "False"}]}
---
name: a bad schedule
want: failed
says: six fields
object:
  apiVersion: ops.crossplane.io/v1alpha1
  kind: CronOperation
  status:
    conditions:
      - {type: Scheduling, status: "False", reason: ScheduleInvalid}
      - {type: Synced, status: "False", reason: ReconcileError, message: six fields}
---
name: a paused schedule
want: ready
says: Paused
object:
  apiVersion: ops.crossplane.io/v1alpha1
  kind: CronOperation
  status: {conditions: [{type: Scheduling, status: "False", reason: SchedulePaused}, {type: Synced, status: "False"}]}
---
name: watching
want: ready
object:
  apiVersion: ops.crossplane.io/v1alpha1
  kind: WatchOperation
  status: {conditions: [{type: Watching, status: "True"}, {type: Synced, status: "True"}]}
---
name: cannot watch
want: inProgress
object:
  apiVersion: ops.crossplane.io/v1alpha1
  kind: WatchOperation
  status: {conditions: [{type: Watching, status: "False", reason: WatchFailed}, {type: Synced, status: "False"}]}
---
name: backup done
want: ready
kinds: [Backup, SharedBackup]
object: {apiVersion: spaces.upbound.io/v1alpha1, status: {phase: Completed}}
---
name: backup running
want: inProgress
kinds: [Backup, SharedBackup]
object: {apiVersion: spaces.upbound.io/v1alpha1, status: {phase: InProgress}}
---
name: projected
want: ready
kinds: [SharedSecretStore, SharedExternalSecret]
object: {apiVersion: spaces.upbound.io/v1alpha1, status: {provisioned: [{controlPlane: shop}]}}
---
name: not projected
want: inProgress
says: in shop
kinds: [SharedSecretStore, SharedExternalSecret]
object: {apiVersion: spaces.upbound.io/v1alpha1, status: {failed: [{controlPlane: shop}]}}
