# Someone else makes a revision while the script runs no program.
# before: helm install shop ./shop && mkfifo ended
# apply: true
# during: until [ -e turn ]; do sleep 1; done; helm upgrade shop ./shop --set start='echo theirs' --wait && echo >ended
# targets: --helm-release shop
# args: --rollback --script 'helm upgrade shop ./shop --set start="echo ours" --wait; sleep 4; echo >turn; read -r _ <ended'
# want: failed Superseded
# then: kubectl get deployment web -o yaml | grep -q 'echo theirs'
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
