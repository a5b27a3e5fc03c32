package cache

import (
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/object"
)

const (
	// few is how many narrow watches of one kind and namespace are cheaper than one of all its objects.
	few = 4
	// fewNamespaces is the same for the watches of one kind, against one of the whole cluster. It is high because a
	// shared cluster may hold far more than the release.
	fewNamespaces = 20
)

// demand knows what the targets read, and so which wide watches are worth opening.
type demand struct {
	// announced holds the queries whose watches have yet to be opened.
	announced []kube.Query
	// named holds the first queries of each namespace, so that an object which many targets read counts once.
	named sets.Set[kube.Query]
	// readers counts the announced queries, and narrowWatches the watches by name or labels, by the query of their namespace.
	readers, narrowWatches map[kube.Query]int
	// namespaces holds where a kind is read, by the query of that kind in all namespaces.
	namespaces map[kube.Query]sets.Set[string]
	// widespread says that some kind is read in more than a few namespaces.
	widespread bool
}

func newDemand() demand {
	return demand{named: sets.New[kube.Query](), readers: map[kube.Query]int{}, narrowWatches: map[kube.Query]int{}, namespaces: map[kube.Query]sets.Set[string]{}}
}

func (d *demand) announce(q kube.Query) {
	if isRepeated := q.Name != "" && d.named.Has(q); isRepeated {
		return
	}
	d.readers[namespaceWide(q)]++
	d.addNamespace(q)
	// The first few readers of a namespace are enough to open its watch.
	if d.readers[namespaceWide(q)] <= few+1 {
		d.announced = append(d.announced, q)
		d.named.Insert(q)
	}
}

func (d *demand) takeAnnounced() (announced []kube.Query) {
	announced, d.announced = d.announced, nil
	return announced
}

func (d *demand) addNarrowWatch(q kube.Query) { d.narrowWatches[namespaceWide(q)]++ }

func (d *demand) addNamespace(q kube.Query) {
	all := clusterWide(q)
	if d.namespaces[all] == nil {
		d.namespaces[all] = sets.New[string]()
	}
	d.widespread = d.namespaces[all].Insert(q.Namespace).Len() > fewNamespaces || d.widespread
}

// fillsNamespace reports whether a query's kind is read more than a few times in its namespace. Secrets that nobody
// asked for are never read whole.
func (d *demand) fillsNamespace(q kube.Query) bool {
	hasManyReaders := d.readers[namespaceWide(q)] > few || d.narrowWatches[namespaceWide(q)] >= few
	return hasManyReaders && (!q.Whole || !isOfSecrets(q))
}

// spansCluster reports whether a query's kind is read in many namespaces. In a widespread release, a kind that turns
// out to be needed in a few is going to be needed in the rest. Not even the names of other namespaces' Secrets are read.
func (d *demand) spansCluster(q kube.Query) bool {
	return d.widespread && len(d.namespaces[clusterWide(q)]) > few && !isOfSecrets(q)
}

func isOfSecrets(q kube.Query) bool { return q.Resource.Type.GroupKind() == object.Secret }

func namespaceWide(q kube.Query) kube.Query {
	q.Name, q.Labels = "", ""
	return q
}

func clusterWide(q kube.Query) kube.Query {
	q.Namespace = ""
	return namespaceWide(q)
}
