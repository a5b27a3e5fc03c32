# A pod is taken away inside stable-for, and its container is killed.
# during: kubectl rollout status deploy/web && sleep 2 && kubectl delete pod -l app=web
# args: --stable-for 8s --fail-on-log 'never logged'
# want: success
# never: CrashLoop|Restarted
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
              exec httpd -f -p 8080
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
