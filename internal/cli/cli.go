// Package cli is the command: flags, inputs and variables go in, and a log, the reports and an exit code come out.
// The wait itself is the public package's.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/klog/v2"

	"github.com/kubeawait/kube-await/await"
	"github.com/kubeawait/kube-await/internal/cluster"
	"github.com/kubeawait/kube-await/internal/gate"
	"github.com/kubeawait/kube-await/internal/options"
	"github.com/kubeawait/kube-await/internal/result"
)

// Process is all that a run takes from outside.
type Process struct {
	genericiooptions.IOStreams
	Args []string
	// Environ holds the variables, as NAME=value.
	Environ []string
	Version string
}

// Run is the whole program. It returns the exit code.
func Run(ctx context.Context, p Process) int {
	// client-go would print the server's words unfiltered.
	klog.SetLogger(logr.Discard())
	start := time.Now()
	o, mistakes := options.Parse(p.Args, p.input, p.getenv)
	switch {
	case o.Help:
		_, _ = io.WriteString(p.Out, options.Help(widthOf(p)))
		return 0
	case o.Version:
		_, _ = fmt.Fprintln(p.Out, "kube-await", p.Version)
		return 0
	case o.Completion != "":
		_, _ = io.WriteString(p.Out, options.CompletionScript(o.Completion))
		return 0
	}
	out := newOutput(p, o)
	hideCredentials(o, p.input, out)
	inAction := inContainerAction(p.getenv)
	if inAction {
		translateHostPaths(o, p.getenv)
		mistakes = errors.Join(mistakes, checkReportsOutlive(out.files))
	}
	deploy := &deployment{options: o, process: p, out: out}
	defer deploy.streams.Close()
	// The result holds all that the error does.
	found, _ := await.Wait(ctx, nil, func(r *gate.Request) {
		if mistakes == nil {
			mistakes = deploy.prepare(r)
		}
		r.Options, r.Mistakes, r.Stdin, r.Start = o, []error{mistakes}, p.In, start
		r.Filter, r.Observer = out.filter, out.log
		if o.Quiet {
			r.Observer = silentLog()
		}
		r.NewClient = func(env cluster.Environment) (*cluster.Client, error) {
			env.Getenv, env.InAction = p.getenv, inAction
			return cluster.NewClient(o.Connection, env, p.Version)
		}
	})
	if o.Quiet && found.ExitCode == result.Success {
		out.log = silentLog()
	}
	if o.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, start.Add(o.Timeout))
		defer cancel()
	}
	return int(out.publish(ctx, found))
}

// hideCredentials keeps the options' credentials out of this log, and an action's inputs out of later steps' logs too.
// A mask spells out what it hides, so it is printed only for an input: then the runner, and no file, gets the output.
func hideCredentials(o *options.Options, input func(name string) string, out *output) {
	// longestPath distinguishes a certificate's path from its text.
	const longestPath = 300
	out.filter.HideAlways(append(cluster.CredentialsIn(o.Connection.Kubeconfig), o.Connection.Token, o.Connection.Password)...)
	if out.action == nil {
		return
	}
	masked := append(cluster.CredentialsIn(input("kubeconfig")), input("token"), input("server"))
	if authority := input("certificate-authority"); len(authority) > longestPath {
		masked = append(masked, authority)
	}
	for _, secret := range masked {
		out.action.Mask(secret)
	}
}
