# The readiness probe is wrong, the run times out, and Helm rolls back. A second rollback would bring the broken revision back.
# before: helm install shop charts/shop --wait
# apply: true
# targets: --helm-release shop
# args: -- helm upgrade shop charts/shop --set port=8081 --rollback-on-failure
# timeout: 30
# want: timeout ProbeFailing
# says: has rolled shop back
# never: Run `helm rollback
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
  strategy: {type: RollingUpdate}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: "busybox:{{ .Values.tag }}"
          command: [sh, -c, 'sleep 0; httpd -f -p 8080']
          readinessProbe: {tcpSocket: {port: {{ .Values.port }}}, periodSeconds: 1}
