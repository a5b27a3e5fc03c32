# A slip in the repository's name.
# targets: --image bussybox:1.37
# args: --grace 2s
# want: failed NotFound
# says: No workload uses the repository bussybox
# says: uses busybox:1.37: was that repository meant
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
          command:
            - sh
            - -c
            - |
              exec httpd -f -p 8080
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
