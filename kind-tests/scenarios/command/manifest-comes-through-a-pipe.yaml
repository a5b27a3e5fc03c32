# One of kubectl's files can be read only once. Both kubectl and the gate must get it.
# apply: true
# targets:
# args: -- kubectl apply -f settings.yaml -f <(cat $FILE)
# want: failed InvalidImageName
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
          image: busybox:${TAG}
          command: [sh, -c, 'httpd -f -p 8080']
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
# file: settings.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
