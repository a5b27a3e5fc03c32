package release

import (
	"context"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/kube/cache"
	"github.com/kubeawait/kube-await/internal/kube/snapshot"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/target"
)

// lateWatches is a cluster whose watches show an earlier state than a single request gets.
type lateWatches struct {
	*snapshot.Snapshot
	watched *snapshot.Snapshot
}

func (c lateWatches) Follow(ctx context.Context, q kube.Query, poll bool, refresh <-chan struct{}, emit func(kube.Change)) {
	if q.Once {
		c.Snapshot.Follow(ctx, q, poll, refresh, emit)
	} else {
		c.watched.Follow(ctx, q, poll, refresh, emit)
	}
}

func TestWhoMadeARevisionThatTheWatchShowsAsPending(t *testing.T) {
	pending, finished := record(t, 2, "pending-upgrade", ""), record(t, 2, "deployed", "")
	holding := func(records ...*object.Object) *snapshot.Snapshot {
		return snapshot.New(records, []schema.GroupVersionKind{object.Secret.WithVersion("v1")})
	}
	for name, c := range map[string]struct {
		actual          *snapshot.Snapshot
		firstLook, want target.Authorship
	}{
		"the command runs Helm":         {holding(pending), target.Seen, target.Seen},
		"no Helm, and it is pending":    {holding(pending), target.Foreign, target.Foreign},
		"no Helm, and it has finished":  {holding(finished), target.Foreign, target.Possible},
		"no Helm, and it is gone again": {holding(), target.Foreign, target.Possible},
	} {
		t.Run(name, func(t *testing.T) {
			kinds, _ := c.actual.Discover(t.Context())
			store := cache.New(t.Context(), lateWatches{c.actual, holding(pending)}, kinds, false)
			defer store.Close()
			view, authors := cache.NewView(store, func() {}), newAuthors(storage{namespace: "live", release: "shop"})
			look := c.firstLook
			command := target.Command{Authorship: func(types.NamespacedName) target.Authorship { return look }}
			got, isKnown := authors.decide(view, revision{pending}, command)
			// A Helm that the command starts later has not made this revision.
			for look = target.Seen; !isKnown; got, isKnown = authors.decide(view, revision{pending}, command) {
				store.Apply(<-store.Updates())
			}
			if later, _ := authors.decide(view, revision{finished}, command); got != c.want || later != c.want {
				t.Errorf("got %d, and later %d, want %d", got, later, c.want)
			}
		})
	}
}
