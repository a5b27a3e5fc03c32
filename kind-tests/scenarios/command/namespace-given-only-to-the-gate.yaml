# The gate has a namespace and Helm has another, from its context. That is known beforehand, so Helm must not deploy there.
# before: kubectl create namespace $NS-other && kubectl config set-context --current --namespace $NS-other
# apply: true
# targets: --helm-release shop -n $NS
# args: -- helm upgrade --install shop ./shop
# then: ! helm status shop -n $NS-other && kubectl delete namespace $NS-other --wait=false && kubectl config set-context --current --namespace $NS
# want: refused
# file: shop/Chart.yaml
apiVersion: v2
name: shop
version: 1.0.0
# file: shop/templates/config.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: web}
