# The workload that reads it is the release, and the broken neighbour is not.
# before: kubectl create configmap settings --from-literal MODE=a && kubectl apply -f neighbour.yaml && kubectl apply -f $FILE && kubectl rollout status deploy/web && sleep 3
# apply: true
# targets:
# args: -- env A=b timeout 60 kubectl patch configmap settings -p '{"data": {"MODE": "b"}}'
# want: success
# says: StaleConfig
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
          envFrom: [{configMapRef: {name: settings}}]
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
