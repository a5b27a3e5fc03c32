# Helm never makes a test or delete hook during an install, so their kinds need not exist.
# apply: true
# targets:
# args: -- helm install shop ./shop
# want: success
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
# file: shop/templates/hooks.yaml
apiVersion: absent.example.com/v1
kind: Check
metadata: {name: smoke, annotations: {helm.sh/hook: test}}
---
apiVersion: absent.example.com/v1
kind: Backup
metadata: {name: last, annotations: {helm.sh/hook: pre-delete}}
