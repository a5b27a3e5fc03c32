# The Job succeeds, and its last line says that it should not have.
# args: --fail-on-log '^skipped [0-9]+'
# want: failed LogMatched
# says: skipped 3 migrations
apiVersion: batch/v1
kind: Job
metadata: {name: migrate}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: app  # <- here
          image: busybox:1.37
          command: [sh, -c, 'seq 3000; echo skipped 3 migrations; sleep 1']
