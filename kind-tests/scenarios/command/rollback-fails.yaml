# The rollback's hook fails, which is worse news than the release's failure.
# before: helm install shop ./shop --wait
# apply: true
# targets:
# args: --rollback -- helm upgrade shop ./shop --set tag=% --wait
# want: failed InvalidImageName
# says: The rollback failed.
# never: the old version is ready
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
# file: shop/templates/restore.yaml
apiVersion: batch/v1
kind: Job
metadata: {name: restore, annotations: {helm.sh/hook: pre-rollback}}
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      containers: [{name: job, image: "busybox:1.37", command: ["false"]}]
