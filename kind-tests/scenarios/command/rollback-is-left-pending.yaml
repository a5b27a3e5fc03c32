# A rollback goes to a revision that cannot start. The gate fails, and the next deploy must still be possible.
# before: helm install shop ./shop --set image.tag=1.73 && helm upgrade shop ./shop --reset-values --wait
# apply: true
# targets: --helm-release shop
# args: --grace 5s -- helm rollback shop 1 --wait --timeout 40s
# then: helm upgrade shop ./shop --reset-values
# want: failed ImageNotFound
# file: shop/Chart.yaml
apiVersion: v2
name: shop
version: 1.0.0
# file: shop/values.yaml
image: {repository: busybox, tag: "1.37"}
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
          image: "{{ .Values.image.repository }}:{{ .Values.image.tag }}"
          command: [sh, -c, 'httpd -f -p 8080']
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
