package engine

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/engine/policy"
	"github.com/kubeawait/kube-await/internal/evidence"
	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/kube/cache"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

const (
	heartbeatEvery = 30 * time.Second
	// progressEvery spaces out the lines of a resource that only counts up.
	progressEvery = 3 * time.Second
)

// progressLog gives the observer each change of state, each fault when it is first seen, the heartbeat, and notes on
// access. It only reads the trackers.
type progressLog struct {
	observer      Observer
	resultBuilder resultBuilder
	// snapshot leaves out the progress, for a run that takes only one look.
	snapshot bool

	reported   map[*tracker]*reported
	heartbeats int
	shownAt    time.Time
	notes      []string
	// lost and interrupted say that the observer has been told of such trouble.
	lost, interrupted bool
}

// reported is what the observer has been told of one resource.
type reported struct {
	state    result.State
	progress string
	at       time.Time
	faults   []reportedFault
}

type reportedFault struct {
	reason    result.Reason
	class     fault.Class
	container string
}

// progress reports what is new. A run that is stopping tolerates no fault, so those are left out then.
func (n *progressLog) progress(set *trackerSet, now time.Time, stopping bool) {
	for _, text := range set.targets.Notes() {
		n.note("%s", text)
	}
	if n.snapshot {
		return
	}
	for _, t := range set.all {
		// At the deadline, a Helm release or the command may be done a moment before the objects that explain it.
		addsNothing := t.failed() && (t.target.Judge != nil && t.state.TimedOut || isExplainedByOthers(set, t))
		if t.target.Incidental && !t.failed() || addsNothing {
			continue
		}
		said := n.reported[t]
		isAsReported, mayHaveNews := said != nil && said.state == t.state.Outcome(), t.pending() || len(t.children) > 0
		if isAsReported && !mayHaveNews || t.view.Reads().Unread {
			continue
		}
		if said == nil {
			said = &reported{}
			n.reported[t] = said
		}
		if refusal, refused := errors.AsType[*kube.ForbiddenError](t.unchecked); refused && !t.named() {
			n.noteRefusal("Some children are not checked, because %v. Grant get, list and watch on %s", refusal, refusal.Query.Resource)
		}
		if t.pending() && !stopping {
			n.newFaults(t, said, set.input(t, now))
		}
		n.newState(t, said, now)
	}
	n.heartbeat(set, now)
	if live, isLive := n.observer.(LiveObserver); isLive && now.Sub(n.shownAt) >= tick {
		n.shownAt = now
		n.show(live, set, now)
	}
}

func (n *progressLog) show(live LiveObserver, set *trackerSet, now time.Time) {
	var resources []result.Resource
	var tolerances []string
	for _, t := range set.all {
		if !t.named() || t.target.Incidental {
			continue
		}
		sum, tolerance := outcomeOf(t), ""
		explainer := sum.explainer()
		cause := explainer.notableCause(now)
		if cause != nil && !cause.Quiet && sum.state == result.Pending {
			tolerance = explainer.state.Tolerance(cause, set.input(explainer, now)).Describe(now)
		}
		resources, tolerances = append(resources, n.resultBuilder.resource(sum, cause, now)), append(tolerances, tolerance)
	}
	if len(resources) > 0 {
		live.Show(n.elapsed(now), resources, tolerances)
	}
}

func (n *progressLog) newFaults(t *tracker, said *reported, in policy.Input) {
	for i := range t.verdict.Faults {
		f := &t.verdict.Faults[i]
		id, tolerance := reportedFault{f.Reason, f.Class, f.Container}, t.state.Tolerance(f, in)
		aboutToFail := f.Class == fault.Fatal && tolerance.Kind == policy.Exhausted
		if f.Dormant || f.Quiet || t.state.IsOrdinary(f, in.Limits, in.Now) || aboutToFail || slices.Contains(said.faults, id) {
			continue
		}
		said.faults = append(said.faults, id)
		n.observer.Changed(n.elapsed(in.Now), n.resultBuilder.resource(ownOutcome(t), f, in.Now), n.resultBuilder.line(tolerance.Describe(in.Now)))
	}
}

