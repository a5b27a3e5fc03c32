name: reconciled
want: ready
says: "revision 4f2a"
kinds: [GitRepository, HelmRepository, HelmChart, Bucket, OCIRepository, kustomize.toolkit.fluxcd.io/v1 Kustomization, helm.toolkit.fluxcd.io/v2 HelmRelease, image.toolkit.fluxcd.io/v1 ImagePolicy, notification.toolkit.fluxcd.io/v1 Receiver]
object:
  apiVersion: source.toolkit.fluxcd.io/v1
  spec: {}
  status: {conditions: [{type: Ready, status: "True", message: "revision 4f2a"}]}
---
name: not seen yet
want: inProgress
kinds: [GitRepository, HelmRepository, HelmChart, Bucket, OCIRepository, kustomize.toolkit.fluxcd.io/v1 Kustomization, helm.toolkit.fluxcd.io/v2 HelmRelease, image.toolkit.fluxcd.io/v1 ImagePolicy, notification.toolkit.fluxcd.io/v1 Receiver]
object:
  apiVersion: source.toolkit.fluxcd.io/v1
  spec: {}
  status: {observedGeneration: -1}
---
name: stalled
want: failed
says: "gave up; hook failed"
kinds: [GitRepository, HelmRepository, HelmChart, Bucket, OCIRepository, kustomize.toolkit.fluxcd.io/v1 Kustomization, helm.toolkit.fluxcd.io/v2 HelmRelease, image.toolkit.fluxcd.io/v1 ImagePolicy, notification.toolkit.fluxcd.io/v1 Receiver]
object:
  apiVersion: source.toolkit.fluxcd.io/v1
  spec: {}
  status:
    conditions:
      - {type: Stalled, status: "True", reason: RetriesExceeded, message: gave up}
      - {type: Ready, status: "False", message: hook failed}
---
name: an error is retried, and told though the generation lags
want: inProgress
says: "no such path"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {generation: 2}
  spec: {}
  status:
    observedGeneration: 1
    conditions:
      - {type: Ready, status: "False", reason: BuildFailed, message: no such path, observedGeneration: 2}
---
name: ready beside a reconciliation
want: inProgress
says: "applying"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}, {type: Reconciling, status: "True", message: "applying"}]}
---
name: ready beside a failed health check
want: inProgress
says: "web is down"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}, {type: Healthy, status: "False", message: "web is down"}]}
---
name: created suspended
want: inProgress
says: "suspended"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {generation: 1}
  spec: {suspend: true}
  status: {observedGeneration: -1}
---
name: suspended with a fault
want: inProgress
says: "its last error was: no such path"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {generation: 2}
  spec: {suspend: true}
  status: {conditions: [{type: Ready, status: "False", message: "no such path", observedGeneration: 1}]}
---
name: an old artifact and a failing fetch
want: inProgress
says: "bad key"
object:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}, {type: FetchFailed, status: "True", message: "bad key"}]}
---
name: retries used up before Stalled existed
want: failed
object:
  apiVersion: helm.toolkit.fluxcd.io/v2beta1
  kind: HelmRelease
  spec: {}
  status: {conditions: [{type: Ready, status: "False", reason: UpgradeFailed, message: "upgrade retries exhausted"}]}
---
name: a test failure that the spec ignores
want: ready
object:
  apiVersion: helm.toolkit.fluxcd.io/v2beta1
  kind: HelmRelease
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}, {type: Released, status: "True"}, {type: TestSuccess, status: "False"}]}
---
name: OCI has no status
want: ready
object:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: HelmRepository
  spec: {type: oci}
---
name: OCI under an older controller
want: inProgress
says: "login refused"
object:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: HelmRepository
  spec: {type: oci}
  status: {conditions: [{type: Ready, status: "False", message: "login refused"}]}
---
name: has no status
want: ready
kinds: [Alert, Provider]
object:
  apiVersion: notification.toolkit.fluxcd.io/v1beta3
  spec: {}
---
name: initialized by an older controller
want: ready
kinds: [Alert, Provider]
object:
  apiVersion: notification.toolkit.fluxcd.io/v1beta2
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: taken by an older controller
want: inProgress
kinds: [Alert, Provider]
object:
  apiVersion: notification.toolkit.fluxcd.io/v1beta2
  metadata: {finalizers: [finalizers.fluxcd.io]}
  spec: {}
---
name: missing secret
want: inProgress
says: "no secret"
kinds: [Alert, Provider]
object:
  apiVersion: notification.toolkit.fluxcd.io/v1beta2
  spec: {}
  status: {conditions: [{type: Ready, status: "False", message: "no secret"}]}
---
name: invalid address
want: failed
says: "bad URL"
kinds: [Alert, Provider]
object:
  apiVersion: notification.toolkit.fluxcd.io/v1beta2
  spec: {}
  status: {conditions: [{type: Ready, status: "False"}, {type: Stalled, status: "True", message: "bad URL"}]}
---
name: failed with the values of the generation before
want: inProgress
says: has not attempted generation 3
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: web, namespace: shop, generation: 3}
  spec: {chart: {spec: {sourceRef: {kind: GitRepository, name: repo}}}}
  status:
    observedGeneration: 2
    lastAttemptedGeneration: 2
    lastAttemptedRevision: 0.1.0+82de90b809e6
    conditions:
      - {type: Stalled, status: "True", reason: RetriesExceeded, observedGeneration: 3, message: Failed to upgrade after 1 attempt(s)}
      - {type: Ready, status: "False", reason: UpgradeFailed, observedGeneration: 3, message: context deadline exceeded}
