# Carvel
# Source: github.com/carvel-dev/kapp-controller, pkg/apis/kappctrl/v1alpha1 and its manual

# Every failure is tried again. The condition only points to usefulErrorMessage, which has the tool's own words.
- &reconciled
  apiVersion: packaging.carvel.dev/v1alpha1
  kind: PackageRepository
  current: condition('ReconcileSucceeded') == 'True'
  error: condition('ReconcileFailed') == 'True'
  # A pause keeps the last success, and marks each new generation as seen.
  paused: >-
    spec.?paused.orValue(false) || spec.?canceled.orValue(false)
    ? {'message': 'it is paused or canceled, so kapp-controller does not reconcile it', 'hint': 'Remove spec.paused and spec.canceled.'} : {}
  message: >-
    condition('ReconcileFailed') == 'True' ? status.?usefulErrorMessage.orValue(conditionMessage('ReconcileFailed')) : status.friendlyDescription

- <<: *reconciled
  kind: PackageInstall
  children: "[{'group': 'kappctrl.k14s.io', 'kind': 'App', 'name': metadata.name, 'optional': true}]"

# kapp marks what it deploys with a label.
- <<: *reconciled
  apiVersion: kappctrl.k14s.io/v1alpha1
  kind: App
  children: >-
    cel.bind(deployed, status.deploy.kapp.associatedResources,
    deployed.namespaces.filter(n, n != '(cluster)').map(n, ['Deployment', 'StatefulSet', 'DaemonSet'].map(workload, {
    'group': 'apps', 'kind': workload, 'namespace': n, 'selector': deployed.label, 'remote': has(spec.cluster)})).flatten())

- {apiVersion: data.packaging.carvel.dev/v1alpha1, kind: Package, current: "true"}
- {apiVersion: data.packaging.carvel.dev/v1alpha1, kind: PackageMetadata, current: "true"}
