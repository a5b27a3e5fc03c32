package engine

import (
	"maps"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubeawait/kube-await/internal/check"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status"
	"github.com/kubeawait/kube-await/internal/status/network"
)

// releaseState is what verdicts may know of the release as a whole. It remembers who has asked, so that they can be judged
// again when it changes.
type releaseState struct {
	prober *check.Prober

	members   map[object.Key]*tracker
	producers map[object.Key]producer
	routes    map[object.Key][]network.Route
	images    sets.Set[string]
	// workloadsReady covers what keeps pods running, and deployed every target but those that come last.
	workloadsReady, deployed bool

	readers map[*tracker]bool
}

type producer struct {
	key   object.Key
	ready bool
}

// setMembers takes the targets, and returns the trackers that must be judged again.
func (r *releaseState) setMembers(members map[object.Key]*tracker) []*tracker {
	changed := !maps.Equal(r.members, members)
	r.members = maps.Clone(members)
	return r.readersIf(changed)
}

// update takes the rest from the verdicts, and returns the trackers that must be judged again. complete says that the
// sources have named all the targets.
func (r *releaseState) update(trackers []*tracker, complete bool) []*tracker {
	before := *r
	r.producers, r.routes = map[object.Key]producer{}, map[object.Key][]network.Route{}
	r.images, r.workloadsReady, r.deployed = sets.New[string](), complete, complete
	for _, t := range trackers {
		r.images.Insert(t.verdict.Images...)
		for _, product := range t.verdict.Produces {
			r.producers[product] = producer{t.key, t.verdict.State == status.Ready}
		}
		for _, backend := range t.verdict.Backends {
			r.routes[backend.Service] = append(r.routes[backend.Service], network.Route{From: t.key, Backend: backend})
		}
		if t.verdict.State == status.Pending && !t.verdict.NoStatus || t.failed() {
			r.workloadsReady = r.workloadsReady && !mayRunPods(t)
			r.deployed = r.deployed && t.target.ComesLast
		}
	}
	isAsReady := r.workloadsReady == before.workloadsReady && r.deployed == before.deployed && r.images.Equal(before.images)
	return r.readersIf(!isAsReady || !maps.Equal(r.producers, before.producers) || !reflect.DeepEqual(r.routes, before.routes))
}

// mayRunPods reports whether a target may bring pods that a Service selects, as any custom resource but a route may.
func mayRunPods(t *tracker) bool {
	kind := t.key.Kind
	if object.IsBuiltIn(kind) {
		return object.IsWorkload(kind) && kind != object.Job || kind == object.Pod
	}
	return t.target.Judge == nil && !network.HasBackends(kind)
}

func (r *releaseState) readersIf(changed bool) (stale []*tracker) {
	if changed {
		stale = slices.Collect(maps.Keys(r.readers))
		clear(r.readers)
	}
	return stale
}

// releaseReader is the releaseState as one tracker reads it. It is a status.Release.
type releaseReader struct {
	releaseState *releaseState
	tracker      *tracker
}

func (a releaseReader) read() *releaseState {
	a.releaseState.readers[a.tracker] = true
	return a.releaseState
}

func (a releaseReader) Producer(of object.Key) (_ object.Key, ready, found bool) {
	known, found := a.read().producers[of]
	return known.key, known.ready, found
}

func (a releaseReader) Has(key object.Key) bool { return a.read().members[key] != nil }

func (a releaseReader) Routes(service object.Key) []network.Route {
	return a.read().routes[service]
}

func (a releaseReader) WorkloadsAreReady() bool { return a.read().workloadsReady }

func (a releaseReader) IsDeployed() bool { return a.read().deployed }

func (a releaseReader) Ask(request network.Request) network.Answer {
	return a.releaseState.prober.Ask(request, a.tracker.wake)
}

func (a releaseReader) Images() []string { return a.read().images.UnsortedList() }
