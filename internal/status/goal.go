package status

import (
	"github.com/kubeawait/kube-await/internal/config"
)

// goal is what a run waits for: a value of the option `for`.
type goal interface {
	judge(s *subject) Verdict
	traits() Traits
}

// Traits is all that the other packages need to know of a goal.
type Traits struct {
	// Readiness says that the goal is the health of an object, and so of its pods.
	Readiness bool
	// WantsAbsence says that the goal is for objects to be gone.
	WantsAbsence bool
	// AwaitsArrival says that a missing object is no fault.
	AwaitsArrival bool
	// Momentary says that any one state of an object reaches the goal, however brief, so each change must be judged.
	Momentary bool
	// MetByCompletion says that a Job which has completed has reached the goal.
	MetByCompletion bool
	// ReadsWhole says that the goal may read any field.
	ReadsWhole bool
}

func goalOf(option config.Goal) goal {
	switch option.Type {
	case config.Deleted:
		return deletion{}
	case config.Ready:
		return onceApplied{readiness{}}
	case config.Several:
		return onceApplied{severalOf(option.Parts)}
	default:
		return onceApplied{kubectlGoalOf(option)}
	}
}

func kubectlGoalOf(option config.Goal) kubectlGoal {
	switch option.Type {
	case config.Condition:
		return kubectlGoal{hasCondition{option.Subject, option.Value}}
	case config.JSONPath:
		return kubectlGoal{hasField{option.Subject, option.Value}}
	default:
		return kubectlGoal{exists{}}
	}
}

// onceApplied puts a goal off until the object exists, and is this release's.
type onceApplied struct{ goal }

func (g onceApplied) judge(s *subject) Verdict {
	if s.Live == nil {
		return absence(s, g.goal)
	}
	if s.Hook != nil && s.Hook.isLeftover(s.Live) {
		return skipped("a Helm hook left from an earlier revision")
	}
	if found, waiting := awaitSync(s); waiting {
		return found
	}
	return g.goal.judge(s)
}
