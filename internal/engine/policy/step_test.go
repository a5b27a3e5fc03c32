package policy

import (
	"errors"
	"maps"
	"reflect"
	"testing"
	"time"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

var (
	start    = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)
	database = object.Key{Kind: object.StatefulSet, Name: "db"}

	up       = status.Verdict{State: status.Ready}
	unstable = status.Verdict{State: status.Ready, Unstable: true}
	slow     = status.Verdict{}
)

func at(seconds int) time.Time { return start.Add(time.Duration(seconds) * time.Second) }

func with(reason result.Reason) status.Verdict {
	return status.Verdict{Faults: []fault.Fault{fault.New(reason, "", "")}}
}

// moment is one step: its input, and the phase that must follow.
type moment struct {
	second  int
	verdict status.Verdict
	// listed is the second at which the cluster was last listed.
	listed int
	change func(*Input)

	phase Phase
	stop  Stop
}

func unread(in *Input)          { in.Reads.Unread = true }
func lost(in *Input)            { in.Reads.Lost, in.Reads.AsOf = errors.New("no route"), time.Time{} }
func answered305(in *Input)     { in.Reads.Answered = at(305) }
func databaseStarts(in *Input)  { in.Release.Starting[0] = database }
func databaseReady50(in *Input) { in.Release.LastBecameReady = at(50) }

func TestStep(t *testing.T) {
	missingImage, missingConfig, invalid := with(result.ImageNotFound), with(result.MissingConfig), with(result.InvalidImageName)
	for name, moments := range map[string][]moment{
		"nothing passes unread":    {{verdict: up, change: unread, phase: Reading}, {second: 1, verdict: up, phase: Ready}},
		"nothing fails unread":     {{verdict: invalid, change: unread, phase: Reading}},
		"ready is not for good":    {{verdict: up, phase: Ready}, {second: 1, verdict: slow, phase: Progressing}},
		"an unprobed container":    {{verdict: unstable, phase: Stabilizing}, {second: 9, verdict: unstable, phase: Stabilizing}, {second: 10, verdict: unstable, phase: Ready}},
		"a restart begins it anew": {{verdict: unstable, phase: Stabilizing}, {second: 10, verdict: status.Verdict{State: status.Ready, Unstable: true, Restarts: 1}, phase: Stabilizing}},
		"a fatal fault stands when it is gone": {
			{second: 1, verdict: invalid, phase: Failing}, {second: 1, verdict: up, phase: Failing}, {second: 2, verdict: up, phase: Failed}, {second: 3, verdict: up, phase: Failed},
		},
		"a recoverable fault needs its grace period and a new list": {
			{verdict: missingImage, phase: Progressing}, {second: 29, verdict: missingImage, phase: Progressing}, {second: 30, verdict: missingImage, phase: Failing},
			{second: 40, verdict: missingImage, listed: 29, phase: Failing}, {second: 41, verdict: missingImage, listed: 40, phase: Failed},
		},
		"the new list may clear it": {
			{verdict: missingImage, phase: Progressing}, {second: 30, verdict: missingImage, phase: Failing}, {second: 31, verdict: up, listed: 30, phase: Ready},
		},
		"a fault is held for another resource, and then retried": {
			{verdict: missingConfig, phase: Progressing}, {second: 49, verdict: missingConfig, change: databaseStarts, phase: Progressing},
			{second: 64, verdict: missingConfig, change: databaseReady50, phase: Progressing}, {second: 65, verdict: missingConfig, change: databaseReady50, phase: Failing},
		},
		"a wrong tag is not held": {{verdict: missingImage, phase: Progressing}, {second: 30, verdict: missingImage, change: databaseStarts, phase: Failing}},
		"the deadline needs a new list": {
			{second: 300, verdict: slow, phase: Expiring}, {second: 301, verdict: slow, listed: 300, phase: Failed},
		},
		"lost contact is no timeout": {
			{second: 300, verdict: slow, change: lost, phase: Expiring}, {second: 302, verdict: slow, change: lost, phase: Expiring, stop: ContactLost},
		},
		"a cluster that still answers other lists is not lost": {
			{second: 300, verdict: slow, phase: Expiring}, {second: 306, verdict: slow, change: answered305, phase: Expiring},
			{second: 308, verdict: slow, change: answered305, phase: Expiring, stop: ContactLost},
		},
		"an API that is down is no timeout": {{second: 300, verdict: with(result.Unreadable), listed: 300, phase: Expiring, stop: Unreadable}},
	} {
		t.Run(name, func(t *testing.T) {
			var state State
			for _, m := range moments {
				in := Input{
					Verdict: &m.verdict, Now: at(m.second), Reads: object.Reads{AsOf: at(m.listed), DetailAsOf: at(m.listed)},
					Limits: Limits{Deadline: at(300), Grace: 30 * time.Second, StableFor: config.Auto},
				}
				if m.change != nil {
					m.change(&in)
				}
				before := maps.Clone(state.timers)
				next, decision := Step(state, in)
				if next.Phase != m.phase || decision.Stop != m.stop {
					t.Fatalf("at %d s: phase %d and %+v, want phase %d and stop %d", m.second, next.Phase, decision, m.phase, m.stop)
				}
				if waitsForList := m.stop == Continue && (m.phase == Failing || m.phase == Expiring); waitsForList == decision.Reread.IsZero() {
					t.Errorf("at %d s: the decision is %+v", m.second, decision)
				}
				if !reflect.DeepEqual(before, state.timers) {
					t.Errorf("at %d s: the step changed the state that it was given", m.second)
				}
				state = next
			}
		})
	}
}
