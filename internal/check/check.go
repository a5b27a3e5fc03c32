// Package check holds what is asked of a release once it is up. A check is a type with the interface Check, and a line in All.
package check

import (
	"context"

	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/redact"
	"github.com/kubeawait/kube-await/internal/status"
	"github.com/kubeawait/kube-await/internal/target"
)

// Check is one such question. The loop's goroutine calls its methods, which must not block.
type Check interface {
	// Source gives the rows that the check has of its own in the result, if it has any.
	target.Source
	// Amend returns the verdict on a live object with what the check has found. To hold the object back, it makes the
	// verdict pending.
	Amend(subject Subject, found status.Verdict) status.Verdict
}

// Subject is the object that a verdict is about.
type Subject struct {
	Live *object.Object
	// Cluster has the object judged again when something that is read through it changes, and Changed does so at once.
	// Changed may be called from any goroutine.
	Cluster object.Reader
	Changed func()
}

// Environment is what a check may use of the run.
type Environment struct {
	Settings *config.Settings
	Cluster  Cluster
	Filter   *redact.Filter
	// Go does work beside the loop. Its context ends with the run, which waits for it.
	Go func(work func(ctx context.Context))
}

// Cluster sends the requests of checks.
type Cluster interface {
	ProxyGet(ctx context.Context, namespace, service, scheme, port, path string) (kube.ProbeAnswer, error)
	GetURL(ctx context.Context, url string) (kube.ProbeAnswer, error)
}

// All returns the checks of one run.
func All(env Environment) []Check { return []Check{&probes{probes: env.Settings.Probes}} }
