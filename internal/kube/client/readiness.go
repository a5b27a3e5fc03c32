package client

import (
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

// serverState is what a server says of its own start.
type serverState int

const (
	// notReady: it is still loading its RBAC rules and CRDs, or is unwell.
	notReady serverState = iota
	// serverReady: /readyz passes, which it does only once those are loaded.
	serverReady
	// readyzHidden: this account cannot read /readyz. Kubernetes lets everyone read it, but a proxy may not.
	readyzHidden
	// refusesAll: even discovery is refused, as in the first moments of a start.
	refusesAll
)

// readiness tells a server that has only just started, whose answers cannot be trusted yet, from one that is ready.
type readiness struct {
	server *apiServer

	// turn guards the last answer, which watches that are refused together share.
	turn       chan struct{}
	last       serverState
	answeredAt time.Time
}

func newReadiness(server *apiServer) *readiness {
	return &readiness{server: server, turn: make(chan struct{}, 1)}
}

// readyz returns notReady, serverReady or readyzHidden.
func (r *readiness) readyz(ctx context.Context) serverState {
	body, err := r.get(ctx, "/readyz")
	switch {
	case err == nil && string(body) == "ok":
		return serverReady
	case err == nil, isRefusal(err), apierrors.IsUnauthorized(err), apierrors.IsNotFound(err):
		return readyzHidden
	default:
		return notReady
	}
}

// confirmRefusal runs a request, and repeats it for as long as a 403 may only mean that the server is starting.
// From a ready server, a 403 is final after two more round trips.
func (r *readiness) confirmRefusal(ctx context.Context, request func() error) error {
	err := request()
	t := r.server.timing
	for refusedAt, retries := time.Now(), newBackoff(t); apierrors.IsForbidden(err); {
		state := r.sharedState(ctx)
		// The server may have become ready since it refused, so even then the request is repeated once.
		final := state == serverReady || state == readyzHidden
		patience := t.startup
		if state == refusesAll {
			patience /= 2
		}
		if !final && (time.Since(refusedAt) > patience || !sleep(ctx, retries.next(nil), nil)) {
			return err
		}
		again := request()
		if again != nil && ctx.Err() != nil {
			return err
		}
		if err = again; final {
			break
		}
	}
	return err
}

func (r *readiness) sharedState(ctx context.Context) serverState {
	asked := time.Now()
	select {
	case r.turn <- struct{}{}:
		defer func() { <-r.turn }()
	case <-ctx.Done():
		return notReady
	}
	if !r.answeredAt.After(asked) {
		r.last = r.state(ctx)
		r.answeredAt = time.Now()
	}
	return r.last
}

func (r *readiness) state(ctx context.Context) serverState {
	if state := r.readyz(ctx); state != readyzHidden {
		return state
	}
	if _, err := r.get(ctx, "/api"); err != nil {
		return refusesAll
	}
	// The rule that allows both paths may have been loaded between the two requests.
	return r.readyz(ctx)
}

func (r *readiness) get(ctx context.Context, path string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, r.server.timing.request)
	defer cancel()
	return r.server.rest.Get().AbsPath(path).MaxRetries(0).DoRaw(ctx)
}
