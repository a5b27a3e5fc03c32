package status

import (
	"slices"

	"github.com/kubeawait/kube-await/internal/config"
)

// several is `for` given more than once. As in kubectl, the steps are reached one after the other, and each stays
// reached: condition=Ready=False and then condition=Ready waits for an object to go down and come back.
type several struct {
	steps []kubectlGoal
	// alsoReady says that "ready" is among the goals. It is judged all along, so that a fault still ends the wait early.
	alsoReady bool
}

func severalOf(parts []config.Goal) (goals several) {
	for _, part := range parts {
		switch part.Type {
		case config.Ready:
			goals.alsoReady = true
		case config.Exists:
			goals.steps = slices.Insert(goals.steps, 0, kubectlGoalOf(part))
		default:
			goals.steps = append(goals.steps, kubectlGoalOf(part))
		}
	}
	return goals
}

func (g several) judge(s *subject) Verdict {
	// The steps are about the objects that the user named. What those own or apply only has to be ready.
	if s.Child != nil {
		return readiness{}.judge(s)
	}
	if !g.alsoReady {
		return g.advance(s)
	}
	health := readiness{}.judge(s)
	step := g.advance(s)
	if health.State != Ready || step.State == Ready {
		return health
	}
	step.Children, step.Warnings = health.Children, health.Warnings
	return step
}

// advance returns the verdict on the first step that has not been reached, or else on the last.
func (g several) advance(s *subject) Verdict {
	found := ready("it has reached every goal").final()
	for _, step := range g.steps[s.History.goalsReached:] {
		if found = step.judge(s); found.State != Ready {
			break
		}
		s.History.goalsReached++
	}
	return found
}

func (g several) traits() Traits {
	all := Traits{Readiness: g.alsoReady, Momentary: true, MetByCompletion: true}
	for _, step := range g.steps {
		own := step.traits()
		all.AwaitsArrival, all.ReadsWhole = all.AwaitsArrival || own.AwaitsArrival, all.ReadsWhole || own.ReadsWhole
		// A Job that has completed has also existed.
		all.MetByCompletion = all.MetByCompletion && (own.MetByCompletion || own.AwaitsArrival)
	}
	return all
}
