package stop

import (
	"slices"
	"time"
)

const (
	// leastForHelm is how long a Helm may go on after the deadline, however short its own timeout.
	leastForHelm = 5 * time.Minute
	// leastToExit is how long processes get between SIGTERM and SIGKILL, however short the grace period.
	leastToExit = 10 * time.Second
	// CancelTimeout is how long they get after a cancel. GitHub's runner kills the step 10 s after it.
	CancelTimeout = 5 * time.Second
)

// Escalation times the signals to the whole command, which come only after the deadline or a cancel.
type Escalation struct {
	Grace time.Duration

	// graceFrom is the deadline or, if later, when the last Helm that was at work then had ended.
	graceFrom, terminatedAt, cancelledAt time.Time
	helms                                map[int32]helmAllowance
}

type helmAllowance struct {
	until time.Time
	// predatesDeadline says that the process was at work when the deadline passed.
	predatesDeadline bool
}

// Next returns what to do with all the processes now. Spare means to stop waiting for them, and leave them running.
func (e *Escalation) Next(processes []Process, occasion Occasion, now time.Time) Action {
	switch occasion {
	case Cancel:
		return e.afterCancel(slices.ContainsFunc(processes, Process.IsHelm), now)
	case Deadline:
		return e.afterDeadline(processes, now)
	default:
		return Leave
	}
}

// afterCancel signals nothing around a Helm, which dies if the reader of its output does, and gets the signal through
// a tool such as helmfile.
func (e *Escalation) afterCancel(helmIsAtWork bool, now time.Time) Action {
	if e.cancelledAt.IsZero() {
		e.cancelledAt = now
	}
	isOverdue := now.Sub(e.cancelledAt) >= CancelTimeout
	switch {
	case isOverdue && helmIsAtWork:
		return Spare
	case isOverdue:
		return Kill
	case helmIsAtWork || !e.terminatedAt.IsZero():
		return Leave
	default:
		e.terminatedAt = now
		return Terminate
	}
}

func (e *Escalation) afterDeadline(processes []Process, now time.Time) Action {
	isFirstLook := e.helms == nil
	if isFirstLook {
		e.helms, e.graceFrom = map[int32]helmAllowance{}, now
	}
	helmIsAtWork := false
	for _, p := range processes {
		if !p.IsHelm() {
			continue
		}
		if _, known := e.helms[p.PID]; !known {
			// Its own timeout covers the wait, and then the rollback again.
			e.helms[p.PID] = helmAllowance{until: now.Add(leastForHelm + 2*p.Timeout), predatesDeadline: isFirstLook}
		}
		if allowance := e.helms[p.PID]; now.Before(allowance.until) {
			helmIsAtWork = true
			if allowance.predatesDeadline {
				e.graceFrom = now
			}
		}
	}
	switch {
	case helmIsAtWork || now.Sub(e.graceFrom) < e.Grace:
		return Leave
	case e.terminatedAt.IsZero():
		e.terminatedAt = now
		return Terminate
	case now.Sub(e.terminatedAt) >= max(e.Grace, leastToExit):
		return Kill
	default:
		return Leave
	}
}
