name: reconciled
want: ready
kinds: [PackageRepository, PackageInstall, kappctrl.k14s.io/v1alpha1 App]
object:
  apiVersion: packaging.carvel.dev/v1alpha1
  spec: {}
  status: {conditions: [{type: ReconcileSucceeded, status: "True"}]}
---
name: the fetch fails
want: inProgress
says: no such tag
kinds: [PackageRepository, PackageInstall, kappctrl.k14s.io/v1alpha1 App]
object:
  apiVersion: packaging.carvel.dev/v1alpha1
  spec: {}
  status: {usefulErrorMessage: no such tag, conditions: [{type: ReconcileFailed, status: "True", message: see the other field}]}
---
name: only data
want: ready
kinds: [Package, PackageMetadata]
object: {apiVersion: data.packaging.carvel.dev/v1alpha1}
---
name: paused over an earlier success
want: inProgress
says: paused
object:
  apiVersion: kappctrl.k14s.io/v1alpha1
  kind: App
  spec: {paused: true}
  status: {conditions: [{type: ReconcileSucceeded, status: "True"}]}
