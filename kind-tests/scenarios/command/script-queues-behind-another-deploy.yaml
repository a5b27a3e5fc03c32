# The script waits for its turn, while someone else makes a revision.
# before: helm install shop ./shop
# apply: true
# during: helm upgrade shop ./shop --set start='echo theirs' --wait && echo >turn
# targets: --helm-release shop
# args: --script 'until [ -e turn ]; do sleep 1; done; helm upgrade shop ./shop --set start="echo ours"'
# want: success
# then: kubectl get deployment web -o yaml | grep -q 'echo ours' && kubectl rollout status deployment/web --timeout 1s
# file: shop/Chart.yaml
apiVersion: v2
name: shop
version: 1.0.0
# file: shop/values.yaml
{tag: "1.37", start: "true"}
# file: shop/templates/web.yaml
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
          image: "busybox:{{ .Values.tag }}"
          command: [sh, -c, '{{ .Values.start }}; httpd -f -p 8080']
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
