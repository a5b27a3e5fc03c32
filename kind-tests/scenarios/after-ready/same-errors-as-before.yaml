# Both versions log the same errors, with other numbers in them.
# before: sed 's/value: "2"/value: "1"/' $FILE | kubectl apply -f - && kubectl rollout status deploy/web && sleep 6
# apply: true
# targets:
# args: --stable-for 5s --fail-on NewLogErrors=0s -- kubectl apply -f release.yaml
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
              httpd -p 8080
              while :; do
                echo "$(date -u +%FT%TZ) ERROR cache miss for user $RANDOM"
                [ "$V" = 1 ] || echo "INFO 0 errors in batch $RANDOM"
                sleep 0.3
              done
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
