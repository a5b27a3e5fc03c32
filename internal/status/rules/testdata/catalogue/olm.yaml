name: at the latest version
want: ready
says: db.v1
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  status:
    state: AtLatestKnown
    installedCSV: db.v1
    currentCSV: db.v1
    conditions: [{type: CatalogSourcesUnhealthy, status: "False"}]
---
name: its finished plan was deleted
want: ready
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  status:
    state: AtLatestKnown
    installedCSV: db.v1
    currentCSV: db.v1
    conditions: [{type: InstallPlanMissing, status: "True"}]
---
name: no status yet
want: inProgress
object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription}
---
name: its plan is still installing
want: inProgress
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  status:
    state: AtLatestKnown
    installedCSV: db.v1
    currentCSV: db.v1
    conditions: [{type: InstallPlanPending, status: "True", reason: Installing}]
---
name: upgrading
want: inProgress
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  status: {state: UpgradePending, installedCSV: db.v1, currentCSV: db.v2}
---
name: its catalog is down
want: inProgress
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  status:
    state: AtLatestKnown
    installedCSV: db.v1
    currentCSV: db.v1
    conditions: [{type: CatalogSourcesUnhealthy, status: "True"}]
---
name: held at its version
want: ready
says: RequiresApproval
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  spec: {installPlanApproval: Manual}
  status:
    state: UpgradePending
    installedCSV: db.v1
    currentCSV: db.v2
    conditions: [{type: InstallPlanPending, status: "True", reason: RequiresApproval}]
---
name: held by the manual approval of another
want: inProgress
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  spec: {installPlanApproval: Automatic}
  status:
    state: UpgradePending
    installedCSV: db.v1
    currentCSV: db.v2
    conditions: [{type: InstallPlanPending, status: "True", reason: RequiresApproval}]
---
name: the first install awaits approval
want: inProgress
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  spec: {installPlanApproval: Manual}
  status:
    state: UpgradePending
    currentCSV: db.v1
    conditions: [{type: InstallPlanPending, status: "True", reason: RequiresApproval}]
---
name: succeeded
want: ready
object: {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, status: {phase: Succeeded}}
---
name: unhealthy and due for a reinstall
want: inProgress
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  status: {phase: Failed, reason: ComponentUnhealthy}
---
name: an install that is not retried
want: failed
says: forbidden
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  status: {phase: Failed, reason: InstallComponentFailedNoRetry, message: forbidden}
---
name: complete
want: ready
object: {apiVersion: operators.coreos.com/v1alpha1, kind: InstallPlan, status: {phase: Complete}}
---
name: awaiting approval
want: inProgress
object: {apiVersion: operators.coreos.com/v1alpha1, kind: InstallPlan, status: {phase: RequiresApproval}}
---
name: the plan failed
want: failed
says: bad CRD
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: InstallPlan
  status: {phase: Failed, conditions: [{type: Installed, status: "False", message: bad CRD}]}
---
name: serving
want: ready
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: CatalogSource
  status: {connectionState: {lastObservedState: READY}}
---
name: starting
want: inProgress
says: TRANSIENT_FAILURE
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: CatalogSource
  status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}
---
name: the old pod serves while the new one fails
want: inProgress
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: CatalogSource
  status: {connectionState: {lastObservedState: READY}, reason: RegistryServerError}
---
name: an invalid source
want: failed
object: {apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, metadata: {generation: 1}, status: {reason: SpecInvalidError}}
---
name: its namespaces are resolved
want: ready
object: {apiVersion: operators.coreos.com/v1, kind: OperatorGroup, status: {namespaces: [shop]}}
---
name: not seen yet
want: inProgress
object: {apiVersion: operators.coreos.com/v1, kind: OperatorGroup}
---
name: installed
want: ready
object:
  apiVersion: olm.operatorframework.io/v1
  kind: ClusterExtension
  status: {conditions: [{type: Installed, status: "True"}, {type: Progressing, status: "True", reason: Succeeded}]}
---
name: installed but blocked
want: failed
says: bad reference
object:
  apiVersion: olm.operatorframework.io/v1
  kind: ClusterExtension
  status:
    conditions:
      - {type: Installed, status: "True"}
      - {type: Progressing, status: "False", reason: Blocked, message: bad reference}
---
name: serving
want: ready
object:
  apiVersion: olm.operatorframework.io/v1
  kind: ClusterCatalog
  status: {conditions: [{type: Serving, status: "True"}, {type: Progressing, status: "True", reason: Succeeded}]}
---
name: serving while a new version is retried
want: inProgress
says: no such image
object:
  apiVersion: olm.operatorframework.io/v1
  kind: ClusterCatalog
  status:
    conditions:
      - {type: Serving, status: "True"}
      - {type: Progressing, status: "True", reason: Retrying, message: no such image}
---
name: serving but blocked
want: failed
says: bad reference
object:
  apiVersion: olm.operatorframework.io/v1
  kind: ClusterCatalog
  status:
    conditions:
      - {type: Serving, status: "True"}
      - {type: Progressing, status: "False", reason: Blocked, message: bad reference}
---
name: switched off on purpose
want: ready
says: UserSpecifiedUnavailable
object:
  apiVersion: olm.operatorframework.io/v1
  kind: ClusterCatalog
  status: {conditions: [{type: Serving, status: "False", reason: UserSpecifiedUnavailable}]}
---
name: installed but unavailable
want: inProgress
object:
  apiVersion: olm.operatorframework.io/v1
  kind: ClusterExtension
  status:
    conditions:
      - {type: Installed, status: "True"}
      - {type: Progressing, status: "True", reason: Succeeded}
      - {type: Available, status: "False"}
