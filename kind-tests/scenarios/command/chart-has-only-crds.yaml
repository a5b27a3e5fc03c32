# A chart that only installs a definition, from its folder crds/. Helm succeeds.
# apply: true
# targets: --helm-release shop
# args: -- helm upgrade --install shop ./shop
# want: success
# file: shop/Chart.yaml
apiVersion: v2
name: shop
version: 1.0.0
# file: shop/crds/gadgets.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: gadgets.charts.example.com}
spec:
  group: charts.example.com
  scope: Namespaced
  names: {kind: Gadget, plural: gadgets}
  versions:
    - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
