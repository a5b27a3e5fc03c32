package engine

import (
	"slices"
	"time"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// outcome is where a tracker stands together with all that is below it.
type outcome struct {
	state result.State
	// path leads from the tracker to the one that best explains the state, which is its last.
	path []*tracker
	// throughSource says that the path leads through something that a parent only depends on.
	throughSource bool
	// since is when the last of them reached its state.
	since time.Time
}

func (o outcome) explainer() *tracker { return o.path[len(o.path)-1] }

// outcomeOf sums up a tracker and its descendants: it is ready only when they all are, and the cause is reported at
// the deepest that shows it.
func outcomeOf(t *tracker) outcome {
	if len(t.children) == 0 {
		return ownOutcome(t)
	}
	return outcomeBelow(t, map[*tracker]bool{})
}

func ownOutcome(t *tracker) outcome {
	return outcome{state: t.state.Outcome(), path: []*tracker{t}, since: t.state.Since}
}

func outcomeBelow(t *tracker, visited map[*tracker]bool) outcome {
	visited[t] = true
	sum, worst := ownOutcome(t), outcome{}
	for _, each := range t.children {
		if visited[each.tracker] {
			continue
		}
		below := outcomeBelow(each.tracker, visited)
		below.throughSource = below.throughSource || each.source
		if urgency(below.state) > urgency(sum.state) {
			sum.state = below.state
		}
		if below.since.After(sum.since) {
			sum.since = below.since
		}
		if worst.path == nil || weight(below) > weight(worst) {
			worst = below
		}
	}
	if worst.path != nil && explainsBetter(worst, t) {
		sum.path, sum.throughSource = append(sum.path, worst.path...), worst.throughSource
	}
	return sum
}

func urgency(state result.State) int {
	return slices.Index([]result.State{result.Pending, result.Failed}, state)
}

// How much an outcome explains, from the least.
const (
	explainsNothing = iota
	explainsAWait
	explainsByTransientFault
	explainsBySeriousFault
	explainsByFailure
)

func weight(o outcome) int {
	t := o.explainer()
	switch cause := t.cause(); {
	case t.failed() && !t.state.TimedOut:
		return explainsByFailure
	case !t.failed() && !t.pending():
		return explainsNothing
	case cause == nil:
		return explainsAWait
	case cause.Class == fault.Transient:
		return explainsByTransientFault
	default:
		return explainsBySeriousFault
	}
}

// explainsBetter reports whether what is below a parent says more than the parent does of itself.
func explainsBetter(below outcome, parent *tracker) bool {
	own, theirs := weight(ownOutcome(parent)), weight(below)
	// An operator's own words on a source that does not exist say more than that it does not.
	if cause := below.explainer().cause(); below.throughSource && cause != nil && cause.Reason == result.NotFound && own >= explainsBySeriousFault {
		return false
	}
	// A Canary and its target are each below the other. The Canary gives up because of the target's pods.
	gaveUpOnParent := slices.ContainsFunc(below.explainer().children, func(each child) bool { return each.tracker == parent })
	if gaveUpOnParent && own >= explainsBySeriousFault && parent.cause() != nil && parent.cause().IsAboutPod() {
		return false
	}
	// A part's crash is why its parent gave up, while a source may be in trouble for reasons of its own.
	causeOfFailure := theirs == explainsBySeriousFault && !below.throughSource
	return theirs > own || theirs == explainsByFailure || causeOfFailure
}
