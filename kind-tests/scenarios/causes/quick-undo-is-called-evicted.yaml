# An undo returns to a ReplicaSet whose last pod is still terminating. Nothing is evicted. It is a race: rerun if it passes.
# before: kubectl apply -f $FILE && kubectl rollout status deploy/web && kubectl set env deploy/web V=2 && kubectl rollout status deploy/web
# apply: kubectl rollout undo deploy/web
# targets: deploy/web
# want: success
# never: Evicted
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 6
      containers:
        - name: app
          image: busybox:1.37
          command:
            - sh
            - -c
            - |
              sleep 15
              mkdir -p /tmp/w/cgi-bin; echo ok > /tmp/w/healthz
              exec httpd -f -p 8080 -h /tmp/w
          readinessProbe: {httpGet: {path: /healthz, port: 8080}, periodSeconds: 1}
