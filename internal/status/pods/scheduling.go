package pods

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

var (
	insufficient = regexp.MustCompile(`Insufficient ([\w./-]*\w)`)
	aboutVolumes = regexp.MustCompile(`(?i)persistentvolumeclaim|persistent volumes`)
)

func unscheduled(p pod, condition corev1.PodCondition) fault.Fault {
	message, _, _ := strings.Cut(condition.Message, " preemption:")
	message = strings.TrimSuffix(message, " no new claims to deallocate,")
	switch {
	case condition.Reason == corev1.PodReasonSchedulingGated:
		return p.fault(result.InProgress, "node", message, "Check the controller that lifts the gate.", p.field("schedulingGates"))
	case aboutVolumes.MatchString(message):
		return volumePending(p, message)
	case insufficient.MatchString(message):
		resource := insufficient.FindStringSubmatch(message)[1]
		return p.fault(result.Unschedulable, "node", message, "Lower the request for "+resource+", or add a node that has room.", largestRequest(p, resource)...)
	case strings.Contains(message, "affinity") || strings.Contains(message, "topology spread"):
		return p.fault(result.Unschedulable, "node", message, "Check the pod's placement rules against the nodes' labels.",
			p.field("nodeSelector"), p.field("affinity"), p.field("topologySpreadConstraints"))
	case strings.Contains(message, "free ports"):
		return p.fault(result.Unschedulable, "node", message, "Another pod has the hostPort on each node. Change the port, or add a node.", hostPorts(p)...)
	case strings.Contains(message, "taint"):
		return p.fault(result.Unschedulable, "node", message, "Tolerate the taint, or add a node without it.", p.field("tolerations"))
	default:
		return p.fault(result.Unschedulable, "node", cmp.Or(message, "No node can take the pod."), "Add a node that fits, or relax what the pod asks for.")
	}
}

// neverScheduled explains a pod that no scheduler has looked at. One that has would have bound it, or said why not.
func neverScheduled(p pod) []fault.Fault {
	if !p.olderThan(Uptime) {
		return nil
	}
	return []fault.Fault{p.fault(result.Unschedulable, "node", fmt.Sprintf("No scheduler has taken the pod. It asks for the scheduler %q.", p.Spec.SchedulerName),
		"Check that this scheduler runs, or fix schedulerName.", p.field("schedulerName"))}
}

func hostPorts(p pod) (fields []object.Path) {
	for _, c := range p.containers() {
		for _, port := range c.Ports {
			if at := c.field("ports", fmt.Sprint("containerPort=", port.ContainerPort)); port.HostPort != 0 {
				fields = append(fields, at.To("hostPort"), at)
			}
		}
	}
	return fields
}

func largestRequest(p pod, resource string) []object.Path {
	containers := p.containers()
	if len(containers) == 0 {
		return nil
	}
	name := corev1.ResourceName(resource)
	largest := slices.MaxFunc(containers, func(a, b container) int {
		request := a.Resources.Requests[name]
		return request.Cmp(b.Resources.Requests[name])
	})
	return []object.Path{
		largest.field("resources", "requests", resource), largest.field("resources", "limits", resource),
		p.field("resources", "requests", resource), largest.field(),
	}
}
