# A cancelled job killed Helm, and left revision 2 pending. The next deploy is refused. The report must name that revision, and the way out.
# before: helm install shop charts/shop --wait && { helm upgrade shop charts/shop --set delay=600 --wait & kubectl wait --for create secret/sh.helm.release.v1.shop.v2 --timeout 2m; kill -KILL $!; }
# apply: true
# targets:
# args: -- helm upgrade --install shop charts/shop --set delay=1 --rollback-on-failure
# want: failed
# says: pending-upgrade
# says: helm rollback shop 1 --namespace NAMESPACE
# file: charts/shop/Chart.yaml
apiVersion: v2
name: shop
version: 1.0.0
# file: charts/shop/values.yaml
delay: 0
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
      containers:
        - name: app
          image: busybox:1.37
          command: [sh, -c, 'sleep {{ .Values.delay }}; httpd -f -p 8080']
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
