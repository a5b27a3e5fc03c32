package policy

import (
	"cmp"
	"slices"
	"time"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

const (
	// lastLook bounds the list that is made at a deadline when contact has been lost already.
	lastLook = 2 * time.Second
	// DetailTimeout is how long a failure that is certain waits for the detail that explains it.
	DetailTimeout = time.Second
	// justNow is how long after it has cleared a fault may still be why a release was given up.
	justNow = 5 * time.Second
	// longestLook bounds the last list from a slow cluster.
	longestLook = 10 * time.Second
)

// Step returns a resource's next state, and what the loop should do about it.
func Step(state State, in Input) (State, Decision) {
	if state.Phase == Failed {
		return state, Decision{}
	}
	next := state
	next.uptime, next.timers = state.uptime.next(in), state.timers.next(in)
	if faults := in.Verdict.Faults; len(faults) > 0 && faults[0].Class > fault.Transient && !faults[0].Dormant {
		next.recent, next.recentAt = &faults[0], in.Now
	}
	phase := next.uptime.phase(in)
	next.Unstable, next.failure = phase == Stabilizing, failureOf(next, phase, in)
	decision := Decision{WaitedOnClock: next.uptime.waitsOnClock(phase, in)}
	fatal := next.failure != nil && next.failure.Class == fault.Fatal
	switch {
	case !fatal && (phase == Ready || phase == Skipped):
		next = next.enter(phase, in.Now)
	case !fatal && in.Limits.Expired(in.Now):
		return expire(next.enter(Expiring, in.Now), in)
	case next.failure != nil:
		return confirmFailure(next.enter(Failing, in.Now), in)
	default:
		next = next.enter(phase, in.Now)
	}
	decision.BecameReady = cameUp(state, next, in)
	return next, decision
}

// failureOf returns the first fault that is no longer tolerated. A fatal one stands even if later verdicts lack it,
// as they do when its pod is deleted, and only another fatal one takes its place.
func failureOf(state State, phase Phase, in Input) *fault.Fault {
	var due *fault.Fault
	for i := range in.Verdict.Faults {
		if f := &in.Verdict.Faults[i]; (phase == Progressing || phase == Stabilizing) && state.Tolerance(f, in).Kind == Exhausted {
			due = f
			break
		}
	}
	isFatal := func(f *fault.Fault) bool { return f != nil && f.Class == fault.Fatal }
	// A rollback brings faults of its own, which must not replace the one from the moment of the conclusion.
	if due == nil && in.Release.Concluded && phase != Reading && !isFatal(state.failure) {
		due = causeOfConclusion(state, in)
	}
	if isFatal(state.failure) && !isFatal(due) {
		return state.failure
	}
	return due
}

// causeOfConclusion makes a resource's fault fatal in a release that has been given up. A rollback may have taken the
// fault away a moment before the news came.
func causeOfConclusion(state State, in Input) *fault.Fault {
	cause := state.Cause(in.Verdict)
	if cause == nil && in.Now.Sub(state.recentAt) < justNow {
		cause = state.recent
	}
	found := in.Verdict
	wasAwaited := in.Release.AfterTimeout && found.State == status.Pending && !found.Dependent && !found.NoStatus
	if wasAwaited && (cause == nil || cause.Reason == result.InProgress) {
		unready := *cmp.Or(cause, found.Running, new(fault.New(result.InProgress, "", found.Hint, found.Fields...)))
		unready.Message = "It was not ready when the deploy tool's own timeout passed: " + cmp.Or(unready.Message, found.Message+".")
		unready.Hint = cmp.Or(unready.Hint, "If it is only slow, raise that --timeout.")
		return new(unready.In(fault.Fatal))
	}
	onlyWaits := []result.Reason{result.InProgress, result.RevisionPending, result.ReleasePending, result.Unreadable}
	if cause == nil || slices.Contains(onlyWaits, cause.Reason) {
		return nil
	}
	return new(cause.In(fault.Fatal))
}

// cameUp reports whether the resource has come up in this step. One that was up when it was first read has not.
func cameUp(before, after State, in Input) bool {
	if !before.uptime.read || in.Verdict.Dependent {
		return false
	}
	// With stable-for, a resource is up well before it counts as ready.
	if in.Limits.StableFor > 0 {
		return after.uptime.since.After(before.uptime.since)
	}
	return after.Phase == Ready && before.Phase != Ready
}

func confirmFailure(state State, in Input) (State, Decision) {
	certain := state.failure.Class == fault.Fatal && in.Now.Sub(state.Since) >= DetailTimeout
	if certain || Confirmed(in.Reads, state.Since, in.Now) {
		return state.enter(Failed, in.Now), Decision{}
	}
	return state, Decision{Reread: state.Since}
}

// expire takes a last look, so that a deadline is never blamed on the release while the cluster cannot be read.
func expire(state State, in Input) (State, Decision) {
	if !Confirmed(in.Reads, state.Since, in.Now) {
		if !in.Limits.Snapshot && GivesUp(in.Reads, state.Since, in.Now) {
			return state, Decision{Stop: ContactLost}
		}
		return state, Decision{Reread: state.Since}
	}
	cause := state.Cause(in.Verdict)
	if cause != nil && cause.Reason == result.Unreadable {
		return state, Decision{Stop: Unreadable}
	}
	state.TimedOut, state.failure = state.failure == nil, cause
	return state.enter(Failed, in.Now), Decision{}
}

// Confirmed reports whether everything has been listed since a time. Detail gets only a moment.
func Confirmed(reads object.Reads, since, now time.Time) bool {
	hasDetail := !reads.DetailAsOf.Before(since) || now.Sub(since) >= DetailTimeout
	return !reads.Unread && !reads.AsOf.Before(since) && hasDetail
}

// GivesUp reports whether a last look that began at a time has taken too long. A cluster that has been slow all along,
// or that is still working through many lists, is not one that is lost.
func GivesUp(reads object.Reads, began, now time.Time) bool {
	took := now.Sub(began)
	if reads.Lost != nil {
		return took >= lastLook
	}
	stillAnswering := now.Sub(reads.Answered) < lastLook
	return took >= longestLook || took >= max(2*lastLook, 3*reads.Slowest) && !stillAnswering
}
