apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  annotations:
    helm.sh/hook: pre-install
spec:
  template:
    spec:
      containers:
        - name: app
          image: "migrate:{{ .Values.migrate.tag | default .Chart.AppVersion }}"
          command: [sh, -c, "migrate --to {{ .Values.schemaVersion }}"]
