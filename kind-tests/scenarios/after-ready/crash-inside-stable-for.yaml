# The app passes its probe and dies 20 s after every start. stable-for covers that time, so the
# crash is the answer.
# args: --stable-for 45s
# timeout: 100
# want: failed CrashLoop
# says: licence check failed
# never: lower stable-for
apiVersion: apps/v1
kind: Deployment
metadata: {name: late}
spec:
  replicas: 1
  selector: {matchLabels: {app: late}}
  template:
    metadata: {labels: {app: late}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app  # <- here
          image: busybox:1.37
          command:
            - sh
            - -c
            - |
              mkdir -p /tmp/w/cgi-bin; echo ok > /tmp/w/healthz
              httpd -p 8080 -h /tmp/w
              sleep 20; echo "panic: licence check failed"; exit 2
          readinessProbe: {httpGet: {path: /healthz, port: 8080}, periodSeconds: 1}
