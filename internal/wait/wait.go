// Package wait is the loop that joins the other packages: it takes changes from the store, keeps a tracker for each
// target, has those that a change touches judged again, steps their policy, and ends with one result.
package wait

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/kubeawait/kube-await/internal/cluster"
	"github.com/kubeawait/kube-await/internal/command/rollback"
	"github.com/kubeawait/kube-await/internal/evidence"
	"github.com/kubeawait/kube-await/internal/helm"
	"github.com/kubeawait/kube-await/internal/options"
	"github.com/kubeawait/kube-await/internal/policy"
	"github.com/kubeawait/kube-await/internal/probe"
	"github.com/kubeawait/kube-await/internal/result"
	"github.com/kubeawait/kube-await/internal/rules"
	"github.com/kubeawait/kube-await/internal/scrub"
	"github.com/kubeawait/kube-await/internal/store"
	"github.com/kubeawait/kube-await/internal/target"
	"github.com/kubeawait/kube-await/internal/verdict"
)

const (
	// tick is how often time alone moves the states on.
	tick = 200 * time.Millisecond
	// batchPerTarget spaces out the steps that watch events cause. A step goes through every target, so a release of
	// 1,000 takes its events in ten batches a second, and one of ten takes each at once.
	batchPerTarget = 100 * time.Microsecond
)

// Cluster is a cluster, or a dump of one.
type Cluster interface {
	store.Source
	evidence.LogSource
	evidence.LogFollower
	probe.Getter
	// Skew is how far the cluster's clock is ahead of this machine's.
	Skew() time.Duration
}

// Config is what a run works with.
type Config struct {
	Options *options.Options
	Judge   *verdict.Judge
	Rules   *rules.Set
	Sources []target.Source
	// Command is nil unless a deploy command is to run.
	Command *Command
	// Releases is shared with the sources of Helm releases.
	Releases *helm.Releases
	// Tools are what the rollback commands are spelled for.
	Tools rollback.Tools
	// Warnings are about the run as a whole, and known before it begins.
	Warnings []result.Warning
	// Namespace is for objects that name none.
	Namespace string

	Cluster Cluster
	Kinds   *cluster.Kinds
	// ClusterName is how the reports name the cluster.
	ClusterName string

	Filter   *scrub.Filter
	Observer result.Observer
	// Start is when the deadline began to run.
	Start time.Time
}

// loop holds the parts of one run. One goroutine owns it.
type loop struct {
	store     *store.Store
	board     *board
	logs      *evidence.Logs
	prober    *probe.Prober
	ending    *ending
	narrator  *narrator
	describer describer
	// jobLogs is nil unless the option asks for them, and supervisor with no deploy command.
	jobLogs    *jobLogs
	supervisor *supervisor
	// momentary says that each change must be judged before the next is taken in.
	momentary bool

	ticks <-chan time.Time
	// nudges come from other goroutines when they have something new.
	nudges chan struct{}
}

// Run waits until it has an answer or ctx is cancelled. It also returns how to undo a release that has failed.
// No goroutine of it outlives it.
func Run(ctx context.Context, config Config) (_ *result.Result, plan rollback.Plan) {
	ctx, cancel := context.WithCancel(ctx)
	ticker := time.NewTicker(tick)
	l := newLoop(ctx, config, ticker.C)
	defer func() {
		config.Observer.Flush()
		ticker.Stop()
		cancel()
		l.store.Close()
		l.logs.Wait()
		l.prober.Wait()
		if l.jobLogs != nil {
			l.jobLogs.streamer.Wait()
		}
	}()
	found := l.run(ctx)
	found.Cluster, found.Namespace = config.Filter.Line(config.ClusterName, maxField), name(config.Namespace)
	if config.Options.Reports["dump"] != "" {
		found.Dump = dumpOf(l.board, l.describer)
	}
	found.Warnings = append(slices.Clip(config.Warnings), found.Warnings...)
	if found.ExitCode != result.Success {
		after := aftermath{config: config, board: l.board, narrator: l.narrator, view: store.NewView(l.store, func() {}), idle: l.idle}
		if !l.supervisor.state().Started.IsZero() {
			after.command = l.supervisor
		}
		plan = after.run(ctx, found)
	}
	found.Notes = l.narrator.notes
	return found, plan
}

