# A script starts a Job and does not wait for it. It fails, and its TTL removes it at once.
# apply: true
# targets:
# args: -- sh -c 'kubectl create -f release.yaml; sleep 15'
# want: failed JobFailed
apiVersion: batch/v1
kind: Job
metadata: {generateName: migrate-}
spec:
  backoffLimit: 0
  ttlSecondsAfterFinished: 0
  template:
    spec:
      restartPolicy: Never
      containers: [{name: job, image: "busybox:1.37", command: [sh, -c, 'echo no such column; sleep 2; exit 1']}]
