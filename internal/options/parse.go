package options

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Parse reads the options and reports all their mistakes together. Even then it returns those that it could read,
// so that the reports which were asked for can be written. input returns an action input by the option's name.
func Parse(args []string, input, getenv func(string) string) (*Options, error) {
	o := Defaults()
	var command []string
	if dashes := slices.Index(args, "--"); dashes >= 0 {
		args, command = args[:dashes], args[dashes+1:]
	}
	line, mistakes := parseFlags(args, o)
	if isSubcommand, err := readSubcommand(line.arguments, o); isSubcommand {
		return o, err
	}
	resources, err := line.resources()
	mistakes = append(mistakes, err)
	*line.values["resources"] = append(*line.values["resources"], resources...)
	for _, option := range Table {
		source, values := givenValues(option, *line.values[option.Name], input, getenv)
		for _, value := range values {
			o.Given[option.Name] = true
			if err := option.set(o, value); err != nil {
				mistakes = append(mistakes, fmt.Errorf("%s: %w", source, err))
			}
		}
	}
	if len(resources) > 0 && !strings.Contains(resources[0], "/") && !o.Selects() {
		mistakes = append(mistakes, line.kindWithoutName())
	}
	if len(command) > 0 {
		o.Command, o.CommandVariables = command, nil
	}
	return o, errors.Join(append(mistakes, Conflicts(o, false))...)
}

// givenValues returns an option's values from the strongest source that has any, and that source's name.
func givenValues(o Option, flagged []string, input, getenv func(string) string) (string, []string) {
	if o.FlagOnly {
		getenv = func(string) string { return "" }
		input = getenv
	}
	for _, source := range []struct {
		name   string
		values []string
	}{
		{"--" + o.Name, flagged},
		{"input " + o.Name, []string{input(o.Name)}},
		{o.Variable(), []string{getenv(o.Variable())}},
	} {
		var values []string
		for _, value := range source.values {
			if o.split != nil {
				values = append(values, o.split(value)...)
			} else if value = strings.TrimSpace(value); value != "" {
				values = []string{value}
			}
		}
		if len(values) > 0 {
			return source.name, values
		}
	}
	return "", nil
}
