name: synced and healthy
want: ready
says: "Synced, Healthy"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop}
  spec: {source: {repoURL: r, targetRevision: v2}}
  status: {sync: {status: Synced, revision: b, comparedTo: {source: {repoURL: r, targetRevision: v2}}}, health: {status: Healthy}}
---
name: no status yet
want: inProgress
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop}
  spec: {source: {repoURL: r, targetRevision: v2}}
---
name: out of sync
want: inProgress
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop}
  spec: {source: {repoURL: r, targetRevision: v2}}
  status:
    sync: {status: OutOfSync, revision: b, comparedTo: {source: {repoURL: r, targetRevision: v2}}}
    health: {status: Healthy}
---
name: degraded
want: inProgress
says: "Degraded"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop}
  spec: {source: {repoURL: r, targetRevision: v2}}
  status: {sync: {status: Synced, revision: b, comparedTo: {source: {repoURL: r, targetRevision: v2}}}, health: {status: Degraded}}
---
name: the status is of the revision before
want: inProgress
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop}
  spec: {source: {repoURL: r, targetRevision: v2}}
  status: {sync: {status: Synced, revision: b, comparedTo: {source: {repoURL: r, targetRevision: v1}}}, health: {status: Healthy}}
---
name: the status is of the values before
want: inProgress
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop}
  spec: {source: {helm: {valuesObject: {web: {image: {tag: b}}}}}}
  status:
    sync: {status: Synced, revision: b, comparedTo: {source: {helm: {valuesObject: {web: {image: {tag: a}}}}}}}
    health: {status: Healthy}
---
name: a new value
want: inProgress
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop}
  spec: {source: {helm: {valuesObject: {image: {tag: b}}}}}
  status:
    sync: {status: Synced, revision: b, comparedTo: {source: {helm: {valuesObject: {port: 80}}}}}
    health: {status: Healthy}
---
name: nulls and empty values are dropped
want: ready
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop}
  spec: {source: {helm: {skipCrds: false, parameters: [{name: a, value: ""}], valuesObject: {image: {tag: b}, port: 80, limits: null}}}}
  status:
    sync: {status: Synced, revision: b, comparedTo: {source: {helm: {parameters: [{name: a}], valuesObject: {image: {tag: b}, port: 80}}}}}
    health: {status: Healthy}
---
name: several sources
want: ready
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop}
  spec: {sources: [{repoURL: r, targetRevision: v2}, {chart: c}]}
  status:
    sync: {status: Synced, revision: b, comparedTo: {sources: [{repoURL: r, targetRevision: v2}, {chart: c}]}}
    health: {status: Healthy}
---
name: a source was added
want: inProgress
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop}
  spec: {sources: [{repoURL: r, targetRevision: v2}, {chart: c}]}
  status:
    sync: {status: Synced, revision: b, comparedTo: {sources: [{repoURL: r, targetRevision: v2}]}}
    health: {status: Healthy}
---
name: a sync is asked for
want: inProgress
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop}
  operation: {sync: {}}
  spec: {source: {repoURL: r, targetRevision: v2}}
  status: {sync: {status: Synced, revision: b, comparedTo: {source: {repoURL: r, targetRevision: v2}}}, health: {status: Healthy}}
---
name: a refresh is asked for
want: inProgress
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {annotations: {argocd.argoproj.io/refresh: hard}}
  spec: {source: {repoURL: r, targetRevision: v2}}
  status: {sync: {status: Synced, revision: b, comparedTo: {source: {repoURL: r, targetRevision: v2}}}, health: {status: Healthy}}
---
name: hooks still run
want: inProgress
says: "waiting for a hook"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop}
  spec: {source: {repoURL: r, targetRevision: v2}}
  status:
    sync: {status: Synced, revision: b, comparedTo: {source: {repoURL: r, targetRevision: v2}}}
    health: {status: Healthy}
    operationState: {phase: Running, message: waiting for a hook}
