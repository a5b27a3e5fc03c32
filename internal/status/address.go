package status

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
)

func service(s *subject, live *corev1.Service) Verdict {
	found := ready("exists")
	for _, point := range live.Status.LoadBalancer.Ingress {
		found.Address = cmp.Or(found.Address, point.IP, point.Hostname)
	}
	if live.Spec.Type != corev1.ServiceTypeLoadBalancer {
		return found
	}
	if len(live.Spec.ExternalIPs) > 0 {
		found.Address = cmp.Or(found.Address, live.Spec.ExternalIPs[0])
	}
	if s.settings.loadBalancersNeedAddress {
		return needAddress(s, found, "Check that the cluster has a load-balancer controller, and read its log.", object.Path{"spec", "type"})
	}
	return found
}

func ingress(s *subject, live *networkingv1.Ingress) Verdict {
	found := ready("exists")
	for _, point := range live.Status.LoadBalancer.Ingress {
		found.Address = cmp.Or(found.Address, point.IP, point.Hostname)
	}
	if s.settings.ingressesNeedAddress {
		return needAddress(s, found, "Check that a controller serves its ingress class, and read that controller's log.", object.Path{"spec", "ingressClassName"})
	}
	return found
}

func needAddress(s *subject, found Verdict, hint string, field object.Path) Verdict {
	if found.Address != "" {
		return found.as(Ready, "at %s", found.Address)
	}
	message := "No address has been assigned to it."
	if event := object.LatestEvent(s.Cluster, s.Live); event != nil {
		message += " " + event.Message
	}
	return pending("no address yet").dependent().withFaults(s.fault(result.NoAddress, message, hint, field))
}
