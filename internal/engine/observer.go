package engine

import (
	"time"

	"github.com/kubeawait/kube-await/await/result"
)

// Observer follows a wait as it goes. The text that it is given has been filtered. Calls never overlap.
type Observer interface {
	// Changed reports a resource's new state, or a new fault. For a fault, tolerance says how long it is tolerated.
	Changed(elapsed time.Duration, resource result.Resource, tolerance string)
	// Heartbeat reports what is still awaited.
	Heartbeat(elapsed time.Duration, awaited []result.Resource)
	// Failed reports the failure at once, when the run has yet to see a deploy command end or to roll back.
	Failed(found *result.Result)
	Note(text string)
	// Flush is called before the wait goes idle.
	Flush()
}

// LiveObserver is an Observer that also shows the state of all the targets, a few times a second.
type LiveObserver interface {
	// Show has, for each resource with a fault, how long that is still tolerated.
	Show(elapsed time.Duration, resources []result.Resource, tolerances []string)
	Hide()
}
