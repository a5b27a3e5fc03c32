# The user names a Secret and its two keys. The Secret does not exist, so its name is the line to change.
# apply: true
# targets: --helm-release shop
# args: --grace 5s -- helm upgrade --install shop ./shop -f live.yaml
# want: failed MissingConfig
# file: live.yaml
admin:
  existingSecret: absent # <- here
  userKey: user
  passwordKey: password
# file: shop/Chart.yaml
apiVersion: v2
name: shop
version: 1.0.0
# file: shop/values.yaml
admin: {existingSecret: "", userKey: admin-user, passwordKey: admin-password}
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
          image: busybox:1.37
          command: [sh, -c, 'httpd -f -p 8080']
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
          env:
            - name: USER
              valueFrom:
                secretKeyRef:
                  name: {{ .Values.admin.existingSecret }}
                  key: {{ .Values.admin.userKey }}
            - name: PASSWORD
              valueFrom:
                secretKeyRef:
                  name: {{ .Values.admin.existingSecret }}
                  key: {{ .Values.admin.passwordKey }}
