package stop

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/internal/object"
)

// Occasion is why a command is being stopped.
type Occasion int

// The occasions, from the least urgent.
const (
	// Failure means that the run has its answer, and the deadline has not passed.
	Failure Occasion = iota
	Deadline
	Cancel
)

// Situation is what the cluster shows, as read after the processes were found.
type Situation struct {
	Occasion Occasion
	Failed   []Failed
	Releases map[types.NamespacedName]HelmProgress
	// KindsOf returns what kubectl takes a word for.
	KindsOf func(word string) []object.Kind
}

// Action is what to do with a process.
type Action int

// The actions.
const (
	Leave Action = iota
	// Spare leaves a Helm that only waits, because it would go on with the failed revision beside its rollback.
	Spare
	Terminate
	Kill
)

// Choose returns the action for each process that is not simply left alone, by its PID.
func Choose(processes []Process, s Situation) map[int32]Action {
	actions := map[int32]Action{}
	for _, p := range processes {
		if action := choose(p, processes, s); action != Leave {
			actions[p.PID] = action
		}
	}
	return actions
}

func choose(p Process, all []Process, s Situation) Action {
	switch {
	case p.Role == HelmDeploy:
		return chooseForHelm(p, s)
	case p.Role == KubectlWait && (s.Occasion != Failure || awaitsFailed(p, s)):
		return Terminate
	// A shell passes no signal on. Once it has gone, no further step of a cancelled deploy can begin.
	case p.Role == Shell && s.Occasion == Cancel && runsHelm(p, all):
		return Terminate
	default:
		return Leave
	}
}

func awaitsFailed(p Process, s Situation) bool {
	for _, awaited := range p.Awaits {
		if slices.ContainsFunc(s.Failed, func(failed Failed) bool { return awaited.includes(failed, s.KindsOf) }) {
			return true
		}
	}
	return false
}

func runsHelm(parent Process, all []Process) bool {
	return slices.ContainsFunc(all, func(p Process) bool { return p.Parent == parent.PID && (p.IsHelm() || runsHelm(p, all)) })
}

// chooseForHelm allows for what Helm does on SIGTERM: it marks the revision failed and, if it was asked to, rolls back.
// The upgrade itself runs on beside that rollback, and applies and runs whatever it has left.
func chooseForHelm(p Process, s Situation) Action {
	release, _ := p.ReleaseID()
	progress := s.Releases[release]
	isOfRevision := func(failed Failed) bool {
		return slices.Contains(progress.Awaits, failed.Key) || progress.Phase == Unknown && release.Namespace != "" && failed.Release == release
	}
	hasWorkLeft := progress.Phase != Applied || progress.HasHooksLeft && !p.SkipsHooks
	switch {
	case progress.Phase == RollingBack:
		return Leave
	case progress.Phase == NotBegun && s.Occasion == Cancel:
		// Once it has read the chart, it would answer SIGTERM by making a revision and failing it halfway.
		return Kill
	case progress.Phase == NotBegun, progress.Phase == Applying && (s.Occasion != Cancel || p.RollsBack):
		return Leave
	case s.Occasion == Failure && !slices.ContainsFunc(s.Failed, isOfRevision):
		return Leave
	case p.RollsBack && hasWorkLeft:
		return Spare
	default:
		return Terminate
	}
}
