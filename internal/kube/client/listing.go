package client

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/kubeawait/kube-await/internal/object"
)

// listing is the result of one read of all the objects.
type listing struct {
	objects []*object.Object
	version string
	started time.Time
	err     error
}

// withNewer applies the watch events that came after the list was made, so that it does not undo them.
// Where an aggregated API's versions have no order, the list stands, and the next watch repeats those events.
func (l listing) withNewer(events []event) listing {
	for _, e := range events {
		version := e.object.GetResourceVersion()
		if order, err := resourceversion.CompareResourceVersion(version, l.version); err != nil || order <= 0 {
			continue
		}
		l.version = version
		if e.kind == watch.Bookmark {
			continue
		}
		l.objects = slices.DeleteFunc(l.objects, func(listed *object.Object) bool {
			return listed.GetName() == e.object.GetName() && listed.GetNamespace() == e.object.GetNamespace()
		})
		if e.kind != watch.Deleted {
			l.objects = append(l.objects, e.object)
		}
	}
	return l
}
