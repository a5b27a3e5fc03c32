// Package rules judges objects by CEL rules: the user's own, and a built-in catalogue.
package rules

import (
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"cel.dev/cel-go/common/types/ref"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
)

// Rule says when the objects of one kind are ready, in progress or failed, and what they apply and depend on.
type Rule struct {
	APIVersion string
	Kind       string
	// Origin names where the rule was written, for messages.
	Origin string
	// BuiltIn marks a rule of the catalogue.
	BuiltIn bool

	// kindAt is the line of the kind, or of the rule if it names none.
	kindAt result.Location

	current, inProgress, failed, message      *expression
	children, revision, paused, operatorError *expression
}

// FromAnnotations compiles an object's own ready-when and failed-when expressions. Either may be empty.
// place turns an annotation's short name into the position to show with its error.
func FromAnnotations(readyWhen, failedWhen string, place func(name string) result.Location) (*Rule, error) {
	rule := &Rule{Origin: "its annotations"}
	if readyWhen != "" {
		rule.current = newExpression("ready-when", readyWhen, givesBool, place("ready-when"))
	}
	if failedWhen != "" {
		rule.failed = newExpression("failed-when", failedWhen, givesBool, place("failed-when"))
	}
	return rule, rule.check()
}

// Judge evaluates inProgress, failed and current in that order, as Flux does. The first true one decides.
// An object that has not failed is in progress while paused or error holds.
// A costly expression stops when ctx ends, and leaves the object in progress.
func (r *Rule) Judge(ctx context.Context, subject Subject) Outcome {
	judging := newEvaluation(ctx, r, subject)
	outcome := judging.outcome()
	outcome.Stale = judging.stale(outcome.State)
	return outcome
}

// Paused says why the object's controller does not go on, or is nil. Judge reports a mistake in the expression.
func (r *Rule) Paused(ctx context.Context, subject Subject) *Finding {
	found, _ := newEvaluation(ctx, r, subject).finding(r.paused)
	return found.orNil()
}

// Error gives the error that the object's controller keeps retrying, or nil. It is nil for a status of an earlier
// generation, and while inProgress holds. Judge reports a mistake in the expression.
func (r *Rule) Error(ctx context.Context, subject Subject) *Finding {
	found, _ := newEvaluation(ctx, r, subject).operatorError()
	return found.orNil()
}

// Revision gives what the object has applied, which may be nothing yet. ok is false if the rule has no revision.
// Judge reports a mistake in the expression.
func (r *Rule) Revision(ctx context.Context, subject Subject) (revision Revision, ok bool) {
	revision, _ = newEvaluation(ctx, r, subject).revision()
	return revision, r.revision != nil
}

// References gives the object's children, in the rule's order. It has none while a field that the rule reads is missing.
func (r *Rule) References(ctx context.Context, subject Subject) ([]Reference, error) {
	if r.children == nil {
		return nil, nil
	}
	var found []Reference
	value, err := r.children.eval(ctx, subject)
	if err == nil {
		err = eachItem("it", value, func(item ref.Val) error {
			reference, err := referenceOf(item, object.Text(subject.Fields, "metadata", "namespace"))
			found = append(found, reference)
			return err
		})
	}
	switch {
	case err == nil:
		return found, nil
	case errors.Is(err, errInterrupted):
		return nil, err
	default:
		return nil, r.children.evaluationError(err)
	}
}

// ReadsChildren reports whether the rule calls child(), so that the object must be judged again when a child changes.
func (r *Rule) ReadsChildren() bool {
	return slices.ContainsFunc(r.expressions(), func(e *expression) bool { return e.syntax().readsChild })
}

// Statusless reports whether the rule passes every object, so that there is nothing to read but its existence.
func (r *Rule) Statusless() bool {
	return r.alwaysCurrent() && r.children == nil && r.revision == nil && r.paused == nil && r.operatorError == nil
}

func (r *Rule) alwaysCurrent() bool {
	return r.current.syntax().alwaysTrue && r.failed == nil && r.inProgress == nil
}

// checksGeneration reports whether the rule reads status.observedGeneration itself. That is the way out for a kind
// whose controller does not keep the field up.
func (r *Rule) checksGeneration() bool {
	return !r.BuiltIn && r.readsGeneration()
}

// readsGeneration also marks the few kinds of the catalogue whose healthy status may hold nothing but that field.
func (r *Rule) readsGeneration() bool {
	return r.current.syntax().reads("status", "observedGeneration")
}

func (r *Rule) expressions() []*expression {
	return []*expression{r.current, r.inProgress, r.failed, r.message, r.children, r.revision, r.paused, r.operatorError}
}

func (r *Rule) check() error {
	var mistakes []error
	for _, e := range r.expressions() {
		mistakes = append(mistakes, e.check())
	}
	if r.children.syntax().readsChild {
		mistakes = append(mistakes, mistake(r.children.at, "children cannot call child(), which reads what it names. Give the child's kind a rule with children of its own"))
	}
	return errors.Join(mistakes...)
}

func (r *Rule) groupVersion() (group, version string) {
	group, version, hasBoth := strings.Cut(r.APIVersion, "/")
	if isCoreVersion := !hasBoth && !strings.Contains(group, "."); isCoreVersion {
		return "", group
	}
	return group, version
}

// covers ignores the version, since one object is served at all of them.
func (r *Rule) covers(kind schema.GroupVersionKind) bool {
	group, _ := r.groupVersion()
	groupMatches, _ := path.Match(group, kind.Group)
	kindMatches, _ := path.Match(r.Kind, kind.Kind)
	return groupMatches && kindMatches
}
