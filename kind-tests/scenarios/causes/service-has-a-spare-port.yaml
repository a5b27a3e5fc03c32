# The Service always lists a metrics port, and the exporter that would serve it is off by default. Its main port works.
# apply: true
# targets: --helm-release shop
# args: --grace 5s -- helm upgrade --install shop ./shop
# want: success
# file: shop/Chart.yaml
apiVersion: v2
name: shop
version: 1.0.0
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
          image: busybox:1.37
          ports: [{name: client, containerPort: 8080}]
          command: [sh, -c, 'httpd -f -p 8080']
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
---
apiVersion: v1
kind: Service
metadata: {name: web}
spec:
  selector: {app: web}
  ports:
    - {name: client, port: 8080, targetPort: client}
    - {name: metrics, port: 9150, targetPort: metrics}
