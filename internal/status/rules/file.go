package rules

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/exit"
)

const fieldNames = "apiVersion, kind, current, inProgress, failed, message, children, revision, paused and error"

// parse reads a rule file without compiling it. Each document is a list of rules, one rule, or a map that holds the
// list under `rules`, `healthCheckExprs` or, as a whole Flux Kustomization does, `spec.healthCheckExprs`.
func parse(file result.Location, data []byte) ([]*Rule, error) {
	var found []*Rule
	var mistakes []error
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, syntaxMistake(file, err)
		}
		for _, entry := range entries(document.Content[0]) {
			rule, err := parseRule(file, entry)
			found, mistakes = append(found, rule), append(mistakes, err)
		}
	}
	if len(found) == 0 {
		return nil, mistake(file, "it holds no rule. Write a list of {apiVersion, kind, current}")
	}
	return found, errors.Join(mistakes...)
}

func entries(node *yaml.Node) []*yaml.Node {
	switch {
	case node.Kind == yaml.SequenceNode:
		return node.Content
	case node.Tag == "!!null":
		return nil
	case node.Kind == yaml.MappingNode:
		for i := 0; i < len(node.Content); i += 2 {
			if slices.Contains([]string{"rules", "healthCheckExprs", "spec"}, node.Content[i].Value) {
				return entries(node.Content[i+1])
			}
		}
	}
	return []*yaml.Node{node}
}

func parseRule(file result.Location, node *yaml.Node) (*Rule, error) {
	start := atLine(file, node.Line)
	rule := &Rule{Origin: start.Position(), kindAt: start}
	var fields map[string]yaml.Node
	if err := node.Decode(&fields); err != nil {
		return nil, mistake(start, "a rule is a map of %s, each given once", fieldNames)
	}
	expressions := map[string]struct {
		slot **expression
		want resultType
	}{
		"current": {&rule.current, givesBool}, "inProgress": {&rule.inProgress, givesProgress}, "failed": {&rule.failed, givesBool},
		"message": {&rule.message, givesString}, "children": {&rule.children, givesList}, "revision": {&rule.revision, givesRevision},
		"paused": {&rule.paused, givesFinding}, "error": {&rule.operatorError, givesFinding},
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		value := fields[name]
		if value.Alias != nil {
			value = *value.Alias
		}
		place := atLine(file, value.Line)
		switch field := expressions[name]; {
		case field.slot == nil && name != "apiVersion" && name != "kind":
			return nil, mistake(place, "a rule has no field %q. Its fields are %s", name, fieldNames)
		case value.Kind != yaml.ScalarNode || value.Style&yaml.TaggedStyle != 0:
			return nil, mistake(place, "%s must be a string. Put it in quotes", name)
		case value.Value == "" || value.Tag == "!!null":
		case name == "apiVersion":
			rule.APIVersion = value.Value
		case name == "kind":
			rule.Kind, rule.kindAt = value.Value, place
		default:
			*field.slot = newExpression(name, value.Value, field.want, place)
		}
	}
	if saysNothing := cmp.Or(rule.current, rule.children, rule.revision, rule.paused, rule.operatorError) == nil; rule.APIVersion == "" || saysNothing {
		return nil, mistake(start, "a rule needs apiVersion and current. Add the missing one")
	}
	if rule.Kind == "" {
		rule.Kind = "*"
	}
	return rule, nil
}

// syntaxMistake takes the line from the text of the error, because the YAML library gives it in no other form.
func syntaxMistake(file result.Location, err error) error {
	problem := strings.TrimPrefix(err.Error(), "yaml: ")
	number, rest, _ := strings.Cut(strings.TrimPrefix(problem, "line "), ": ")
	if line, err := strconv.Atoi(number); err == nil {
		file, problem = atLine(file, line), rest
	}
	return mistake(file, "%s. Fix the YAML, and quote an expression that holds a colon or starts with ! or [", problem)
}

func atLine(file result.Location, line int) result.Location {
	file.Line = line
	return file
}

func mistake(at result.Location, format string, args ...any) error {
	return &exit.InputError{At: at, Err: fmt.Errorf(format, args...)}
}
