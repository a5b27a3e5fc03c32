# A ConfigMap key is mounted with subPath, so a running pod never sees a change. The upgrade changes only that key.
# A pass is fair, but the output must say that the running pods started before ConfigMap settings changed.
# before: helm install shop charts/shop --wait && sleep 5
# apply: true
# targets:
# args: -- helm upgrade shop charts/shop --set version=two
# want: success
# says: StaleConfig
# file: charts/shop/Chart.yaml
apiVersion: v2
name: shop
version: 1.0.0
# file: charts/shop/values.yaml
version: one
# file: charts/shop/templates/web.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 1
      volumes: [{name: settings, configMap: {name: settings}}]
      containers:
        - name: app
          image: busybox:1.37
          command: [sh, -c, 'mkdir /w; cp /etc/shop/version /w/; httpd -f -p 8080 -h /w']
          volumeMounts: [{name: settings, mountPath: /etc/shop/version, subPath: version}]
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
# file: charts/shop/templates/settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {version: "{{ .Values.version }}"}
