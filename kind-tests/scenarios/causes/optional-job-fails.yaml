# A cache warm-up Job may fail without failing the release. The user wants it awaited, and then a pass.
# The nearest documented way is a ready-when annotation that takes either end.
# want: success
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
          command: [sh, -c, 'httpd -f -p 8080']
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
---
apiVersion: batch/v1
kind: Job
metadata: {name: warm-cache, annotations: {kube-await/ready-when: "condition('Complete') == 'True' || condition('Failed') == 'True'"}}
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: run
          image: busybox:1.37
          command: [sh, -c, 'sleep 5; echo cache host refused the login; exit 1']
