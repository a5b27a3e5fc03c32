# Helm's values can be read only once, as when they are decrypted on the fly. The search for the line must not wait for them.
# before: mkfifo values && { sh -c "echo 'tag: a+b' >values" >/dev/null 2>&1 & }
# apply: true
# targets:
# args: -- helm install shop ./shop -f values --wait
# want: failed InvalidImageName
# says: helm uninstall shop --namespace NAMESPACE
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
