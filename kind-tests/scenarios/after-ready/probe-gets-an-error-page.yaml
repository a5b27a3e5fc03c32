# The pod is Ready, and its real endpoint answers 500. Its log says why.
# args: --probe service/web/cgi-bin/orders --fail-on NotAnswering=5s
# want: failed NotAnswering
# says: 500
# says: no route to the database
# never: network polic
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
          command:
            - sh
            - -c
            - |
              mkdir -p /tmp/w/cgi-bin; cd /tmp/w
              printf '#!/bin/sh\necho "no route to the" database >/proc/1/fd/1\nprintf "Status: 500 Oops\\r\\n\\r\\n"\n' >cgi-bin/orders
              chmod +x cgi-bin/orders; exec httpd -f -p 8080
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
---
apiVersion: v1
kind: Service
metadata: {name: web}
spec:
  selector: {app: web}
  ports: [{port: 80, targetPort: 8080}]
