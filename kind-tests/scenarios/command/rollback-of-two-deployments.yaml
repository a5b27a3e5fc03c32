# One of two changed Deployments fails. Both go back, so that no mixed version is left.
# before: kubectl apply -f $FILE && kubectl rollout status deploy/web && kubectl rollout status deploy/api && sleep 2
# apply: true
# targets:
# args: --rollback --grace 8s -- sh -c 'kubectl set image deploy/api app=busybox:1.37 && kubectl set image deploy/web app=busybox:1.73'
# then: kubectl get deploy web -o jsonpath='{..image}' | grep -q 1.36 && kubectl get deploy api -o jsonpath='{..image}' | grep -q 1.36
# want: failed ImageNotFound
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
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec:
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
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
