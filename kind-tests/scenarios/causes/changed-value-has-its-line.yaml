# A new value makes the app crash. The report names that value's line among what changed.
# before: helm install shop ./shop --wait
# apply: true
# targets:
# args: --grace 10s -- helm upgrade shop ./shop -f live.yaml
# want: failed CrashLoop
# says: live.yaml:2
# file: shop/Chart.yaml
apiVersion: v2
name: shop
version: 1.0.0
# file: shop/values.yaml
tag: "1.37"
page: one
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
          image: busybox:1.37
          env: [{name: DB_HOST, value: "{{ .Values.host | default "db" }}"}]
          command:
            - sh
            - -c
            - |
              [ "$DB_HOST" = db ] || { echo cannot resolve the database; exit 1; }
              exec httpd -f -p 8080
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
# file: live.yaml
page: two
host: bd
