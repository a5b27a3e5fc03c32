// Command kube-await waits until a Kubernetes release is up, stops as soon as it cannot come up, and names the cause.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/kubeawait/kube-await/internal/cli"
)

// version is set by the release build.
var version string

func main() {
	if build, ok := debug.ReadBuildInfo(); ok && version == "" {
		version = build.Main.Version
	}
	if os.Getenv("GOGC") == "" {
		cli.PaceCollections()
	}
	// The reports must be written even if the log's reader has gone away.
	// Ignoring the signal would do too, but the deploy command would inherit that.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	cancels := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if isUnderNohup := signal.Ignored(syscall.SIGHUP); !isUnderNohup {
		cancels = append(cancels, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), cancels...)
	code := cli.Run(ctx, cli.Process{
		IOStreams: genericiooptions.IOStreams{In: os.Stdin, Out: os.Stdout, ErrOut: os.Stderr},
		Args:      os.Args[1:], Environ: os.Environ(), Version: version,
	})
	stop()
	os.Exit(code)
}
