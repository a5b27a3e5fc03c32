package wait

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/kubeawait/kube-await/internal/command/rollback"
	"github.com/kubeawait/kube-await/internal/helm"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/policy"
	"github.com/kubeawait/kube-await/internal/probe"
	"github.com/kubeawait/kube-await/internal/result"
	"github.com/kubeawait/kube-await/internal/store"
	"github.com/kubeawait/kube-await/internal/target"
	"github.com/kubeawait/kube-await/internal/wiring"
)

// board keeps a tracker for each target, and moves them all on.
type board struct {
	store    *store.Store
	targets  *target.Set
	children *target.Children
	releases *helm.Releases
	facts    facts
	examiner examiner
	ending   *ending
	start    time.Time
	limits   policy.Limits
	// latest is the latest deadline that an annotation has set.
	latest time.Time

	command  target.Command
	trackers []*tracker
	byKey    map[object.Key]*tracker
	// stale holds the trackers that must be judged again.
	stale   []*tracker
	release policy.Release
	// givenUp says that Helm or the deploy command has failed.
	givenUp bool
	// needsNewList says that a success must be confirmed: time, and not news, made some resource ready, or a parent's
	// news may have overtaken its children's.
	needsNewList bool
}

func newBoard(config Config, objects *store.Store, prober *probe.Prober, limits policy.Limits, end *ending) *board {
	children := target.NewChildren(config.Judge, helm.NewInventory(config.Filter).Objects)
	targets := target.NewSet(objects, config.Namespace, config.Options.Exclude, append(slices.Clip(config.Sources), children)...)
	return &board{
		store: objects, targets: targets, children: children, releases: config.Releases, facts: facts{prober: prober}, ending: end, start: config.Start, limits: limits,
		examiner: examiner{judge: config.Judge, rules: config.Rules, targets: targets, skew: config.Cluster.Skew, snapshot: limits.Snapshot},
	}
}

// judge brings the targets up to date, and gives a new verdict to each that a change has touched, and to no other.
// A verdict may name children or change the facts, so it goes on until nothing is left to judge.
func (b *board) judge(ctx context.Context, now time.Time) {
	// Only verdicts that undo each other would need more rounds. The next step goes on with those.
	const mostRounds = 50
	deadlines := deadlineContexts{parent: ctx}
	defer deadlines.release()
	b.invalidate(b.facts.answered()...)
	for range mostRounds {
		updated, err := b.targets.Update(b.command, b.standing)
		b.ending.stop(err)
		if updated {
			b.track(b.targets.Targets())
			b.invalidate(b.facts.setMembers(b.byKey)...)
		}
		if len(b.stale) == 0 && !updated {
			return
		}
		for _, t := range b.stale {
			t.stale = false
			if !t.settled() && !t.verdict.Final && b.byKey[t.key] == t {
				// A costly rule must not outlast the deadline. Cheap ones still answer after it.
				b.examine(deadlines.until(b.limitsOf(t).Deadline), t, now)
			}
		}
		b.stale = b.stale[:0]
		// Children that have just been named are targets only in the next round.
		b.invalidate(b.facts.update(b.trackers, b.targets.IsComplete())...)
	}
}

func (b *board) examine(ctx context.Context, t *tracker, now time.Time) {
	if t.provisional {
		t.overrides = nil
	}
	var err error
	t.observation, err = b.examiner.examine(ctx, t.target, t.view, asker{&b.facts, t}, t.observation, now)
	t.verdict = b.examiner.judge.ApplyFailOn(t.verdict)
	t.limits, t.judged = b.limitsOf(t), true
	if own := t.ownOverrides(); own.Timeout != nil && t.limits.Deadline.After(b.latest) {
		b.latest = t.limits.Deadline
	}
	if b.children.Record(t.key, t.verdict.Children) {
		b.targets.Invalidate()
	}
	if b.command.Exists && t.named() && t.seen != nil && rollback.HasRevisions(t.key.Kind) {
		// A script may deploy it with Helm, and which revisions it makes can only be told from the history before.
		if release := object.HelmReleaseOf(t.seen); release.Name != "" && b.releases.Include(release) {
			b.targets.Invalidate()
		}
	}
	b.ending.stop(err)
}

// setCommand has everything judged again by how far the deploy command has come.
func (b *board) setCommand(command target.Command) {
	if hasJustStarted := b.command.Started.IsZero() && !command.Started.IsZero(); hasJustStarted {
		for _, t := range b.trackers {
			t.beforeCommand = t.seen
		}
	}
	b.command, b.examiner.applyingSince = command, b.start
	if command.Succeeded {
		b.examiner.applyingSince = time.Time{}
	}
	b.targets.Invalidate()
	b.invalidate(b.trackers...)
}

// views returns all that the run is reading.
func (b *board) views() []*store.View {
	views := []*store.View{b.targets.View()}
	for _, t := range b.trackers {
		if !t.settled() {
			views = append(views, t.view)
		}
	}
	return views
}

func (b *board) standing(key object.Key) target.Standing {
	if t := b.byKey[key]; t != nil {
		return t.standing()
	}
	return target.Unknown
}

