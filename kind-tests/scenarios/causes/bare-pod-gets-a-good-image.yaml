# The kubelet restarts the container for its new image, which is no crash.
# before: sed 's/1.37/1.36/' $FILE | kubectl apply -f - && kubectl wait --for condition=Ready pod/web && sleep 2
# want: success
# never: CrashLoop|Restarted
# then: kubectl get pod web -o jsonpath='{.status.containerStatuses[0].restartCount}' | grep -x 1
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
