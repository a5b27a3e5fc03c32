package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/exit"
	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/kube/cache"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status"
	"github.com/kubeawait/kube-await/internal/status/fault"
	"github.com/kubeawait/kube-await/internal/status/rules"
	"github.com/kubeawait/kube-await/internal/target"
)

var notReadYet = status.Verdict{Message: "not read yet"}

// evaluator gathers what a verdict on a target needs, and gets that verdict. It keeps nothing from one to the next.
type evaluator struct {
	judge   *status.Judge
	rules   *rules.Set
	targets *target.Set
	skew    func() time.Duration
	// start is when the run began, by this machine's clock, and command how far its deploy command has come.
	start   time.Time
	command target.Command
	// snapshot says that the objects come from a dump, which seldom has all of a resource's children.
	snapshot bool
}

// commandIsApplying holds from the start of a run with a deploy command until that has succeeded.
func (e evaluator) commandIsApplying() bool { return e.command.Exists && !e.command.Succeeded }

// evaluate returns a target's next observation. An error ends the run.
func (e evaluator) evaluate(ctx context.Context, t *target.Target, view *cache.View, release status.Release, previous observation, now time.Time) (observation, error) {
	view.Reset()
	next := previous
	next.overrides, next.recheck = cmp.Or(t.Overrides, previous.overrides), time.Time{}
	var err error
	switch {
	case t.Judge != nil:
		if next.verdict = t.Judge(view, release); view.Reads().Unread {
			next.verdict = notReadYet
		}
		if e.commandIsApplying() {
			// The command may yet create what a selection lacks.
			next.verdict.Faults = slices.DeleteFunc(next.verdict.Faults, func(f fault.Fault) bool { return f.Reason == result.NotFound || f.Reason == result.UnknownKind })
		}
	case next.overrides != nil && next.overrides.Exempt != "":
		next.verdict = status.Skip(next.overrides.Exempt)
		next.verdict.Final = !next.provisional
	case t.Resource == nil && t.Child != nil && (e.snapshot || t.Child.Optional):
		next.verdict = status.Verdict{State: status.Skipped, Message: "its kind is unknown"}
	case t.Resource == nil:
		next.verdict = target.JudgeUnknownKind(e.judge, view, t.Key.Kind, t.KindName)
		if isApplying := !t.ApplyingSince.IsZero() || e.commandIsApplying(); isApplying {
			// The release may bring the kind.
			next.verdict.Faults = nil
		}
		if isHook := object.Text(t.Manifest, "metadata", "annotations", object.HookAnnotation) != ""; isHook {
			next.verdict = status.Verdict{State: status.Skipped, Message: "a Helm hook of a kind that the cluster lacks"}
		}
	default:
		next, err = e.evaluateObject(ctx, t, view, release, next, now)
	}
	if next.verdict.Recheck > 0 {
		next.recheck = now.Add(next.verdict.Recheck)
	}
	return next, cmp.Or(err, exit.Stop(exit.CodeOf(next.verdict.Err, result.BadInput), next.verdict.Err))
}