// track keeps the trackers of the targets that remain, and makes those of the new ones.
func (b *board) track(targets []*target.Target) {
	previous := b.byKey
	b.trackers, b.byKey = make([]*tracker, len(targets)), make(map[object.Key]*tracker, len(targets))
	for i, each := range targets {
		t := previous[each.Key]
		if t != nil && t.target.Revision == each.Revision {
			delete(previous, each.Key)
		} else {
			t = &tracker{key: each.Key, limits: b.limits}
			t.view = store.NewView(b.store, func() { b.invalidate(t) })
			b.examiner.announce(each, b.store, t.view.Kinds())
		}
		if t.target != each {
			t.target = each
			b.invalidate(t)
		}
		b.trackers[i], b.byKey[t.key] = t, t
	}
	b.store.OpenExpected()
	for _, gone := range previous {
		gone.view.Reset()
		b.children.Record(gone.key, nil)
	}
	for _, t := range b.trackers {
		t.children = t.children[:0]
		for _, edge := range b.children.Of(t.key) {
			t.children = append(t.children, child{b.byKey[edge.To], edge.Source})
		}
	}
}

func (b *board) invalidate(trackers ...*tracker) {
	for _, t := range trackers {
		if !t.stale {
			t.stale, b.stale = true, append(b.stale, t)
		}
	}
}

// limitsOf starts a child from its parent's limits, and any other target from the options.
func (b *board) limitsOf(t *tracker) policy.Limits {
	limits, own := b.limits, t.ownOverrides()
	if parent := b.byKey[t.target.Parent]; parent != nil {
		limits = parent.limits
	}
	// What is checked only once the workloads are ready has as long as the slowest of them.
	comesLast := t.target.Judge != nil || t.key.Kind == object.Service || wiring.HasBackends(t.key.Kind)
	if expiresSooner := !limits.Deadline.IsZero() && limits.Deadline.Before(b.latest); comesLast && expiresSooner {
		limits.Deadline = b.latest
	}
	if own.Timeout != nil {
		limits.Deadline = deadline(b.start, *own.Timeout)
	}
	if own.Grace != nil {
		limits.Grace = *own.Grace
	}
	return limits
}

// wakeDue has the trackers judged again whose verdicts time alone may have changed.
func (b *board) wakeDue(now time.Time) {
	for _, t := range b.trackers {
		if !t.recheck.IsZero() && !now.Before(t.recheck) && !t.settled() {
			b.invalidate(t)
		}
	}
}

// step moves each tracker's state on. A state depends on the others' through the release, so when that changes they
// all step once more.
func (b *board) step(now time.Time) {
	for range 2 {
		before := b.release
		for _, t := range b.trackers {
			isGivenUpOn := (b.release.Concluded || t.parentFailed) && !t.settled()
			if t.judged || isGivenUpOn || !t.state.AtRest(&t.verdict) {
				b.stepOne(t, now)
			}
		}
		if b.survey(now); b.release == before {
			return
		}
	}
}

func (b *board) stepOne(t *tracker, now time.Time) {
	in := b.input(t, now)
	var decision policy.Decision
	t.state, decision = policy.Step(t.state, in)
	t.judged = false
	t.wasUnready = t.wasUnready || t.state.Phase != policy.Reading && t.state.Phase != policy.Ready
	if t.state.GivenUp() {
		for _, each := range t.children {
			each.tracker.parentFailed = each.tracker.parentFailed || !each.source
		}
	}
	speaksForOthers := len(t.children) > 0 || t.key.Kind == object.HelmRelease
	if mayBeAheadOfChildren := decision.BecameReady && speaksForOthers; mayBeAheadOfChildren || decision.WaitedOnClock {
		b.needsNewList = true
	}
	if decision.BecameReady {
		b.release.LastBecameReady = now
	}
	if !decision.Reread.IsZero() {
		t.view.Reread(decision.Reread, now)
	}
	switch decision.Stop {
	case policy.ContactLost:
		b.ending.loseContact(in.Reads)
	case policy.Unreadable:
		b.ending.stop(result.Stop(result.NoAccess, fmt.Errorf("%s cannot be read. %s", t.key, t.cause().Message)))
	case policy.Continue:
	}
}

func (b *board) input(t *tracker, now time.Time) policy.Input {
	release := b.release
	release.Concluded = release.Concluded || t.parentFailed
	return policy.Input{Key: t.key, Verdict: &t.verdict, Reads: t.view.Reads(), Limits: t.limits, Release: release, Now: now, Skew: b.examiner.skew()}
}

// survey sums the trackers up for each other.
func (b *board) survey(now time.Time) {
	var starting [2]object.Key
	count, workloadsReady := 0, true
	for _, t := range b.trackers {
		if cause := t.cause(); t.state.GivenUp() && cause.Conclusive {
			b.givenUp, b.release.AfterTimeout = true, b.release.AfterTimeout || cause.AfterTimeout
			// The command may be about to roll back, so there is no later chance to see what it was waiting for.
			b.release.Concluded = b.ending.failFast || b.release.AfterTimeout && b.command.Exists
		}
		if !t.pending() {
			continue
		}
		if object.IsWorkload(t.key.Kind) || t.key.Kind == object.Pod {
			workloadsReady = false
		}
		// A parent that waits for a faulty child is not what that child, or anything else, is waiting for.
		if count < len(starting) && t.state.Starting(&t.verdict, t.limits) && weight(outcomeOf(t)) < explainsBySeriousFault {
			starting[count] = t.key
			count++
		}
	}
	b.release.Starting, b.release.WorkloadsReadySince = starting, cmp.Or(b.release.WorkloadsReadySince, now)
	if !workloadsReady {
		b.release.WorkloadsReadySince = time.Time{}
	}
}

func (b *board) any(is func(*tracker) bool) bool { return slices.ContainsFunc(b.trackers, is) }
