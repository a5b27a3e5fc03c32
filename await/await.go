// Package await waits until a Kubernetes release is up, stops as soon as it cannot come up, and names the cause.
// It is the engine of the kube-await command, for end-to-end tests and other Go programs. It only reads the cluster.
//
//	result, err := await.Wait(ctx, restConfig, await.Manifests("deploy/"), await.Namespace("shop"), await.Timeout(time.Minute))
//
// The error is nil only on success, and its text is the explanation: the resource, the reason, the manifest's line,
// and the last lines of the container's log. In a test, [github.com/kubeawait/kube-await/await/awaittest] turns
// that into the test's failure.
//
// Name what to wait for with [Manifests], [ManifestsFrom], [Objects], [Resources], [Selector] and [HelmRelease], in any
// combination. An option that is left out has the command's default. Calls may run in parallel. The types
// of the result, and the constants for reasons, are in [github.com/kubeawait/kube-await/await/result].
package await

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/client-go/rest"

	"github.com/kubeawait/kube-await/internal/engine"
	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/kube/client"
	"github.com/kubeawait/kube-await/internal/options"
	"github.com/kubeawait/kube-await/internal/redact"
	"github.com/kubeawait/kube-await/internal/report"
)

// version goes into the User-Agent of the requests.
const version = "library"

// Wait waits until every target has reached the goal, one of them cannot, the timeout passes, or ctx ends.
// It does not change config, which may be nil with [Snapshot].
//
// The result is never nil. The error is an [*Error] unless the result's ExitCode is [Success].
func Wait(ctx context.Context, config *rest.Config, opts ...Option) (*Result, error) {
	r := request{Request: engine.Request{
		Settings: options.Defaults(), Filter: &redact.Filter{}, Start: time.Now(),
		NewClient: func(env kube.Environment) (*client.Client, error) {
			if config == nil {
				return nil, errors.New("the rest.Config is nil. Give the one that your other clients use")
			}
			made, err := client.New(config, client.Options{Environment: env, Version: version})
			if err != nil {
				return nil, fmt.Errorf("the rest.Config cannot be used: %w. Give the one that your other clients use", err)
			}
			return made, nil
		},
	}, log: io.Discard}
	for _, option := range opts {
		if option != nil {
			option(&r)
		}
	}
	r.Stdin, r.Observer = strings.NewReader(strings.Join(r.streams, "\n---\n")), observer{report.NewLog(r.log, report.Plain, false), r.onProgress}
	if r.Mistake == nil {
		r.Mistake = options.Conflicts(r.Settings, len(r.Objects) > 0)
	}
	// client-go would log the server's words unfiltered.
	found, cause := engine.Run(logr.NewContext(ctx, logr.Discard()), r.Request)
	switch found.ExitCode {
	case Success:
		return found, nil
	case Cancelled:
		return found, &Error{Result: found, cause: ctx.Err()}
	default:
		return found, &Error{Result: found, cause: cause}
	}
}

// The errors that [errors.Is] finds in an [*Error], by its result's ExitCode.
var (
	ErrFailed   = errors.New("a resource cannot reach the goal")
	ErrBadInput = errors.New("an option, a manifest or a rule has a mistake")
	ErrTimedOut = errors.New("the deadline passed")
	ErrNoAccess = errors.New("the cluster cannot be read")
)

// Error is the error of a wait that did not succeed.
type Error struct {
	Result *Result

	cause error
}

// Error returns the explanation, which has several lines.
func (e *Error) Error() string { return Explain(e.Result) }

// Is reports whether target is the one of ErrFailed and its kin that stands for the result's ExitCode.
func (e *Error) Is(target error) bool {
	return target == map[ExitCode]error{Failure: ErrFailed, BadInput: ErrBadInput, TimedOut: ErrTimedOut, NoAccess: ErrNoAccess}[e.Result.ExitCode]
}

// Unwrap returns what kept the release from being judged, or nil: the context's error, a file's, or the API server's,
// on which the functions of k8s.io/apimachinery/pkg/api/errors work. Its text has not been filtered for secrets.
func (e *Error) Unwrap() error { return e.cause }

// observer is the log, and the callback of [OnProgress].
type observer struct {
	*report.Log
	onProgress func(Resource)
}

func (o observer) Changed(elapsed time.Duration, r Resource, tolerance string) {
	o.Log.Changed(elapsed, r, tolerance)
	if o.onProgress != nil {
		o.onProgress(r)
	}
}
