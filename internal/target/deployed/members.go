package deployed

import (
	"cmp"
	"slices"

	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/manifest"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/target"
)

// members are the objects that have been found, and the targets that stand for them and for those around them.
type members struct {
	selector  string
	manifests []*manifest.Object

	// found holds each member as it was last seen, in the order in which they were found.
	found []*object.Object
	// targets holds nil for what is excluded.
	targets map[object.Key]*target.Target
	joined  map[object.Key]bool
	// hasWorkload says that a member keeps pods running, and hasChange that one is more than a Helm hook.
	hasWorkload, hasChange bool
}

func newMembers(selector string, manifests []*manifest.Object) *members {
	return &members{selector: selector, manifests: manifests, targets: map[object.Key]*target.Target{}, joined: map[object.Key]bool{}}
}

func (m *members) isEmpty() bool { return len(m.found) == 0 }

// add reports whether the object is a new member. before may be nil.
func (m *members) add(scope target.Scope, live, before *object.Object) (isNew bool) {
	t := m.targetOf(scope, live)
	if t == nil || m.joined[t.Key] {
		return false
	}
	t.Before, m.joined[t.Key], m.found = before, true, append(m.found, live)
	m.hasWorkload, m.hasChange = m.hasWorkload || keepsPods(live), m.hasChange || !isHook(live)
	return true
}

// update returns the members. One that is gone stays if that is no success: a Job, and what went before it was ready.
func (m *members) update(scope target.Scope, all listing) []*object.Object {
	live := make(map[object.Key]*object.Object, len(m.found))
	for _, objects := range [][]*object.Object{all.workloads, all.services, all.configMaps} {
		for _, each := range objects {
			if m.joined[each.Key()] && !object.Terminating(each) {
				live[each.Key()] = each
			}
		}
	}
	var staying []*object.Object
	for _, last := range m.found {
		key, standing := last.Key(), scope.Standing(last.Key())
		removedOnPurpose := scope.Command.Exists && !scope.Command.Ended
		if live[key] != nil || key.Kind == object.Job || standing == target.Failed || standing == target.Pending && !removedOnPurpose {
			staying = append(staying, cmp.Or(live[key], last))
		} else {
			delete(m.joined, key)
		}
	}
	m.found = staying
	return staying
}

// targetsOf returns the targets of those objects that are not excluded, and not among some other targets.
func (m *members) targetsOf(scope target.Scope, objects []*object.Object, others []*target.Target) (targets []*target.Target) {
	isTaken := make(map[object.Key]bool, len(others))
	for _, other := range others {
		isTaken[other.Key] = true
	}
	for _, each := range objects {
		if t := m.targetOf(scope, each); t != nil && !isTaken[t.Key] {
			targets = append(targets, t)
		}
	}
	return targets
}

func (m *members) targetOf(scope target.Scope, live *object.Object) *target.Target {
	key := live.Key()
	if t, isKnown := m.targets[key]; isKnown {
		return t
	}
	t := &target.Target{Key: key, Type: live.Type, Lines: m.manifestOf(key)}
	if key.Kind != object.ConfigMap {
		t.Labels = m.selector
	}
	if !scope.Admit(t) {
		t = nil
	}
	m.targets[key] = t
	return t
}

// tryExclusions keeps a pattern from counting as unused when what it names has merely not changed.
func (m *members) tryExclusions(scope target.Scope, workloads []*object.Object) {
	for _, each := range workloads {
		m.targetOf(scope, each)
	}
}

// manifestOf returns the one manifest that may describe an object, or nil.
func (m *members) manifestOf(key object.Key) *manifest.Object {
	isSame := func(written, live string) bool { return written == live }
	for _, fits := range []func(written, live string) bool{isSame, object.FitsPlaceholders} {
		candidates := slices.DeleteFunc(slices.Clone(m.manifests), func(o *manifest.Object) bool {
			isInNamespace := o.Namespace == "" || o.Namespace == key.Namespace || object.FitsPlaceholders(o.Namespace, key.Namespace)
			return kube.Current(o.Type.GroupKind()) != key.Kind || !fits(o.Name, key.Name) || !isInNamespace
		})
		if len(candidates) == 1 {
			return candidates[0]
		} else if len(candidates) > 1 {
			return nil
		}
	}
	return nil
}
