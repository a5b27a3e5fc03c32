package network

import (
	"cmp"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// emptyPort is a port that has no ready endpoint.
type emptyPort struct {
	port corev1.ServicePort
	// catchingUp says that a ready pod serves it, so that its endpoint is on its way.
	catchingUp bool
	fault      fault.Fault
}

// emptyPorts goes by the EndpointSlices, and asks the pods only why. An account that may read only the pods loses
// nothing but the moment that an endpoint takes to appear.
func emptyPorts(cluster object.Reader, release Release, each *object.Object) (empty []emptyPort) {
	service, ok := object.As[*corev1.Service](each)
	if !ok || !selectsPods(service) {
		return nil
	}
	endpoints, slicesState := Endpoints(cluster, each)
	ports := service.Spec.Ports
	if isHeadlessWithNoPorts := len(ports) == 0; isHeadlessWithNoPorts {
		ports = []corev1.ServicePort{{}}
	}
	ports = slices.DeleteFunc(slices.Clone(ports), func(port corev1.ServicePort) bool { return hasReadyEndpoint(endpoints, port) })
	if len(ports) == 0 || slicesState == object.Unread {
		return nil
	}
	selected, podsState := cluster.List(object.Pod, service.Namespace, labels.Set(service.Spec.Selector).String())
	selected = slices.DeleteFunc(selected, isEndingOrEnded)
	if bothDenied := podsState == object.Denied && slicesState == object.Denied; bothDenied || podsState == object.Unread {
		return nil
	}
	var workloads []*object.Object
	if len(selected) == 0 {
		workloads = workloadsIn(cluster, release, service.Namespace)
		jobs, _ := cluster.List(object.Job, service.Namespace, "")
		if selectsIdleWorkload(service, workloads, jobs) {
			return nil
		}
	}
	for _, port := range ports {
		switch served := slices.ContainsFunc(selected, func(pod *object.Object) bool { return serves(pod, service, port) }); {
		case podsState == object.Denied:
			empty = append(empty, emptyPort{port: port, fault: noReadyEndpoint(port).On(each)})
		case len(selected) == 0:
			empty = append(empty, emptyPort{port: port, fault: selectsNothing(service, workloads).On(each)})
		case !served:
			empty = append(empty, emptyPort{port: port, fault: noPodServes(service, port, selected).On(each)})
		case slicesState == object.Read:
			empty = append(empty, emptyPort{port: port, catchingUp: true})
		}
	}
	return empty
}

// Endpoints returns the EndpointSlices of a Service that selects pods.
func Endpoints(cluster object.Reader, each *object.Object) ([]*object.Object, object.ReadState) {
	if service, ok := object.As[*corev1.Service](each); !ok || !selectsPods(service) {
		return nil, object.Read
	}
	return cluster.Owned(object.EndpointSlice, each, discoveryv1.LabelServiceName+"="+each.GetName())
}

func selectsPods(service *corev1.Service) bool {
	return len(service.Spec.Selector) > 0 && service.Spec.Type != corev1.ServiceTypeExternalName
}

func hasReadyEndpoint(endpoints []*object.Object, port corev1.ServicePort) bool {
	return slices.ContainsFunc(endpoints, func(each *object.Object) bool {
		slice, ok := object.As[*discoveryv1.EndpointSlice](each)
		if !ok {
			return false
		}
		hasPort := port.Port == 0 || slices.ContainsFunc(slice.Ports, func(p discoveryv1.EndpointPort) bool { return ptr.Deref(p.Name, "") == port.Name })
		return hasPort && slices.ContainsFunc(slice.Endpoints, func(e discoveryv1.Endpoint) bool { return ptr.Deref(e.Conditions.Ready, true) })
	})
}

func isEndingOrEnded(each *object.Object) bool {
	pod, ok := object.As[*corev1.Pod](each)
	return !ok || object.Terminating(each) || object.PodEnded(pod)
}

func serves(each *object.Object, service *corev1.Service, port corev1.ServicePort) bool {
	pod, _ := object.As[*corev1.Pod](each)
	hasPort := port.TargetPort.Type == intstr.Int || slices.Contains(portNames(pod, port.Protocol), port.TargetPort.StrVal)
	return hasPort && (object.PodReady(pod) || service.Spec.PublishNotReadyAddresses)
}

// portNames returns those of a pod's containers and sidecars for a protocol.
func portNames(pod *corev1.Pod, protocol corev1.Protocol) (names []string) {
	sidecars := slices.DeleteFunc(slices.Clone(pod.Spec.InitContainers), func(c corev1.Container) bool { return c.RestartPolicy == nil })
	for _, container := range slices.Concat(pod.Spec.Containers, sidecars) {
		for _, port := range container.Ports {
			if port.Name != "" && cmp.Or(port.Protocol, corev1.ProtocolTCP) == cmp.Or(protocol, corev1.ProtocolTCP) {
				names = append(names, port.Name)
			}
		}
	}
	return names
}

// selectsIdleWorkload reports whether the Service is for a workload that is meant to have no pods just now.
func selectsIdleWorkload(service *corev1.Service, workloads, jobs []*object.Object) bool {
	selector := labels.SelectorFromSet(service.Spec.Selector)
	isIdle := func(workload *object.Object) bool {
		return selector.Matches(labels.Set(object.Template(workload).Labels)) && !wantsPods(workload)
	}
	isItsJob := func(job *object.Object) bool {
		typed, ok := object.As[*batchv1.Job](job)
		// Only a Job that has had no pod yet may still get one.
		return ok && typed.Status.Succeeded+typed.Status.Failed == 0 && selector.Matches(labels.Set(typed.Spec.Template.Labels))
	}
	return slices.ContainsFunc(workloads, isIdle) || slices.ContainsFunc(jobs, isItsJob)
}
