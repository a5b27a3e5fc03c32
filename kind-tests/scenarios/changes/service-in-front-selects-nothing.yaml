# The Service has the Deployment's name, and a slip in its selector.
# before: kubectl create service clusterip web --tcp 80:8080 && kubectl set selector service web app=wbe && sleep 3
# apply: true
# targets:
# args: --grace 2s -- sh -c 'kubectl apply -f release.yaml'
# want: failed NoEndpoints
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
