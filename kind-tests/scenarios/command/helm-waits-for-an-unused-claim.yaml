# Helm waits for a claim that no pod uses, which the gate accepts.
# before: kubectl apply -f $FILE
# apply: true
# targets:
# args: -- helm install shop ./shop --wait --timeout 20s
# want: failed ReleaseFailed
# says: PersistentVolumeClaim NAMESPACE/spare
# then: kubectl delete storageclass $NS
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: NAMESPACE}
provisioner: example.com/none
volumeBindingMode: WaitForFirstConsumer
# file: shop/Chart.yaml
apiVersion: v2
name: shop
version: 1.0.0
# file: shop/values.yaml
{tag: "1.37", start: "true"}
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
      containers:
        - name: app
          image: "busybox:{{ .Values.tag }}"
          command: [sh, -c, '{{ .Values.start }}; httpd -f -p 8080']
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
# file: shop/templates/claim.yaml
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: spare}
spec: {storageClassName: {{ .Release.Namespace }}, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Mi}}}
