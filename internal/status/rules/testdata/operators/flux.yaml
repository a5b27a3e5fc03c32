# The first objects are trimmed from what Flux wrote on a test cluster, with shorter commits.
- name: a Kustomization has applied its source
  object: &kustomization
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: app, namespace: shop, generation: 2}
    spec: {sourceRef: {kind: GitRepository, name: app}}
    status:
      observedGeneration: 2
      conditions: [{type: Ready, status: "True", reason: ReconciliationSucceeded, message: "Applied revision: main@sha1:b783575", observedGeneration: 2}]
      history:
        - {lastReconciledStatus: ReconciliationSucceeded, metadata: {revision: "main@sha1:b783575"}}
        - {lastReconciledStatus: ReconciliationSucceeded, metadata: {revision: "main@sha1:f491901"}}
      inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
      lastAppliedRevision: main@sha1:b783575
      lastAttemptedRevision: main@sha1:b783575
  children: [{kind: GitRepository, metadata: {name: app}, status: {artifact: {revision: "main@sha1:b783575"}}}]
  want: ready
  references: &applied [&source source GitRepository.source.toolkit.fluxcd.io shop/app, applies Deployment.apps shop/web]
  revision: {applied: "main@sha1:b783575", attempted: "main@sha1:b783575", earlier: ["main@sha1:f491901"], fromGit: true}
- {name: its source is not read yet, object: *kustomization, unread: true, want: inProgress, says: GitRepository app has not been read}
- name: its source has a newer commit
  object: *kustomization
  children: &newer [{kind: GitRepository, metadata: {name: app}, status: {artifact: {revision: "main@sha1:a658d08"}}}]
  want: inProgress
  says: Flux has fetched main@sha1:a658d08
- {name: it has no status, object: *kustomization, set: {status: {observedGeneration: -1}}, want: stale, references: [*source]}
- {name: its spec has changed, object: *kustomization, set: {metadata.generation: 3}, want: stale, references: [*source]}
- name: its inventory is in another cluster
  object: *kustomization
  set:
    spec.kubeConfig: {secretRef: {name: edge}}
    status.inventory.entries: [{id: shop_cfg__ConfigMap}, {id: _shop__view_rbac.authorization.k8s.io_ClusterRole}, {id: db_migrate_batch_Job}]
  want: ready
  references:
    - *source
    - applies ConfigMap shop/cfg remote
    - applies ClusterRole.rbac.authorization.k8s.io shop/shop:view remote
    - applies Job.batch db/migrate remote optional
- name: it checks the health of a new commit
  object: *kustomization
  set:
    status.lastAttemptedRevision: main@sha1:a658d08
    status.conditions:
      - {type: Ready, status: Unknown, reason: Progressing, message: Reconciliation in progress, observedGeneration: 2}
      - {type: Healthy, status: Unknown, message: "Running health checks for revision main@sha1:a658d08", observedGeneration: 2}
  want: inProgress
  references: *applied
  revision: &attempting {applied: "main@sha1:b783575", attempted: "main@sha1:a658d08", earlier: ["main@sha1:f491901"], fromGit: true}
- name: its build fails, so the inventory is of the release before
  object: *kustomization
  set: &buildFailed
    status.lastAttemptedRevision: main@sha1:a658d08
    status.conditions: [{type: Ready, status: "False", reason: BuildFailed, message: "open missing.yaml: no such file", observedGeneration: 2}]
  children: *newer
  want: error
  says: missing.yaml
  references: [*source]
- name: a fix has been fetched over the failed build
  object: *kustomization
  set: *buildFailed
  children: [{kind: GitRepository, metadata: {name: app}, status: {artifact: {revision: "main@sha1:34ff722"}}}]
  want: inProgress
- name: the new commit lacks its path
  object: *kustomization
  set: {status.conditions: [{type: Ready, status: "False", reason: ArtifactFailed, message: "kustomization path not found: apps", observedGeneration: 2}]}
  children: *newer
  want: error
  revision: *attempting
- name: it waits for the first artifact
  object: *kustomization
  set: {status.conditions: [{type: Ready, status: "False", reason: ArtifactFailed, message: "Source artifact not found, retrying in 30s", observedGeneration: 2}]}
  want: inProgress
- name: its health checks timed out
  object: *kustomization
  set: {status.conditions: [{type: Ready, status: "False", reason: HealthCheckFailed, message: timeout, observedGeneration: 2}]}
  want: error transient
- {name: it is suspended, object: *kustomization, set: {spec.suspend: true}, want: paused, says: "kubectl patch kustomization app -n shop --type merge -p '{\"spec\":{\"suspend\":false}}'"}
- {name: an image scan is suspended, object: *kustomization, set: {apiVersion: image.toolkit.fluxcd.io/v1, kind: ImageRepository, spec.suspend: true}, want: ready}