func (n *progressLog) newState(t *tracker, said *reported, now time.Time) {
	sum := outcomeOf(t)
	awaitsItsCheck := t.verdict.Deferred && !t.pending() && !t.failed()
	if sum.explainer().state.Phase == policy.Reading || awaitsItsCheck {
		return
	}
	cause := sum.explainer().notableCause(now)
	isNews := sum.state != said.state
	said.state = sum.state
	switch {
	case sum.state == result.Skipped && !t.named():
		// A note has covered those that could not be read, and the other children are no news.
		return
	case sum.state == result.Pending:
		hasMovedOn := progressOf(t) != said.progress && now.Sub(said.at) >= progressEvery
		// A fault has had a line of its own.
		isNews = cause == nil && (isNews || hasMovedOn)
	}
	if isNews {
		said.progress, said.at = progressOf(t), now
		n.observer.Changed(n.elapsed(now), n.resultBuilder.resource(sum, cause, now), "")
	}
}

func (n *progressLog) heartbeat(set *trackerSet, now time.Time) {
	due := int(n.elapsed(now) / heartbeatEvery)
	if due <= n.heartbeats {
		return
	}
	n.heartbeats = due
	var awaited []result.Resource
	for _, t := range set.all {
		if sum := outcomeOf(t); t.named() && sum.state == result.Pending {
			awaited = append(awaited, n.resultBuilder.resource(sum, sum.explainer().notableCause(now), now))
		}
	}
	n.observer.Heartbeat(n.elapsed(now), awaited)
}

func (n *progressLog) elapsed(now time.Time) time.Duration { return now.Sub(n.resultBuilder.start) }

// say puts a line in the log at once.
func (n *progressLog) say(format string, args ...any) {
	n.observer.Note(n.resultBuilder.line(fmt.Sprintf(format, args...)))
	n.observer.Flush()
}

// note says something once, in the log and in the result.
func (n *progressLog) note(format string, args ...any) {
	if text := n.resultBuilder.line(fmt.Sprintf(format, args...)); !slices.Contains(n.notes, text) {
		n.notes = append(n.notes, text)
		n.observer.Note(text)
	}
}

// record adds a note to the result alone, for what the log has shown in other words.
func (n *progressLog) record(format string, args ...any) {
	n.notes = append(n.notes, n.resultBuilder.line(fmt.Sprintf(format, args...)))
}

// noteRefusal is a note of which there may be one for each kind and namespace, so that the first few are enough.
func (n *progressLog) noteRefusal(format string, args ...any) {
	const mostNotes = 15
	if len(n.notes) < mostNotes {
		n.note(format, args...)
	}
}

func (n *progressLog) logsAreRefused(refusal error) {
	n.noteRefusal("%s", evidence.ForbiddenNote(refusal))
}

// access says once what poor access or poor contact costs.
func (n *progressLog) access(update cache.Update, anyLost func() bool) {
	change, q := update.Change, update.Query
	refusal, refused := errors.AsType[*kube.ForbiddenError](change.Err)
	kind := q.Resource.Type.GroupKind()
	explainsFaults := object.IsWorkload(kind) || slices.Contains([]object.Kind{object.Pod, object.Event, object.Node, object.Rollout, object.EndpointSlice}, kind)
	switch {
	case change.Type == kube.Lost && !n.lost:
		n.lost = true
		n.say("Lost contact with the cluster, and retrying: %v", change.Err)
	case change.Type == kube.Listed && n.lost && !anyLost():
		n.lost = false
		n.say("Contact with the cluster is back, and everything has been listed again")
	case change.Type == kube.Interrupted && !n.interrupted && !n.lost:
		n.interrupted = true
		n.say("Listing again and retrying, because %v", change.Err)
	case update.Optional && change.Type == kube.Denied:
	// A Role seldom allows namespaces, and no verdict needs a quick answer about one.
	case refused && change.Type == kube.Polling && kind != object.Namespace:
		n.noteRefusal("Polling every %s, because %v. Grant get, list and watch for quicker answers", kube.PollInterval, refusal)
	case refused && explainsFaults && q.Name == "":
		n.noteRefusal("Faults may go unseen or unexplained, because %v. Grant list and watch on %s", refusal, q.Resource)
	}
}
