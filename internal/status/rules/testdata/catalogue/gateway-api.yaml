name: accepted
want: ready
kinds: [GatewayClass, gateway.networking.x-k8s.io/v1alpha1 XMesh]
object:
  apiVersion: gateway.networking.k8s.io/v1
  spec: {}
  status: {conditions: [{type: Accepted, status: "True"}]}
---
name: not decided yet
want: inProgress
kinds: [GatewayClass, gateway.networking.x-k8s.io/v1alpha1 XMesh]
object:
  apiVersion: gateway.networking.k8s.io/v1
  spec: {}
  status: {conditions: [{type: Accepted, status: Unknown, reason: Pending}]}
---
name: unsupported
want: failed
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: GatewayClass
  spec: {}
  status: {conditions: [{type: Accepted, status: "False", reason: Unsupported}]}
---
name: programmed
want: ready
kinds: [Gateway, ListenerSet, gateway.networking.x-k8s.io/v1alpha1 XListenerSet]
object:
  apiVersion: gateway.networking.k8s.io/v1
  spec: {listeners: [{name: web}]}
  status:
    conditions:
      - {type: Accepted, status: "True"}
      - {type: Programmed, status: "True"}
    listeners:
      - {name: web, conditions: [{type: Programmed, status: "True"}, {type: Conflicted, status: "False"}]}
---
name: the defaults of the CRD
want: inProgress
says: "Pending"
kinds: [Gateway, ListenerSet, gateway.networking.x-k8s.io/v1alpha1 XListenerSet]
object:
  apiVersion: gateway.networking.k8s.io/v1
  spec: {listeners: [{name: web}]}
  status:
    conditions:
      - {type: Accepted, status: Unknown, reason: Pending}
      - {type: Programmed, status: Unknown, reason: Pending}
---
name: unsupported protocol
want: failed
says: "listener web"
kinds: [Gateway, ListenerSet, gateway.networking.x-k8s.io/v1alpha1 XListenerSet]
object:
  apiVersion: gateway.networking.k8s.io/v1
  spec: {listeners: [{name: web}]}
  status:
    conditions:
      - {type: Accepted, status: "True"}
      - {type: Programmed, status: "True"}
    listeners:
      - {name: web, conditions: [{type: Accepted, status: "False", reason: UnsupportedProtocol}]}
---
name: no address yet
want: inProgress
says: "AddressNotAssigned"
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  spec: {listeners: [{name: web}]}
  status: {conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "False", reason: AddressNotAssigned}]}
---
name: a listener is not reported
want: inProgress
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  spec: {listeners: [{name: web}, {name: tls}]}
  status:
    conditions:
      - {type: Accepted, status: "True"}
      - {type: Programmed, status: "True"}
    listeners:
      - {name: web, conditions: [{type: Programmed, status: "True"}]}
---
name: a listener is of the generation before
want: inProgress
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {generation: 2}
  spec: {listeners: [{name: web}]}
  status:
    conditions:
      - {type: Accepted, status: "True"}
      - {type: Programmed, status: "True"}
    listeners:
      - {name: web, conditions: [{type: Programmed, status: "True", observedGeneration: 1}]}
---
name: an older implementation
want: ready
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  spec: {listeners: [{name: web}]}
  status:
    conditions:
      - {type: Accepted, status: Unknown, reason: Pending}
      - {type: Scheduled, status: "True"}
      - {type: Ready, status: "True"}
    listeners:
      - {name: web, conditions: [{type: Ready, status: "True"}, {type: Detached, status: "False"}]}
---
name: Ready lingers beside Programmed
want: inProgress
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  spec: {listeners: [{name: web}]}
  status: {conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "False"}, {type: Ready, status: "True"}]}
---
name: accepted
want: ready
kinds: [HTTPRoute, GRPCRoute, TLSRoute, TCPRoute, UDPRoute]
object:
  apiVersion: gateway.networking.k8s.io/v1
  metadata: {namespace: shop, generation: 2}
  spec: {parentRefs: [{name: edge}]}
  status:
    parents:
      - {parentRef: {name: edge, namespace: shop, kind: Gateway}, conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "True", observedGeneration: 2}]}
---
name: no status yet
want: inProgress
kinds: [HTTPRoute, GRPCRoute, TLSRoute, TCPRoute, UDPRoute]
object:
  apiVersion: gateway.networking.k8s.io/v1
  metadata: {namespace: shop, generation: 2}
  spec: {parentRefs: [{name: edge}]}
