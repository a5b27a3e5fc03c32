# Helm's variables say where the release is, also when a script runs Helm.
# env: HELM_DRIVER=configmap
# before: HELM_DRIVER=configmap helm install shop ./shop --wait
# apply: true
# targets: --helm-release shop
# args: --script 'helm upgrade shop ./shop --set tag=% --wait'
# want: failed InvalidImageName
# says: HELM_DRIVER=configmap helm rollback shop 1 --namespace NAMESPACE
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
