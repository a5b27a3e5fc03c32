# The way back is to the revision from before the script.
# before: helm install shop ./shop --wait
# apply: true
# targets: --helm-release shop
# args: --rollback --script 'helm upgrade shop ./shop --set tag=%; helm upgrade shop ./shop --reuse-values --set start=:'
# want: failed InvalidImageName
# then: helm history shop | tail -n 1 | grep 'deployed.*Rollback to 1'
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
