# A new revision, and the same pods.
# before: helm install shop ./shop --wait && sleep 3
# apply: true
# targets:
# args: -- helm upgrade shop ./shop
# want: success
# says: Unchanged
# file: shop/Chart.yaml
apiVersion: v2
name: shop
version: 1.0.0
# file: shop/values.yaml
tag: "1.36"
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
          command:
            - sh
            - -c
            - |
              exec httpd -f -p 8080
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
