// Package stop decides which processes of a deploy command to signal, and when. It sends nothing and reads nothing.
//
// A stop is only ever an early timeout. It goes to a process that merely waits, so that the script around that process
// does what it would have done after the step's own timeout, such as its own rollback.
package stop

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/internal/object"
)

// Role is what a process does in a deploy.
type Role int

// The roles.
const (
	// Other is any program that is not known, which may have Helm built in, as Terraform does.
	Other Role = iota
	Shell
	// Utility is a program that makes no Helm revision, such as sleep, tee or `kubectl apply`.
	Utility
	// KubectlWait is `kubectl rollout status` or `kubectl wait`.
	KubectlWait
	// HelmDeploy is `helm install` or `helm upgrade`.
	HelmDeploy
	// HelmUninterruptible is `helm rollback`, `helm uninstall`, or a Helm that runs another through a plugin. They
	// handle no signal.
	HelmUninterruptible
)

// Process is the deploy command's process, or one below it.
type Process struct {
	PID, Parent int32
	Role        Role
	// Name is how the log calls it, such as "helm upgrade". It holds no argument that may be a secret.
	Name string
	// Namespace is the one that it works in. It is empty unless the process is known to use the watched cluster.
	Namespace string

	// Awaits is what a KubectlWait waits for.
	Awaits []Awaited

	// Release is the name of Helm's release, and Timeout is Helm's own.
	Release string
	Timeout time.Duration
	// RollsBack says that Helm rolls back or uninstalls by itself when it fails, and SkipsHooks that it runs no hook.
	RollsBack, SkipsHooks bool
}

// IsHelm reports whether the process is a Helm that would leave its release pending if it died.
func (p Process) IsHelm() bool { return p.Role == HelmDeploy || p.Role == HelmUninterruptible }

// ReleaseID names the release of a Helm that uses the watched cluster.
func (p Process) ReleaseID() (_ types.NamespacedName, known bool) {
	return types.NamespacedName{Namespace: p.Namespace, Name: p.Release}, p.IsHelm() && p.Namespace != "" && p.Release != ""
}

// Awaited is one object that kubectl waits for or, with no name, all those of a kind that match a selector.
type Awaited struct {
	// Kind is spelled as kubectl was given it.
	Kind string
	// Namespace is empty for all of them.
	Namespace, Name string
	Selector        string
}

// Failed is a resource that has failed, and has not been changed since.
type Failed struct {
	Key    object.Key
	Labels map[string]string
	// Release is the Helm release that its annotations name, if they name one.
	Release types.NamespacedName
}

func (a Awaited) includes(failed Failed, kindsOf func(word string) []object.Kind) bool {
	selector, err := labels.Parse(a.Selector)
	isInNamespace := a.Namespace == "" || failed.Key.Namespace == "" || a.Namespace == failed.Key.Namespace
	isPicked := err == nil && selector.Matches(labels.Set(failed.Labels)) && (a.Name == "" || a.Name == failed.Key.Name)
	return isInNamespace && isPicked && slices.Contains(kindsOf(a.Kind), failed.Key.Kind)
}

// HelmPhase is how far Helm has come with a release.
type HelmPhase int

// The phases.
const (
	// Unknown means that the release's records cannot be read.
	Unknown HelmPhase = iota
	// NotBegun means that no revision is under way: Helm is still fetching or rendering the chart.
	NotBegun
	// InPreHook means that Helm waits for a hook, and has yet to apply the manifest.
	InPreHook
	Applying
	// Applied means that Helm only waits: for the resources, or for a hook that comes after them.
	Applied
	RollingBack
)

// HelmProgress is what the cluster shows of the revision that Helm is making.
type HelmProgress struct {
	Phase HelmPhase
	// HasHooksLeft says that a post-install or post-upgrade hook has not been started.
	HasHooksLeft bool
	// Awaits holds what Helm has applied of the revision so far, hooks included.
	Awaits []object.Key
}
