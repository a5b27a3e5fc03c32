# The release is the fix for that line.
# before: sed 's/value: "2"/value: "1"/' $FILE | kubectl apply -f - && kubectl rollout status deploy/web && sleep 2
# apply: true
# targets:
# args: --stable-for 3s --fail-on-log 'licence expired' -- sh -c 'sleep 2; kubectl apply -f release.yaml'
# want: success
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
          env: [{name: V, value: "2"}]
          command:
            - sh
            - -c
            - |
              httpd -p 8080
              while sleep 0.3; do [ $V = 2 ] || echo "licence expired"; done
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
