package options

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"k8s.io/client-go/util/jsonpath"

	"github.com/kubeawait/kube-await/internal/config"
)

func addGoal(o *config.Settings, text string) error {
	goal, err := parseGoal(text)
	if err != nil {
		return err
	}
	goals := o.Goal.Parts
	if o.Goal.Type != config.Several && o.Given["for"] {
		goals = []config.Goal{o.Goal}
	}
	if !slices.ContainsFunc(goals, func(other config.Goal) bool { return other.String() == goal.String() }) {
		goals = append(goals, goal)
	}
	o.Goal = goal
	if len(goals) > 1 {
		o.Goal = config.Goal{Type: config.Several, Parts: goals}
	}
	return nil
}

func parseGoal(text string) (config.Goal, error) {
	word, argument, hasArgument := strings.Cut(text, "=")
	word = strings.ToLower(word)
	switch {
	case hasArgument && word == "jsonpath":
		return parseJSONPath(argument)
	case hasArgument && word == "condition":
		name, status, hasStatus := strings.Cut(argument, "=")
		if name == "" || hasStatus && status == "" {
			return config.Goal{}, fmt.Errorf("%q is incomplete. Write it like condition=Available or condition=Ready=False", text)
		}
		if !hasStatus {
			status = "True"
		}
		return config.Goal{Type: config.Condition, Subject: name, Value: status}, nil
	case hasArgument:
	case word == "ready":
		return config.Goal{Type: config.Ready}, nil
	case word == "deleted" || word == "delete":
		return config.Goal{Type: config.Deleted}, nil
	case word == "exists" || word == "create":
		return config.Goal{Type: config.Exists}, nil
	}
	return config.Goal{}, fmt.Errorf("%q is not a goal. Use ready, deleted, exists, condition=Type or jsonpath={.field}=value", text)
}

// jsonPathPattern splits at the first single = after the braces or, without braces, outside a filter's ==.
var jsonPathPattern = regexp.MustCompile(`^['"]?(?:\{([^{}]+)\}|((?:[^{}=]|[=!<>]=)+?))['"]?(?:(=)([^=].*)?)?$`)

func parseJSONPath(text string) (config.Goal, error) {
	mistake := fmt.Errorf("%q is not a JSONPath goal. Write it like jsonpath={.status.phase}=Running", "jsonpath="+text)
	match := jsonPathPattern.FindStringSubmatch(text)
	if match == nil || match[3] != "" && match[4] == "" {
		return config.Goal{}, mistake
	}
	template := "{." + strings.TrimPrefix(strings.TrimPrefix(match[1]+match[2], "$"), ".") + "}"
	if jsonpath.New("for").Parse(template) != nil {
		return config.Goal{}, mistake
	}
	return config.Goal{Type: config.JSONPath, Subject: template, Value: strings.TrimSpace(strings.Trim(match[4], `'"`))}, nil
}
