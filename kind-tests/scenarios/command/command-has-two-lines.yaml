# The second line of a command would be arguments of the first.
# apply: true
# args: --command "$(cat steps)"
# want: refused
# says: script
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
# file: steps
kubectl apply -f release.yaml
kubectl rollout status deployment/web