func (l *loop) run(ctx context.Context) *result.Result {
	for !l.step(ctx, time.Now()) {
		if !l.idle(ctx) {
			return l.result(result.Cancelled, time.Now())
		}
	}
	end := time.Now()
	l.gatherEvidence(ctx)
	return l.result(l.ending.exitCode(l.board), end)
}

func newLoop(ctx context.Context, config Config, ticks <-chan time.Time) *loop {
	o, limits := config.Options, limitsOf(config.Options, config.Start)
	l := &loop{momentary: config.Judge.Goal().Momentary, ticks: ticks, nudges: make(chan struct{}, 1)}
	// What a cancelled command leaves behind has to be read too.
	l.store = store.New(context.WithoutCancel(ctx), config.Cluster, config.Kinds, o.Strategy == options.Legacy)
	l.logs = evidence.NewLogs(config.Cluster, o.LogLines, limits.Snapshot, l.nudge)
	if o.JobLogs {
		l.jobLogs = &jobLogs{streamer: evidence.NewStreamer(config.Cluster, l.nudge), view: store.NewView(l.store, func() {})}
	}
	l.ending = &ending{limits: limits, failFast: o.FailFast && !limits.Snapshot}
	if config.Command != nil {
		l.supervisor = newSupervisor(*config.Command, config.Cluster.Skew, l.nudge)
		config.Sources = append(slices.Clip(config.Sources), config.Releases, l.supervisor)
	}
	l.prober = probe.New(ctx, config.Cluster, config.Filter, l.nudge)
	l.board = newBoard(config, l.store, l.prober, limits, l.ending)
	if l.supervisor != nil {
		l.board.setCommand(l.supervisor.state())
	}
	l.describer = describer{filter: config.Filter, start: config.Start, goal: o.Goal.String(), logs: l.logs}
	l.narrator = &narrator{observer: config.Observer, describer: l.describer, snapshot: limits.Snapshot, reported: map[*tracker]*reported{}}
	return l
}

func limitsOf(o *options.Options, start time.Time) policy.Limits {
	return policy.Limits{
		Deadline: deadline(start, o.Timeout), Grace: o.Grace, StableFor: o.StableFor, FailOn: o.FailOn, Tolerate: o.Tolerate, Snapshot: o.Snapshot != "",
	}
}

func deadline(start time.Time, timeout time.Duration) time.Time {
	if timeout == 0 {
		return time.Time{}
	}
	return start.Add(timeout)
}

// step brings every state up to date, and reports whether the run is over.
func (l *loop) step(ctx context.Context, now time.Time) bool {
	l.board.wakeDue(now)
	l.board.judge(ctx, now)
	// A command is not started for a run that is already over.
	mayRun := l.supervisor != nil && !l.ending.stopped() && (l.supervisor.phase != notStarted || !l.ending.limits.Expired(now))
	if mayRun && l.supervisor.advance(l.board.views(), now, l.narrator.say) {
		l.board.setCommand(l.supervisor.state())
		l.board.judge(ctx, now)
	}
	// One look is final, so it waits until every verdict has all that the others add to it.
	if isOnlyLook := l.ending.limits.Snapshot && !l.ending.stopped(); isOnlyLook && anyUnread(l.board.views()) {
		return false
	}
	l.board.step(now)
	for _, t := range l.board.trackers {
		l.keepLog(ctx, t, now)
	}
	if l.jobLogs != nil {
		l.jobLogs.follow(ctx, l.board.trackers, l.narrator)
	}
	l.narrator.progress(l.board, now, l.ending.stopped())
	over := l.ending.reached(l.board, now)
	l.store.Rediscover(now)
	return over
}

