package cache

import (
	"context"
	"fmt"
	"slices"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/object"
)

var podResource = kube.Resource{Type: object.Pod.WithVersion("v1"), Plural: "pods", Namespaced: true}

// silent is a cluster that never answers, so that a test can apply the changes itself.
type silent struct{ Source }

func (silent) Follow(context.Context, kube.Query, bool, <-chan struct{}, func(kube.Change)) {}

func newStore(t *testing.T) *Store {
	s := New(t.Context(), silent{}, kube.NewKinds([]*metav1.APIResourceList{kube.ListOf(podResource)}), false)
	t.Cleanup(s.Close)
	return s
}

func TestWatchesWidenWithDemand(t *testing.T) {
	secrets := kube.Resource{Type: object.Secret.WithVersion("v1"), Plural: "secrets", Namespaced: true}
	for name, c := range map[string]struct {
		query                   kube.Query
		namespaces, names, want int
	}{
		"a few objects":               {kube.Query{Resource: podResource}, 1, 4, 4},
		"more than a few":             {kube.Query{Resource: podResource}, 1, 50, 1},
		"a few namespaces":            {kube.Query{Resource: podResource}, 20, 1, 20},
		"many namespaces":             {kube.Query{Resource: podResource}, 21, 1, 1},
		"Secrets in many namespaces":  {kube.Query{Resource: secrets}, 30, 5, 30},
		"Secrets that are read whole": {kube.Query{Resource: secrets, Whole: true}, 1, 9, 9},
	} {
		s := newStore(t)
		var queries []kube.Query
		for i := range c.namespaces * c.names {
			c.query.Namespace, c.query.Name = fmt.Sprint("shop-", i/c.names), fmt.Sprint("web-", i)
			queries = append(queries, c.query)
			s.Expect(c.query)
		}
		s.OpenExpected()
		for _, q := range queries {
			NewView(s, func() {}).Find(q)
		}
		if len(s.watches) != c.want {
			t.Errorf("%s: %d watches, want %d", name, len(s.watches), c.want)
		}
	}
}

func TestObjectKeepsItsWatchWhenTheReleaseWidens(t *testing.T) {
	s, q := newStore(t), kube.Query{Resource: podResource, Namespace: "shop", Name: "migrate"}
	view, migrate := NewView(s, func() {}), []*object.Object{pod("shop", "migrate", "db", "job")}
	view.Find(q)
	s.Apply(Update{Query: q, Change: kube.Change{Type: kube.Listed, Objects: migrate}})
	for i := range 30 {
		s.Expect(kube.Query{Resource: podResource, Namespace: fmt.Sprint("other-", i)})
	}
	s.OpenExpected()
	s.Apply(Update{Query: q, Change: kube.Change{Type: kube.Removed, Objects: migrate}})
	s.Apply(Update{Query: clusterWide(q), Change: kube.Change{Type: kube.Listed}})
	if view.Find(q).Last != migrate[0] {
		t.Error("its last state is lost")
	}
}

func TestObjectsOfASelectionNeedNoOtherWatch(t *testing.T) {
	s, everywhere := newStore(t), kube.Query{Resource: podResource}
	NewView(s, func() {}).Select(everywhere)
	s.Apply(Update{Query: everywhere, Change: kube.Change{Type: kube.Listed}})
	s.Expect(kube.Query{Resource: podResource, Namespace: "shop", Name: "web"})
	if s.OpenExpected(); len(s.watches) != 1 {
		t.Errorf("%d watches", len(s.watches))
	}
}

func TestChangeWakesOnlyTheViewsThatSelectIt(t *testing.T) {
	s, q := newStore(t), kube.Query{Resource: podResource, Namespace: "shop"}
	s.open(q)
	var all []*object.Object
	for i := range 10 {
		all = append(all, pod("shop", fmt.Sprint("pod-", i), fmt.Sprint("app-", i), "set"))
	}
	s.Apply(Update{Query: q, Change: kube.Change{Type: kube.Listed, Objects: all}})
	var woken []int
	for i := range all {
		view := NewView(s, func() { woken = append(woken, i) })
		if found, _ := view.List(object.Pod, "shop", fmt.Sprint("tier=web,app=app-", i)); !slices.Equal(found, all[i:i+1]) {
			t.Errorf("app-%d has %d pods", i, len(found))
		}
	}
	s.Apply(Update{Query: q, Change: kube.Change{Type: kube.Removed, Objects: all[3:4]}})
	if !slices.Equal(woken, []int{3}) {
		t.Errorf("it woke %v", woken)
	}
}

func TestASelectorThatDoesNotParseMatchesNothing(t *testing.T) {
	if found, state := NewView(newStore(t), func() {}).List(object.Pod, "shop", "app in web"); found != nil || state != object.Denied {
		t.Errorf("got %v, %v", found, state)
	}
}
