# The node has less than the resize asks for.
# before: kubectl apply -f $FILE && kubectl wait --for condition=Ready pod/web
# apply: kubectl patch pod web --subresource resize -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"900"}}}]}}'
# targets: pod/web
# args: --grace 2s
# want: failed Unschedulable
# says: cannot be resized
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  terminationGracePeriodSeconds: 3
  containers:
    - name: app
      image: busybox:1.37
      command: [sh, -c, 'httpd -p 8080; sleep 9999 & wait']
      resources: {requests: {cpu: 10m}}
      readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
