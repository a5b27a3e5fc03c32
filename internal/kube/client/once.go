package client

import (
	"context"
	"time"

	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/object"
)

// followOnce reports a query's objects as they are now, and again on each refresh. It is for a check that a run can do
// without, so any error of the first read ends it as a refusal does. After a later one, what was read still stands.
func followOnce(ctx context.Context, r *reader, q kube.Query, refresh <-chan struct{}, emit func(kube.Change)) {
	listed := kube.Change{Type: kube.Listed}
	for first := true; ; first = false {
		listed.Since = time.Now()
		if objects, err := readOnce(ctx, r, q); err == nil {
			listed.Objects = objects
		} else if first {
			emit(kube.Change{Type: kube.Denied, Err: &kube.ForbiddenError{Verb: "get", Query: q}})
			return
		}
		emit(listed)
		select {
		case <-refresh:
		case <-ctx.Done():
			return
		}
	}
}

func readOnce(ctx context.Context, r *reader, q kube.Query) ([]*object.Object, error) {
	if q.Name != "" {
		return r.get(ctx, q)
	}
	objects, _, err := r.list(ctx, q)
	return objects, err
}
