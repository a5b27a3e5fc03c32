package policy

import (
	"fmt"
	"slices"
	"time"

	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// ToleranceKind is why a fault is still tolerated.
type ToleranceKind int

// The kinds of tolerance.
const (
	// Exhausted means that the fault is no longer tolerated.
	Exhausted ToleranceKind = iota
	// UntilDeadline is for a transient fault.
	UntilDeadline
	// ByBackoffLimit is for a crash that a Job counts.
	ByBackoffLimit
	// Held is for a fault that another resource, which is still starting, may fix.
	Held
	// InGrace is for a recoverable fault within the grace period.
	InGrace
	// OneMoreTry is for a fault that has not been retried since another resource became ready.
	OneMoreTry
	// UntilNextCrash is for a crash loop that has not crashed since its grace period ended.
	UntilNextCrash
	// UntilRepeated is for a fault that has happened only once.
	UntilRepeated
	// ByFailOn is for a fault within the time that the option fail-on gives it.
	ByFailOn
)

// Tolerance says why a fault is still tolerated, and until when.
type Tolerance struct {
	Kind ToleranceKind
	// NeedsCrash says that the grace period ends only with the next crash after it.
	NeedsCrash bool
	// Until is zero where no time is set.
	Until time.Time
	// HeldFor is the resource that is still starting.
	HeldFor object.Key
}

// Describe words the tolerance for the log.
func (t Tolerance) Describe(now time.Time) string {
	left := max(0, t.Until.Sub(now)).Round(time.Second)
	switch t.Kind {
	case UntilDeadline:
		if t.Until.IsZero() {
			return "no deadline"
		}
		return fmt.Sprintf("%s until the deadline", left)
	case ByBackoffLimit:
		return "left to the Job's backoffLimit"
	case Held:
		return fmt.Sprintf("held up to %s while %s starts", left, t.HeldFor)
	case InGrace:
		if t.NeedsCrash {
			return fmt.Sprintf("%s of grace left, and then one more try", left)
		}
		return fmt.Sprintf("%s of grace left", left)
	case OneMoreTry:
		return "it gets one more try"
	case UntilNextCrash:
		return "it fails at its next crash"
	case UntilRepeated:
		return "it fails if this happens again"
	case ByFailOn:
		return fmt.Sprintf("%s left, by fail-on", left)
	default:
		return ""
	}
}

func toleranceOf(f *fault.Fault, t timer, in Input) Tolerance {
	after, failsOn := in.Limits.FailOn[string(f.Reason)]
	switch {
	case f.Dormant || slices.Contains(in.Limits.Tolerate, string(f.Reason)):
		return Tolerance{Kind: UntilDeadline, Until: in.Limits.Deadline}
	case f.Class == fault.Fatal && (!failsOn || after == config.AfterGrace):
		return Tolerance{Kind: Exhausted}
	case failsOn:
		return byFailOn(after, t, in)
	case f.Class == fault.Transient && f.CountedByJob:
		return Tolerance{Kind: ByBackoffLimit}
	case f.Class == fault.Transient || in.Limits.Snapshot:
		return Tolerance{Kind: UntilDeadline, Until: in.Limits.Deadline}
	default:
		return recoverable(f, t, in)
	}
}

// byFailOn gives a fault the time that the user has set, and no hold or retry beyond it.
func byFailOn(after time.Duration, t timer, in Input) Tolerance {
	if after == config.AfterGrace {
		after = in.Limits.Grace
	}
	if end := t.since.Add(after); in.Now.Before(end) && !in.Limits.Snapshot {
		return Tolerance{Kind: ByFailOn, Until: end}
	}
	return Tolerance{Kind: Exhausted}
}

func recoverable(f *fault.Fault, t timer, in Input) Tolerance {
	graceEnd, holdEnd := t.since.Add(in.Limits.Grace), t.since.Add(holdGraces*in.Limits.Grace)
	switch other, starting := otherStarting(in); {
	case f.Holdable && starting && in.Now.Before(holdEnd):
		return Tolerance{Kind: Held, Until: holdEnd, HeldFor: other}
	case f.MustRepeat:
		return Tolerance{Kind: UntilRepeated}
	case in.Now.Before(graceEnd):
		return Tolerance{Kind: InGrace, Until: graceEnd, NeedsCrash: f.IsCrashLoop()}
	case !t.retry.grantedAt.IsZero() && !hasRetried(f, t, in):
		return Tolerance{Kind: OneMoreTry}
	case f.IsCrashLoop() && !hasCrashedSince(f, t, graceEnd):
		return Tolerance{Kind: UntilNextCrash}
	default:
		return Tolerance{Kind: Exhausted}
	}
}

func otherStarting(in Input) (_ object.Key, found bool) {
	for _, other := range in.Release.Starting {
		if other != in.Key && other != (object.Key{}) {
			return other, true
		}
	}
	return object.Key{}, false
}

func hasRetried(f *fault.Fault, t timer, in Input) bool {
	switch {
	case f.IsCrashLoop():
		// The instance must have started after the other resource was ready. The count covers a node whose clock is off.
		return f.Exit.Started.After(t.retry.grantedAt.Add(in.Skew)) || t.exits >= t.retry.exits+2
	case t.retry.occurrence != "":
		return f.Retry != t.retry.occurrence
	default:
		return in.Now.Sub(t.retry.grantedAt) >= in.Limits.Grace/2
	}
}

// hasCrashedSince reports whether a crash loop has shown, since its grace period ended, that it is still one.
func hasCrashedSince(f *fault.Fault, t timer, graceEnd time.Time) bool {
	// An instance that runs now, after a crash that was tolerated for another resource's sake, may be the good one.
	retryingAfterHold := !f.Exit.Down && !t.lastExit.After(t.lastHeld)
	return !t.lastExit.Before(graceEnd) && !retryingAfterHold
}
