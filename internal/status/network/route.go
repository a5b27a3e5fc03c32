package network

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/spelling"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// CheckRoute checks the backends of an Ingress, a Gateway API route, a webhook configuration or an APIService.
func CheckRoute(cluster object.Reader, release Release, route *object.Object, backends []Backend) Findings {
	check := routeCheck{cluster: cluster, release: release, route: route}
	for _, backend := range backends {
		reachable := check.service(backend)
		if failsClosed := backend.Webhook != "" && !backend.FailsOpen; reachable && failsClosed {
			check.askWebhook(backend)
		}
	}
	return check.found
}

// routeCheck collects the findings on one object's backends.
type routeCheck struct {
	cluster object.Reader
	release Release
	route   *object.Object
	found   Findings
}

// report adds a backend's fault, which is only a warning for a webhook that fails open.
func (c *routeCheck) report(backend Backend, problem fault.Fault) {
	problem.ID += "/" + backend.Service.String() + "/" + backend.Port.String()
	c.found.add(problem.On(c.route), backend.FailsOpen)
}

// service checks a backend's Service, and reports whether a request could reach it. What is wrong with a Service of
// the release itself is that Service's failure, and not a second one.
func (c *routeCheck) service(backend Backend) (reachable bool) {
	each, state := c.cluster.Get(backend.Service)
	service, exists := object.As[*corev1.Service](each)
	isOwn := c.release.Has(backend.Service)
	switch {
	case state == object.Unread:
		return false
	case state == object.Denied:
		c.found.addUnchecked("its backends were not checked. Grant list and watch on services in the namespace %s", backend.Service.Namespace)
		return true
	case !exists && isOwn:
		return false
	case !exists:
		others, _ := c.cluster.List(object.Service, backend.Service.Namespace, "")
		c.report(backend, missingService(backend, others))
		return false
	case service.Spec.Type == corev1.ServiceTypeExternalName:
		return false
	case len(service.Spec.Ports) > 0 && !slices.ContainsFunc(service.Spec.Ports, backend.uses):
		c.report(backend, missingPort(backend, service))
		return false
	}
	for _, empty := range emptyPorts(c.cluster, c.release, each) {
		if !backend.uses(empty.port) {
			continue
		}
		if !isOwn && !empty.catchingUp {
			c.report(backend, fault.New(result.NoEndpoints, fmt.Sprintf("%s the %s. %s", subjectOf(backend), backend.Service, empty.fault.Message),
				"That Service is not part of this release. Check its selector and its pods, or the name here.", backend.nameFields()...))
		}
		return false
	}
	return true
}

// askWebhook sends one GET, which asks a webhook for nothing. Any reply shows that it serves TLS.
func (c *routeCheck) askWebhook(backend Backend) {
	switch answer := c.release.Ask(Request{Service: backend.Service, Scheme: "https", Port: backend.Port.String(), Path: "/", AnyStatus: true}); answer.State {
	case Asking:
		c.found.Waiting = cmp.Or(c.found.Waiting, "asking the webhook "+backend.Webhook)
	case Forbidden:
		c.found.addUnchecked("its webhooks were judged by their endpoints alone, because %s. Grant get on services/proxy to have them asked", answer.Message)
	case Failed:
		c.report(backend, fault.New(result.NotAnswering,
			fmt.Sprintf("The webhook %s does not answer, so the API server refuses what it covers: %s", backend.Webhook, answer.Message),
			"Check that its pod serves TLS on the Service's targetPort, and give it a readiness probe that waits for that.", backend.portFields()...))
	case Passed:
	}
}

func subjectOf(backend Backend) string {
	if backend.Webhook != "" {
		return fmt.Sprintf("The webhook %s calls", backend.Webhook)
	}
	return "It routes to"
}

func missingService(backend Backend, others []*object.Object) fault.Fault {
	var names []string
	for _, other := range others {
		names = append(names, other.GetName())
	}
	hint := "Apply that Service, or fix the name."
	if nearest := spelling.Nearest(backend.Service.Name, names); nearest != "" {
		hint = fmt.Sprintf("There is a Service %s. Fix the name, or apply the one that is named.", nearest)
	}
	return fault.New(result.MissingBackend, fmt.Sprintf("%s the %s, which does not exist.", subjectOf(backend), backend.Service), hint, backend.nameFields()...)
}

func missingPort(backend Backend, service *corev1.Service) fault.Fault {
	var ports []string
	for _, port := range service.Spec.Ports {
		ports = append(ports, strings.TrimSuffix(fmt.Sprintf("%d (%s)", port.Port, port.Name), " ()"))
	}
	return fault.New(result.MissingBackend, fmt.Sprintf("%s port %s of the %s, which has only %s.", subjectOf(backend), backend.Port.String(), backend.Service, strings.Join(ports, ", ")),
		"Name the Service's port, and not its targetPort.", backend.portFields()...)
}
