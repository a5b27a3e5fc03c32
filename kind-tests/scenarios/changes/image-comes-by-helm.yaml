# Helm brings the image later, and its hook then fails. The release that has the image is judged, hooks and all.
# before: helm install shop ./shop --wait
# apply: true
# during: sleep 2; helm upgrade shop ./shop --set tag=1.37 --wait || true
# targets: --image busybox:1.37
# want: failed JobFailed
# says: helm rollback shop 1
# file: shop/Chart.yaml
apiVersion: v2
name: shop
version: 1.0.0
# file: shop/values.yaml
tag: "1.36"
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
          command:
            - sh
            - -c
            - |
              exec httpd -f -p 8080
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
# file: shop/templates/check.yaml
apiVersion: batch/v1
kind: Job
metadata: {name: check, annotations: {helm.sh/hook: post-upgrade}}
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      containers: [{name: job, image: "busybox:1.36", command: [sh, -c, 'sleep 3; exit 1']}]
