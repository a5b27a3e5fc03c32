package policy

import (
	"cmp"
	"time"

	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/status"
	"github.com/kubeawait/kube-await/internal/status/pods"
)

// firstStatus is how long a custom resource's controller has to show itself, once the workloads are ready.
const firstStatus = 10 * time.Second

// uptime is how long the verdicts have been good.
type uptime struct {
	// read says that there has been a verdict.
	read bool
	// since is from when the verdicts have been Ready with no restart. It is zero while they are not.
	since    time.Time
	restarts int32
	// noStatusSince is from when the object has been there with no status.
	noStatusSince time.Time
}

func (u uptime) next(in Input) uptime {
	found := in.Verdict
	switch isUp := found.State == status.Ready && !in.Reads.Unread; {
	case !isUp:
		u.since = time.Time{}
	case u.since.IsZero() || found.Restarts > u.restarts:
		u.since = in.Now
	}
	u.noStatusSince = cmp.Or(u.noStatusSince, in.Now)
	if !found.NoStatus {
		u.noStatusSince = time.Time{}
	}
	u.read, u.restarts = u.read || !in.Reads.Unread, found.Restarts
	return u
}

// phase is where the verdict puts the resource, leaving faults and the deadline aside.
func (u uptime) phase(in Input) Phase {
	found := in.Verdict
	switch {
	case in.Reads.Unread:
		return Reading
	case found.State == status.Skipped:
		return Skipped
	case found.NoStatus && u.statusIsOverdue(in):
		return Ready
	case found.State != status.Ready:
		return Progressing
	case in.Now.Sub(u.since) < needed(found, in.Limits):
		return Stabilizing
	default:
		return Ready
	}
}

// needed is how long a verdict must stay Ready.
func needed(found *status.Verdict, limits Limits) time.Duration {
	switch {
	case found.Final || limits.Snapshot:
		return 0
	case limits.StableFor == config.Auto && found.Unstable:
		return pods.Uptime
	default:
		return max(0, limits.StableFor)
	}
}

// statusIsOverdue reports whether no controller is going to write a status. The controller may be one of the
// release's own workloads.
func (u uptime) statusIsOverdue(in Input) bool {
	if in.Limits.Snapshot {
		return true
	}
	workloadsReady := in.Release.WorkloadsReadySince
	return !workloadsReady.IsZero() && in.Now.Sub(workloadsReady) >= firstStatus && in.Now.Sub(u.noStatusSince) >= firstStatus
}

func (u uptime) waitsOnClock(phase Phase, in Input) bool {
	if phase != Stabilizing {
		return phase == Ready && in.Verdict.NoStatus
	}
	up := in.Now.Sub(u.since)
	timerRuns := in.Limits.StableFor > 0 || in.Verdict.Recheck > 0
	// A pod's news often comes a moment after its workload's, and waiting for that is not waiting on the clock.
	return up > time.Second || up > 0 && timerRuns
}
