package pods

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/manifest"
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
	// The scheduler may end with a second, bare "not found".
	if whole, hasSpare := strings.CutSuffix(message, ". not found"); hasSpare {
		message = whole + "."
	}
	switch {
	case condition.Reason == corev1.PodReasonSchedulingGated:
		return p.fault(result.InProgress, "node", message, "Check the controller that lifts the gate.", p.field("schedulingGates"))
	case aboutVolumes.MatchString(message):
		return volumePending(p, message)
	}
	found := p.fault(result.Unschedulable, "node", cmp.Or(message, "No node can take the pod."), "Add a node that fits, or relax what the pod asks for.")
	required := "requiredDuringSchedulingIgnoredDuringExecution"
	switch {
	case insufficient.MatchString(message):
		lacking := insufficient.FindStringSubmatch(message)[1]
		found.Hint, found.Fields = roomHint(p, corev1.ResourceName(lacking)), largestRequest(p, lacking)
	case strings.Contains(message, "anti-affinity"):
		found.Hint, found.Fields = "Each node has a pod that it must not run beside. Add a node, or make that rule a preference.", []object.Path{p.field("affinity", "podAntiAffinity", required)}
	case strings.Contains(message, "pod affinity"):
		found.Hint, found.Fields = "No node has a pod that it must run beside. Check that rule's labels.", []object.Path{p.field("affinity", "podAffinity", required)}
	case strings.Contains(message, "topology spread"):
		found.Hint, found.Fields = "Check the constraint's topologyKey against the nodes' labels, or add a node.", []object.Path{p.field("topologySpreadConstraints")}
	case strings.Contains(message, "affinity/selector"):
		found.Hint, found.Fields = "No node has the labels that it asks for. `kubectl get nodes --show-labels` lists them.", placementFields(p, p.field("affinity", "nodeAffinity", required))
	case strings.Contains(message, "free ports"):
		found.Hint, found.Fields = "Another pod has the hostPort on each node. Change the port, or add a node.", hostPorts(p)
	case strings.Contains(message, "taint"):
		found.Hint, found.Fields = fmt.Sprintf("Tolerate %s, or add a node without it.", taintIn(p, message)), []object.Path{p.field("tolerations")}
	}
	found.Hint += " Where no node will be added, fail-on: Unschedulable stops the wait early."
	return found
}

// nodes returns none if they may not be listed.
func (p pod) nodes() (nodes []*corev1.Node) {
	all, _ := p.diagnoser.cluster.List(object.Node, "", "")
	for _, each := range all {
		if node, ok := object.As[*corev1.Node](each); ok {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// roomHint puts the largest node beside the request.
func roomHint(p pod, name corev1.ResourceName) string {
	var asked, largest resource.Quantity
	for _, c := range p.containers() {
		if !c.blocksStart() {
			asked.Add(c.Resources.Requests[name])
		}
	}
	nodes := p.nodes()
	for _, node := range nodes {
		if has := node.Status.Allocatable[name]; has.Cmp(largest) > 0 {
			largest = has
		}
	}
	hint := fmt.Sprintf("Lower the request for %s, or add a node that has room.", name)
	switch {
	case asked.IsZero():
		return hint
	case len(nodes) == 0:
		return fmt.Sprintf("It asks for %s of %s. %s", &asked, name, hint)
	default:
		return fmt.Sprintf("It asks for %s of %s, and the largest node has %s in all. %s", &asked, name, &largest, hint)
	}
}

// placementFields tells a node selector from a node affinity, for which the scheduler has the same words.
func placementFields(p pod, affinity object.Path) []object.Path {
	nodes := p.nodes()
	if len(nodes) == 0 {
		return []object.Path{p.field("nodeSelector", manifest.OrOther), affinity.To(manifest.OrOther)}
	}
	for _, label := range slices.Sorted(maps.Keys(p.Spec.NodeSelector)) {
		if !slices.ContainsFunc(nodes, func(node *corev1.Node) bool { return node.Labels[label] == p.Spec.NodeSelector[label] }) {
			return []object.Path{p.field("nodeSelector", label)}
		}
	}
	return []object.Path{affinity, p.field("nodeSelector")}
}

var namedTaint = regexp.MustCompile(`taint (\{[^}]*\})`)

// taintIn names the taint that keeps the pod off. Newer schedulers leave it out of their message.
func taintIn(p pod, message string) string {
	if named := namedTaint.FindStringSubmatch(message); named != nil {
		return "the taint " + named[1]
	}
	for _, node := range p.nodes() {
		for _, taint := range node.Spec.Taints {
			tolerates := func(t corev1.Toleration) bool {
				return t.Key == "" || t.Key == taint.Key && (t.Operator == corev1.TolerationOpExists || t.Value == taint.Value)
			}
			if taint.Effect != corev1.TaintEffectPreferNoSchedule && !slices.ContainsFunc(p.Spec.Tolerations, tolerates) {
				return "the taint " + taint.ToString()
			}
		}
	}
	return "the nodes' taint"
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
