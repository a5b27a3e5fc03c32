package engine

import (
	"cmp"
	"sync/atomic"
	"time"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/engine/policy"
	"github.com/kubeawait/kube-await/internal/kube/cache"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status"
	"github.com/kubeawait/kube-await/internal/status/fault"
	"github.com/kubeawait/kube-await/internal/target"
)

// tracker follows one target through the run.
type tracker struct {
	key    object.Key
	target *target.Target
	view   *cache.View
	// stale says that the verdict must be given again, and judged that the policy has not seen the new one.
	stale, judged bool
	// woken is stale for other goroutines, which then nudge the loop.
	woken atomic.Bool
	nudge func()

	// The evaluator writes these.
	observation

	// Their set writes these.
	limits   policy.Limits
	state    policy.State
	children []child
	// parentFailed says that what it is a part of has given up.
	parentFailed bool
	// wasUnready says that it has been seen other than ready.
	wasUnready bool
}

// child is a tracker as its parent has it.
type child struct {
	tracker *tracker
	// source marks what the parent depends on, rather than a part of it.
	source bool
}

// observation is the latest verdict on a target, and what the next one builds on.
type observation struct {
	verdict status.Verdict
	history status.History
	// seen is the object as it was last seen.
	seen *object.Object
	// beforeCommand is the object as it was when the deploy command began, if that is known. The set writes it.
	beforeCommand *object.Object
	// appeared is when it was first seen.
	appeared  time.Time
	overrides *target.Overrides
	// provisional says that the overrides are the live object's, which the deploy command may still change.
	provisional bool
	// recheck is when time alone may change the verdict. It is zero for never.
	recheck time.Time
	// unchecked is the refusal for which the target was skipped, if it was.
	unchecked error
}

// wake has the target judged again. It may be called from any goroutine.
func (t *tracker) wake() {
	t.woken.Store(true)
	t.nudge()
}

func (t *tracker) cause() *fault.Fault { return t.state.Cause(&t.verdict) }

// notableCause leaves out a fault that is only progress so far.
func (t *tracker) notableCause(now time.Time) *fault.Fault {
	if cause := t.cause(); cause != nil && !t.state.IsOrdinary(cause, t.limits, now) {
		return cause
	}
	return nil
}

// ownOverrides are those of the target's manifest, or else of its live object, or else empty.
func (t *tracker) ownOverrides() *target.Overrides {
	return cmp.Or(t.target.Overrides, t.overrides, &target.Overrides{})
}

func (t *tracker) settled() bool { return t.state.Settled(&t.verdict) }

func (t *tracker) pending() bool { return t.state.Outcome() == result.Pending }

func (t *tracker) failed() bool { return t.state.Phase == policy.Failed }

// named reports whether the user named the target, rather than a parent.
func (t *tracker) named() bool { return t.target.Child == nil }

func (t *tracker) standing() target.Standing {
	switch {
	case t.failed():
		return target.Failed
	case t.settled() || t.verdict.Final:
		return target.Settled
	case t.seen == nil:
		return target.Unknown
	case t.pending():
		return target.Pending
	default:
		return target.Reached
	}
}