---
name: a hook failed
want: failed
says: "smoke test"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop}
  spec: {source: {repoURL: r, targetRevision: v2}}
  status:
    sync: {status: Synced, revision: b, comparedTo: {source: {repoURL: r, targetRevision: v2}}}
    health: {status: Healthy}
    operationState: {phase: Failed, message: smoke test failed, syncResult: {revision: b, source: {repoURL: r, targetRevision: v2}}}
---
name: a sync of an older revision failed
want: ready
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop}
  spec: {source: {repoURL: r, targetRevision: v2}}
  status:
    sync: {status: Synced, revision: b, comparedTo: {source: {repoURL: r, targetRevision: v2}}}
    health: {status: Healthy}
    operationState: {phase: Failed, message: smoke test failed, syncResult: {revision: a, source: {repoURL: r, targetRevision: v2}}}
---
name: a new revision is still to be tried
want: inProgress
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop}
  spec: {source: {repoURL: r, targetRevision: v2}}
  status:
    sync: {status: OutOfSync, revision: b, comparedTo: {source: {repoURL: r, targetRevision: v2}}}
    health: {status: Healthy}
    operationState: {phase: Failed, message: smoke test failed, syncResult: {revision: a, source: {repoURL: r, targetRevision: v2}}}
---
name: auto-sync gave up
want: failed
says: "gave up"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop}
  spec: {source: {repoURL: r, targetRevision: v2}}
  status:
    sync: {status: OutOfSync, revision: b, comparedTo: {source: {repoURL: r, targetRevision: v2}}}
    health: {status: Healthy}
    operationState: {phase: Error}
    conditions:
      - {type: SyncError, message: gave up}
---
name: cannot compare
want: inProgress
says: "repo is down"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop}
  spec: {source: {repoURL: r, targetRevision: v2}}
  status:
    sync: {status: Synced, revision: b, comparedTo: {source: {repoURL: r, targetRevision: v2}}}
    health: {status: Healthy}
    conditions:
      - {type: ComparisonError, message: repo is down}
---
name: only a warning
want: ready
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop}
  spec: {source: {repoURL: r, targetRevision: v2}}
  status:
    sync: {status: Synced, revision: b, comparedTo: {source: {repoURL: r, targetRevision: v2}}}
    health: {status: Healthy}
    conditions:
      - {type: OrphanedResourceWarning}
---
name: a suspended CronJob
want: ready
says: "Suspended"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop}
  spec: {source: {repoURL: r, targetRevision: v2}}
  status:
    sync: {status: Synced, revision: b, comparedTo: {source: {repoURL: r, targetRevision: v2}}}
    health: {status: Suspended}
    resources:
      - {kind: CronJob}
---
name: a paused Rollout
want: inProgress
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop}
  spec: {source: {repoURL: r, targetRevision: v2}}
  status:
    sync: {status: Synced, revision: b, comparedTo: {source: {repoURL: r, targetRevision: v2}}}
    health: {status: Suspended}
    resources:
      - {kind: Rollout}
---
name: up to date
want: ready
object:
  apiVersion: argoproj.io/v1alpha1
  kind: ApplicationSet
  spec: {}
  status: {conditions: [{type: ResourcesUpToDate, status: "True"}, {type: ErrorOccurred, status: "False"}]}
---
name: no status yet
want: inProgress
object:
  apiVersion: argoproj.io/v1alpha1
  kind: ApplicationSet
  spec: {}
---
name: generator error
want: inProgress
says: "rate limited"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: ApplicationSet
  spec: {}
  status:
    conditions:
      - {type: ResourcesUpToDate, status: "False"}
      - {type: ErrorOccurred, status: "True", message: rate limited}
---
name: rolling
want: inProgress
says: "step 2"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: ApplicationSet
  spec: {}
  status: {conditions: [{type: ResourcesUpToDate, status: "True"}, {type: RolloutProgressing, status: "True", message: "step 2"}]}
---
name: has no status to wait for
want: ready
object:
  apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  spec: {}
