# The new version is Ready, and logs an error that the old one never did, beside one that both log.
# before: sed 's/value: "2"/value: "1"/' $FILE | kubectl apply -f - && kubectl rollout status deploy/web && sleep 6
# apply: true
# targets:
# args: --stable-for 5s -- kubectl apply -f release.yaml
# want: success
# says: NewLogErrors
# says: relation orders_v2 does not exist
# never: cache miss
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
                [ "$V" = 1 ] || echo "$(date -u +%FT%TZ) ERROR query $RANDOM failed: relation orders_v2 does not exist"
                sleep 0.3
              done
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
