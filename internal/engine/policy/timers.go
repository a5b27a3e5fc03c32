package policy

import (
	"time"

	"github.com/kubeawait/kube-await/internal/status"
	"github.com/kubeawait/kube-await/internal/status/fault"
	"github.com/kubeawait/kube-await/internal/status/pods"
)

// holdGraces is how many grace periods a fault may be tolerated for another resource that is still starting.
const holdGraces = 4

// timerKey has the class, so that time spent as a transient fault does not count against the grace period.
type timerKey struct {
	id    string
	class fault.Class
}

func keyOf(f *fault.Fault) timerKey { return timerKey{f.ID, f.Class} }

// timer is what is remembered of one fault.
type timer struct {
	// since and seen are when the first and the last verdict named it.
	since, seen time.Time
	exits       int32
	// lastExit is when the container was last seen to end, and lastHeld when the fault was last tolerated for another
	// resource's sake.
	lastExit, lastHeld time.Time
	retry              retry
}

// retry is one more try, which a fault gets because another resource became ready.
type retry struct {
	// grantedAt is zero if none has been granted.
	grantedAt time.Time
	// occurrence and exits are the fault's as they were then.
	occurrence string
	exits      int32
}

type timers map[timerKey]timer

// next starts a timer for each new fault, and forgets those that have cleared.
func (ts timers) next(in Input) timers {
	if len(ts) == 0 && len(in.Verdict.Faults) == 0 {
		return nil
	}
	next := make(timers, len(in.Verdict.Faults))
	for key, t := range ts {
		// A crash is named until its container has been ready for long enough. Other faults blink between retries.
		recovered := t.exits > 0 && in.Verdict.State == status.Ready
		if !recovered && in.Now.Sub(t.seen) <= pods.Uptime {
			next[key] = t
		}
	}
	for i := range in.Verdict.Faults {
		f := &in.Verdict.Faults[i]
		t, running := ts[keyOf(f)]
		if !running {
			t = newTimer(f, in.Now)
		}
		next[keyOf(f)] = advance(t, f, in)
	}
	return next
}

func newTimer(f *fault.Fault, now time.Time) timer {
	t := timer{since: now}
	// An exit that a running container has behind it did not happen just now.
	if f.Exit != nil && !f.Exit.Down {
		t.exits = f.Exit.Count
	}
	return t
}

func advance(t timer, f *fault.Fault, in Input) timer {
	t.seen = in.Now
	if f.Exit != nil && f.Exit.Count > t.exits {
		t.exits, t.lastExit = f.Exit.Count, in.Now
	}
	other := in.Release.LastBecameReady
	cameDuringHold := !other.Before(t.since) && other.Sub(t.since) < holdGraces*in.Limits.Grace
	if f.Holdable && cameDuringHold && other.After(t.retry.grantedAt) {
		t.retry = retry{grantedAt: other, occurrence: f.Retry, exits: t.exits}
	}
	if toleranceOf(f, t, in).Kind == Held {
		t.lastHeld = in.Now
	}
	return t
}
