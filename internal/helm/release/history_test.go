package release

import (
	"context"
	"testing"
	"time"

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
		"the command runs Helm":       {holding(pending), target.Seen, target.Seen},
		"the command was in one step": {holding(finished), target.Foreign, target.Foreign},
		"unseen, and still pending":   {holding(pending), target.Unseen, target.Foreign},
		"unseen, and finished":        {holding(finished), target.Unseen, target.Possible},
		"unseen, and gone again":      {holding(), target.Unseen, target.Possible},
	} {
		t.Run(name, func(t *testing.T) {
			kinds, _ := c.actual.Discover(t.Context())
			store := cache.New(t.Context(), lateWatches{c.actual, holding(pending)}, kinds, false)
			defer store.Close()
			view, release := cache.NewView(store, func() {}), NewReleases("").Get(types.NamespacedName{Namespace: "live", Name: "shop"})
			look := c.firstLook
			command := target.Command{Authorship: func(types.NamespacedName, time.Time) target.Authorship { return look }}
			got, isKnown := release.authorOf(view, revision{pending}, command)
			// A Helm that the command starts later has not made this revision.
			for look = target.Seen; !isKnown; got, isKnown = release.authorOf(view, revision{pending}, command) {
				store.Apply(<-store.Updates())
			}
			if later, _ := release.authorOf(view, revision{finished}, command); got != c.want || later != c.want {
				t.Errorf("got %d, and later %d, want %d", got, later, c.want)
			}
		})
	}
}
