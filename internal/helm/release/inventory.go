package release

import (
	"cmp"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/kube/cache"
	"github.com/kubeawait/kube-await/internal/manifest"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/redact"
)

// Inventory lists the objects of releases that an operator has installed, such as Flux.
type Inventory struct {
	filter *redact.Filter
	// read holds the objects of each record that has been decoded, by the record's UID.
	read map[types.UID][]object.Key
}

// NewInventory returns an inventory that gives the values of the releases' Secrets to a filter.
func NewInventory(filter *redact.Filter) *Inventory {
	return &Inventory{filter: filter, read: map[types.UID][]object.Key{}}
}

// Objects returns those of a release's newest revision, without its hooks. It returns none for a record that cannot be
// read, since its operator's labels lead to the workloads too.
func (i *Inventory) Objects(view *cache.View, namespace, name string) (keys []object.Key) {
	records := storage{namespace: namespace, release: name}
	history, _, _ := records.history(view)
	if len(history) == 0 {
		return nil
	}
	newest := history[len(history)-1]
	if known, isRead := i.read[newest.GetUID()]; isRead {
		return known
	}
	record := records.whole(view, newest)
	if record == nil {
		return nil
	}
	var reader manifest.Reader
	if decoded, err := decode(record); err == nil {
		// The objects before a mistake are still worth following.
		_, _ = reader.ReadRendered(name, decoded.Manifest)
		for _, each := range reader.Objects {
			keys = append(keys, object.Key{Kind: kube.Current(each.Type.GroupKind()), Namespace: cmp.Or(each.Namespace, decoded.Namespace, namespace), Name: each.Name})
		}
	}
	reader.Protect(i.filter)
	i.read[newest.GetUID()] = keys
	return keys
}
