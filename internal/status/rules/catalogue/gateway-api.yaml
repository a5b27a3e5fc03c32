# Gateway API
# Source: github.com/kubernetes-sigs/gateway-api

# Only what an implementation does not support is final. Other refusals can turn on another object of the same release.
# Checked against gateway-api/apis/v1/gatewayclass_types.go
- apiVersion: gateway.networking.k8s.io/v1
  kind: GatewayClass
  current: condition('Accepted') == 'True'
  failed: condition('Accepted') == 'False' && conditionReason('Accepted') == 'Unsupported'
  error: condition('Accepted') == 'False' && conditionReason('Accepted') in ['UnsupportedVersion', 'InvalidParameters']
  message: &accepted "conditionReason('Accepted') + ': ' + conditionMessage('Accepted')"

# A gateway is Programmed as soon as one listener works, so each listener is checked too.
# Older implementations write Ready for Programmed, Scheduled for Accepted and Detached for its opposite.
# Checked against gateway-api/apis/v1/gateway_types.go
- &gateway
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  failed: >-
    condition('Accepted') == 'False' && conditionReason('Accepted') == 'UnsupportedAddress'
    || status.listeners.exists(l, condition(l, 'Accepted') == 'False' && conditionReason(l, 'Accepted') == 'UnsupportedProtocol')
  error: status.listeners.exists(l, condition(l, 'Conflicted') == 'True')
  current: >-
    (condition('Programmed') == 'True' && condition('Accepted') in ['', 'True']
    || condition('Ready') == 'True' && condition('Scheduled') != 'False'
    && status.conditions.all(c, !(c.type in ['Accepted', 'Programmed']) || c.status == 'Unknown' && !has(c.observedGeneration)))
    && condition('ResolvedRefs') != 'False'
    && conditionReason('Accepted') != 'ListenersNotValid'
    && (size(status.?listeners.orValue([])) == 0
    || status.listeners.all(l, cel.bind(main, ['Programmed', 'Ready', 'Accepted'].filter(t, l.conditions.exists(c, c.type == t)),
    size(main) > 0 && condition(l, main[0]) == 'True')
    && ['Accepted', 'ResolvedRefs'].all(t, condition(l, t) in ['', 'True'])
    && ['Conflicted', 'Detached'].all(t, condition(l, t) != 'True'))
    && spec.?listeners.orValue([]).all(wanted, status.listeners.exists(l, l.name == wanted.name)))
  message: >-
    (status.?listeners.orValue([]).map(l,
    (['Conflicted', 'Detached'].filter(t, condition(l, t) == 'True')
    + ['Accepted', 'ResolvedRefs', 'Programmed', 'Ready'].filter(t, condition(l, t) == 'False'))
    .map(t, 'listener ' + l.name + ': ' + conditionReason(l, t) + ': ' + conditionMessage(l, t))).flatten()
    + ['Accepted', 'ResolvedRefs', 'Programmed', 'Scheduled', 'Ready']
    .map(t, condition(t) in ['False', 'Unknown'] && (condition('Ready') != 'True' || condition(t) == 'False'),
    conditionReason(t) + ': ' + conditionMessage(t))
    + [''])[0]
# Checked against gateway-api/apis/v1/listenerset_types.go
- {<<: *gateway, kind: ListenerSet}
# Checked against gateway-api/apisx/v1alpha1/xlistenerset_types.go at v1.4.0
- {<<: *gateway, apiVersion: gateway.networking.x-k8s.io/v1alpha1, kind: XListenerSet}

