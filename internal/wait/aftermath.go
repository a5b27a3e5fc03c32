package wait

import (
	"context"
	"slices"
	"time"

	"github.com/kubeawait/kube-await/internal/command/rollback"
	"github.com/kubeawait/kube-await/internal/command/stop"
	"github.com/kubeawait/kube-await/internal/evidence"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/result"
	"github.com/kubeawait/kube-await/internal/store"
)

// aftermath is what follows a run that did not succeed: the end of its deploy command, and a last look at what is left.
type aftermath struct {
	config Config
	board  *board
	// command is nil unless one was started.
	command  *supervisor
	narrator *narrator
	view     *store.View
	// idle waits for news, and returns false if its context has ended.
	idle func(context.Context) bool
}

// run returns how to undo the release. Only a failure or a timeout gets commands: otherwise the release's state is unknown.
func (a aftermath) run(ctx context.Context, found *result.Result) rollback.Plan {
	hasFailed := found.ExitCode == result.Failure || found.ExitCode == result.Timeout
	isUndoable := hasFailed && a.config.Options.Snapshot == "" && !a.config.Judge.Goal().WantsAbsence
	commandRuns := a.command != nil && !a.command.hasExited(time.Now())
	if hasFailed && (commandRuns || a.config.Options.Rollback) {
		a.config.Observer.Failed(found)
	}
	if commandRuns && found.Error != "" {
		a.narrator.say("%s", found.Error)
	}
	if a.command != nil {
		a.endCommand(ctx, found)
	} else if !isUndoable {
		return rollback.Plan{}
	}
	state, isRead := a.lastLook(ctx, isUndoable)
	if !isRead {
		return rollback.Plan{Notes: []string{"The cluster could not be read again, so what is left of the release is not known."}}
	}
	plan := rollback.NewPlan(state, a.config.Tools)
	if !isUndoable {
		return plan.WithoutCommands()
	}
	return plan
}

func (a aftermath) endCommand(ctx context.Context, found *result.Result) {
	s := &stopper{
		command: a.command, releases: a.config.Releases, tools: a.config.Tools, view: a.view, say: a.narrator.say,
		escalation: stop.Escalation{Grace: a.config.Options.Grace}, failed: failedResources(a.board.trackers),
		listFrom: time.Now(), known: map[int32]bool{}, done: map[int32]stop.Action{}, said: map[string]bool{},
	}
	limits := a.board.limits
	if !limits.Deadline.IsZero() && a.board.latest.After(limits.Deadline) {
		limits.Deadline = a.board.latest
	}
	for {
		occasion, now := stop.Failure, time.Now()
		if ctx.Err() != nil {
			// At a terminal, the signal has reached the command too.
			occasion, a.command.interrupted = stop.Cancel, true
		} else if limits.Expired(now) {
			occasion = stop.Deadline
		}
		if s.step(occasion, now) {
			break
		}
		// A search of the processes is too costly to follow every event.
		for next := now.Add(tick / 2); time.Now().Before(next); {
			a.idle(context.WithoutCancel(ctx))
		}
	}
	if a.command.phase == confirming {
		a.command.phase = ended
	}
	isReported := slices.ContainsFunc(found.Resources, func(r result.Resource) bool { return r.Reason == result.CommandFailed })
	if a.command.err != nil && !a.command.interrupted && !isReported {
		a.narrator.record("%s failed with %v", a.command.Name, a.command.err)
	}
}

// lastLook reads the releases and the workloads. After a command, it lists them again.
func (a aftermath) lastLook(ctx context.Context, withWorkloads bool) (_ rollback.State, isRead bool) {
	began, since := time.Now(), time.Time{}
	if a.command != nil {
		since = began
	}
	for {
		a.view.Reset()
		state := a.read(withWorkloads)
		if listedSince([]*store.View{a.view}, since, time.Now()) {
			return state, true
		}
		limit := 2 * evidence.ReadLimit
		if ctx.Err() != nil {
			limit = longestRead
		}
		if time.Since(began) >= limit {
			return state, false
		}
		a.idle(context.WithoutCancel(ctx))
	}
}

func (a aftermath) read(withWorkloads bool) rollback.State {
	command := a.command.state()
	state := rollback.State{Start: command.Started, HasCommand: command.Exists}
	if !command.Exists {
		state.Start = a.config.Start.Add(a.config.Cluster.Skew())
	}
	for _, t := range a.board.trackers {
		if withWorkloads {
			a.addTarget(&state, t)
		}
	}
	for _, w := range state.Changed() {
		if w.Release.Name == "" || w.Reconciled {
			continue
		}
		a.config.Releases.Include(w.Release)
		if !command.Exists {
			a.config.Releases.Get(w.Release).ClaimIfDeployed(a.view, w)
		}
	}
	for _, release := range a.config.Releases.All() {
		now, isReadable := release.State(a.view, command)
		if !isReadable {
			state.UnreadableReleases = append(state.UnreadableReleases, now.ID)
		} else if release.IsIncluded || now.IsUnfinished() {
			state.Releases = append(state.Releases, now)
		}
	}
	return state
}

func (a aftermath) addTarget(state *rollback.State, t *tracker) {
	if cause := t.cause(); cause != nil && cause.Reason == result.Superseded {
		state.Superseded = true
	}
	switch kind := t.key.Kind; {
	case t.seen == nil || t.state.Outcome() == result.Skipped:
	case kind == object.ConfigMap || kind == object.Secret:
		state.Configs = append(state.Configs, rollback.Change{Key: t.key, At: t.seen.DataChanged})
	case kind == object.Job:
		state.Jobs = append(state.Jobs, rollback.Change{Key: t.key, At: t.seen.GetCreationTimestamp().Time})
	case rollback.HasRevisions(kind):
		live, _ := a.view.Get(t.key)
		if live == nil {
			return
		}
		w := rollback.ReadWorkload(a.view, live)
		w.Reconciled = w.Reconciled || !t.named() || a.config.Options.WaitForSync
		w.WasUnready = t.wasUnready
		if t.beforeCommand != nil && t.beforeCommand.GetUID() == live.GetUID() {
			w.Before = object.Template(t.beforeCommand)
		}
		if t.failed() {
			w.FailedWith = object.Template(t.seen)
		}
		state.Workloads = append(state.Workloads, w)
	}
}
