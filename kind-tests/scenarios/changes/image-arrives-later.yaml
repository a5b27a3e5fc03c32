# Something else applies the new image 5 s from now. Until then the old one is healthy.
# before: kubectl apply -f $FILE && kubectl rollout status -f $FILE
# apply: true
# during: sleep 5; kubectl set image deploy/web app=busybox:1.37
# targets: --image busybox:1.37
# then: kubectl get deploy web -o jsonpath={..image} | grep -q 1.37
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
          image: busybox:1.36
          command:
            - sh
            - -c
            - |
              exec httpd -f -p 8080
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
