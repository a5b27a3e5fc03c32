# The tag is right, and the pods run another build of it.
# before: kubectl apply -f $FILE && kubectl rollout status deploy/web
# apply: true
# targets: --image busybox:1.37@sha256:0000000000000000000000000000000000000000000000000000000000000000
# timeout: 5
# want: timeout WrongImage
# never: To roll back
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
