# kpt
# Source: github.com/kptdev/kpt, pkg/live/inventoryrg.go; github.com/kubernetes-sigs/cli-utils, pkg/apis/actuation

# A ResourceGroup is the inventory that `kpt live apply` keeps. It has no controller, and kpt writes the generation from
# before its own update, so the objects that it lists decide. A Job's TTL may have removed it.
- apiVersion: kpt.dev/v1alpha1
  kind: ResourceGroup
  current: "true"
  children: >-
    spec.resources.map(r, {'group': r.?group.orValue(''), 'kind': r.kind, 'namespace': r.?namespace.orValue(''), 'name': r.name,
    'optional': r.kind == 'Job'})
  # Only a cluster that runs a controller for the kind has conditions here.
  error: >-
    status.?conditions.orValue([]).filter(c, c.type == 'Stalled' && c.status == 'True').map(c, c.?message.orValue('stalled')).join('; ')
