# Removing a variable leaves no time in managedFields. A broken neighbour is scaled meanwhile, which is no deploy.
# before: kubectl apply -f neighbour.yaml && kubectl apply -f $FILE && kubectl rollout status deploy/web && sleep 3
# apply: date >began && kubectl set env deploy/web MODE- && kubectl scale deploy/neighbour --replicas 2
# targets: --changed-since "$(cat began)"
# want: success
# says: Found Deployment NAMESPACE/web
# never: neighbour|Unchanged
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
          env: [{name: MODE, value: a}]
          command:
            - sh
            - -c
            - |
              exec httpd -f -p 8080
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
# file: neighbour.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: neighbour}
spec:
  selector: {matchLabels: {app: neighbour}}
  template:
    metadata: {labels: {app: neighbour}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: busybox:${TAG}
          command:
            - sh
            - -c
            - |
              exec httpd -f -p 8080
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
