# The app's init container waits for a schema that a post-install hook makes. Under --wait, Helm runs that hook only once the app is ready.
# The cause must name both the init container and the hook that has not run.
# apply: true
# targets:
# args: -- helm install shop charts/shop --wait --timeout 40s
# want: failed
# says: wait-for-schema
# says: schema not there yet
# says: post-install
# file: charts/shop/Chart.yaml
apiVersion: v2
name: shop
version: 1.0.0
# file: charts/shop/values.yaml
{}
# file: charts/shop/templates/web.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 1
      initContainers:
        - name: wait-for-schema
          image: busybox:1.37
          command: [sh, -c, 'until [ -e /never ]; do echo schema not there yet; sleep 3; done']
      containers:
        - name: app
          image: busybox:1.37
          command: [sh, -c, 'httpd -f -p 8080']
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
# file: charts/shop/templates/migrate.yaml
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, annotations: {helm.sh/hook: 'post-install,post-upgrade'}}
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: run
          image: busybox:1.37
          command: [sh, -c, 'echo migrated']
