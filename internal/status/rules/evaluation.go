package rules

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"cel.dev/cel-go/common/types"
)

// evaluation is one rule applied to one object.
type evaluation struct {
	ctx     context.Context
	rule    *Rule
	subject Subject
	// behind says that status.observedGeneration is behind the object's generation.
	behind bool
	// hasCurrentCondition says that Ready or Stalled is about this generation all the same.
	hasCurrentCondition bool
}

func newEvaluation(ctx context.Context, rule *Rule, subject Subject) evaluation {
	behind := statusIsBehind(subject.Fields)
	if rule.BuiltIn && !rule.readsGeneration() {
		subject.Fields = withoutEmptyStatus(subject.Fields)
	}
	return evaluation{ctx: ctx, rule: rule, subject: subject, behind: behind, hasCurrentCondition: reportsOnGeneration(subject.Fields)}
}

func (e evaluation) outcome() Outcome {
	outcome := e.health()
	if outcome.State == Failed || outcome.Err != nil {
		return outcome
	}
	paused, pausedErr := e.finding(e.rule.paused)
	retried, retriedErr := e.operatorError()
	_, revisionErr := e.revision()
	switch found := cmp.Or(paused, retried); {
	case pausedErr != nil:
		return e.explain(InProgress, e.rule.paused, "", pausedErr)
	case retriedErr != nil:
		return e.explain(InProgress, e.rule.operatorError, "", retriedErr)
	case revisionErr != nil:
		return e.explain(InProgress, e.rule.revision, "", revisionErr)
	case found.Message != "":
		return Outcome{State: InProgress, Message: found.Message}
	default:
		return outcome
	}
}

// health is the outcome by inProgress, failed and current alone.
func (e evaluation) health() Outcome {
	rule := e.rule
	if outcome, holds := e.inProgress(); holds {
		return outcome
	}
	holds, err := rule.failed.holds(e.ctx, e.subject)
	if holds {
		return e.explain(Failed, rule.failed, "is true", nil)
	}
	if err = unlessMissing(err); err != nil {
		return e.explain(InProgress, rule.failed, "", err)
	}
	if rule.current == nil {
		return Outcome{State: Undecided}
	}
	if holds, err := rule.current.holds(e.ctx, e.subject); !holds {
		return e.explain(InProgress, rule.current, "is false", err)
	}
	message, err := e.message()
	if err != nil {
		return Outcome{State: InProgress, Message: err.Error(), Err: err}
	}
	return Outcome{State: Ready, Message: message}
}

// inProgress evaluates the field of that name, which gives a bool, or a message that is empty for false.
func (e evaluation) inProgress() (outcome Outcome, holds bool) {
	field := e.rule.inProgress
	if field == nil {
		return Outcome{}, false
	}
	value, err := field.eval(e.ctx, e.subject)
	switch {
	case err != nil || value == types.True:
		return e.explain(InProgress, field, "is true", err), true
	case value == types.False:
		return Outcome{}, false
	case value.Type() == types.StringType:
		return Outcome{State: InProgress, Message: textOf(value)}, textOf(value) != ""
	default:
		return e.explain(InProgress, field, "", wrongType("it", value, "true, false or a message")), true
	}
}

// stale reports whether a state rests on the status of an earlier generation.
func (e evaluation) stale(state State) bool {
	switch {
	case !e.behind || e.rule.alwaysCurrent():
		return false
	case state != Ready && e.rule.BuiltIn:
		return !e.hasCurrentCondition
	default:
		return state == Failed || !e.rule.checksGeneration()
	}
}

// finding evaluates paused or error. Each gives a map, a message, or true for the rule's own message.
// It returns the zero Finding if the field does not hold.
func (e evaluation) finding(field *expression) (Finding, error) {
	if field == nil {
		return Finding{}, nil
	}
	value, err := field.eval(e.ctx, e.subject)
	if err != nil {
		return Finding{}, unlessMissing(err)
	}
	found := Finding{Message: textOf(value)}
	switch {
	case value == types.True:
		message, _ := e.message()
		found.Message = cmp.Or(message, quoted(field)+" is true")
	case value.Type() != types.BoolType && value.Type() != types.StringType:
		err = mapFields{"message": &found.Message, "hint": &found.Hint, "transient": &found.Transient, "id": &found.ID}.read(value)
	}
	if found.Message = tidy(found.Message); found.Message == "" || err != nil {
		return Finding{}, err
	}
	return found, nil
}

func (e evaluation) operatorError() (Finding, error) {
	isStale := e.behind && !e.hasCurrentCondition && !e.rule.checksGeneration()
	if e.rule.operatorError == nil || isStale {
		return Finding{}, nil
	}
	if _, holds := e.inProgress(); holds {
		return Finding{}, nil
	}
	return e.finding(e.rule.operatorError)
}

func (e evaluation) revision() (Revision, error) {
	if e.rule.revision == nil {
		return Revision{}, nil
	}
	value, err := e.rule.revision.eval(e.ctx, e.subject)
	if err != nil {
		return Revision{}, unlessMissing(err)
	}
	return revisionOf(value)
}

// explain words the outcome that the field `by` has decided, with the given result or error.
func (e evaluation) explain(state State, by *expression, result string, err error) Outcome {
	message, messageErr := e.message()
	if exceeded := cmp.Or(e.exceeded(err), messageErr); exceeded != nil {
		return Outcome{State: InProgress, Message: exceeded.Error(), Err: exceeded}
	}
	if child, waits := errors.AsType[notRead](err); waits {
		return Outcome{State: InProgress, Message: child.Error()}
	}
	if err == nil && message != "" {
		return Outcome{State: state, Message: message}
	}
	// The catalogue's expressions are not the user's to fix, so they would only be noise.
	if e.rule.BuiltIn {
		return Outcome{State: state, Message: cmp.Or(message, e.plainMessage(state))}
	}
	if err != nil {
		result = "cannot be decided: " + err.Error()
	}
	why := quoted(by) + " " + result
	if message != "" {
		why = message + "; " + why
	}
	return Outcome{State: state, Message: why, Err: by.evaluationError(err)}
}

func (e evaluation) plainMessage(state State) string {
	switch {
	case e.subject.Fields["status"] == nil:
		return "its controller has not written a status yet"
	case state == Failed:
		return "its status reports a failure"
	default:
		return "its status does not report it ready yet"
	}
}

// message is empty where the expression fails, since a message only explains. Its only error is an exceeded limit.
func (e evaluation) message() (string, error) {
	if e.rule.message == nil {
		return "", nil
	}
	value, err := e.rule.message.eval(e.ctx, e.subject)
	return tidy(textOf(value)), e.exceeded(err)
}

// exceeded returns err if it says that a rule of the user's is over a limit, and otherwise nil.
func (e evaluation) exceeded(err error) error {
	if e.rule.BuiltIn || !errors.Is(err, ErrLimit) {
		return nil
	}
	return err
}

// unlessMissing drops the error of a missing field: a healthy object often lacks the field that would report a fault.
func unlessMissing(err error) error {
	if errors.As(err, new(missingField)) {
		return nil
	}
	return err
}

func quoted(field *expression) string {
	return fmt.Sprintf("%s `%s`", field.name, strings.Join(strings.Fields(field.source), " "))
}

// tidy drops what is left of "reason: message" when a part is empty.
func tidy(message string) string { return strings.Trim(message, " :\n") }
