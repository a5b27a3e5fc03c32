package cache

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/internal/object"
)

func pod(namespace, name, app, owner string) *object.Object {
	meta := metav1.ObjectMeta{Namespace: namespace, Name: name, Labels: map[string]string{"app": app, "tier": "web"}}
	meta.OwnerReferences = []metav1.OwnerReference{{APIVersion: "apps/v1", Kind: "ReplicaSet", UID: types.UID(owner), Controller: new(true)}}
	return &object.Object{Object: &corev1.Pod{ObjectMeta: meta}, Type: object.Pod.WithVersion("v1")}
}

func TestGroupsAgreeWithAScanAndEachChangeIsPublished(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(prefix string, n int) string { return fmt.Sprint(prefix, random.IntN(n)) }
	published := map[indexKey]bool{}
	x, all := newIndex(true, func(at indexKey) { published[at] = true }), map[indexKey]*object.Object{}
	scan := func(wanted func(*object.Object) bool) []*object.Object {
		return slices.DeleteFunc(slices.SortedFunc(maps.Values(all), byName), func(o *object.Object) bool { return !wanted(o) })
	}
	for step := range 2000 {
		namespace, owner, selector := pick("ns", 2), pick("set", 3), labels.SelectorFromSet(labels.Set{"app": pick("app", 3), "tier": "web"})
		isSelected := func(o *object.Object) bool {
			return o.GetNamespace() == namespace && selector.Matches(labels.Set(o.GetLabels()))
		}
		groups := map[indexKey]func(*object.Object) bool{
			x.scope(""):                         func(*object.Object) bool { return true },
			x.scope(namespace):                  func(o *object.Object) bool { return o.GetNamespace() == namespace },
			parentKey(types.UID(owner), "", ""): func(o *object.Object) bool { return string(o.GetOwnerReferences()[0].UID) == owner },
		}
		// The labels get their groups late, when there are objects already.
		if step > 50 {
			groups[x.narrowest(namespace, selector)] = isSelected
		}
		before := map[indexKey][]*object.Object{}
		for group, wanted := range groups {
			before[group] = scan(wanted)
		}

		clear(published)
		changed := pod(pick("ns", 2), pick("pod", 12), pick("app", 3), pick("set", 3))
		at := keyOf(changed)
		if delete(all, at); random.IntN(3) == 0 {
			x.remove(at)
		} else {
			all[at] = changed
			x.put(changed)
		}

		if x.get(at) != all[at] || !published[at] {
			t.Fatalf("step %d: %v is wrong, or its change was not published", step, at)
		}
		for group, wanted := range groups {
			got, want := x.members(group), scan(wanted)
			if group.by == byLabel {
				got = slices.DeleteFunc(got, func(o *object.Object) bool { return !wanted(o) })
			}
			if !slices.Equal(got, want) || !slices.Equal(want, before[group]) && !published[group] {
				t.Fatalf("step %d: %v has %d of %d members, and was published: %v", step, group, len(got), len(want), published[group])
			}
		}
	}
}
