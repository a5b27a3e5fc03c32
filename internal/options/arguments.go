package options

import (
	"fmt"
	"os"
	"slices"
	"strings"
)

// resources reads the arguments as kubectl does: either kind/name for each, or kinds and then the names that they share.
func (l *CommandLine) resources() (resources []string, _ error) {
	if len(l.arguments) == 0 {
		return nil, nil
	}
	first, rest := l.arguments[0], l.arguments[1:]
	if isProgram := slices.Contains(deployTools, first) || strings.HasSuffix(first, ".sh"); isProgram {
		return nil, fmt.Errorf("the argument %s is a program. Put -- before a deploy command", l.show(first))
	}
	// The shell turns an unquoted deploy/*.yaml into words that look like kind/name.
	if hasFiles := l.Flags.Changed("manifests") || l.Flags.Changed("kustomize"); hasFiles {
		return nil, fmt.Errorf("unexpected argument %s beside files. Quote a glob, give objects with --resources, and a command after --", l.show(first))
	}
	hasName := func(argument string) bool { return strings.Contains(argument, "/") }
	for _, argument := range l.arguments {
		if info, err := os.Stat(argument); err == nil && !info.IsDir() && strings.Contains(argument, ".") {
			return nil, fmt.Errorf("the argument %s is a file. Give it with -f", l.show(argument))
		}
		if hasName(argument) != hasName(first) {
			return nil, fmt.Errorf("the argument %s is not in the form of the first. Write deploy/web job/migrate, or deployment web api", l.show(argument))
		}
	}
	switch kinds := strings.Split(first, ","); {
	case hasName(first):
		resources = l.arguments
	case len(rest) == 0:
		resources = kinds
	default:
		for _, kind := range kinds {
			for _, name := range rest {
				resources = append(resources, kind+"/"+name)
			}
		}
	}
	if i := slices.IndexFunc(resources, func(item string) bool { return checkResource(item) != nil }); i >= 0 {
		return nil, fmt.Errorf("the argument %s is not a resource. Write deploy/web or deployment web, and give files with -f", l.show(resources[i]))
	}
	return resources, nil
}

// kindWithoutName is the mistake in `deployment $NAME` with the variable unset, which must not mean every Deployment.
func (l *CommandLine) kindWithoutName() error {
	return fmt.Errorf("the argument %s names no object. Write its kind and its name, as in deploy/web, or add --all or a selector. Give files with -f, and a command after --", l.show(l.arguments[0]))
}

// show quotes an argument, unless it may be a piece of a credential that lacked quotes.
func (l *CommandLine) show(argument string) string {
	if slices.ContainsFunc(Table, func(option Option) bool { return option.Sensitive && l.Flags.Changed(option.Name) }) {
		return "after the flags"
	}
	return fmt.Sprintf("%q", argument)
}