func (e evaluator) evaluateObject(ctx context.Context, t *target.Target, view *cache.View, release status.Release, next observation, now time.Time) (observation, error) {
	next.verdict = notReadYet
	applying, err := e.rulesFor(t, next.overrides)
	if err != nil {
		return next, err
	}
	found := view.Find(e.queryFor(t, applying))
	if found.State == object.Unread {
		return next, nil
	}
	if found.State == object.Denied {
		return e.unreadable(t, next, applying, found.Err)
	}
	next.seen = cmp.Or(found.One(), found.Last, next.seen)
	if next.seen != nil && next.appeared.IsZero() {
		next.appeared = now
	}
	if next.seen != nil && next.overrides == nil {
		// An object with no manifest has its annotations only in the cluster, and they change what must be read.
		next.provisional = e.commandIsApplying()
		next.overrides, err = target.ReadOverrides(e.judge, t.Key.Kind, next.seen.GetAnnotations(), func(object.Path) result.Location { return result.Location{File: t.Key.String()} })
		if err != nil {
			next.verdict = status.Verdict{Message: "its annotations have a mistake"}
			return next, exit.Stop(result.BadInput, err)
		}
		return e.evaluate(ctx, t, view, release, next, now)
	}
	in := status.Input{
		Key: t.Key, Live: found.One(), Manifest: t.Manifest, Rules: applying, HasStatus: t.Resource.HasStatusSubresource,
		Autoscaled: e.targets.Autoscaled(t.Key), Hook: t.Hook, ApplyingSince: t.ApplyingSince, Before: t.Before, Child: t.Child,
		Cluster: view, Release: release, RuleSet: e.rules, Now: now.Add(e.skew()), History: next.history,
	}
	if in.ApplyingSince.IsZero() && e.commandIsApplying() {
		in.ApplyingSince = e.start.Add(e.skew())
		// Timestamps have whole seconds. What dates from the run's first is the command's, unless its target was there before.
		if cameWithCommand := !e.command.Started.IsZero() && next.beforeCommand == nil; cameWithCommand {
			in.ApplyingSince = in.ApplyingSince.Add(-time.Second)
		}
	}
	if t.Manifest != nil {
		in.Data = t.Lines.Data
	}
	if in.Live == nil {
		in.Last = next.seen
	}
	next.verdict, next.history = e.judge.Object(ctx, in)
	// Reading the events now has them at hand if the wait ends here.
	mayNeedEvents := len(next.verdict.Faults) > 0 || !object.IsBuiltIn(t.Key.Kind)
	if in.Live != nil && next.verdict.State == status.Pending && mayNeedEvents && !view.Reads().Unread {
		view.Events(in.Live)
	}
	return next, nil
}

func (e evaluator) queryFor(t *target.Target, applying []*rules.Rule) kube.Query {
	return kube.Query{Resource: *t.Resource, Namespace: t.Key.Namespace, Name: t.Key.Name, Labels: t.Labels, Whole: e.judge.NeedsWhole(t.Key.Kind, t.Manifest, applying)}
}

// announce tells the store what a new target is going to read.
func (e evaluator) announce(t *target.Target, objects *cache.Store, kinds *kube.Kinds) {
	if exempt := t.Overrides != nil && t.Overrides.Exempt != ""; t.Resource == nil || exempt {
		return
	}
	if t.Labels == "" {
		// A mistake in the rule is reported when the target is evaluated.
		applying, _ := e.rulesFor(t, t.Overrides)
		objects.Expect(e.queryFor(t, applying))
	}
	if namespaces, served := kinds.Find(object.Namespace.WithVersion("")); served && t.Key.Namespace != "" && e.judge.ReadsNamespace() {
		objects.Expect(kube.Query{Resource: namespaces, Name: t.Key.Namespace, Once: true})
	}
	others, selector := e.judge.AlsoReads(t.Key, t.Manifest)
	for _, kind := range others {
		if resource, served := kinds.Find(kind.WithVersion("")); served {
			objects.Expect(kube.Query{Resource: resource, Namespace: t.Key.Namespace, Labels: selector})
		}
	}
}

func (e evaluator) rulesFor(t *target.Target, own *target.Overrides) (applying []*rules.Rule, _ error) {
	if own != nil && own.Rule != nil {
		applying = append(applying, own.Rule)
	}
	ofKind, err := e.rules.For(t.Resource.Type)
	if e.judge.Uses(ofKind) {
		applying = append(applying, ofKind)
	}
	return applying, exit.Stop(result.BadInput, err)
}

// unreadable skips a child, and an object that has nothing to show but that it exists. Any other ends the run.
func (e evaluator) unreadable(t *target.Target, next observation, applying []*rules.Rule, cause error) (observation, error) {
	refusal, refused := errors.AsType[*kube.ForbiddenError](cause)
	if !refused {
		return next, nil
	}
	if t.Child != nil {
		next.verdict, next.unchecked = status.Skip(fmt.Sprintf("not checked: %v", refusal)), refusal
		return next, nil
	}
	if e.judge.ExistenceIsEnough(t.Key.Kind, t.Resource.HasStatusSubresource, applying) {
		next.verdict, next.unchecked = status.Skip(fmt.Sprintf("not checked: it has no status to wait for, and %v", refusal)), refusal
		return next, nil
	}
	remedy := fmt.Sprintf("Grant get, list and watch on %s, or leave them out with exclude.", refusal.Query.Resource)
	next.verdict = status.Verdict{Message: "it cannot be read", Faults: []fault.Fault{fault.New(result.Unreadable, refusal.Error(), remedy)}}
	return next, exit.Stop(result.NoAccess, fmt.Errorf("%w. %s", refusal, remedy))
}
