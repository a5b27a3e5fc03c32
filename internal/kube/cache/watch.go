package cache

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/object"
)

// watch holds the objects of one query, and knows which views have read which of them.
type watch struct {
	query   kube.Query
	refresh chan struct{}
	// optional says that the watch was opened only to save requests, and not because its query was asked.
	optional bool

	state object.ReadState
	// err is why the watch is denied, or cannot be read just now.
	err error
	// listed is when the last list began, and asked when a new one was last asked for.
	listed, asked time.Time
	// took is how long that list took.
	took time.Duration

	objects *index
	// last keeps the final state of each object that was removed while a view was reading it by name.
	last    map[indexKey]*object.Object
	readers map[indexKey]sets.Set[*View]
}

func newWatch(query kube.Query) *watch {
	w := &watch{query: query, refresh: make(chan struct{}, 1), state: object.Unread, last: map[indexKey]*object.Object{}, readers: map[indexKey]sets.Set[*View]{}}
	w.objects = newIndex(query.Resource.Namespaced && query.Namespace == "", w.publish)
	return w
}

func (w *watch) apply(change kube.Change) {
	switch change.Type {
	case kube.Put:
		w.put(change.Objects[0])
	case kube.Removed:
		w.remove(change.Objects[0])
	case kube.Listed:
		w.replace(change.Objects)
		w.listed, w.took, w.err = change.Since, time.Since(change.Since), nil
		w.enter(object.Read)
	case kube.Lost:
		w.err = change.Err
	case kube.Denied:
		w.replace(nil)
		w.err = change.Err
		w.enter(object.Denied)
	case kube.Interrupted, kube.Polling:
	}
}

func (w *watch) enter(state object.ReadState) {
	if w.state != state {
		w.state = state
		for each := range w.readers {
			w.publish(each)
		}
	}
}

// replace takes a new list. An object that is as it was wakes nobody.
func (w *watch) replace(objects []*object.Object) {
	// In this order, each goes to the end of its groups.
	objects = slices.SortedFunc(slices.Values(objects), byName)
	for _, known := range slices.Backward(w.objects.all()) {
		if _, stays := slices.BinarySearchFunc(objects, known, byName); !stays {
			w.remove(known)
		}
	}
	for _, each := range objects {
		if known := w.objects.get(keyOf(each)); known == nil || known.GetResourceVersion() != each.GetResourceVersion() {
			w.put(each)
		}
	}
}

func (w *watch) put(o *object.Object) {
	delete(w.last, keyOf(o))
	w.objects.put(o)
}

func (w *watch) remove(o *object.Object) {
	// Only what a view reads by name is kept, or a busy namespace would fill memory.
	if _, read := w.readers[keyOf(o)]; read {
		w.last[keyOf(o)] = o
	}
	w.objects.remove(keyOf(o))
}

func (w *watch) subscribe(at indexKey, reader *View) {
	if w.readers[at] == nil {
		w.readers[at] = sets.New[*View]()
	}
	w.readers[at].Insert(reader)
}

// publish wakes those who have read under a key. Each subscribes again as it reads, if it still needs to.
func (w *watch) publish(at indexKey) {
	for reader := range w.readers[at] {
		reader.changed()
	}
	clear(w.readers[at])
}

// lost reports whether the watch cannot be read just now, and is being tried again.
func (w *watch) lost() bool { return w.err != nil && w.state != object.Denied }

// isDetail reports whether the watch only adds detail, so that no verdict has to wait for it.
func (w *watch) isDetail() bool {
	return w.query.Resource.Type.GroupKind() == object.Event && w.query.Fields == warningsOnly
}

// asOf is the time since which the watch's content is certain.
func (w *watch) asOf() time.Time {
	switch {
	case w.state == object.Denied:
		return always
	case w.err != nil:
		return time.Time{}
	default:
		return w.listed
	}
}

// reread asks for a new list, unless there has been one since a time, or the first is still under way.
func (w *watch) reread(since, now time.Time) {
	firstUnderWay := w.state == object.Unread && w.err == nil
	if !w.asOf().Before(since) || firstUnderWay || now.Sub(w.asked) < time.Second {
		return
	}
	w.asked = now
	select {
	case w.refresh <- struct{}{}:
	default:
	}
}
