# A failed revision's post-upgrade hook must not run. A Helm that was signalled runs it once the rollback has made the pods ready.
# before: helm install shop ./shop --wait
# apply: true
# targets:
# args: --grace 5s -- helm upgrade shop ./shop --set-string tag=1.73 --rollback-on-failure --timeout 35s
# then: ! kubectl get job announce && helm status shop | grep -q 'STATUS: deployed'
# want: failed ImageNotFound
# file: shop/Chart.yaml
apiVersion: v2
name: shop
version: 1.0.0
# file: shop/values.yaml
tag: "1.37"
page: one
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
              mkdir /tmp/w; echo {{ .Values.page }} >/tmp/w/index.html
              exec httpd -f -p 8080 -h /tmp/w
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
# file: shop/templates/announce.yaml
apiVersion: batch/v1
kind: Job
metadata:
  name: announce
  annotations: {helm.sh/hook: post-upgrade}
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      containers: [{name: job, image: "busybox:1.37", command: [sh, -c, 'true']}]
# file: shop/templates/warm.yaml
apiVersion: batch/v1
kind: Job
metadata:
  name: warm
  annotations: {helm.sh/hook: post-rollback}
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      containers: [{name: job, image: "busybox:1.37", command: [sh, -c, 'sleep 8']}]
