# The team knows the line that means trouble. It comes after the pod is Ready.
# args: --stable-for 30s --fail-on-log 'licen[cs]e expired'
# want: failed LogMatched
# says: licence expired on Monday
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
              httpd -p 8080; sleep 8; echo "notice: licence expired on Monday"; sleep 3600
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
