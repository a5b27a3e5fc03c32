- name: GatewayClass, its parameters are missing
  want: error
  object:
    apiVersion: gateway.networking.k8s.io/v1
    kind: GatewayClass
    spec: {}
    status: {conditions: [{type: Accepted, status: "False", reason: InvalidParameters}]}

- name: GatewayClass, the CRDs are of another version
  want: error
  object:
    apiVersion: gateway.networking.k8s.io/v1
    kind: GatewayClass
    spec: {}
    status: {conditions: [{type: Accepted, status: "False", reason: UnsupportedVersion}]}

- name: Gateway, a certificate is still to come
  want: inProgress
  says: "listener web: InvalidCertificateRef: no secret"
  object:
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    spec: {listeners: [{name: web}]}
    status:
      conditions:
        - {type: Accepted, status: "True"}
        - {type: Programmed, status: "True"}
      listeners:
        - {name: web, conditions: [{type: Programmed, status: "True"}, {type: ResolvedRefs, status: "False", reason: InvalidCertificateRef, message: no secret}]}

- name: Gateway, a conflict
  want: error
  says: "HostnameConflict"
  object: &a-conflict
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    spec: {listeners: [{name: web}]}
    status:
      conditions:
        - {type: Accepted, status: "True"}
        - {type: Programmed, status: "True"}
      listeners:
        - {name: web, conditions: [{type: Programmed, status: "True"}, {type: Conflicted, status: "True", reason: HostnameConflict}]}
- {name: the same ListenerSet, object: *a-conflict, set: {kind: ListenerSet}, want: error}
- {name: the same XListenerSet, object: *a-conflict, set: {apiVersion: gateway.networking.x-k8s.io/v1alpha1, kind: XListenerSet}, want: error}

- name: HTTPRoute, its backend is still to come
  want: inProgress
  says: "BackendNotFound"
  object:
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {namespace: shop, generation: 2}
    spec: {parentRefs: [{name: edge}]}
    status:
      parents:
        - {parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}, {type: ResolvedRefs, status: "False", reason: BackendNotFound}]}

- name: HTTPRoute, no such listener
  want: error
  says: "parent edge: NoMatchingParent"
  object: &no-such-listener
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {namespace: shop, generation: 2}
    spec: {parentRefs: [{name: edge}]}
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "False", reason: NoMatchingParent}]}]}
- {name: the same GRPCRoute, object: *no-such-listener, set: {kind: GRPCRoute}, want: error}
- {name: the same TLSRoute, object: *no-such-listener, set: {kind: TLSRoute}, want: error}
- {name: the same TCPRoute, object: *no-such-listener, set: {kind: TCPRoute}, want: error}
- {name: the same UDPRoute, object: *no-such-listener, set: {kind: UDPRoute}, want: error}

- name: HTTPRoute, no grant for its backend
  want: error
  says: "RefNotPermitted"
  object:
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {namespace: shop, generation: 2}
    spec: {parentRefs: [{name: edge}]}
    status:
      parents:
        - {parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}, {type: ResolvedRefs, status: "False", reason: RefNotPermitted}]}

- name: HTTPRoute, refused by a parent that has left the spec
  want: inProgress
  object:
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {namespace: shop, generation: 2}
    spec: {parentRefs: [{name: inner}]}
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "False", reason: NoMatchingParent}]}]}

- name: HTTPRoute, refused for the generation before
  want: inProgress
  object:
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {namespace: shop, generation: 2}
    spec: {parentRefs: [{name: edge}]}
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "False", reason: NoMatchingParent, observedGeneration: 1}]}]}
