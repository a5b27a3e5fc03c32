# The manifests are templates for envsubst. One of them is not deployed at all, and is no target.
# apply: date +%s >began && sed 's/${TAG}/1.73/' $FILE | kubectl apply -f -
# targets: --changed-since "$(cat began)" -f $FILE -f other.yaml
# args: --grace 2s
# want: failed ImageNotFound
# never: TemplateDiffers|NAMESPACE/other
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
          image: busybox:${TAG}  # <- here
          command:
            - sh
            - -c
            - |
              exec httpd -f -p 8080
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
# file: other.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: other}
spec:
  selector: {matchLabels: {app: other}}
  template:
    metadata: {labels: {app: other}}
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
