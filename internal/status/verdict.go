// Package status judges one object: the object, what surrounds it and the time go in, and a verdict with its cause
// comes out. It reads no clock and no network.
//
// A goal (goal.go) says what is awaited. The goal "ready" looks the object's kind up in one table (kinds.go), and
// then lets the user's rules and the strategy amend that verdict (readiness.go).
package status

import (
	"fmt"
	"slices"
	"time"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
	"github.com/kubeawait/kube-await/internal/status/network"
	"github.com/kubeawait/kube-await/internal/status/pods"
)

// State is where an object stands. Whether it has failed is for the policy to decide, from its faults and the time.
type State int

// The states of an object.
const (
	Pending State = iota
	Ready
	Skipped
)

// Verdict is the judgement of one object at one time.
type Verdict struct {
	State State
	// Message says how far the object has come.
	Message string
	// Hint, and Fields for its line, explain an object that is pending with no fault.
	Hint   string
	Fields []object.Path
	// Faults come in order of importance. A ready object has only those that it is recovering from.
	Faults   []fault.Fault
	Notes    []string
	Warnings []Warning
	// Pods counts the pods of the current revision, and Restarts sums those of their containers.
	Pods     int
	Restarts int32
	Address  string

	PodSet PodSet
	// Previous is the version that a workload is replacing, if there is one.
	Previous *Previous
	// Running names a container whose log may explain an object that is pending with no fault.
	Running *fault.Fault

	// Children must be ready too before the object is. Produces lists what its operator is to create.
	Children []Child
	Produces []object.Key
	// Images are those of its template, in a run with the option image.
	Images []string
	// Backends are the Services that the object sends requests to.
	Backends []network.Backend
	// HasRevision marks a kind that applies revisions. Revision is the one that was judged, if there is one yet.
	HasRevision bool
	Revision    string

	// Final marks a goal that stays reached, whatever happens to the object next.
	Final bool
	// Unstable marks a ready object with a container that has not been up for pods.Uptime.
	Unstable bool
	// NoStatus marks a custom resource whose controller has written nothing yet.
	NoStatus bool
	// Dependent marks an object that gets ready because others do, so that nothing can be waiting on it.
	Dependent bool
	// Deferred marks a target whose real check waits until the rest is ready, so that its state is no news.
	Deferred bool
	// Recheck is how soon the verdict may change through time alone. Zero means never.
	Recheck time.Duration
	// Err ends the run. Unless exit.Stop has given it an exit code, it is a mistake in the input.
	Err error
}

// PodSet is the pods of an object that keeps them running.
type PodSet struct {
	// Current are those of the current revision, and Old those that they are replacing.
	Current, Old []*object.Object
	// IsHidden says that the account may not list them.
	IsHidden bool
	// MayBeEarlier says that the object's operator may not have given it this release yet.
	MayBeEarlier bool
}

// Warning is something suspect that does not keep an object from being ready.
type Warning struct {
	Reason  result.Reason
	Message string
	// Fields are the places in the manifest that may hold the cause, best first.
	Fields []object.Path
}

// NoStatusWarning is for a custom resource that has passed because no controller has written a status.
var NoStatusWarning = Warning{Reason: result.NoStatus, Message: "its readiness is unknown: no controller has written a status"}

func ready(format string, args ...any) Verdict { return Verdict{}.as(Ready, format, args...) }

func pending(format string, args ...any) Verdict { return Verdict{}.as(Pending, format, args...) }

func skipped(why string) Verdict { return Verdict{State: Skipped, Message: why, Notes: []string{why}} }

// Skip is the verdict on an object that will never be waited for.
func Skip(why string) Verdict { return skipped(why).final() }

// as returns the verdict in another state, with all else that it has found.
func (v Verdict) as(state State, format string, args ...any) Verdict {
	v.State, v.Message = state, fmt.Sprintf(format, args...)
	return v
}

func (v Verdict) final() Verdict {
	v.Final = true
	return v
}

func (v Verdict) dependent() Verdict {
	v.Dependent = true
	return v
}

func (v Verdict) withFaults(faults ...fault.Fault) Verdict {
	v.Faults = slices.Concat(v.Faults, faults)
	return v
}

func (v Verdict) withHint(hint string, fields ...object.Path) Verdict {
	v.Hint, v.Fields = hint, fields
	return v
}

func (v Verdict) withNote(format string, args ...any) Verdict {
	v.Notes = append(slices.Clip(v.Notes), fmt.Sprintf(format, args...))
	return v
}

func (v Verdict) withWarning(reason result.Reason, message string, fields ...object.Path) Verdict {
	v.Warnings = append(slices.Clip(v.Warnings), Warning{Reason: reason, Message: message, Fields: fields})
	return v
}

// withPods adds what the diagnosis of the object's pods has found.
func (v Verdict) withPods(diagnosis pods.Summary) Verdict {
	v.Pods, v.Restarts = diagnosis.Count, diagnosis.Restarts
	return v.withFaults(diagnosis.Faults...)
}

// overruled returns the verdict with the facts about the object, and without the reasons for its state. A later
// stage that decides the state by other means starts from this.
func (v Verdict) overruled() Verdict {
	return Verdict{Message: v.Message, Warnings: v.Warnings, Pods: v.Pods, PodSet: v.PodSet, Address: v.Address, Children: v.Children, Final: v.Final}
}
