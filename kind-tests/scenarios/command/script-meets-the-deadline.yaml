# A script deploys a broken image over a healthy release, and would then sleep for ten minutes. Only the deadline ends it.
# before: sed 's/${TAG}/1.37/' $FILE | kubectl apply -f - && kubectl rollout status deployment/web
# apply: true
# targets: --resources deploy/web
# timeout: 25
# args: --grace 2s -- sh -c 'sleep 3; kubectl apply -f release.yaml; sleep 600 & echo $! >pid; wait'
# want: failed InvalidImageName
# says: Sending SIGTERM to sh
# says: kubectl rollout undo deployment/web --to-revision 1 --namespace NAMESPACE
# then: ! grep -E '^State:.[RS]' /proc/$(cat pid)/status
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
