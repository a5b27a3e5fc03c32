# Only the values file is in the working folder. The chart uses a library chart, and Helm has it in its cache.
# before: helm package .src/shop -d .repo && helm repo index .repo && rm -r .src && (timeout 100 python3 -m http.server 18457 --bind 127.0.0.1 -d .repo >/dev/null 2>&1 &) && sleep 3
# apply: true
# targets: --helm-release shop
# args: --grace 5s -- helm upgrade --install shop shop --repo http://127.0.0.1:18457 -f live.yaml
# want: failed ImageNotFound
# file: live.yaml
image:
  tag: "1.73" # <- here
# file: .src/shop/Chart.yaml
apiVersion: v2
name: shop
version: 1.0.0
dependencies: [{name: lib, version: 1.0.0}]
# file: .src/shop/values.yaml
image: {repository: busybox, tag: "1.37"}
# file: .src/shop/charts/lib/Chart.yaml
apiVersion: v2
name: lib
version: 1.0.0
type: library
# file: .src/shop/charts/lib/templates/_image.tpl
{{- define "lib.image" }}{{ .repository }}:{{ .tag }}{{ end }}
# file: .src/shop/templates/web.yaml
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
          image: {{ include "lib.image" .Values.image }}
          command: [sh, -c, 'httpd -f -p 8080']
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
