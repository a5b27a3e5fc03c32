# The app never gets ready, because its database cannot pull its image. The Zalando operator, which by default sets no owner references, made that StatefulSet for a postgresql of the same release.
# before: kubectl apply -f crds.yaml && kubectl wait --for condition=Established -f crds.yaml
# apply: kubectl apply -f $FILE -f made.yaml && kubectl patch postgresql acid-shop --subresource status --type merge --patch-file creating.yaml
# want: failed
# timeout: 90
# says: busybox:1.73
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
          command: [sh, -c, 'while true; do echo database refused the connection; sleep 3; done']
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
---
apiVersion: acid.zalan.do/v1
kind: postgresql
metadata: {name: acid-shop}
spec: {teamId: acid, numberOfInstances: 1, volume: {size: 1Gi}, postgresql: {version: '16'}}
# file: crds.yaml
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: postgresqls.acid.zalan.do}
spec:
  group: acid.zalan.do
  scope: Namespaced
  names: {kind: postgresql, plural: postgresqls}
  versions:
    - {name: v1, served: true, storage: true, subresources: {status: {}},
       schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
# file: creating.yaml
status: {PostgresClusterStatus: Creating}
# file: made.yaml
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: acid-shop, labels: {application: spilo, cluster-name: acid-shop, team: acid}}
spec:
  selector: {matchLabels: {application: spilo, cluster-name: acid-shop}}
  template:
    metadata: {labels: {application: spilo, cluster-name: acid-shop}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: postgres
          image: busybox:1.73
          command: [sh, -c, 'httpd -f -p 8080']
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
