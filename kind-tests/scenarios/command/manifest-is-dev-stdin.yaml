# kubectl reads its standard input by a path.
# apply: true
# targets:
# args: -- kubectl apply -f /dev/stdin < <(cat $FILE)
# want: success
# then: kubectl rollout status deployment/web --timeout 1s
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
          command: [sh, -c, 'httpd -f -p 8080']
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
