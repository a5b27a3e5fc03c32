// Package gate runs one wait from its options: it reads the input, reaches the cluster, and starts the loop.
// The command and the public package differ only in how they fill in a Request.
package gate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubeawait/kube-await/internal/cluster"
	"github.com/kubeawait/kube-await/internal/command/rollback"
	"github.com/kubeawait/kube-await/internal/helm"
	"github.com/kubeawait/kube-await/internal/options"
	"github.com/kubeawait/kube-await/internal/result"
	"github.com/kubeawait/kube-await/internal/scrub"
	"github.com/kubeawait/kube-await/internal/verdict"
	"github.com/kubeawait/kube-await/internal/wait"
)

// leastToStart is what reading the input and reaching the cluster get, however short the timeout.
const leastToStart = 2 * time.Second

// Request is all that a wait takes from its caller.
type Request struct {
	Options *options.Options
	// Mistakes are those that were found in the options. Any ends the run at once.
	Mistakes []error
	// Objects are manifests that a Go program holds. Schemes know the kinds of those that do not name theirs.
	Objects []runtime.Object
	Schemes []*runtime.Scheme
	// Stdin is what `-` stands for.
	Stdin io.Reader

	// Command is nil unless a deploy command is to run.
	Command *wait.Command
	// CopyOf returns where a manifest that the command needs too is to be copied as it is read. It may be nil.
	CopyOf func(path string) io.Writer
	// Tools are what the rollback commands are spelled for, and NewRollback runs them for the option rollback.
	Tools       rollback.Tools
	NewRollback func([]rollback.Command) wait.Process
	// Warnings are those that were found in the options.
	Warnings []result.Warning

	// NewClient prepares the client. It is called once the input has been read, and not for a snapshot.
	NewClient func(cluster.Environment) (*cluster.Client, error)

	Filter   *scrub.Filter
	Observer result.Observer
	// Start is when the deadline began to run.
	Start time.Time
}

// Run waits, and returns what it found.
func Run(ctx context.Context, r Request) *result.Result {
	if err := errors.Join(r.Mistakes...); err != nil {
		return stopped(ctx, r, result.BadInput, err)
	}
	starting, cancel := startingContext(ctx, r)
	defer cancel()
	note := noteTo(r.Observer, r.Filter)
	config := wait.Config{
		Options: r.Options, Judge: verdict.New(r.Options), Filter: r.Filter, Observer: r.Observer, Start: r.Start,
		Command: r.Command, Releases: helm.NewReleases(r.Options.HelmDriver), Tools: r.Tools, Warnings: r.Warnings,
	}
	for _, warning := range r.Warnings {
		note("Warning: " + warning.Message)
	}
	in, err := readInputWithin(starting, r, helm.Config{Judge: config.Judge, Releases: config.Releases, Filter: r.Filter, Note: note})
	if err != nil {
		return stopped(ctx, r, result.BadInput, err)
	}
	config.Rules, config.Sources = in.rules, in.sources
	if in.dump != nil {
		note("Judging the snapshot " + r.Options.Snapshot)
		config.Cluster, config.Namespace = in.dump.cluster, in.dump.namespace
		config.Kinds, err = config.Cluster.Discover(ctx)
	} else {
		var client *cluster.Client
		if client, err = r.NewClient(cluster.Environment{Hide: r.Filter.HideAlways, Note: note}); err != nil {
			return stopped(ctx, r, result.NoAccess, err)
		}
		defer func() {
			cancel()
			client.Close()
		}()
		config.Cluster, config.Namespace = client, cmp.Or(r.Options.Namespace, client.Namespace)
		config.ClusterName = client.Describe().String()
		r.Filter.Keep(config.Namespace)
		note(whereabouts(client, config.Namespace, r.Options.AllNamespaces))
		config.Kinds, err = client.Connect(starting)
	}
	if err != nil {
		return stopped(ctx, r, result.NoAccess, err)
	}
	for _, text := range in.notes {
		note(text)
	}
	found, plan := wait.Run(ctx, config)
	found.Rollback = describeRollback(plan, r.Filter)
	if r.Options.Rollback && len(plan.Commands) > 0 && ctx.Err() == nil {
		found.Rollback = rollBack(ctx, r, config, plan)
	}
	return found
}

func startingContext(ctx context.Context, r Request) (context.Context, context.CancelFunc) {
	if r.Options.Timeout == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithDeadline(ctx, r.Start.Add(max(r.Options.Timeout, leastToStart)))
}

func whereabouts(client *cluster.Client, namespace string, allNamespaces bool) string {
	scope := "namespace " + namespace
	if allNamespaces {
		scope = "all namespaces"
	}
	if client.Describe().Context == "" {
		return fmt.Sprintf("Server %s, %s", client.Server, scope)
	}
	return fmt.Sprintf("Context %s, server %s, %s", client.Context, client.Server, scope)
}

func noteTo(observer result.Observer, filter *scrub.Filter) func(string) {
	const longest = 1000
	return func(text string) {
		observer.Note(filter.Line(text, longest))
		observer.Flush()
	}
}

// stopped is the result of a run that never got to wait.
func stopped(ctx context.Context, r Request, code result.ExitCode, err error) *result.Result {
	const longest = 20_000
	found := &result.Result{ExitCode: result.Cancelled, Goal: scrub.Name(r.Options.Goal.String()), Elapsed: time.Since(r.Start)}
	if ctx.Err() == nil {
		found.ExitCode, found.Error, found.ErrorAt = code, scrub.Cut(r.Filter.Text(err.Error()), longest), result.LocationOf(err)
	}
	return found
}
