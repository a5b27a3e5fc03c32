# The manifest has only a tag, and the pods run the digest that was pushed.
# before: kubectl apply -f $FILE && kubectl rollout status deploy/web
# apply: true
# targets: --image "$(kubectl get pods -o jsonpath={..imageID})"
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
          command:
            - sh
            - -c
            - |
              exec httpd -f -p 8080
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
