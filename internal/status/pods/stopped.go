package pods

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// The kubelet's words for a pod that it evicts for a limit of the pod's own, and not for the node's sake.
var (
	overVolumeLimit    = regexp.MustCompile(`Usage of EmptyDir volume "([^"]+)" exceeds the limit`)
	overContainerLimit = regexp.MustCompile(`Container (\S+) exceeded its local ephemeral storage limit|ephemeral local storage usage exceeds the total limit`)
)

// ownFault is the ID of the faults that end a pod through its own spec or program, so that its replacement will have them
// too. They share their grace period, since each is of a new pod.
const ownFault = "ended/own-fault"

// stopped explains a failed pod that its node has ended or refused, or that was meant to keep running.
func stopped(p pod) []fault.Fault {
	reason, isRefused := p.Status.Reason, strings.HasPrefix(p.Status.Message, "Pod was rejected: ")
	switch {
	case isRefused && (strings.HasPrefix(reason, "OutOf") || reason == "Evicted" || reason == "UnexpectedAdmissionError"):
		return []fault.Fault{p.fault(result.Unschedulable, "node", p.Status.Message, "Its node had no room for it. If this goes on, lower its requests, or add a node.")}
	case isRefused && reason != "NodeShutdown":
		return []fault.Fault{rejected(p)}
	case reason != "":
		return []fault.Fault{evicted(p)}
	case p.DeletionTimestamp != nil:
		return nil
	}
	// A container with a restartPolicy of its own can fail a replica's pod.
	for _, c := range p.containers() {
		if end, exit := lastExit(c); end != nil && end.ExitCode != 0 && c.restartPolicy() == corev1.RestartPolicyNever {
			found := explainExit(c, end)
			found.Exit, found.ID = exit, ownFault
			return []fault.Fault{found}
		}
	}
	return []fault.Fault{evicted(p)}
}

// refusedFields holds the part of a pod's spec that each of the kubelet's refusals is about.
var refusedFields = map[string]object.Path{
	"SysctlForbidden": {"securityContext", "sysctls"}, "AppArmor": {"securityContext", "appArmorProfile"}, "PodOSNotSupported": {"os"},
	"NodeAffinity": {"nodeSelector"}, "SupplementalGroupsPolicyNotSupported": {"securityContext", "supplementalGroupsPolicy"},
}

func rejected(p pod) fault.Fault {
	found := p.fault(result.PodRejected, "rejected", p.Status.Message, "The node's kubelet does not allow what the pod asks for. Remove that setting, or have it allowed there.")
	if field, isKnown := refusedFields[p.Status.Reason]; isKnown {
		found.Fields = []object.Path{p.field(field...)}
	}
	switch p.owner.Role {
	case Replica:
		found.ID = ownFault
	case Standalone:
		found.Class = fault.Fatal
	case Attempt:
		found.Class = fault.Transient
	}
	return found
}

func evicted(p pod) fault.Fault {
	message := cmp.Or(strings.TrimSpace(p.Status.Message), p.Status.Reason, "A pod was stopped by its node.")
	var found fault.Fault
	if volume := overVolumeLimit.FindStringSubmatch(message); volume != nil {
		at := p.field("volumes", "name="+volume[1])
		found = p.fault(result.Evicted, "evicted", message, "Raise the volume's sizeLimit, or make the app write less.", at.To("emptyDir", "sizeLimit"), at)
	} else if named := overContainerLimit.FindStringSubmatch(message); named != nil {
		found = p.fault(result.Evicted, "evicted", message, "Raise the limit on ephemeral-storage, or make the app write less, logs included.")
		for _, c := range p.containers() {
			if named[1] == "" || named[1] == c.Name {
				found.Fields = append(found.Fields, c.field("resources", "limits", string(corev1.ResourceEphemeralStorage)))
			}
		}
	} else {
		return p.fault(result.Evicted, "evicted", message, "The node evicted the pod. Check its requests and limits against what it uses.")
	}
	found.ID = ownFault
	return found
}

// endings are the recent faults of one revision's pods with the ID ownFault, by the pod's UID. They must be remembered,
// because a StatefulSet or a DaemonSet deletes a failed pod at once.
type endings map[types.UID]fault.Fault

func (e endings) next(pods []*object.Object, faults []fault.Fault, clock *Clock) (next endings) {
	for _, f := range slices.AppendSeq(slices.Clone(faults), maps.Values(e)) {
		if f.ID != ownFault || clock.Passed(f.About.GetCreationTimestamp().Time, SlowestStart) || slices.ContainsFunc(pods, outdates(f.About)) {
			continue
		}
		if next == nil {
			next = endings{}
		}
		next[f.About.GetUID()] = f
	}
	return next
}

// outdates finds the pods that show an ending to be in the past: those of another revision, and later ones that are ready.
func outdates(endedPod *object.Object) func(*object.Object) bool {
	revision := func(o *object.Object) string {
		return o.GetLabels()[appsv1.DefaultDeploymentUniqueLabelKey] + o.GetLabels()[appsv1.ControllerRevisionHashLabelKey]
	}
	return func(other *object.Object) bool {
		pod, ok := object.As[*corev1.Pod](other)
		isLaterAndReady := ok && object.PodReady(pod) && pod.CreationTimestamp.After(endedPod.GetCreationTimestamp().Time)
		return isLaterAndReady || revision(other) != revision(endedPod)
	}
}

// amend makes the recent endings recoverable faults, and the others transient. One alone may be chance, so it starts the grace period and
// fails nothing.
func (e endings) amend(faults []fault.Fault) []fault.Fault {
	for i, f := range faults {
		if f.ID == ownFault {
			faults[i].Class = fault.Transient
		}
	}
	faults = slices.DeleteFunc(faults, func(f fault.Fault) bool { return f.ID == ownFault && len(e) > 0 })
	for _, uid := range slices.Sorted(maps.Keys(e)) {
		f := e[uid].In(fault.Recoverable)
		f.MustRepeat = len(e) == 1
		faults = append(faults, f)
	}
	return faults
}
