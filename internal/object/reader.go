package object

import (
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// ReadState says how far an answer about the cluster can be trusted.
type ReadState int

// The read states.
const (
	// Read means that the answer is the cluster's.
	Read ReadState = iota
	// Unread means that the first list is still under way.
	Unread
	// Denied means that there will be no answer: the account may not read the kind, or the cluster lacks it.
	Denied
)

// Reader answers from the objects that are being watched, and never blocks. What nobody asks for is never read, so
// a healthy release is cheap.
type Reader interface {
	// Get returns nil for an object that does not exist.
	Get(key Key) (*Object, ReadState)
	// GetWhole is Get with the data of a ConfigMap or Secret, of which Get has only the metadata.
	GetWhole(key Key) (*Object, ReadState)
	// GetOnce is Get for an object that is not worth a watch. Its answer may be as old as the wait.
	GetOnce(key Key) (*Object, ReadState)
	// List returns the objects that match a label selector, sorted by name.
	List(kind Kind, namespace, selector string) ([]*Object, ReadState)
	// Owned returns the objects whose controller is owner, sorted by name. All of them must match the label
	// selector, which only makes the read cheaper.
	Owned(kind Kind, owner *Object, selector string) ([]*Object, ReadState)
	// Controllers returns the kinds that control some object of a kind in a namespace, in order.
	Controllers(kind Kind, namespace string) []Kind
	// Events returns the warnings about an object, newest first. For a claim it returns its other events too.
	Events(about *Object) ([]*corev1.Event, ReadState)
	// EventsByName returns all the events about objects that have had a name, newest first. They outlast the objects.
	EventsByName(key Key) ([]*corev1.Event, ReadState)
}

// Reads sums up the lists that a verdict rests on.
type Reads struct {
	// Unread says that a first list is still under way.
	Unread bool
	// Lost is why a list cannot be had just now, or nil.
	Lost error
	// AsOf is when the oldest of the lists began. DetailAsOf is the same for those that only add detail, such as events.
	AsOf, DetailAsOf time.Time
	// Slowest is how long the slowest of the lists took.
	Slowest time.Duration
	// Answered is when the cluster last finished a list, for this verdict or any other.
	Answered time.Time
}

// Exists reports whether the object has been read, and is there.
func Exists(cluster Reader, key Key) bool {
	found, _ := cluster.Get(key)
	return found != nil
}

// LatestEvent returns the newest event about an object that has one of the reasons, or with none given any reason.
func LatestEvent(cluster Reader, about *Object, reasons ...string) *corev1.Event {
	events, _ := cluster.Events(about)
	for _, event := range events {
		if len(reasons) == 0 || slices.Contains(reasons, event.Reason) {
			return event
		}
	}
	return nil
}

// EventTime is when an event last happened, in whichever field its writer put that.
func EventTime(event *corev1.Event) time.Time {
	switch {
	case event.Series != nil:
		return event.Series.LastObservedTime.Time
	case !event.LastTimestamp.IsZero():
		return event.LastTimestamp.Time
	case !event.EventTime.IsZero():
		return event.EventTime.Time
	default:
		return event.CreationTimestamp.Time
	}
}

// Occurrence changes each time that an event happens again.
func Occurrence(event *corev1.Event) string { return fmt.Sprintf("%s/%d", event.Name, event.Count) }
