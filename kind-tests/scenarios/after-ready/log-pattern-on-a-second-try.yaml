# The deploy changes nothing, so its pods are those of the first try.
# before: kubectl apply -f $FILE && kubectl rollout status deploy/web && sleep 3
# apply: true
# targets:
# args: --fail-on-log 'licence expired' -- kubectl apply -f release.yaml
# want: failed LogMatched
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
          command:
            - sh
            - -c
            - |
              echo "licence expired"; exec httpd -f -p 8080
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
