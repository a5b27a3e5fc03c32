# One of two values in a configuration file is new, and makes the app crash. The password beside it stays hidden.
# before: helm install shop ./shop --set pool=8 --wait
# apply: true
# targets:
# args: --grace 3s -- helm upgrade shop ./shop -f live.yaml --set dbPassword=hunter2hunter2
# want: failed CrashLoop
# says: Changed app.conf of the ConfigMap web at live.yaml:1
# never: hunter2hunter2
# file: live.yaml
host: bd
pool: 8
# file: shop/Chart.yaml
{apiVersion: v2, name: shop, version: 1.0.0}
# file: shop/values.yaml
{host: db, pool: 4, dbPassword: ""}
# file: shop/templates/config.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: web}
data:
  app.conf: |
    host={{ .Values.host }}
    pool={{ .Values.pool }}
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
      volumes: [{name: config, configMap: {name: web}}]
      containers:
        - name: app
          image: busybox:1.37
          volumeMounts: [{name: config, mountPath: /config}]
          env: [{name: LOGIN, value: "app {{ .Values.dbPassword }}"}]
          command:
            - sh
            - -c
            - |
              grep -q host=db /config/app.conf || { echo "$LOGIN is refused"; exit 1; }
              exec httpd -f -p 8080
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
