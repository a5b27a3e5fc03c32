# Another deploy is at work, and Helm refuses ours. Nothing may roll the winner back.
# before: helm install shop ./shop && { helm upgrade shop ./shop --set start='sleep 600' --wait --timeout 90s >/dev/null 2>&1 & kubectl wait --for create secret/sh.helm.release.v1.shop.v2 --timeout 2m; }
# apply: true
# targets:
# args: --rollback -- helm upgrade shop ./shop
# want: failed
# says: If a Helm command is still at work on it, let that finish
# never: Rolling back|To roll back
# then: helm history shop | tail -n 1 | grep '^2.*pending-upgrade'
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
