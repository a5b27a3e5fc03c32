# Until the template has the image, the broken version before fails nothing.
# during: sleep 8; kubectl set image deploy/web app=busybox:1.37
# targets: --image busybox:1.37
# args: --grace 1s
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
          image: busybox:1.73
          command:
            - sh
            - -c
            - |
              exec httpd -f -p 8080
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
