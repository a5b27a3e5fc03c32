package status

import (
	"cmp"
	"errors"
	"slices"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
	"github.com/kubeawait/kube-await/internal/status/rules"
)

// byRules lets the first rule that decides overrule the verdict of the object's kind, and reports whether one did.
func byRules(s *subject, byKind Verdict, f family) (_ Verdict, decided bool) {
	for _, rule := range s.Rules {
		if outcome := rule.Judge(s.ctx, f.subject); outcome.State != rules.Undecided {
			return byOutcome(s, rule, outcome, byKind, f), true
		}
	}
	return byKind, false
}

func byOutcome(s *subject, rule *rules.Rule, outcome rules.Outcome, byKind Verdict, f family) Verdict {
	found := byKind.overruled()
	// A Job that has completed stays so. Until the rule passes it, it is still being watched.
	found.Final = byKind.Final && outcome.State == rules.Ready && !outcome.Stale
	if errors.Is(outcome.Err, rules.ErrLimit) {
		found.Err = outcome.Err
	}
	if s.Key.Kind == object.Secret && outcome.State != rules.Ready {
		outcome.Message = "its rule does not pass it"
	}
	if outcome.State != rules.Failed && !*f.unread {
		s.History.ruleMovedAt = s.Live.GetGeneration()
	}
	switch {
	case outcome.Stale:
		return found.as(Pending, "%s", staleMessage(f.subject.Fields)).withHint(ruleHint(rule)).withFaults(pauseOrError(s, rule, f)...)
	case outcome.State == rules.Ready:
		return found.as(Ready, "%s", cmp.Or(outcome.Message, "ready"))
	case outcome.State == rules.Failed:
		failure := s.fault(result.RuleFailed, outcome.Message, ruleHint(rule), ownAnnotation("failed-when"))
		if mayBeEarlierFailure(s, rule, f) {
			failure.Class = fault.Recoverable
		}
		return found.as(Pending, "failed").withFaults(failure)
	}
	found = found.as(Pending, "%s", outcome.Message).withHint(ruleHint(rule), ownAnnotation("ready-when")).withFaults(pauseOrError(s, rule, f)...)
	// The faults of a workload's pods still explain it, and still end the wait.
	if object.IsBuiltIn(s.Key.Kind) {
		return found.withFaults(untilJobEnds(s.Live, byKind.Faults)...)
	}
	return found
}

// mayBeEarlierFailure reports whether a failure that was there from the start may be that of the release before. That
// is so for a status which names no generation, if the spec has ever been changed, or if the status is about another object,
// as a Canary's is about its target. After a fix, the status moves only when the operator next looks.
func mayBeEarlierFailure(s *subject, rule *rules.Rule, f family) bool {
	isAboutTarget := rule.ReadsChildren() && slices.ContainsFunc(f.references, func(r rules.Reference) bool { return r.Parks && r.Role == rules.Applies })
	// Without the subresource, each change of the status is a generation too.
	hasBeenEdited := rule.BuiltIn && s.HasStatus && s.Live.GetGeneration() > 1
	hasMoved, namesOne := s.History.ruleMovedAt == s.Live.GetGeneration(), slices.ContainsFunc(statusParts(f.subject.Fields), namesGeneration)
	return (isAboutTarget || hasBeenEdited) && !hasMoved && !namesOne && !s.settings.snapshot
}

// pauseOrError returns the fault of a rule's `paused`, or else of its `error`, if one holds.
func pauseOrError(s *subject, rule *rules.Rule, f family) []fault.Fault {
	reason, fields, finding := result.Paused, []object.Path{{"spec", "suspend"}, {"spec", "paused"}}, rule.Paused(s.ctx, f.subject)
	if finding == nil {
		reason, fields, finding = result.OperatorError, nil, rule.Error(s.ctx, f.subject)
	}
	if finding == nil || s.Key.Kind == object.Secret {
		return nil
	}
	found := s.fault(reason, sentence(finding.Message), cmp.Or(finding.Hint, ruleHint(rule)), fields...)
	found.ID += finding.ID
	if finding.Transient {
		found.Class = fault.Transient
	}
	return []fault.Fault{found}
}

func ownAnnotation(name string) object.Path {
	return object.Path{"metadata", "annotations", "kube-await/" + name}
}

const readOperatorLog = "Its operator's log may show more."

func ruleHint(rule *rules.Rule) string {
	if rule.BuiltIn {
		return readOperatorLog + " It was judged by the built-in " + rule.Origin + " rule."
	}
	return "It was judged by the rule in " + rule.Origin + "."
}
