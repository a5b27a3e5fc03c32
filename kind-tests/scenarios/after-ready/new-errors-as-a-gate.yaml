# fail-on makes a gate of the warning, which does not wait for the end of stable-for. A Secret stays hidden.
# before: sed 's/value: "2"/value: "1"/' $FILE | kubectl apply -f - && kubectl rollout status deploy/web && sleep 2
# apply: true
# targets:
# args: --stable-for 80s --fail-on NewLogErrors -- kubectl apply -f release.yaml
# want: failed NewLogErrors
# says: the login is refused
# never: hunter2hunter2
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
              while sleep 0.3; do [ $V = 1 ] || echo '{"level":"error","msg":"the login is refused","err":"hunter2hunter2"}'; done
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
---
apiVersion: v1
kind: Secret
metadata: {name: db}
stringData: {password: hunter2hunter2}
