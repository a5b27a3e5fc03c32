package options

import (
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"github.com/google/shlex"

	"github.com/kubeawait/kube-await/internal/config"
)

var (
	// shellOperators would be passed to the program as arguments, where their writer expects a shell.
	shellOperators = []string{"&&", "||", "|", ";", "&", ">", ">>", "<", "2>&1"}
	// deployTools start a command wherever they stand at a line's start, and shellWords unless that line is indented.
	deployTools = strings.Fields("helm helmfile kubectl kustomize")
	shellWords  = strings.Fields("cd echo exit export for if set source until while .")

	singleQuoted = regexp.MustCompile(`"[^"]*"|'[^']*'|\\.`)
	assignments  = regexp.MustCompile(`^\s*([A-Z_][A-Z0-9_]*=\S* +)+`)
	variable     = regexp.MustCompile(`\$(\{[A-Za-z_]\w*\}|[A-Za-z_]\w*|\()`)
)

// setCommand splits a command into words by a shell's quoting. It expands nothing.
func setCommand(o *config.Settings, text string) error {
	text = strings.NewReplacer("\\\r\n", " ", "\\\n", " ").Replace(text)
	words, err := shlex.Split(text)
	if err != nil || len(words) == 0 {
		return errors.New("it is empty, or has a quote that is not closed. Write it as in a shell")
	}
	for _, word := range words {
		if slices.Contains(shellOperators, word) {
			return fmt.Errorf("it has %q, but runs with no shell. Use the option script", word)
		}
	}
	if second := secondProgram(text, words[0]); second != "" {
		// What follows an equals sign may be a password.
		second, _, _ = strings.Cut(second, "=")
		return fmt.Errorf("a later line starts %s, but command runs only one program. Use the option script, or end the line before with a backslash", second)
	}
	o.Command, o.CommandVariables = words, variablesIn(text)
	return nil
}

// secondProgram returns the program that a later line starts, or "" if all of them go on with the first one's arguments.
func secondProgram(text, first string) string {
	earlier := ""
	for line := range strings.Lines(text) {
		before, err := shlex.Split(earlier)
		earlier += line
		words := strings.Fields(assignments.ReplaceAllString(line, ""))
		if isInQuotes := err != nil; isInQuotes || len(before) == 0 || len(words) == 0 {
			continue
		}
		word, isIndented := words[0], line[0] == ' ' || line[0] == '\t'
		_, notFound := exec.LookPath(word)
		isScript := strings.HasSuffix(word, ".sh") || notFound == nil && strings.Contains(word, "/")
		isProgram := notFound == nil || slices.Contains(shellWords, word)
		mayBeValue := strings.HasPrefix(before[len(before)-1], "-")
		if word == first || slices.Contains(deployTools, word) || (isProgram || isScript) && !isIndented || isScript && !mayBeValue {
			return word
		}
	}
	return ""
}

// variablesIn returns what a shell would have expanded.
func variablesIn(text string) []string {
	expanded := singleQuoted.ReplaceAllStringFunc(text, func(quoted string) string {
		if quoted[0] == '"' {
			return quoted
		}
		return ""
	})
	found := variable.FindAllString(strings.ReplaceAll(expanded, `\$`, ""), -1)
	for i, each := range found {
		if each == "$(" {
			found[i] = "$(…)"
		}
	}
	return slices.Compact(found)
}

func parseScript(text string) (string, error) { return strings.ReplaceAll(text, "\r\n", "\n"), nil }
