# The release is found by its new revision, and rolled back through Helm. Only one of the values files is its own.
# before: helm install shop ./shop --wait
# apply: true
# targets:
# args: --rollback --grace 2s --values live.yaml --values other.yaml -- sh -c 'helm upgrade shop ./shop -f live.yaml --wait'
# then: helm history shop | grep -q 'Rollback to 1'
# want: failed ImageNotFound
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
# file: live.yaml
tag: "1.73"  # <- here
# file: other.yaml
tag: "1.73"
queue: orders