---
name: unsupported
want: failed
says: "parent edge: UnsupportedValue: no regex"
kinds: [HTTPRoute, GRPCRoute, TLSRoute, TCPRoute, UDPRoute]
object:
  apiVersion: gateway.networking.k8s.io/v1
  metadata: {namespace: shop, generation: 2}
  spec: {parentRefs: [{name: edge}]}
  status:
    parents:
      - {parentRef: {name: edge}, conditions: [{type: Accepted, status: "False", reason: UnsupportedValue, message: no regex}]}
---
name: no parent has answered
want: inProgress
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {namespace: shop, generation: 2}
  spec: {parentRefs: [{name: edge}]}
  status: {parents: []}
---
name: accepted the generation before
want: inProgress
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {namespace: shop, generation: 2}
  spec: {parentRefs: [{name: edge}]}
  status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True", observedGeneration: 1}]}]}
---
name: a rule was dropped
want: inProgress
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {namespace: shop, generation: 2}
  spec: {parentRefs: [{name: edge}]}
  status:
    parents:
      - {parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}, {type: PartiallyInvalid, status: "True"}]}
---
name: its filter is still to come
want: inProgress
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {namespace: shop, generation: 2}
  spec: {parentRefs: [{name: edge}]}
  status:
    parents:
      - {parentRef: {name: edge}, conditions: [{type: Accepted, status: "False", reason: UnsupportedValue}, {type: ResolvedRefs, status: "False"}]}
---
name: one of two listeners has answered
want: inProgress
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {namespace: shop, generation: 2}
  spec: {parentRefs: [{name: edge, sectionName: a}, {name: edge, sectionName: b}]}
  status: {parents: [{parentRef: {name: edge, sectionName: a}, conditions: [{type: Accepted, status: "True"}]}]}
---
name: a namesake in another namespace
want: inProgress
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {namespace: shop, generation: 2}
  spec: {parentRefs: [{name: edge}]}
  status: {parents: [{parentRef: {name: edge, namespace: infra}, conditions: [{type: Accepted, status: "True"}]}]}
---
name: a former parent lingers
want: ready
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {namespace: shop, generation: 2}
  spec: {parentRefs: [{name: edge}]}
  status:
    parents:
      - {parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}
      - {parentRef: {name: old}, conditions: [{type: Accepted, status: "False", reason: UnsupportedValue}]}
---
name: has no parent
want: ready
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {namespace: shop, generation: 2}
  spec: {}
---
name: awaits a default gateway
want: inProgress
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {namespace: shop, generation: 2}
  spec: {useDefaultGateways: All}
  status: {parents: []}
---
name: on a default gateway
want: ready
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {namespace: shop, generation: 2}
  spec: {useDefaultGateways: All}
  status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}]}
---
name: accepted
want: ready
kinds: [BackendTLSPolicy, gateway.networking.x-k8s.io/v1alpha1 XBackendTrafficPolicy]
object:
  apiVersion: gateway.networking.k8s.io/v1
  spec: {}
  status: {ancestors: [{ancestorRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}]}
---
name: no ancestor
want: inProgress
says: "no gateway"
kinds: [BackendTLSPolicy, gateway.networking.x-k8s.io/v1alpha1 XBackendTrafficPolicy]
object:
  apiVersion: gateway.networking.k8s.io/v1
  spec: {}
  status: {ancestors: []}
---
name: its CA is still to come
want: inProgress
says: "ancestor edge"
kinds: [BackendTLSPolicy, gateway.networking.x-k8s.io/v1alpha1 XBackendTrafficPolicy]
object:
  apiVersion: gateway.networking.k8s.io/v1
  spec: {}
  status:
    ancestors:
      - {ancestorRef: {name: edge}, conditions: [{type: Accepted, status: "True"}, {type: ResolvedRefs, status: "False", reason: InvalidCACertificateRef}]}
---
name: an accepted backend
want: ready
object:
  apiVersion: gateway.networking.x-k8s.io/v1alpha1
  kind: XBackend
  status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}]}]}
---
name: a backend that no gateway uses
want: inProgress
object:
  apiVersion: gateway.networking.x-k8s.io/v1alpha1
  kind: XBackend
  status: {parents: []}
---
name: a backend that is not accepted
want: inProgress
says: "parent edge: Invalid"
object:
  apiVersion: gateway.networking.x-k8s.io/v1alpha1
  kind: XBackend
  status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "False", reason: Invalid}]}]}
---
name: has no status to wait for
want: ready
kinds: [ReferenceGrant, ReferencePolicy]
object:
  apiVersion: gateway.networking.k8s.io/v1
  spec: {}
