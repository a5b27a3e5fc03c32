# A Helm test hook that exists is judged like any run-once pod.
# apply: kubectl apply -f $FILE
# want: failed PodFailed
# says: its log is empty
apiVersion: v1
kind: Pod
metadata: {name: check, annotations: {helm.sh/hook: test-success}}
spec:
  terminationGracePeriodSeconds: 1
  restartPolicy: Never
  containers:
    - name: app
      image: busybox:1.37
      command: [sh, -c, 'exit 1']
