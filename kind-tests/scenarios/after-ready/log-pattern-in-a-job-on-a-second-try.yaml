# The Job ran on the first try, and the apply changes nothing.
# before: kubectl apply -f $FILE && kubectl wait --for condition=Complete job/migrate --timeout 90s && sleep 3
# apply: true
# targets:
# args: --fail-on-log '^skipped [0-9]+' -- kubectl apply -f release.yaml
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
