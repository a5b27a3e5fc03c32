# Errors from before the pod was Ready are part of its start.
# before: sed 's/value: "2"/value: "1"/' $FILE | kubectl apply -f - && kubectl rollout status deploy/web && sleep 2
# apply: true
# targets:
# args: --stable-for 4s -- kubectl apply -f release.yaml
# want: success
# never: NewLogErrors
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
              [ $V = 1 ] || for i in 1 2 3; do echo "FATAL the database is starting"; sleep 1; done
              exec httpd -f -p 8080
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