// keepLog reads a log while its pod is still there: at a crash, and now and then while Helm may yet take the pod away.
func (l *loop) keepLog(ctx context.Context, t *tracker, now time.Time) {
	cause := cmp.Or(t.cause(), t.verdict.Running)
	switch {
	case cause == nil:
	case cause.Exit != nil:
		l.logs.ReadCrash(ctx, t.key, cause)
	case t.state.GivenUp():
		l.logs.ReadFailure(ctx, t.key, cause)
	case t.pending() && (l.supervisor != nil || !t.target.ApplyingSince.IsZero()):
		l.logs.ReadAhead(ctx, t.key, cause, now.Sub(t.state.Since))
	}
}

// idle waits for news or a tick, and takes in all the news there is. It returns false on cancellation.
func (l *loop) idle(ctx context.Context) bool {
	l.narrator.observer.Flush()
	batchEnd := time.Now().Add(min(tick, time.Duration(len(l.board.trackers))*batchPerTarget))
	select {
	case update := <-l.store.Updates():
		l.applyBatch(ctx, update, batchEnd)
	case <-l.nudges:
	case <-l.ticks:
	case <-ctx.Done():
	}
	if refusal := l.logs.Refusal(); refusal != nil {
		l.narrator.logsAreRefused(refusal)
	}
	return ctx.Err() == nil
}

// applyBatch takes in all the news there is. After a watch event, it also takes in those that come before a time.
func (l *loop) applyBatch(ctx context.Context, first store.Update, end time.Time) {
	l.apply(ctx, first)
	for more := first.IsEvent(); more && time.Until(end) > time.Millisecond; {
		select {
		case update := <-l.store.Updates():
			l.apply(ctx, update)
			more = update.IsEvent()
		case <-time.After(time.Until(end)):
		}
	}
	for range len(l.store.Updates()) {
		l.apply(ctx, <-l.store.Updates())
	}
}

func (l *loop) nudge() {
	select {
	case l.nudges <- struct{}{}:
	default:
	}
}

func (l *loop) apply(ctx context.Context, update store.Update) {
	l.store.Apply(update)
	l.narrator.access(update, l.store.AnyLost)
	// A refusal is for whoever needed the objects to weigh. Anything else that is denied, such as expired credentials, is final.
	if change := update.Change; change.Type == cluster.Denied && !errors.As(change.Err, new(*cluster.Refusal)) {
		code := result.NoAccess
		if errors.As(change.Err, new(*cluster.FieldsError)) {
			code = result.BadInput
		}
		l.ending.stop(result.Stop(code, change.Err))
	}
	if l.momentary {
		l.board.judge(ctx, time.Now())
	}
}

// gatherEvidence reads what the failures still lack, under a short deadline of its own.
func (l *loop) gatherEvidence(ctx context.Context) {
	for limit := time.Now().Add(evidence.ReadLimit); !l.ending.stopped() && time.Now().Before(limit); {
		incomplete := l.jobLogs != nil && l.jobLogs.follow(ctx, l.board.trackers, l.narrator)
		for _, t := range l.board.trackers {
			sum := outcomeOf(t)
			if sum.state != result.Failed {
				continue
			}
			t = sum.explainer()
			cause := new(explanationOf(t, t.cause()))
			l.logs.ReadFailure(ctx, t.key, cause)
			_, unread := evidence.Events(t.view, t.seen, cause)
			incomplete = incomplete || unread
		}
		if !incomplete && !l.logs.Busy() || !l.idle(ctx) {
			return
		}
	}
}

func (l *loop) result(code result.ExitCode, end time.Time) *result.Result {
	found := l.describer.result(l.board, end)
	found.ExitCode = code
	// A dump has only some of its cluster's kinds.
	if !l.ending.limits.Snapshot {
		addUnusedRules(l.describer.filter, found, unusedRules(l.board.examiner.rules, l.board.targets.View().Kinds()), l.ending.limits.FailOn)
	}
	if err := l.ending.err(); err != nil {
		found.Error, found.ErrorAt = l.describer.filter.Text(err.Error()), result.LocationOf(err)
	}
	return found
}