# Each parent in the spec must have accepted this generation. An entry for a parent that has left the spec can linger,
# and does not count. Implementations differ in whether they repeat sectionName and port.
# A route with no parent, such as one that another route delegates to, may never get a status.
# Checked against gateway-api/apis/v1/shared_types.go
- &route
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  # Some implementations also say UnsupportedValue of a filter that refers to something not there yet.
  failed: >-
    status.parents.exists(p, condition(p, 'Accepted') == 'False' && condition(p, 'ResolvedRefs') != 'False'
    && conditionReason(p, 'Accepted') in ['UnsupportedValue', 'IncompatibleFilters']
    && spec.parentRefs.exists(ref, ref.name == p.parentRef.name))
  # These clear only when a gateway, a ReferenceGrant or the route changes.
  error: >-
    status.parents.exists(p, spec.parentRefs.exists(ref, ref.name == p.parentRef.name)
    && (conditionReason(p, 'Accepted') in ['NotAllowedByListeners', 'NoMatchingListenerHostname', 'NoMatchingParent']
    || conditionReason(p, 'ResolvedRefs') in ['RefNotPermitted', 'InvalidKind']))
  current: >-
    size(spec.?parentRefs.orValue([])) == 0
    ? spec.?useDefaultGateways.orValue('None') == 'None' && !has(__object__.status)
    || (size(status.?parents.orValue([])) > 0 || spec.?useDefaultGateways.orValue('None') == 'None')
    && status.?parents.orValue([]).all(p, condition(p, 'Accepted') == 'True'
    && condition(p, 'ResolvedRefs') != 'False' && condition(p, 'PartiallyInvalid') != 'True')
    : cel.bind(here, metadata.?namespace.orValue(''), spec.parentRefs.all(ref,
    cel.bind(entries, status.parents.filter(p, p.parentRef.name == ref.name
    && p.parentRef.?namespace.orValue(here) == ref.?namespace.orValue(here)
    && p.parentRef.?kind.orValue('Gateway') == ref.?kind.orValue('Gateway')
    && ['sectionName', 'port'].all(f, !(f in ref) || !(f in p.parentRef) || ref[f] == p.parentRef[f])),
    entries.exists(p, condition(p, 'Accepted') == 'True')
    && entries.all(p, condition(p, 'PartiallyInvalid') != 'True'
    && ['Accepted', 'ResolvedRefs', 'Programmed'].all(t, condition(p, t) in ['', 'True'])))))
  message: &parents >-
    status.parents.map(p,
    (['Accepted', 'ResolvedRefs', 'Programmed'].filter(t, !(condition(p, t) in ['', 'True']))
    + ['PartiallyInvalid'].filter(t, condition(p, t) == 'True'))
    .map(t, 'parent ' + p.parentRef.name + ': ' + conditionReason(p, t) + ': ' + conditionMessage(p, t))).flatten().join('; ')
- {<<: *route, kind: GRPCRoute}
- {<<: *route, kind: TLSRoute}
- {<<: *route, kind: TCPRoute}
- {<<: *route, kind: UDPRoute}

# A policy has no ancestor until a route uses its target, and takes no effect until then.
# Checked against gateway-api/apis/v1/policy_types.go
- &policy
  apiVersion: gateway.networking.k8s.io/v1
  kind: "*Policy"
  current: >-
    size(status.ancestors) > 0 && status.ancestors.all(a, condition(a, 'Accepted') == 'True'
    && ['ResolvedRefs', 'Programmed'].all(t, condition(a, t) in ['', 'True']))
  message: >-
    size(status.?ancestors.orValue([])) == 0 ? 'no gateway has taken it up yet' : status.ancestors.map(a,
    ['Accepted', 'ResolvedRefs', 'Programmed'].filter(t, !(condition(a, t) in ['', 'True']))
    .map(t, 'ancestor ' + a.ancestorRef.name + ': ' + conditionReason(a, t) + ': ' + conditionMessage(a, t))).flatten().join('; ')
- {<<: *policy, apiVersion: gateway.networking.x-k8s.io/v1alpha1}

# A backend reports like a policy, but under a route's field names.
# Checked against gateway-api/apisx/v1alpha1/xbackend_types.go
- apiVersion: gateway.networking.x-k8s.io/v1alpha1
  kind: XBackend
  current: >-
    size(status.parents) > 0 && status.parents.all(p, condition(p, 'Accepted') == 'True'
    && ['ResolvedRefs', 'Programmed'].all(t, condition(p, t) in ['', 'True']))
  message: *parents

# Checked against gateway-api/apisx/v1alpha1/xmesh_types.go
- apiVersion: gateway.networking.x-k8s.io/v1alpha1
  kind: XMesh
  current: condition('Accepted') == 'True'
  message: *accepted

# Checked against gateway-api/apis/v1/referencegrant_types.go
- {apiVersion: gateway.networking.k8s.io/v1, kind: ReferenceGrant, current: "true"}
# Checked against gateway-api/apis/v1alpha2/referencepolicy_types.go at v0.5.0
- {apiVersion: gateway.networking.k8s.io/v1alpha2, kind: ReferencePolicy, current: "true"}
