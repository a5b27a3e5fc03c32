name: Istio without analysis
want: ready
kinds:
  - VirtualService
  - Gateway
  - security.istio.io/v1 AuthorizationPolicy
  - telemetry.istio.io/v1 Telemetry
  - extensions.istio.io/v1alpha1 WasmPlugin
object:
  apiVersion: networking.istio.io/v1
  metadata: {generation: 1}
  spec: {}
---
name: an analysis warning
want: ready
kinds:
  - VirtualService
  - Gateway
  - security.istio.io/v1 AuthorizationPolicy
  - telemetry.istio.io/v1 Telemetry
  - extensions.istio.io/v1alpha1 WasmPlugin
object:
  apiVersion: networking.istio.io/v1
  metadata: {generation: 1}
  spec: {}
  status: {validationMessages: [{level: WARNING, type: {code: IST0101}}]}
---
name: an analysis error
want: inProgress
says: "IST0101"
kinds:
  - VirtualService
  - Gateway
  - security.istio.io/v1 AuthorizationPolicy
  - telemetry.istio.io/v1 Telemetry
  - extensions.istio.io/v1alpha1 WasmPlugin
object:
  apiVersion: networking.istio.io/v1
  metadata: {generation: 1}
  spec: {}
  status: {validationMessages: [{level: ERROR, type: {code: IST0101}}]}
---
name: a policy without a status
want: ready
kinds:
  - CiliumNetworkPolicy
  - CiliumClusterwideNetworkPolicy
object:
  apiVersion: cilium.io/v2
  metadata: {generation: 1}
  spec: {}
---
name: a policy not yet judged
want: inProgress
kinds:
  - CiliumNetworkPolicy
  - CiliumClusterwideNetworkPolicy
object:
  apiVersion: cilium.io/v2
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Valid, status: "Unknown"}]}
---
name: an invalid policy
want: failed
says: "bad port"
kinds:
  - CiliumNetworkPolicy
  - CiliumClusterwideNetworkPolicy
object:
  apiVersion: cilium.io/v2
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Valid, status: "False", message: bad port}]}
---
name: never at fault
want: ready
object:
  apiVersion: cilium.io/v2
  kind: CiliumL2AnnouncementPolicy
  metadata: {generation: 1}
  spec: {}
---
name: bad selector
want: failed
says: "bad operator"
object:
  apiVersion: cilium.io/v2
  kind: CiliumL2AnnouncementPolicy
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: io.cilium/bad-node-selector, status: "True", message: bad operator}]}
---
name: an edit not yet checked
want: inProgress
object:
  apiVersion: cilium.io/v2
  kind: CiliumL2AnnouncementPolicy
  metadata: {generation: 2}
  spec: {}
  status: {conditions: [{type: io.cilium/bad-node-selector, status: "True", observedGeneration: 1}]}
---
name: a plugin left pending
want: ready
kinds: [KongPlugin, KongClusterPlugin]
object:
  apiVersion: configuration.konghq.com/v1
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Programmed, status: "Unknown", reason: Pending}]}
---
name: Traefik
want: ready
kinds: [IngressRoute, traefik.containo.us/v1alpha1 Middleware]
object:
  apiVersion: traefik.io/v1alpha1
  metadata: {generation: 1}
  spec: {}
---
name: Cilium
want: ready
kinds:
  - CiliumBGPAdvertisement
  - CiliumBGPNodeConfigOverride
  - CiliumCIDRGroup
  - CiliumEgressGatewayPolicy
  - CiliumEnvoyConfig
  - CiliumNodeConfig
  - CiliumPodIPPool
object:
  apiVersion: cilium.io/v2
  metadata: {generation: 1}
  spec: {}
---
name: Calico
want: ready
kinds: [NetworkPolicy, crd.projectcalico.org/v1 GlobalNetworkPolicy, NetworkSet, BGPPeer, FelixConfiguration, HostEndpoint, crd.projectcalico.org/v1 IPReservation]
object:
  apiVersion: projectcalico.org/v3
  metadata: {generation: 1}
  spec: {}
---
name: Linkerd
want: ready
kinds:
  - AuthorizationPolicy
  - MeshTLSAuthentication
  - NetworkAuthentication
  - Server
  - ServerAuthorization
  - linkerd.io/v1alpha2 ServiceProfile
object:
  apiVersion: policy.linkerd.io/v1beta1
  metadata: {generation: 1}
  spec: {}
---
name: Kong
want: ready
object:
  apiVersion: configuration.konghq.com/v1
  kind: KongIngress
  metadata: {generation: 1}
  spec: {}
---
name: Multus
want: ready
object:
  apiVersion: k8s.cni.cncf.io/v1
  kind: NetworkAttachmentDefinition
  metadata: {generation: 1}
  spec: {}
---
name: Secrets Store CSI driver
want: ready
object:
  apiVersion: secrets-store.csi.x-k8s.io/v1
  kind: SecretProviderClass
  metadata: {generation: 1}
  spec: {}
---
name: MetalLB
want: ready
kinds: [IPAddressPool, L2Advertisement, BFDProfile, BGPPeer, Community]
object:
  apiVersion: metallb.io/v1beta1
  metadata: {generation: 1}
  spec: {}
---
name: GKE Ingress
want: ready
kinds: [BackendConfig, networking.gke.io/v1beta1 FrontendConfig]
object:
  apiVersion: cloud.google.com/v1
  metadata: {generation: 1}
  spec: {}
