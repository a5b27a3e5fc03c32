package status

import (
	"cmp"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
)

// readiness is the goal "ready".
type readiness struct{}

func (readiness) traits() Traits { return Traits{Readiness: true, MetByCompletion: true} }

// judge starts from the verdict of the object's kind. Each later stage takes the verdict so far, and returns it amended.
func (readiness) judge(s *subject) Verdict {
	if found, waiting := awaitImage(s); waiting {
		return supersededImage(s, found)
	}
	// A child changes whenever its parent has it change.
	if s.Child == nil {
		s.History.template, s.History.spec = s.History.template.next(s), s.History.spec.next(s)
	}
	found, imageIsPending := byDigest(s, s.kind.evaluate(s))
	if imageIsPending {
		s.History.template = templateHistory{}
		return found
	}
	if differences := s.History.template.drift; len(differences) > 0 {
		found = found.withWarning(result.TemplateDiffers, differenceInWords(s, differences[0]), differences[0].Path)
	}
	relatives := familyOf(s)
	found, ruled := byRules(s, found, relatives)
	if s.settings.helm3 && !ruled {
		var passed bool
		if found, passed = byHelm3(s, found); passed {
			return found
		}
	}
	// A user's own rule has the last word on an object.
	if !ruled || relatives.rule.BuiltIn && len(s.Rules) == 1 {
		found = withWiring(s, found)
	}
	found, demand, revisionPending := byRevision(s, found, relatives)
	found = blameProducers(s, withChildren(s, found, relatives, revisionPending))
	for i, child := range found.Children {
		if !object.IsBuiltIn(child.Key.Kind) {
			found.Children[i].Demand = demand
		}
	}
	s.History.seenUnfinished = !found.Final && s.runsOnce()
	if superseded := cmp.Or(s.History.template.superseded, s.History.spec.superseded); superseded != nil && !revisionPending {
		found = pending("%s", found.Message).withFaults(*superseded)
	}
	return withDeletion(s, found)
}

// awaitController returns the verdict on an object whose controller has not seen its current spec. Until it has, the
// status says nothing.
func awaitController(s *subject, observedGeneration int64) (_ Verdict, waiting bool) {
	if observedGeneration < s.Live.GetGeneration() {
		return pending("rollout starting"), true
	}
	return Verdict{}, false
}
