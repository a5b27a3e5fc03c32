package client

import (
	"context"
	"math"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/kubeawait/kube-await/internal/kube"
)

// maxRetryAfter bounds how long a server may ask a client to stay away.
const maxRetryAfter = 30 * time.Second

// timing holds every duration of the network code, so that tests can shorten them.
type timing struct {
	// firstContact is how long a server may take to give its first answer, and request how long any read may take.
	firstContact, request time.Duration
	// probe is how long one GET to an application may take, with its body.
	probe time.Duration
	// The server ends each watch after watchPeriod. One that is still open watchSlack later has gone silent.
	watchPeriod, watchSlack time.Duration
	// What may not be watched is read again after poll, and the refused verb is tried again after retryRefused.
	poll, retryRefused time.Duration
	// startup is how long a server that has just restarted may refuse everyone, while it loads its RBAC rules.
	startup time.Duration
	// firstRetry doubles with each failure, up to slowestRetry.
	firstRetry, slowestRetry time.Duration
}

func defaultTiming() timing {
	return timing{
		firstContact: 15 * time.Second, request: 30 * time.Second, probe: 10 * time.Second,
		watchPeriod: 25 * time.Second, watchSlack: 3 * time.Second,
		poll: kube.PollInterval, retryRefused: 30 * time.Second,
		startup:    10 * time.Second,
		firstRetry: 250 * time.Millisecond, slowestRetry: 3 * time.Second,
	}
}

// backoff spaces out retries. Its jitter keeps watches that broke together from all retrying together.
type backoff struct{ delays wait.Backoff }

func newBackoff(t timing) *backoff {
	return &backoff{wait.Backoff{Duration: t.firstRetry, Factor: 2, Jitter: 1.0 / 3, Steps: math.MaxInt32, Cap: t.slowestRetry}}
}

// next returns a longer delay each time, or the one that the server asked for.
func (b *backoff) next(cause error) time.Duration {
	delay := b.delays.Step()
	if seconds, asked := apierrors.SuggestsClientDelay(cause); asked {
		return max(delay, min(time.Duration(seconds)*time.Second, maxRetryAfter))
	}
	return delay
}

// sleep waits for the delay, or for a signal on wake. It reports whether ctx is still live.
func sleep(ctx context.Context, delay time.Duration, wake <-chan struct{}) bool {
	select {
	case <-time.After(delay):
	case <-wake:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
