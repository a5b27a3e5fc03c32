apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: bakery}
spec:
  interval: 5m
  healthCheckExprs:
    - apiVersion: bakery.example/v1
      kind: Cake
      inProgress: status.conditions.filter(e, e.type == 'Baked').all(e, e.status == 'Unknown')
      failed: status.conditions.filter(e, e.type == 'Baked').all(e, e.status == 'False')
      current: status.conditions.filter(e, e.type == 'Baked').all(e, e.status == 'True')
