# The kubelet allows no such sysctl, and refuses each pod that the DaemonSet makes.
# args: --grace 2s
# want: failed PodRejected
# never: Evicted
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 1
      securityContext:
        sysctls: [{name: kernel.msgmax, value: '65536'}]  # <- here
      containers:
        - name: app
          image: busybox:1.37
          command:
            - sh
            - -c
            - |
              exec httpd -f -p 8080
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
