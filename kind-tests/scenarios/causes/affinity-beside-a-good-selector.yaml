# The chart's default node selector fits the node. The user's affinity does not.
# apply: true
# targets: --helm-release shop
# args: --fail-on Unschedulable=3s -- helm upgrade --install shop ./shop -f live.yaml
# want: failed Unschedulable
# says: live.yaml:
# never: shop/values.yaml:
# file: live.yaml
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
        - matchExpressions:
            - {key: pool, operator: In, values: [absent]}
# file: shop/Chart.yaml
apiVersion: v2
name: shop
version: 1.0.0
# file: shop/values.yaml
nodeSelector:
  kubernetes.io/os: linux
affinity: {}
# file: shop/templates/web.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 1
      nodeSelector: {{ toJson .Values.nodeSelector }}
      affinity: {{ toJson .Values.affinity }}
      containers:
        - name: app
          image: busybox:1.37
          command: [sh, -c, 'httpd -f -p 8080']
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
