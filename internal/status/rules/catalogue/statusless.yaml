# Configuration kinds that get no status
# Source: github.com/istio/api, traefik/traefik, k8snetworkplumbingwg/network-attachment-definition-client, kubernetes-sigs/secrets-store-csi-driver, kubernetes/ingress-gce, cilium/cilium, projectcalico/calico, linkerd/linkerd2, Kong/kubernetes-configuration, metallb/metallb

# Istio. Its analyzers write here only when turned on, and their errors often name an object that is still to come.
# Checked against istio/api/analysis/v1alpha1/message.proto
- &istio
  apiVersion: networking.istio.io/v1
  kind: "*"
  inProgress: __object__.?status.?validationMessages.orValue([]).exists(m, m.?level.orValue('') == 'ERROR')
  current: "true"
  message: >-
    status.validationMessages.filter(m, m.?level.orValue('') == 'ERROR')
    .map(m, "Istio's analysis reports " + m.type.code + m.type.?name.optMap(name, ' ' + name).orValue('')).join('; ')
- {<<: *istio, apiVersion: security.istio.io/v1}
- {<<: *istio, apiVersion: telemetry.istio.io/v1}
- {<<: *istio, apiVersion: extensions.istio.io/v1alpha1}

# Traefik
# Checked against traefik/docs/content/reference/dynamic-configuration/kubernetes-crd-definition-v1.yml
- {apiVersion: traefik.io/v1alpha1, kind: "*", current: "true"}
- {apiVersion: traefik.containo.us/v1alpha1, kind: "*", current: "true"}

# Only recent versions of Cilium write Valid. It names no generation, so after an update it may be about the spec before.
# Checked against cilium/operator/pkg/networkpolicy/validator.go
- apiVersion: cilium.io/v2
  kind: Cilium*NetworkPolicy
  current: condition('Valid') != 'Unknown'
  failed: metadata.generation == 1 && condition('Valid') == 'False'
  error: condition('Valid') == 'False'
  message: conditionMessage('Valid')

# Cilium
# Checked against cilium/pkg/k8s/apis/cilium.io/v2/bgp_advert_types.go
- {apiVersion: cilium.io/v2, kind: CiliumBGPAdvertisement, current: "true"}
# Checked against cilium/pkg/k8s/apis/cilium.io/v2/bgp_node_override_types.go
- {apiVersion: cilium.io/v2, kind: CiliumBGPNodeConfigOverride, current: "true"}
# Checked against cilium/pkg/k8s/apis/cilium.io/v2/cidrgroups_types.go
- {apiVersion: cilium.io/v2, kind: CiliumCIDRGroup, current: "true"}
# Checked against cilium/pkg/k8s/apis/cilium.io/v2/cegp_types.go
- {apiVersion: cilium.io/v2, kind: CiliumEgressGatewayPolicy, current: "true"}
# Checked against cilium/pkg/k8s/apis/cilium.io/v2/ccec_types.go
- {apiVersion: cilium.io/v2, kind: Cilium*EnvoyConfig, current: "true"}
# Checked against cilium/pkg/k8s/apis/cilium.io/v2/cnc_types.go
- {apiVersion: cilium.io/v2, kind: CiliumNodeConfig, current: "true"}
# Checked against cilium/pkg/k8s/apis/cilium.io/v2alpha1/ippool_types.go
- {apiVersion: cilium.io/v2alpha1, kind: CiliumPodIPPool, current: "true"}

# Its conditions are all faults, and appear only once there has been one.
# Checked against cilium/pkg/l2announcer/l2announcer.go
- apiVersion: cilium.io/v2alpha1
  kind: CiliumL2AnnouncementPolicy
  current: "!__object__.?status.?conditions.orValue([]).exists(c, c.type.startsWith('io.cilium/bad-') && c.status == 'True')"
  failed: status.conditions.exists(c, c.type.startsWith('io.cilium/bad-') && condition(c.type) == 'True')
  message: status.conditions.filter(c, condition(c.type) == 'True').map(c, c.message).join('; ')

# Calico
# Checked against each kind's file in calico/api/config/crd
- {apiVersion: "*projectcalico.org/*", kind: "*NetworkPolicy", current: "true"}
- {apiVersion: "*projectcalico.org/*", kind: "*NetworkSet", current: "true"}
- {apiVersion: "*projectcalico.org/*", kind: BGP*, current: "true"}
- {apiVersion: "*projectcalico.org/*", kind: FelixConfiguration, current: "true"}
- {apiVersion: "*projectcalico.org/*", kind: HostEndpoint, current: "true"}
- {apiVersion: "*projectcalico.org/*", kind: IPReservation, current: "true"}

# Linkerd. Its routes, rate limits and egress networks do get a status.
# Checked against each kind's file in linkerd2/charts/linkerd-crds/templates
- {apiVersion: linkerd.io/v1alpha2, kind: ServiceProfile, current: "true"}
- {apiVersion: policy.linkerd.io/v1alpha1, kind: AuthorizationPolicy, current: "true"}
- {apiVersion: policy.linkerd.io/v1alpha1, kind: MeshTLSAuthentication, current: "true"}
- {apiVersion: policy.linkerd.io/v1alpha1, kind: NetworkAuthentication, current: "true"}
- {apiVersion: policy.linkerd.io/v1beta1, kind: Server, current: "true"}
- {apiVersion: policy.linkerd.io/v1beta1, kind: ServerAuthorization, current: "true"}

# Kong. A plugin's Programmed condition can be absent or pending while the plugin works.
# Checked against each kind's file in kubernetes-configuration/config/crd
- {apiVersion: configuration.konghq.com/v1, kind: KongClusterPlugin, current: "true"}
- {apiVersion: configuration.konghq.com/v1, kind: KongIngress, current: "true"}
- {apiVersion: configuration.konghq.com/v1, kind: KongPlugin, current: "true"}

# Multus
# Checked against network-attachment-definition-client/pkg/apis/k8s.cni.cncf.io/v1/types.go
- {apiVersion: k8s.cni.cncf.io/v1, kind: NetworkAttachmentDefinition, current: "true"}

# Secrets Store CSI driver
# Checked against secrets-store-csi-driver/config/crd/bases/secrets-store.csi.x-k8s.io_secretproviderclasses.yaml
- {apiVersion: secrets-store.csi.x-k8s.io/v1, kind: SecretProviderClass, current: "true"}

# MetalLB. A pool's status only counts addresses.
# Checked against each kind's file in metallb/config/crd/bases
- {apiVersion: metallb.io/v1beta1, kind: "*AddressPool", current: "true"}
- {apiVersion: metallb.io/v1beta1, kind: "*Advertisement", current: "true"}
- {apiVersion: metallb.io/v1beta1, kind: BFDProfile, current: "true"}
- {apiVersion: metallb.io/v1beta2, kind: BGPPeer, current: "true"}
- {apiVersion: metallb.io/v1beta1, kind: Community, current: "true"}

# GKE Ingress
# Checked against ingress-gce/pkg/apis/backendconfig/v1/types.go
- {apiVersion: cloud.google.com/v1, kind: BackendConfig, current: "true"}
# Checked against ingress-gce/pkg/apis/frontendconfig/v1beta1/types.go
- {apiVersion: networking.gke.io/v1beta1, kind: FrontendConfig, current: "true"}
