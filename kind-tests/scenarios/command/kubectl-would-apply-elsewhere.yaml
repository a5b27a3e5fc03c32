# The gate has a namespace, and kubectl another from its context.
# apply: true
# targets: --namespace default
# args: -- kubectl apply -f $FILE
# want: refused
# says: would deploy to the namespace NAMESPACE
# then: ! kubectl get deployment web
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
