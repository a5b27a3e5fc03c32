package network

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/spelling"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

var selectorPath = object.Path{"spec", "selector"}

func portPath(port corev1.ServicePort) object.Path {
	return object.Path{"spec", "ports", fmt.Sprint("port=", port.Port)}
}

// noReadyEndpoint is all that can be said of a port when the pods cannot be read.
func noReadyEndpoint(port corev1.ServicePort) fault.Fault {
	return fault.New(result.NoEndpoints, fmt.Sprintf("Its port %d has no ready endpoint.", port.Port), "Check its selector and targetPort against the pods.", portPath(port))
}

// noPodServes says why none of the pods that a Service selects serves one of its ports.
func noPodServes(service *corev1.Service, port corev1.ServicePort, selected []*object.Object) fault.Fault {
	selector, at := labels.Set(service.Spec.Selector), portPath(port)
	var names []string
	for _, each := range selected {
		pod, _ := object.As[*corev1.Pod](each)
		names = append(names, portNames(pod, port.Protocol)...)
	}
	slices.Sort(names)
	if wanted := port.TargetPort.StrVal; port.TargetPort.Type == intstr.String && !slices.Contains(names, wanted) {
		have := "they name none"
		if len(names) > 0 {
			have = "they have " + strings.Join(slices.Compact(names), ", ")
		}
		message := fmt.Sprintf("Its port %d has no endpoint: none of its pods has a %s port named %q; %s.", port.Port, cmp.Or(port.Protocol, corev1.ProtocolTCP), wanted, have)
		missing := fault.New(result.NoEndpoints, message, "Fix targetPort, or give the container's port that name.", at.To("targetPort"), at)
		missing.ID += "/" + port.Name
		return missing
	}
	return fault.New(result.NoEndpoints, fmt.Sprintf("It has no ready endpoint: it selects %s, and none of those %s is ready.", selector, spelling.Count(len(selected), "pod")),
		"Check those pods, and that they are the ones that it should select.", selectorPath)
}

// selectsNothing names the workload whose pods come nearest to the selector.
func selectsNothing(service *corev1.Service, workloads []*object.Object) fault.Fault {
	selector := service.Spec.Selector
	var nearest *object.Object
	best := 0
	for _, workload := range workloads {
		if score := nearness(service, workload); score > best {
			nearest, best = workload, score
		}
	}
	if nearest == nil {
		return fault.New(result.NoEndpoints, fmt.Sprintf("It has no endpoint: it selects %s, which no pod has.", labels.Set(selector)),
			"Check the selector against the labels of the pod template that it is for.", selectorPath)
	}
	has := object.Template(nearest).Labels
	var differing []string
	var fields []object.Path
	hint := "Add the label to the pod template, or fix the selector. If the application sets it, as on a leader, check the application."
	for _, key := range slices.Sorted(maps.Keys(selector)) {
		if value, set := has[key]; !set {
			differing, fields = append(differing, "no label "+key), append(fields, selectorPath.To(key))
		} else if value != selector[key] {
			differing, fields = append(differing, key+"="+value), append(fields, selectorPath.To(key))
			hint = "Make the selector match the labels of the pod template."
		}
	}
	name := object.Name(nearest.Type.Kind, "", nearest.GetName())
	if len(differing) == 0 {
		return fault.New(result.NoEndpoints, fmt.Sprintf("It has no endpoint: it selects the pods of %s, which has none.", name), "Check that workload.", selectorPath)
	}
	return fault.New(result.NoEndpoints, fmt.Sprintf("It has no endpoint: it selects %s; the pods of %s have %s.", labels.Set(selector), name, strings.Join(differing, " and ")),
		hint, append(fields, selectorPath)...)
}

// nearness is above zero for a workload that a Service may be meant for: by its name, or by labels that match or
// nearly do.
func nearness(service *corev1.Service, workload *object.Object) (score int) {
	has := object.Template(workload).Labels
	for key, value := range service.Spec.Selector {
		switch theirs, set := has[key]; {
		case theirs == value:
			score += 2
		case set && spelling.Alike(value, theirs):
			score++
		}
	}
	if workload.GetName() == service.Name {
		score += 2 * len(service.Spec.Selector)
	}
	return score
}
