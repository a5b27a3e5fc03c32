package rules

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"sync"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/interpreter"

	"github.com/kubeawait/kube-await/await/result"
)

var missingPattern = regexp.MustCompile(`^(?:no such key|no such attribute(?:\(s\))?|index out of (?:bounds|range)): (.*)$`)

// expression is one field of a rule. A nil one stands for a field that the rule does not set.
type expression struct {
	name, source string
	at           result.Location
	// compiled compiles on its first call, so a wait pays only for the catalogue rules that it uses.
	compiled func() (compiled, error)
}

func newExpression(name, source string, want resultType, at result.Location) *expression {
	return &expression{
		name: name, source: source, at: at,
		compiled: sync.OnceValues(func() (compiled, error) { return compile(source, want) }),
	}
}

// missingField is the error of an expression that reads a field which the object does not have yet.
type missingField string

func (m missingField) Error() string { return fmt.Sprintf("the field %q is not there yet", string(m)) }

// check compiles the expression, and returns its mistake if it has one.
func (e *expression) check() error {
	if e == nil {
		return nil
	}
	if _, err := e.compiled(); err != nil {
		return mistake(e.at, "%s does not compile: %w", e.name, err)
	}
	return nil
}

// syntax is empty for a field that is not set or does not compile.
func (e *expression) syntax() syntax {
	if e == nil {
		return syntax{}
	}
	code, _ := e.compiled()
	return code.syntax
}

func (e *expression) eval(ctx context.Context, subject Subject) (ref.Val, error) {
	code, err := e.compiled()
	if err != nil {
		return nil, err
	}
	value, err := run(ctx, code.program, subject)
	if errors.Is(err, ErrLimit) {
		return nil, mistake(e.at, "%s was stopped: %w. Simplify the expression: avoid loops within loops, and building long strings or lists", e.name, err)
	}
	if err != nil {
		if match := missingPattern.FindStringSubmatch(err.Error()); match != nil {
			return nil, missingField(code.syntax.pathTo(match[1]))
		}
		return nil, err
	}
	return value, nil
}

func (e *expression) holds(ctx context.Context, subject Subject) (bool, error) {
	if e == nil {
		return false, nil
	}
	value, err := e.eval(ctx, subject)
	if err != nil {
		return false, err
	}
	holds, ok := value.(types.Bool)
	if !ok {
		return false, wrongType("it", value, "true or false")
	}
	return bool(holds), nil
}

// evaluationError places err at the expression. It is nil where the expression is not to blame.
func (e *expression) evaluationError(err error) error {
	switch {
	case err == nil, errors.As(err, new(missingField)), errors.As(err, new(notRead)), errors.Is(err, errInterrupted):
		return nil
	case errors.Is(err, ErrLimit):
		return err
	default:
		return mistake(e.at, "%s cannot be evaluated: %w. Check the expression against the object", e.name, err)
	}
}

// activation offers an object's top-level fields as variables, and the whole of it to the condition helpers.
type activation struct{ subject Subject }

func (a activation) ResolveName(name string) (any, bool) {
	switch name {
	case wholeObject:
		return a.subject.Fields, true
	case lookupName:
		return lookupValue{lookup: a.subject.Children}, true
	default:
		value := a.subject.Fields[name]
		return value, value != nil
	}
}

func (activation) Parent() interpreter.Activation { return nil }
