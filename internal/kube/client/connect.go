package client

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/kubeawait/kube-await/internal/kube"
)

// connect tries discovery until the server answers, an error is permanent, or the time for first contact is up.
func connect(ctx context.Context, server *apiServer, discovery *discoverer, docker *localClusterFinder) (*kube.Kinds, error) {
	var cause, dockerErr error
	deadline := time.Now().Add(server.timing.firstContact)
	for retries := newBackoff(server.timing); time.Now().Before(deadline); {
		limited, cancel := context.WithDeadline(ctx, deadline)
		kinds, err := discovery.discoverQuickly(limited)
		// An attempt that was cut short says less than the one before it.
		if cause == nil || limited.Err() == nil {
			cause = err
		}
		cancel()
		if err == nil {
			return kinds, nil
		}
		// A login may be slow, and only ctx ends it. The plugin runs on, and the next attempt gets its answer.
		if errors.Is(err, errPluginSilent) && ctx.Err() == nil {
			cause, deadline = nil, time.Now().Add(server.timing.firstContact)
			continue
		}
		if docker != nil && dockerErr == nil && docker.mayHelp(err) {
			if dockerErr = docker.join(ctx); dockerErr == nil {
				continue
			}
		}
		// In an action's container, nothing will ever listen on loopback.
		unreachable := dockerErr != nil && docker.env.InAction
		if unreachable || isPermanent(err) || !sleep(ctx, retries.next(err), nil) {
			break
		}
	}
	if dockerErr != nil {
		return nil, fmt.Errorf("%w, and %w.\n%s", server.explain(cause), dockerErr, loopbackWaysOut)
	}
	return nil, server.explain(cause)
}
