package pods

import (
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// UnreadyNodes returns the names of the nodes that are not ready.
func UnreadyNodes(cluster object.Reader) map[string]bool {
	nodes, _ := cluster.List(object.Node, "", "")
	unready := map[string]bool{}
	for _, each := range nodes {
		if isUnready(each) {
			unready[each.GetName()] = true
		}
	}
	return unready
}

func isUnready(each *object.Object) bool {
	node, ok := object.As[*corev1.Node](each)
	return ok && !slices.ContainsFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool {
		return c.Type == corev1.NodeReady && c.Status == corev1.ConditionTrue
	})
}

// kubeletIsSilent reports whether an unready pod shows a sign of a dead node. Only then is the node read.
func kubeletIsSilent(p pod) bool {
	// A healthy kubelet reports on a pod within moments.
	neverReported := len(p.Status.ContainerStatuses) == 0 && p.olderThan(Uptime/2)
	// When a node goes silent, the node controller marks its pods unready and leaves their containers as they were.
	markedByController := object.PodCondition(p.Pod, corev1.ContainersReady).Status == corev1.ConditionTrue
	return p.Spec.NodeName != "" && (neverReported || markedByController || p.olderThan(time.Minute))
}

// nodeDown explains an unready pod by its node. An account that may not read nodes has the node controller's event.
func nodeDown(p pod) []fault.Fault {
	node, state := p.diagnoser.cluster.Get(object.Key{Kind: object.Node, Name: p.Spec.NodeName})
	events := p.events()
	lastWordIsDown := state == object.Denied && len(events) > 0 && events[0].Reason == "NodeNotReady"
	if !isUnready(node) && !lastWordIsDown {
		return nil
	}
	return []fault.Fault{p.fault(result.NodeNotReady, "node", fmt.Sprintf("Its node %s is not ready.", p.Spec.NodeName),
		"Bring the node back, or delete the pod so that it can go to another.", p.field("nodeName"))}
}
