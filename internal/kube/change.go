package kube

import (
	"time"

	"github.com/kubeawait/kube-await/internal/object"
)

// ChangeType says what a Change reports.
type ChangeType int

// The things that Follow reports.
const (
	// Listed gives all the objects as they were at Since or later.
	Listed ChangeType = iota
	// Put and Removed give one object, the latter in its last state.
	Put
	Removed
	// Interrupted says that a watch broke, and a new list is on its way.
	Interrupted
	// Polling says that a verb is refused, and a weaker one is used in its place.
	Polling
	// Lost says that the objects cannot be read just now. The next Listed ends that.
	Lost
	// Denied says that they cannot be read at all. It is the last change.
	Denied
)

// Change is news of a query's objects.
type Change struct {
	Type    ChangeType
	Objects []*object.Object
	Since   time.Time
	Err     error
}

// PollInterval is how often objects that may not be watched are read again.
const PollInterval = 2 * time.Second
