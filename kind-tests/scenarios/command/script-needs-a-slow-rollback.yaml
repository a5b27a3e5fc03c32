# A script (or helmfile) runs Helm, and the targets are named by resource or selector. The rollback needs 40 s.
# before: helm install shop charts/shop --wait
# apply: true
# targets: deploy/web
# args: -- bash deploy.sh
# want: failed ImageNotFound
# never: Killing
# then: helm status shop | grep -q 'STATUS: deployed'
# file: deploy.sh
set -e
helm upgrade shop charts/shop --set-string tag=1.73 --rollback-on-failure
echo deployed
# file: charts/shop/Chart.yaml
apiVersion: v2
name: shop
version: 1.0.0
# file: charts/shop/values.yaml
tag: "1.37"
port: 8080
# file: charts/shop/templates/web.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: "busybox:{{ .Values.tag }}"
          command: [sh, -c, 'sleep 40; httpd -f -p 8080']
          readinessProbe: {tcpSocket: {port: {{ .Values.port }}}, periodSeconds: 1}
