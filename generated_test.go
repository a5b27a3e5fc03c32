package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kubeawait/kube-await/internal/options"
	"github.com/kubeawait/kube-await/internal/report"
)

var (
	update = flag.Bool("update", false, "rewrite the generated parts of files")
	// A generated part lies between comments that say "begin NAME" and "end NAME".
	generatedPart = regexp.MustCompile(`(?ms)^( *(?:#|<!--) begin ([a-z ]+?)(?: -->)?\n)(.*?)^( *(?:#|<!--) end [a-z ]+)`)
)

// TestGenerated holds the actions and the manual to the option table, the outputs and the catalogue.
func TestGenerated(t *testing.T) {
	parts := generate(t)
	for file, names := range map[string][]string{
		"action.yml":                      {"inputs", "outputs"},
		".github/actions/host/action.yml": {"inputs", "host outputs", "host variables"},
		"docs/reference.md":               {"option table", "output table"},
		"docs/catalogue.md":               {"catalogue list"},
	} {
		have, err := os.ReadFile(file)
		if err != nil {
			t.Error(err)
			continue
		}
		var found []string
		want := generatedPart.ReplaceAllStringFunc(string(have), func(part string) string {
			match := generatedPart.FindStringSubmatch(part)
			found = append(found, match[2])
			return match[1] + parts[match[2]] + match[4]
		})
		switch {
		case !slices.Equal(found, names):
			t.Errorf("%s has the generated parts %q, want %q", file, found, names)
		case *update:
			if err := os.WriteFile(file, []byte(want), 0o644); err != nil {
				t.Error(err)
			}
		case string(have) != want:
			t.Errorf("%s is out of date. Run `make docs`", file)
		}
	}
}

func generate(t *testing.T) map[string]string {
	t.Helper()
	parts := map[string]string{
		"inputs": "inputs:\n", "outputs": "outputs:\n", "host outputs": "outputs:\n", "catalogue list": catalogueList(t),
		"option table": "| Option | Default | Meaning |\n|---|---|---|\n", "output table": "| Output | Meaning |\n|---|---|\n",
	}
	var kubectlFlags []string
	connection := options.Groups[slices.IndexFunc(options.Groups, func(g options.Group) bool { return g.Title == "The cluster" })].Options
	for _, o := range options.Table {
		if isKubectls := o.FlagOnly && slices.ContainsFunc(connection, func(c options.Option) bool { return c.Name == o.Name }); isKubectls {
			kubectlFlags = append(kubectlFlags, "`--"+o.Name+"`")
			continue
		}
		name, byDefault := "`--"+o.Name+"`", ""
		if !o.FlagOnly {
			name = "`" + o.Name + "`"
			parts["inputs"] += fmt.Sprintf("  %s:\n    description: %q\n", o.Name, o.Description())
			parts["host variables"] += fmt.Sprintf("        %s: ${{ inputs.%s }}\n", strings.Replace(o.Variable(), "KUBE_AWAIT", "INPUT", 1), o.Name)
		}
		if others := slices.DeleteFunc(o.Flags(), func(spelled string) bool { return spelled == "--"+o.Name }); len(others) > 0 {
			name += " (`" + strings.Join(others, "`, `") + "`)"
		}
		if o.Default != "" {
			byDefault = "`" + o.Default + "`"
		}
		parts["option table"] += fmt.Sprintf("| %s | %s | %s |\n", name, byDefault, o.Meaning)
	}
	parts["option table"] += "\nIt also takes kubectl's " + strings.Join(kubectlFlags, ", ") + ". `kube-await help` describes them.\n"
	for _, o := range report.Outputs {
		entry := fmt.Sprintf("  %s:\n    description: %q\n", o.Name, o.Meaning+".")
		parts["outputs"] += entry
		parts["host outputs"] += entry + "    value: ${{ steps.await.outputs." + o.Name + " }}\n"
		parts["output table"] += fmt.Sprintf("| `%s` | %s |\n", o.Name, o.Meaning)
	}
	return parts
}

func catalogueList(t *testing.T) string {
	t.Helper()
	files, err := filepath.Glob("internal/status/rules/catalogue/*.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var families []string
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		header := regexp.MustCompile(`^# (.+)\n# Sources?: \S`).FindSubmatch(text)
		if header == nil {
			t.Fatalf("%s must begin with its family's name, and then its source", file)
		}
		families = append(families, fmt.Sprintf("[%s](../%s)", header[1], file))
	}
	return strings.Join(families, ",\n") + ".\n"
}
