# Every line of a script runs, and one that fails in a pipe ends it.
# apply: true
# args: --script "$(cat steps)"
# want: failed CommandFailed
# says: cannot be migrated
# then: kubectl get deployment web && ! kubectl get configmap after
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
{ echo "Error: the schema cannot be migrated" >&2; false; } | cat
kubectl create configmap after
