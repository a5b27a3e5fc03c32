// Package network checks that what a release routes to is there and has a ready pod behind it. It reads no clock and no
// network.
package network

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/kubeawait/kube-await/internal/object"
)

const gatewayGroup = "gateway.networking.k8s.io"

// Backend is a port of a Service that a route, a webhook or an APIService sends requests to.
type Backend struct {
	Service object.Key
	// Port is a number or a name. It is the zero value where any port will do.
	Port intstr.IntOrString
	// Field is where the route's manifest names it.
	Field object.Path
	// Webhook is the name of the webhook that calls it, if one does. FailsOpen says that its failurePolicy is Ignore.
	Webhook   string
	FailsOpen bool
}

// HasBackends reports whether objects of a kind send requests to Services.
func HasBackends(kind object.Kind) bool {
	isRoute := kind.Group == gatewayGroup && strings.HasSuffix(kind.Kind, "Route")
	return isRoute || slices.Contains([]object.Kind{object.Ingress, object.APIService, object.ValidatingWebhookConfiguration, object.MutatingWebhookConfiguration}, kind)
}

// BackendsOf returns those of an object of such a kind.
func BackendsOf(route *object.Object) []Backend {
	if ingress, ok := object.As[*networkingv1.Ingress](route); ok {
		return ingressBackends(ingress)
	}
	fields := route.Fields()
	switch kind := route.Key().Kind; {
	case kind == object.APIService:
		return serviceReference(object.Map(fields, "spec", "service"), Backend{Field: object.Path{"spec", "service"}})
	case kind.Group == gatewayGroup:
		return gatewayBackends(route.GetNamespace(), fields)
	default:
		return webhookBackends(fields)
	}
}

func ingressBackends(ingress *networkingv1.Ingress) (all []Backend) {
	add := func(backend *networkingv1.IngressBackend, at object.Path) {
		// AWS's load balancer controller takes such a backend from an annotation.
		if backend == nil || backend.Service == nil || backend.Service.Port.Name == "use-annotation" {
			return
		}
		port := intstr.FromInt32(backend.Service.Port.Number)
		if name := backend.Service.Port.Name; name != "" {
			port = intstr.FromString(name)
		}
		all = append(all, Backend{Service: object.Key{Kind: object.Service, Namespace: ingress.Namespace, Name: backend.Service.Name}, Port: port, Field: at.To("service")})
	}
	add(ingress.Spec.DefaultBackend, object.Path{"spec", "defaultBackend"})
	for i, rule := range ingress.Spec.Rules {
		for j, path := range ptr.Deref(rule.HTTP, networkingv1.HTTPIngressRuleValue{}).Paths {
			add(&path.Backend, object.Path{"spec", "rules", object.Item(i), "http", "paths", object.Item(j), "backend"})
		}
	}
	return all
}

func gatewayBackends(namespace string, route map[string]any) (all []Backend) {
	for i, rule := range object.Maps(route, "spec", "rules") {
		for j, ref := range object.Maps(rule, "backendRefs") {
			isService := object.Text(ref, "group") == "" && cmp.Or(object.Text(ref, "kind"), object.Service.Kind) == object.Service.Kind
			if getsNoTraffic := object.Text(ref, "weight") == "0"; !isService || getsNoTraffic {
				continue
			}
			port, _ := object.Number(ref, "port")
			all = append(all, Backend{
				Service: object.Key{Kind: object.Service, Namespace: cmp.Or(object.Text(ref, "namespace"), namespace), Name: object.Text(ref, "name")},
				Port:    intstr.FromInt32(int32(port)), Field: object.Path{"spec", "rules", object.Item(i), "backendRefs", object.Item(j)},
			})
		}
	}
	return all
}

func webhookBackends(configuration map[string]any) (all []Backend) {
	for _, webhook := range object.Maps(configuration, "webhooks") {
		name := object.Text(webhook, "name")
		all = append(all, serviceReference(object.Map(webhook, "clientConfig", "service"), Backend{
			Field: object.Path{"webhooks", "name=" + name, "clientConfig", "service"}, Webhook: name, FailsOpen: object.Text(webhook, "failurePolicy") == "Ignore",
		})...)
	}
	return all
}

// serviceReference reads the form in which the API server's own configuration names a Service. It is nil for a webhook
// that has a URL, and for an API that the server serves itself.
func serviceReference(ref map[string]any, backend Backend) []Backend {
	const defaultPort = 443
	if ref == nil {
		return nil
	}
	port, _ := object.Number(ref, "port")
	backend.Service = object.Key{Kind: object.Service, Namespace: object.Text(ref, "namespace"), Name: object.Text(ref, "name")}
	backend.Port = intstr.FromInt32(cmp.Or(int32(port), defaultPort))
	return []Backend{backend}
}

// uses reports whether the backend is that port of its Service.
func (b Backend) uses(port corev1.ServicePort) bool {
	if b.Port.Type == intstr.String {
		return b.Port.StrVal == port.Name
	}
	return b.Port.IntVal == 0 || b.Port.IntVal == port.Port
}

// nameFields are where the manifest names the Service, best first.
func (b Backend) nameFields() []object.Path { return []object.Path{b.Field.To("name"), b.Field} }

// portFields are where it names the port. A webhook may leave that out, and then the Service's name is the line to show.
func (b Backend) portFields() []object.Path {
	port := b.Field.To("port")
	return append([]object.Path{port.To("number"), port.To("name"), port}, b.nameFields()...)
}
