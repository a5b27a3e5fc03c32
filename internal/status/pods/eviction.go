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

// ownLimit is the ID of the evictions for a pod's own limit. They share their grace period, since each is of a new pod.
const ownLimit = "evicted/own-limit"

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
	found.ID = ownLimit
	return found
}

// evictions are the recent evictions of one revision's pods for their own limit, by the pod's UID. They must be
// remembered, because a StatefulSet or a DaemonSet deletes an evicted pod at once.
type evictions map[types.UID]fault.Fault

func (e evictions) next(pods []*object.Object, faults []fault.Fault, clock *Clock) (next evictions) {
	for _, f := range slices.AppendSeq(slices.Clone(faults), maps.Values(e)) {
		if f.ID != ownLimit || clock.Passed(f.About.GetCreationTimestamp().Time, SlowestStart) || slices.ContainsFunc(pods, outdates(f.About)) {
			continue
		}
		if next == nil {
			next = evictions{}
		}
		next[f.About.GetUID()] = f
	}
	return next
}

// outdates finds the pods that show an eviction to be in the past: those of another revision, and later ones that are ready.
func outdates(evictedPod *object.Object) func(*object.Object) bool {
	revision := func(o *object.Object) string {
		return o.GetLabels()[appsv1.DefaultDeploymentUniqueLabelKey] + o.GetLabels()[appsv1.ControllerRevisionHashLabelKey]
	}
	return func(other *object.Object) bool {
		pod, ok := object.As[*corev1.Pod](other)
		isLaterAndReady := ok && object.PodReady(pod) && pod.CreationTimestamp.After(evictedPod.GetCreationTimestamp().Time)
		return isLaterAndReady || revision(other) != revision(evictedPod)
	}
}

// amend makes the recent evictions recoverable faults. One alone may be chance, so it starts the grace period and
// fails nothing.
func (e evictions) amend(faults []fault.Fault) []fault.Fault {
	if len(e) == 0 {
		return faults
	}
	faults = slices.DeleteFunc(faults, func(f fault.Fault) bool { return f.ID == ownLimit })
	for _, uid := range slices.Sorted(maps.Keys(e)) {
		f := e[uid].In(fault.Recoverable)
		f.MustRepeat = len(e) == 1
		faults = append(faults, f)
	}
	return faults
}
