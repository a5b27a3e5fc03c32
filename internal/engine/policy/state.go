package policy

import (
	"time"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/status"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// State is what is remembered of one resource. It starts as the zero value.
type State struct {
	Phase Phase
	// Since is when the phase was entered.
	Since time.Time
	// TimedOut says that the deadline, and not a fault, made it Failed.
	TimedOut bool
	// Unstable says that the verdict is Ready, but has not been so for long enough.
	Unstable bool

	// failure is the fault that is no longer tolerated or, after a timeout, the last one known.
	failure *fault.Fault
	// recent is the last serious fault, and recentAt when a verdict last named it.
	recent   *fault.Fault
	recentAt time.Time
	uptime   uptime
	timers   timers
}

// Outcome is the phase as the reports name it.
func (s State) Outcome() result.State {
	switch s.Phase {
	case Ready:
		return result.Ready
	case Skipped:
		return result.Skipped
	case Failed:
		return result.Failed
	default:
		return result.Pending
	}
}

// Cause returns the fault that best explains the state, or nil.
func (s State) Cause(found *status.Verdict) *fault.Fault {
	if s.failure != nil {
		return s.failure
	}
	if s.Phase != Ready && len(found.Faults) > 0 && !found.Faults[0].Dormant {
		return &found.Faults[0]
	}
	return nil
}

// GivenUp reports whether a fatal fault has failed the resource, or is about to.
func (s State) GivenUp() bool {
	return !s.TimedOut && s.failure != nil && s.failure.Class == fault.Fatal
}

// Settled reports whether nothing can change the state any more.
func (s State) Settled(found *status.Verdict) bool {
	return s.Phase == Failed || found.Final && s.Outcome() != result.Pending
}

// AtRest reports whether only a new verdict can change the state.
func (s State) AtRest(found *status.Verdict) bool {
	isReadyWithNoTimer := s.Phase == Ready && found.State == status.Ready && len(s.timers) == 0
	return isReadyWithNoTimer || s.Settled(found)
}

// Starting reports whether the resource is on its way with no serious fault, so that others may be waiting on it.
func (s State) Starting(found *status.Verdict, limits Limits) bool {
	cause := s.Cause(found)
	if found.Dependent || cause != nil && cause.Class != fault.Transient {
		return false
	}
	// One that only has to stay ready for stable-for is up already.
	return s.Phase == Progressing || s.Phase == Stabilizing && limits.StableFor == config.Auto
}

// Deciding reports whether the resource is about to fail, so that a fail-fast exit should wait a moment for it.
func (s State) Deciding(now time.Time) bool {
	return s.Phase == Expiring || s.Phase == Failing && now.Sub(s.Since) < DetailTimeout
}

// Tolerance says for how much longer one of the verdict's faults is tolerated.
func (s State) Tolerance(f *fault.Fault, in Input) Tolerance {
	return toleranceOf(f, s.timers[keyOf(f)], in)
}

// IsOrdinary reports whether one of the verdict's faults may still be part of an ordinary start.
func (s State) IsOrdinary(f *fault.Fault, limits Limits, now time.Time) bool {
	_, failsOn := limits.FailOn[string(f.Reason)]
	timer, runs := s.timers[keyOf(f)]
	return f.Ordinary && !failsOn && s.failure == nil && (!runs || now.Sub(timer.since) < limits.Grace)
}

func (s State) enter(phase Phase, now time.Time) State {
	if s.Phase != phase {
		s.Phase, s.Since = phase, now
	}
	return s
}
