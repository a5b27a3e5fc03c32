# Helm succeeds, and then the probe fails. The release goes back to the revision that was deployed.
# before: helm install shop ./shop --wait
# apply: true
# targets:
# args: --rollback --probe 'service/web contains one' --fail-on NotAnswering=8s -- helm upgrade shop ./shop --set page=blank --wait
# then: helm history shop | tail -n 1 | grep -q 'deployed.*Rollback to 1' && kubectl rollout status deploy/web --timeout 2s
# want: failed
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
# file: shop/templates/service.yaml
apiVersion: v1
kind: Service
metadata: {name: web}
spec:
  selector: {app: web}
  ports: [{port: 80, targetPort: 8080}]
