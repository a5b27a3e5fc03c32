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

	"sigs.k8s.io/yaml"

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
		"docs/catalogue.md":               {"catalogue table"},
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
		"inputs": "inputs:\n", "outputs": "outputs:\n", "host outputs": "outputs:\n", "catalogue table": catalogueTable(t),
		"option table": "| Option | Default | Meaning |\n|---|---|---|\n", "output table": "| Output | Meaning |\n|---|---|\n",
	}
	for _, o := range options.Table {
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
	for _, o := range report.Outputs {
		entry := fmt.Sprintf("  %s:\n    description: %q\n", o.Name, o.Meaning+".")
		parts["outputs"] += entry
		parts["host outputs"] += entry + "    value: ${{ steps.await.outputs." + o.Name + " }}\n"
		parts["output table"] += fmt.Sprintf("| `%s` | %s |\n", o.Name, o.Meaning)
	}
	return parts
}

func catalogueTable(t *testing.T) string {
	t.Helper()
	files, err := filepath.Glob("internal/status/rules/catalogue/*.yaml")
	if err != nil {
		t.Fatal(err)
	}
	table := "| Family | Kinds with a rule | Kinds that only have to exist |\n|---|---|---|\n"
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		header := regexp.MustCompile(`^# (.+)\n# Sources?: \S`).FindSubmatch(text)
		if header == nil {
			t.Fatalf("%s must begin with its family's name, and then its source", file)
		}
		judged, statusless := kindsIn(t, text)
		table += fmt.Sprintf("| [%s](../%s) | %s | %s |\n", header[1], file, strings.Join(judged, ", "), strings.Join(statusless, ", "))
	}
	return table
}

func kindsIn(t *testing.T, family []byte) (judged, statusless []string) {
	t.Helper()
	var all []struct{ APIVersion, Kind, Current, InProgress, Failed, Children string }
	if err := yaml.Unmarshal(family, &all); err != nil {
		t.Fatal(err)
	}
	for _, rule := range all {
		name, list := rule.Kind, &judged
		if group, _, _ := strings.Cut(rule.APIVersion, "/"); name == "*" {
			name = "all of `" + group + "`"
		} else if strings.Contains(name, "*") {
			name = "`" + name + "`"
		}
		if rule.Current == "true" && rule.InProgress+rule.Failed+rule.Children == "" {
			list = &statusless
		}
		if !slices.Contains(*list, name) {
			*list = append(*list, name)
		}
	}
	return judged, statusless
}
