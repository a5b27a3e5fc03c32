package cache

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/selection"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/internal/object"
)

// indexKey is a part of a watch that a view can read: one object, or a group of them.
type indexKey struct {
	by        grouping
	namespace string
	// name is an object's name, a parent's UID, or a label as key=value.
	name string
}

type grouping uint8

const (
	byObject grouping = iota
	byNamespace
	// byCluster groups all the objects of a watch that spans the namespaces.
	byCluster
	// byParent groups an object's dependents, or its events.
	byParent
	byLabel
	// byControllerKinds has no members. It changes when an object has a controller of a kind that none has had before.
	byControllerKinds
)

func keyOf(o *object.Object) indexKey {
	return indexKey{namespace: o.GetNamespace(), name: o.GetName()}
}

// parentKey goes by the UID. A dump that was written by hand may have none.
func parentKey(uid types.UID, kind, name string) indexKey {
	if uid == "" {
		return indexKey{by: byParent, name: kind + "/" + name}
	}
	return indexKey{by: byParent, name: string(uid)}
}

func labelKey(namespace, key, value string) indexKey {
	return indexKey{byLabel, namespace, key + "=" + value}
}

func controllersKey(namespace string) indexKey {
	return indexKey{by: byControllerKinds, namespace: namespace}
}

func byName(a, b *object.Object) int { return compareWith(a, keyOf(b)) }

func compareWith(o *object.Object, at indexKey) int {
	return cmp.Or(strings.Compare(o.GetName(), at.name), strings.Compare(o.GetNamespace(), at.namespace))
}

// index holds a watch's objects in groups, so that a reader gets its own without a scan of the others.
type index struct {
	spansNamespaces bool
	// changed is called with each indexKey that a change touches.
	changed func(indexKey)

	// groups are sorted by name.
	groups map[indexKey][]*object.Object
	// labelKeys are those that have been selected by. Only they have groups.
	labelKeys []string
	// controllers holds the kinds that control some object, by namespace. Those of all are under "".
	controllers map[string][]object.Kind
}

func newIndex(spansNamespaces bool, changed func(indexKey)) *index {
	return &index{spansNamespaces: spansNamespaces, changed: changed, groups: map[indexKey][]*object.Object{}, controllers: map[string][]object.Kind{}}
}

// get returns nil for an object that is absent, and for a group.
func (x *index) get(at indexKey) *object.Object {
	group := x.groups[indexKey{by: byNamespace, namespace: at.namespace}]
	if i, found := slices.BinarySearchFunc(group, at, compareWith); found && at.by == byObject {
		return group[i]
	}
	return nil
}

// members returns a copy of a group.
func (x *index) members(group indexKey) []*object.Object { return slices.Clone(x.groups[group]) }

func (x *index) all() (objects []*object.Object) {
	for group, members := range x.groups {
		if group.by == byNamespace {
			objects = append(objects, members...)
		}
	}
	slices.SortFunc(objects, byName)
	return objects
}

// scope is the group of a namespace, or with none of all.
func (x *index) scope(namespace string) indexKey {
	if namespace == "" && x.spansNamespaces {
		return indexKey{by: byCluster}
	}
	return indexKey{by: byNamespace, namespace: namespace}
}

// narrowest returns the smallest group that has all the objects which a selector matches, now or later.
func (x *index) narrowest(namespace string, selector labels.Selector) indexKey {
	smallest := x.scope(namespace)
	requirements, _ := selector.Requirements()
	for _, required := range requirements {
		if required.Operator() != selection.Equals || smallest.by == byCluster {
			continue
		}
		x.groupByLabel(required.Key())
		if group := labelKey(namespace, required.Key(), required.ValuesUnsorted()[0]); len(x.groups[group]) <= len(x.groups[smallest]) {
			smallest = group
		}
	}
	return smallest
}

func (x *index) groupByLabel(key string) {
	if slices.Contains(x.labelKeys, key) {
		return
	}
	x.labelKeys = append(x.labelKeys, key)
	for _, each := range x.all() {
		if value, has := each.GetLabels()[key]; has {
			group := labelKey(each.GetNamespace(), key, value)
			x.groups[group] = append(x.groups[group], each)
		}
	}
}

// controllersIn returns the kinds that have controlled an object of a namespace, in order.
func (x *index) controllersIn(namespace string) []object.Kind {
	return slices.SortedFunc(slices.Values(x.controllers[namespace]), func(a, b object.Kind) int { return cmp.Compare(a.String(), b.String()) })
}

func (x *index) put(o *object.Object) {
	at := keyOf(o)
	x.remove(at)
	for _, group := range x.groupsOf(o) {
		i, _ := slices.BinarySearchFunc(x.groups[group], at, compareWith)
		x.groups[group] = slices.Insert(x.groups[group], i, o)
		x.changed(group)
	}
	if owner := metav1.GetControllerOfNoCopy(o); owner != nil {
		kind := schema.FromAPIVersionAndKind(owner.APIVersion, owner.Kind).GroupKind()
		for _, namespace := range []string{at.namespace, ""} {
			if !slices.Contains(x.controllers[namespace], kind) {
				x.controllers[namespace] = append(x.controllers[namespace], kind)
				x.changed(controllersKey(namespace))
			}
		}
	}
}

func (x *index) remove(at indexKey) {
	x.changed(at)
	known := x.get(at)
	if known == nil {
		return
	}
	for _, group := range x.groupsOf(known) {
		i, _ := slices.BinarySearchFunc(x.groups[group], at, compareWith)
		if x.groups[group] = slices.Delete(x.groups[group], i, i+1); len(x.groups[group]) == 0 {
			delete(x.groups, group)
		}
		x.changed(group)
	}
}

func (x *index) groupsOf(o *object.Object) []indexKey {
	groups := []indexKey{{by: byNamespace, namespace: o.GetNamespace()}}
	if x.spansNamespaces {
		groups = append(groups, indexKey{by: byCluster})
	}
	if event, isEvent := object.As[*corev1.Event](o); isEvent {
		groups = append(groups, parentKey(event.InvolvedObject.UID, event.InvolvedObject.Kind, event.InvolvedObject.Name))
	} else if owner := metav1.GetControllerOfNoCopy(o); owner != nil {
		groups = append(groups, parentKey(owner.UID, owner.Kind, owner.Name))
	}
	for _, key := range x.labelKeys {
		if value, has := o.GetLabels()[key]; has {
			groups = append(groups, labelKey(o.GetNamespace(), key, value))
		}
	}
	return groups
}
