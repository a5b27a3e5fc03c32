// Package target says what to wait for. Each way of naming objects is a Source, and the Set joins the sources' targets
// into one list, which may change during the wait.
package target

import (
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/kube/cache"
	"github.com/kubeawait/kube-await/internal/manifest"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status"
)

// Target is one thing to wait for.
type Target struct {
	// Key and Type are as the source gave them until the Set has found the kind in the cluster.
	Key  object.Key
	Type schema.GroupVersionKind
	// KindName is the kind as the user spelled it, for an object that was only named.
	KindName string
	// Resource is nil while the cluster does not serve the kind.
	Resource *kube.Resource

	// Lines is the text that describes the object, if there is any.
	Lines *manifest.Object
	// Manifest is what was applied. An object that was only named, or that comes from a dump, has none.
	Manifest map[string]any
	// Overrides is nil for an object whose annotations are to be read from the cluster.
	Overrides *Overrides
	// Hook is set for a hook of a Helm release.
	Hook *status.Hook
	// Revision identifies the Helm revision that the target is of. What was seen under another does not count.
	Revision types.UID
	// HeldHooks names the hooks of that revision which Helm runs only once the target is ready.
	HeldHooks string
	// ApplyingSince is set while Helm may still change the object. It is when Helm began, by the cluster's clock.
	ApplyingSince time.Time
	// Before is the object as it was when the deploy command began, if it has only become a target since.
	Before *object.Object
	// Earlier returns its manifest in the Helm revision before, or nil. It is set for an object of a Helm release.
	Earlier func(*cache.View) map[string]any
	// Labels is the selector by which the object was picked, if it was.
	Labels string

	// Parent and Child are set for a target that only another's verdict names.
	Parent object.Key
	Child  *status.Child

	// Judge is set for a target that is no object in the cluster, such as a Helm release.
	Judge func(*cache.View, status.Release) status.Verdict
	// ComesLast marks a target that is judged once the rest is ready, so that the rest does not wait for it.
	ComesLast bool
	// Incidental leaves the target out of the result unless nothing else explains a failure.
	Incidental bool
	// IsEmptyRelease marks a Helm release that has no objects, so that its revision is all there is to check.
	IsEmptyRelease bool
}

// Source is one way of naming targets.
type Source interface {
	// Targets returns the source's targets as they are now. It is called again whenever something changes that any
	// source has read through the scope's View, and must return the same *Target for a target that has not changed.
	// An error ends the run, with the exit code that exit.Stop gave it.
	Targets(scope Scope) ([]*Target, error)
}

// Scope is what a source may go by.
type Scope struct {
	View *cache.View
	Place
	Command Command
	// Earlier holds the targets of the sources before this one.
	Earlier []*Target
	// Standing says how far a target has come.
	Standing func(object.Key) Standing
	// Admit finds a target's kind in the cluster, and reports whether `exclude` leaves it in. The Set does that with
	// every target, so a source needs it only to know the answer.
	Admit func(*Target) bool
	// Note has the log and the result say something, once.
	Note func(text string)
}

// Command is how far the deploy command has come.
type Command struct {
	// Exists says that the run has one. It starts once all that the sources first ask for has been read.
	Exists bool
	// Release names the Helm release of which a success of it always leaves a new revision, if there is one.
	Release string
	// Started is when it began, by the cluster's clock. It is zero until then.
	Started time.Time
	// Ended says that it has ended, and that everything has been listed since. Succeeded adds that it had no error.
	Ended, Succeeded bool
	// Interrupted says that a signal has reached it, and RefusedByHelm that it failed because another deploy was under way.
	Interrupted, RefusedByHelm bool
	// Authorship says whether a new revision of a Helm release is the command's. created is by the cluster's clock.
	Authorship func(release types.NamespacedName, created time.Time) Authorship
	// DeployedElsewhere reports whether the command has run Helm on a release of that name in another namespace or cluster.
	DeployedElsewhere func(release types.NamespacedName) bool
}

// Authorship is how sure it is that the deploy command has made a Helm revision.
type Authorship int

// The degrees of authorship.
const (
	// Foreign means that the command ran nothing that could have made it.
	Foreign Authorship = iota
	// Unseen means that the command runs no Helm now, but has moved on to another step since the revision began. A quick
	// Helm may have come and gone between two looks at its processes.
	Unseen
	// Possible is enough to judge a revision, and not to roll it back.
	Possible
	// Seen means that the command ran Helm on the release at the time, or a program that has Helm built in.
	Seen
)

// Failed reports whether the command has ended with an error.
func (c Command) Failed() bool { return c.Ended && !c.Succeeded }

// Standing is how far a target has come.
type Standing int

// The standings.
const (
	// Unknown is that of a target which has not been judged.
	Unknown Standing = iota
	Pending
	// Reached means that the target has reached the goal, for now.
	Reached
	// Settled means that it has reached the goal for good.
	Settled
	Failed
)
