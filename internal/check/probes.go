package check

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/exit"
	"github.com/kubeawait/kube-await/internal/kube/cache"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status"
	"github.com/kubeawait/kube-await/internal/status/fault"
	"github.com/kubeawait/kube-await/internal/status/network"
	"github.com/kubeawait/kube-await/internal/target"
)

// probes is the check of the option `probe`.
type probes struct {
	probes  []config.Probe
	targets []*target.Target
}

// Amend implements Check. A probe is a target of its own, and changes no other.
func (*probes) Amend(_ Subject, found status.Verdict) status.Verdict { return found }

// Targets implements target.Source.
func (s *probes) Targets(scope target.Scope) ([]*target.Target, error) {
	for _, each := range s.probes[len(s.targets):] {
		s.targets = append(s.targets, &target.Target{
			Key: object.Key{Kind: object.Kind{Kind: "Probe"}, Name: each.Name}, ComesLast: true,
			Judge: func(view *cache.View, release status.Release) status.Verdict {
				return judgeProbe(each, scope.Namespace, view, release)
			},
		})
	}
	return s.targets, nil
}

func judgeProbe(p config.Probe, namespace string, view *cache.View, release status.Release) status.Verdict {
	request := network.Request{URL: p.URL, Contains: p.Contains}
	if p.URL == "" {
		request.Service, request.Path = object.Key{Kind: object.Service, Namespace: namespace, Name: p.Service}, p.Path
		service, state := view.Get(request.Service)
		if state == object.Unread {
			return status.Verdict{}
		}
		request.Scheme, request.Port = portOf(service, p.Port)
	}
	if !release.IsDeployed() {
		return status.Verdict{State: status.Skipped, Message: "not tried, since the release is not ready", Deferred: true}
	}
	switch answer := release.Ask(request); answer.State {
	case network.Passed:
		return status.Verdict{State: status.Ready, Message: answer.Message}
	case network.Forbidden:
		return status.Verdict{Message: "forbidden", Err: exit.Stop(result.NoAccess,
			fmt.Errorf("the probe %s cannot be sent: %s. Grant get on services/proxy, or probe a URL", p.Name, answer.Message))}
	case network.Invalid:
		return status.Verdict{Message: "not valid", Err: fmt.Errorf("the probe %s cannot be sent: %s", p.Name, answer.Message)}
	case network.Failed:
		return status.Verdict{Message: "no good answer yet", Dependent: true, Faults: []fault.Fault{fault.New(result.NotAnswering, "It does not pass: "+answer.Message,
			"Check the port and the path against what the application serves, and that no network policy blocks the request.")}}
	default:
		return status.Verdict{Message: "asking", Dependent: true}
	}
}

// portOf finds the port that a probe means, which is the Service's first unless it names one, and whether it speaks TLS.
func portOf(each *object.Object, wanted string) (scheme, port string) {
	found := corev1.ServicePort{Name: wanted}
	if service, ok := object.As[*corev1.Service](each); ok {
		if i := slices.IndexFunc(service.Spec.Ports, func(p corev1.ServicePort) bool {
			return wanted == "" || wanted == p.Name || wanted == fmt.Sprint(p.Port)
		}); i >= 0 {
			found, wanted = service.Spec.Ports[i], fmt.Sprint(service.Spec.Ports[i].Port)
		}
	}
	if wanted == "443" || strings.HasPrefix(found.Name, "https") || strings.EqualFold(ptr.Deref(found.AppProtocol, ""), "https") {
		return "https", wanted
	}
	return "", wanted
}
