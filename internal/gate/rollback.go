package gate

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/internal/command/rollback"
	"github.com/kubeawait/kube-await/internal/helm"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/options"
	"github.com/kubeawait/kube-await/internal/result"
	"github.com/kubeawait/kube-await/internal/scrub"
	"github.com/kubeawait/kube-await/internal/target"
	"github.com/kubeawait/kube-await/internal/verdict"
	"github.com/kubeawait/kube-await/internal/wait"
)

// describeRollback spells a plan out for the reports.
func describeRollback(plan rollback.Plan, filter *scrub.Filter) result.Rollback {
	const longest = 1000
	var described result.Rollback
	for _, command := range plan.Commands {
		described.Commands = append(described.Commands, scrub.Name(command.String()))
	}
	for _, note := range plan.WithoutCommands().Notes {
		described.Notes = append(described.Notes, filter.Line(note, longest))
	}
	for _, caveat := range plan.Caveats {
		described.Caveats = append(described.Caveats, filter.Line(caveat, longest))
	}
	return described
}

// rollBack runs a plan's commands as the deploy command of a second wait, whose targets are what they restore.
func rollBack(ctx context.Context, r Request, first wait.Config, plan rollback.Plan) result.Rollback {
	process := r.NewRollback(plan.Commands)
	config := configOfRollback(first, plan.Commands)
	planned := describeRollback(plan, r.Filter).Commands
	r.Observer.Note("\nRolling back:\n  " + strings.Join(planned, "\n  "))
	config.Command = &wait.Command{Name: "the rollback", Process: process}
	found, left := wait.Run(ctx, config)

	remaining := rollback.Plan{Notes: append(plan.Notes, left.Notes...), Caveats: plan.Caveats}
	var ran []string
	for i, command := range plan.Commands {
		if process.Succeeded(i) {
			ran = append(ran, planned[i])
			continue
		}
		command.Why = ""
		remaining.Commands = append(remaining.Commands, command)
	}
	described := describeRollback(remaining, r.Filter)
	described.Ran, described.Outcome = ran, found.ExitCode.Outcome()
	if failed := found.In(result.Failed); len(failed) > 0 {
		described.Error = fmt.Sprintf("%s: %s. %s", failed[0], failed[0].Reason, failed[0].Message)
	} else if found.ExitCode != result.Success {
		described.Error = cmp.Or(found.Error, "It was cancelled.")
	}
	return described
}

// configOfRollback asks only that the old version is ready, within a timeout of its own.
func configOfRollback(first wait.Config, commands []rollback.Command) wait.Config {
	given, o := first.Options, options.Defaults()
	o.Timeout, o.Grace, o.Tolerate, o.Exclude, o.LogLines = given.Timeout, given.Grace, given.Tolerate, given.Exclude, given.LogLines
	o.Strategy, o.WaitForJobs, o.FollowChildren = given.Strategy, given.WaitForJobs, given.FollowChildren
	if o.Strategy == options.HookOnly {
		o.Strategy = options.Watcher
	}
	config := first
	config.Options, config.Judge, config.Start = o, verdict.New(o), time.Now()
	config.Releases, config.Sources, config.Warnings = helm.NewReleases(given.HelmDriver), nil, nil
	releases := helm.Config{
		Judge: config.Judge, Releases: config.Releases, Selector: labels.Everything(), Filter: config.Filter, Note: noteTo(config.Observer, config.Filter),
	}
	config.Observer = progressOnly{config.Observer}
	for _, command := range commands {
		var source target.Source = target.Fixed{{Key: command.Restores, Type: command.Restores.Kind.WithVersion("")}}
		if key := command.Restores; key.Kind == object.HelmRelease {
			source = helm.NewSource(releases, types.NamespacedName{Namespace: key.Namespace, Name: key.Name})
		}
		config.Sources = append(config.Sources, source)
	}
	return config
}

// progressOnly keeps the failure of a rollback from being printed as the release's.
type progressOnly struct{ result.Observer }

func (progressOnly) Failed(*result.Result) {}
