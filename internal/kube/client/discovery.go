package client

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"

	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/object"
)

// discoverer asks which kinds a server has.
type discoverer struct {
	server    *apiServer
	readiness *readiness

	mu sync.Mutex
	// last is the last answer, which the server has given since unchangedSince.
	last           []schema.GroupVersionKind
	unchangedSince time.Time
}

// discover also finds out whether the answer is complete. A server that has only just started answers discovery
// before it has loaded its CRDs.
func (d *discoverer) discover(ctx context.Context) (*kube.Kinds, error) {
	before := d.readiness.readyz(ctx)
	kinds, err := d.discoverQuickly(ctx)
	if err != nil {
		return nil, err
	}
	switch {
	case before == notReady, d.readiness.readyz(ctx) != before:
		// It was starting, or has restarted meanwhile.
	case before == serverReady:
		kinds.Provisional = false
	default:
		// With /readyz out of reach, trust an answer that has stayed the same for longer than a start takes.
		kinds.Provisional = d.unchangedFor(kinds) <= d.server.timing.startup
	}
	return kinds, nil
}

// discoverQuickly takes one round trip, and its answer is provisional.
func (d *discoverer) discoverQuickly(ctx context.Context) (kinds *kube.Kinds, err error) {
	err = d.readiness.confirmRefusal(ctx, func() error {
		kinds, err = downloadKinds(ctx, d.server)
		return err
	})
	if err != nil {
		return nil, err
	}
	kinds.Provisional = true
	return kinds, nil
}

// unchangedFor records an answer, and returns for how long the server has given it.
func (d *discoverer) unchangedFor(kinds *kube.Kinds) time.Duration {
	d.mu.Lock()
	defer d.mu.Unlock()
	if all := kinds.All(); !slices.Equal(all, d.last) {
		d.last, d.unchangedSince = all, time.Now()
	}
	return time.Since(d.unchangedSince)
}

// downloadKinds reads discovery. An aggregated API that is down leaves out only its own kinds.
func downloadKinds(ctx context.Context, server *apiServer) (*kube.Kinds, error) {
	ctx, cancel := context.WithTimeout(ctx, server.timing.request)
	defer cancel()
	groups, lists, err := discovery.ServerGroupsAndResourcesWithContext(ctx, discovery.NewDiscoveryClient(server.rest))
	failed, isPartial := discovery.GroupDiscoveryFailedErrorGroups(err)
	if err != nil && !isPartial {
		return nil, err
	}
	var down, preferred []string
	for version := range failed {
		down = append(down, version.Group)
	}
	for _, group := range groups {
		for _, version := range append([]metav1.GroupVersionForDiscovery{group.PreferredVersion}, group.Versions...) {
			preferred = append(preferred, version.GroupVersion)
		}
	}
	slices.SortFunc(lists, func(a, b *metav1.APIResourceList) int {
		return slices.Index(preferred, a.GroupVersion) - slices.Index(preferred, b.GroupVersion)
	})
	kinds := kube.NewKinds(lists, down...)
	if _, found := kinds.Find(object.Pod.WithVersion("v1")); !found {
		return nil, cmp.Or(failed[corev1.SchemeGroupVersion], errors.New("it does not serve Kubernetes' core API"))
	}
	return kinds, nil
}
