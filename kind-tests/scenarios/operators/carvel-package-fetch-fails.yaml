# kapp-controller cannot fetch a package repository, and says so in a ReconcileFailed condition and in usefulErrorMessage.
# before: kubectl apply -f crds.yaml && kubectl wait --for condition=Established -f crds.yaml
# apply: kubectl apply -f $FILE && kubectl patch packagerepository tools --subresource status --type merge --patch-file bad.yaml
# want: failed
# timeout: 75
# says: MANIFEST_UNKNOWN
apiVersion: packaging.carvel.dev/v1alpha1
kind: PackageRepository
metadata: {name: tools}
spec:
  fetch: {imgpkgBundle: {image: 'registry.example/tools:9.9'}}
# file: crds.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: packagerepositories.packaging.carvel.dev}
spec:
  group: packaging.carvel.dev
  scope: Namespaced
  names: {kind: PackageRepository, plural: packagerepositories}
  versions:
    - {name: v1alpha1, served: true, storage: true, subresources: {status: {}},
       schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
# file: bad.yaml
status:
  observedGeneration: 1
  consecutiveReconcileFailures: 3
  conditions: [{type: ReconcileFailed, status: 'True', message: 'Fetching resources: Error (see .status.usefulErrorMessage for details)'}]
  friendlyDescription: 'Reconcile failed: Fetching resources: Error (see .status.usefulErrorMessage for details)'
  usefulErrorMessage: 'vendir: Error: Syncing directory 0: GET https://registry.example/v2/tools/manifests/9.9: MANIFEST_UNKNOWN'
