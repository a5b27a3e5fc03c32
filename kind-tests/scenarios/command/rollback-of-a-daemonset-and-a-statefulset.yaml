# Both have their revisions in ControllerRevisions. The StatefulSet is healthy, and goes back too.
# before: kubectl apply -f $FILE && kubectl rollout status daemonset/agent && kubectl rollout status statefulset/queue
# apply: true
# args: --rollback --script 'kubectl set image statefulset/queue app=busybox:1.36; kubectl set image daemonset/agent app=busybox:%'
# want: failed InvalidImageName
# says: Rolled back, and the old version is ready
# then: test "$(kubectl get daemonset/agent statefulset/queue -o jsonpath={..image})" = 'busybox:1.37 busybox:1.37'
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: busybox:1.37
          command: [sh, -c, 'httpd -f -p 8080']
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: queue}
spec:
  selector: {matchLabels: {app: queue}}
  template:
    metadata: {labels: {app: queue}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: busybox:1.37
          command: [sh, -c, 'httpd -f -p 8080']
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
