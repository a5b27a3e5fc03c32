# The script's Helm goes to another namespace, so the healthy release here is not this deploy's.
# before: helm install shop ./shop --wait
# apply: true
# targets: --helm-release shop
# args: --script 'helm install shop ./shop --namespace $NS-other --create-namespace --wait'
# want: refused
# says: made no revision
# then: kubectl delete namespace $NS-other --wait=false
# file: shop/Chart.yaml
apiVersion: v2
name: shop
version: 1.0.0
# file: shop/values.yaml
{tag: "1.37", start: "true"}
# file: shop/templates/web.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: "busybox:{{ .Values.tag }}"
          command: [sh, -c, '{{ .Values.start }}; httpd -f -p 8080']
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
