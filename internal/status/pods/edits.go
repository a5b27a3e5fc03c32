package pods

import (
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// EndedByEdit reports whether the kubelet stopped an instance of a container because the pod was given another image.
func EndedByEdit(each *object.Object, end *corev1.ContainerStateTerminated) bool {
	edited := each.Writes.Deployed
	return each.GetGeneration() != 1 && edited.After(each.GetCreationTimestamp().Time) && !end.StartedAt.After(edited) && !end.FinishedAt.Time.Before(edited)
}

// Outdated says how a ready pod does not run what its spec asks for yet, after an edit in place. It is "" if it does.
func (d *Diagnoser) Outdated(each *object.Object, owner Owner) (progress string, faults []fault.Fault) {
	p, ok := d.view(each, owner)
	if !ok {
		return "", nil
	}
	if seen := p.Status.ObservedGeneration; seen != 0 && seen < p.Generation {
		return "its node has not seen the change yet", nil
	}
	for _, c := range p.containers() {
		if runsEarlierImage(c) {
			return fmt.Sprintf("the container %q still runs %s", c.Name, c.status.Image), nil
		}
	}
	for _, kind := range []corev1.PodConditionType{corev1.PodResizePending, corev1.PodResizeInProgress} {
		resize := object.PodCondition(p.Pod, kind)
		if resize.Status != corev1.ConditionTrue {
			continue
		}
		if resize.Message != "" {
			found := p.fault(result.Unschedulable, "resize", "It cannot be resized: "+resize.Message, "Ask for less, or create the pod again on a node that has room.")
			if resize.Reason == corev1.PodReasonInfeasible {
				found.Class = fault.Recoverable
			}
			faults = append(faults, found)
		}
		return "it is being resized", faults
	}
	return "", nil
}

// runsEarlierImage goes by time too, since a runtime may report any of an image's names.
func runsEarlierImage(c container) bool {
	running, edited := c.status.State.Running, c.pod.object.Writes.Deployed
	if running == nil || c.pod.Generation == 1 || !edited.After(c.pod.CreationTimestamp.Time) || running.StartedAt.After(edited) {
		return false
	}
	_, digest, hasDigest := strings.Cut(c.Image, "@")
	if object.SameImage(c.Image, c.status.Image) || hasDigest && strings.HasSuffix(c.status.ImageID, digest) {
		return false
	}
	toStop := time.Duration(ptr.Deref(c.pod.Spec.TerminationGracePeriodSeconds, corev1.DefaultTerminationGracePeriodSeconds)) * time.Second
	return !c.pod.diagnoser.clock.Passed(edited, toStop+time.Minute)
}