- name: a GitRepository has a wrong branch, and its generation stays behind
  object: &repository
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: app, namespace: shop, generation: 2}
    spec: {ref: {branch: nobranch}}
    status:
      observedGeneration: 1
      artifact: {revision: "main@sha1:f3d382d"}
      conditions: [{type: Ready, status: "False", reason: GitOperationFailed, message: unable to clone, observedGeneration: 2}]
  want: error
  says: unable to clone
  references: []
  revision: {applied: "main@sha1:f3d382d", attempted: "main@sha1:f3d382d", fromGit: true}
- {name: its branch has been fixed, object: *repository, set: {metadata.generation: 3}, want: stale}
- name: it is stalled with its generation behind
  object: *repository
  set: {status.conditions: &stalled [{type: Stalled, status: "True", message: invalid URL, observedGeneration: 2}]}
  want: failed
- {name: it was stalled before its spec changed, object: *repository, set: {metadata.generation: 3, status.conditions: *stalled}, want: stale}
- name: a HelmChart names its source
  object: *repository
  set: {kind: HelmChart, spec: {sourceRef: {kind: HelmRepository, name: charts}}}
  want: error
  references: [source HelmRepository.source.toolkit.fluxcd.io shop/charts]

- name: a HelmRelease has been rolled back
  object: &release
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: app, namespace: shop, generation: 2}
    spec: {targetNamespace: web, chart: {spec: {chart: ./app, reconcileStrategy: Revision, sourceRef: {kind: GitRepository, name: app, namespace: flux}}}}
    status:
      observedGeneration: 2
      lastAttemptedGeneration: 2
      lastAttemptedRevision: 0.1.0+08b67902929c
      storageNamespace: shop
      conditions:
        - {type: Stalled, status: "True", reason: RetriesExceeded, message: Failed to upgrade after 2 attempt(s), observedGeneration: 2}
        - {type: Ready, status: "False", reason: RollbackSucceeded, message: Helm rollback succeeded, observedGeneration: 2}
        - {type: Released, status: "False", reason: UpgradeFailed, message: context deadline exceeded, observedGeneration: 2}
      history:
        - {name: web-app, chartVersion: 0.1.0+6698838eedcf, status: deployed, version: 5}
        - {name: web-app, chartVersion: 0.1.0+08b67902929c, status: failed, version: 4}
  children: [{kind: HelmChart, metadata: {name: shop-app}, status: {artifact: {revision: 0.1.0+08b67902929c}}}]
  want: failed
  says: context deadline exceeded
  revision: {applied: 0.1.0+6698838eedcf, attempted: 0.1.0+08b67902929c, fromGit: true, rolledBack: true}
  references:
    - &chart source HelmChart.source.toolkit.fluxcd.io flux/shop-app optional
    - &deployments applies Deployment.apps web/helm.toolkit.fluxcd.io/name=app,helm.toolkit.fluxcd.io/namespace=shop
    - &statefulSets applies StatefulSet.apps web/helm.toolkit.fluxcd.io/name=app,helm.toolkit.fluxcd.io/namespace=shop
    - &daemonSets applies DaemonSet.apps web/helm.toolkit.fluxcd.io/name=app,helm.toolkit.fluxcd.io/namespace=shop
- name: a fixed chart has been fetched over the failure
  object: *release
  children: [{kind: HelmChart, metadata: {name: shop-app}, status: {artifact: {revision: 0.1.0+db32347afbf7}}}]
  want: inProgress
  says: has fetched the chart 0.1.0+db32347afbf7
- {name: its values have been fixed, object: *release, set: {metadata.generation: 3}, want: stale, references: [*chart]}
- name: it is released, with no inventory
  object: *release
  set: {status.conditions: &released [{type: Ready, status: "True", reason: UpgradeSucceeded, observedGeneration: 2}]}
  want: ready
  references: [*chart, *deployments, *statefulSets, *daemonSets, helmRelease shop/web-app]
- name: it is released, with an inventory
  object: *release
  set: {status.conditions: *released, status.inventory: {entries: [{id: web_web__Service}]}}
  want: ready
  references: [*chart, *deployments, *statefulSets, *daemonSets, applies Service web/web]
- name: its OCI chart is the one released
  object: *release
  set: &oci {status.conditions: *released, spec: {chartRef: {kind: OCIRepository, name: app}}, status.lastAttemptedRevisionDigest: "sha256:08b679"}
  children: [{kind: OCIRepository, metadata: {name: app}, status: {artifact: {revision: "0.1.0@sha256:08b679"}}}]
  want: ready
- name: its OCI tag has moved
  object: *release
  set: *oci
  children: [{kind: OCIRepository, metadata: {name: app}, status: {artifact: {revision: "0.1.0@sha256:db3234"}}}]
  want: inProgress
