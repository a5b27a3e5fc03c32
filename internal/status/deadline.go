package status

import (
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// deadlineHistory distinguishes a progress deadline that passed during the wait from one that had passed before.
type deadlineHistory struct {
	read bool
	// exceededBefore is the time of a ProgressDeadlineExceeded condition that the first read found.
	exceededBefore time.Time
}

func (h deadlineHistory) next(d *appsv1.Deployment) deadlineHistory {
	if c := progressing(d); !h.read && c.Reason == string(result.ProgressDeadlineExceeded) {
		h.exceededBefore = c.LastUpdateTime.Time
	}
	h.read = true
	return h
}

// withProgressDeadline adds a missed progressDeadlineSeconds, unless the revision before missed it.
func withProgressDeadline(s *subject, found Verdict, d *appsv1.Deployment, sets replicaSets) Verdict {
	c := progressing(d)
	if c.Reason != string(result.ProgressDeadlineExceeded) {
		return found
	}
	beforeTheWait := c.LastUpdateTime.Time.Equal(s.History.deadline.exceededBefore) && !s.settings.snapshot
	namesAnotherSet := sets.current != nil && strings.HasPrefix(c.Message, "ReplicaSet") && !strings.Contains(c.Message, `"`+sets.current.GetName()+`"`)
	noSetYet := sets.current == nil && sets.state == object.Read
	if namesAnotherSet || noSetYet && beforeTheWait {
		return found
	}
	exceeded := s.fault(result.ProgressDeadlineExceeded, c.Message, "Raise progressDeadlineSeconds if the rollout is only slow.",
		object.Path{"spec", "progressDeadlineSeconds"}).CausedBy(found.Faults)
	if beforeTheWait {
		// This may be a re-run after a repair.
		exceeded.Class = fault.Recoverable
	}
	found.Faults = slices.Concat([]fault.Fault{exceeded}, found.Faults)
	return found
}
