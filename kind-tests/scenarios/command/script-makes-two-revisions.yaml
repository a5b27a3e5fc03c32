# A script rolls back, and then upgrades. Both revisions are its own, and the last one is the release.
# before: helm install shop ./shop && helm upgrade shop ./shop --set page=two --wait
# apply: true
# targets: --helm-release shop
# args: -- sh -c 'helm rollback shop && helm upgrade shop ./shop --set page=three --rollback-on-failure'
# then: helm get values shop | grep -q three
# want: success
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
          image: "busybox:{{ .Values.tag }}"
          command:
            - sh
            - -c
            - |
              mkdir /tmp/w; echo {{ .Values.page }} >/tmp/w/index.html
              exec httpd -f -p 8080 -h /tmp/w
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
