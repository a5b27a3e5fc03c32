# A script undoes its own failed rollout. It must get to do so, and need not sit out its own timeout first.
# before: kubectl apply -f $FILE && kubectl rollout status deploy/web
# apply: true
# targets: deploy/web
# args: --grace 5s -- bash deploy.sh
# want: failed ImageNotFound
# then: kubectl get deploy web -o jsonpath='{..image}' | grep -q 1.37
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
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
              mkdir -p /tmp/w/cgi-bin; echo ok > /tmp/w/healthz
              exec httpd -f -p 8080 -h /tmp/w
          readinessProbe: {httpGet: {path: /healthz, port: 8080}, periodSeconds: 1}
# file: deploy.sh
kubectl set image deploy/web app=busybox:1.73
kubectl rollout status deploy/web --timeout 80s || { kubectl rollout undo deploy/web; exit 1; }
