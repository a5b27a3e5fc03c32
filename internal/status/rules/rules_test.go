package rules

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/exit"
)

func fields(t *testing.T, text string) (decoded map[string]any) {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(text))
	if err == nil {
		err = json.Unmarshal(data, &decoded)
	}
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

func load(t *testing.T, text string) (*Set, error) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "rules.yaml")
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load([]string{file})
}

func ruleFor(t *testing.T, set *Set, apiVersion, kind string) *Rule {
	t.Helper()
	rule, err := set.For(schema.FromAPIVersionAndKind(apiVersion, kind))
	if err != nil || rule == nil {
		t.Fatalf("no rule for %s %s: %v", apiVersion, kind, err)
	}
	return rule
}

// The files in testdata/released are forms that users have stored. They must load in every later release.
func TestReleasedFormsLoad(t *testing.T) {
	files, _ := filepath.Glob("testdata/released/*.yaml")
	if len(files) == 0 {
		t.Fatal("no files")
	}
	for _, file := range files {
		set, err := Load([]string{file})
		if err != nil {
			t.Fatal(err)
		}
		for status, want := range map[string]State{"True": Ready, "False": Failed, "Unknown": InProgress} {
			live := fields(t, `{status: {conditions: [{type: Baked, status: "`+status+`"}]}}`)
			if got := ruleFor(t, set, "bakery.example/v2", "Cake").Judge(t.Context(), Subject{Fields: live}); got.State != want {
				t.Errorf("%s: Baked=%s gives %+v", file, status, got)
			}
		}
	}
}

func TestJudge(t *testing.T) {
	const costly = "lists.range(2000).all(a, lists.range(2000).all(b, a >= 0))"
	for _, c := range []struct {
		rule, live string
		want       State
		says       string
	}{
		{"current: status.made >= spec.size", "{spec: {size: 2}, status: {made: 2.0}}", Ready, ""},
		{"current: status.made >= spec.size", "{spec: {size: 2}, status: {}}", InProgress, "`status.made >= spec.size` cannot be decided: the field \"status.made\""},
		{"current: '!has(status.error)'", "{spec: {}}", InProgress, `"status" is not there`},
		{"current: status.made", "{status: {made: 1}}", InProgress, "must give true or false"},
		{"current: 'true', failed: status.error != ''", "{status: {}}", Ready, ""},
		{"current: 'true', failed: 'true', inProgress: status.busy", "{status: {busy: true}}", InProgress, "inProgress `status.busy` is true"},
		{"current: 'true', failed: 'true', message: status.why", "{status: {why: burnt}}", Failed, "burnt"},
		{"current: 'false', message: status.why", "{}", InProgress, "current `false` is false"},
		{"current: 'true', failed: '" + costly + "'", "{}", InProgress, "failed was stopped"},
		{"current: condition('A') == 'True'", "{metadata: {generation: 2}, status: {conditions: [{type: A, status: 'True', observedGeneration: 2}]}}", Ready, ""},
		{"current: condition('A') == 'True'", "{metadata: {generation: 2}, status: {conditions: [{type: A, status: 'True', observedGeneration: 1}]}}", InProgress, ""},
		{"current: condition('A') == 'True'", "{metadata: {generation: 2}, status: {observedGeneration: '1', conditions: [{type: A, status: 'True'}]}}", InProgress, ""},
		{`current: "status.ports.all(p, conditionReason(p, 'A') == 'Open')"`, "{status: {ports: [{conditions: [{type: A, reason: Open}]}]}}", Ready, ""},
	} {
		set, err := load(t, "{apiVersion: a.example/v1, kind: A, "+c.rule+"}")
		if err != nil {
			t.Fatal(err)
		}
		if got := ruleFor(t, set, "a.example/v1", "A").Judge(t.Context(), Subject{Fields: fields(t, c.live)}); got.State != c.want || !strings.Contains(got.Message, c.says) {
			t.Errorf("%s on %s: got %+v", c.rule, c.live, got)
		}
	}
}

func TestClosestRuleWins(t *testing.T) {
	set, err := load(t, `- {apiVersion: a.example/v1, kind: A, current: "true"}
- {apiVersion: a.example/v2, kind: A, current: "true"}
- {apiVersion: a.example/v1, current: "true"}
- {apiVersion: "*.example/*", current: "true"}
- {apiVersion: v1, kind: Service, current: "true"}
- {apiVersion: cert-manager.io/v1, kind: Issuer, current: "true"}`)
	if err != nil {
		t.Fatal(err)
	}
	for kind, origin := range map[string]string{
		"a.example/v1 A": ":1", "a.example/v2 A": ":2", "a.example/v3 B": ":3", "b.example/v1 A": ":4", "v1 Service": ":5",
		"cert-manager.io/v1 Issuer": ":6", "cert-manager.io/v1 Certificate": "cert-manager",
	} {
		apiVersion, name, _ := strings.Cut(kind, " ")
		if got := ruleFor(t, set, apiVersion, name).Origin; !strings.HasSuffix(got, origin) {
			t.Errorf("%s gets the rule at %s, want %s", kind, got, origin)
		}
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	const head = "- apiVersion: a.example/v1\n  kind: A\n"
	for text, want := range map[string]string{
		head + "  current: status.a ==":             "rules.yaml:3: current does not compile",
		head + "  current: 'true'\n  failed: up(1)": "rules.yaml:4: failed does not compile",
		head + "  current: 1 + 1":                   "must give a bool",
		head + "  ready: 'true'":                    `rules.yaml:3: a rule has no field "ready"`,
		head + "  current: !has(a.b) && c":          "rules.yaml:3",
		head:                                        "rules.yaml:1: a rule needs",
		"- just text":                               "rules.yaml:1: a rule is a map",
		"# nothing":                                 "holds no rule",
		"a: [":                                      "Fix the YAML",
	} {
		if _, err := load(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestMistakesCarryTheirLocation(t *testing.T) {
	const head = "- apiVersion: a.example/v1\n  kind: A\n"
	for text, line := range map[string]int{head + "  current: a ==": 3, head + "  ready: a": 3, head + "  current: a: b": 3, head: 1, "# nothing": 0} {
		_, err := load(t, text)
		if at := exit.LocationOf(err); at.Line != line || !at.OnDisk || filepath.Base(at.File) != "rules.yaml" {
			t.Errorf("%q: got %+v, want line %d", text, at, line)
		}
	}
	if _, err := FromAnnotations("true", "a ==", inManifest); exit.LocationOf(err) != inManifest("failed-when") {
		t.Errorf("got %v", err)
	}
}

func inManifest(annotation string) result.Location {
	return result.Location{File: "app.yaml", Line: map[string]int{"ready-when": 7, "failed-when": 8}[annotation]}
}

func annotated(t *testing.T, readyWhen, failedWhen string) *Rule {
	t.Helper()
	rule, err := FromAnnotations(readyWhen, failedWhen, inManifest)
	if err != nil {
		t.Fatal(err)
	}
	return rule
}

func TestRulesAreClassifiedBySyntax(t *testing.T) {
	for source, want := range map[string]struct{ statusless, checksGeneration bool }{
		"true":                                       {statusless: true},
		"(true) // it has no status":                 {statusless: true},
		"true && status.up":                          {},
		"has(status.observedGeneration)":             {checksGeneration: true},
		"status.?observedGeneration.hasValue()":      {checksGeneration: true},
		"status['observedGeneration'] > 0":           {checksGeneration: true},
		"__object__.status.observedGeneration > 0":   {checksGeneration: true},
		"status.up // not status.observedGeneration": {},
		"status.why != 'status.observedGeneration'":  {},
		"status.observedGenerationHash != ''":        {},
		"spec.status.observedGeneration > 0":         {},
	} {
		if rule := annotated(t, source, ""); rule.Statusless() != want.statusless || rule.checksGeneration() != want.checksGeneration {
			t.Errorf("%s: statusless %t, checks the generation %t", source, rule.Statusless(), rule.checksGeneration())
		}
	}
}

func TestMissingFieldIsNamedByItsPath(t *testing.T) {
	for _, source := range []string{"'spec.made' != '' && status.made", "// spec.made\nstatus.made", "status['made']"} {
		if got := annotated(t, source, "").Judge(t.Context(), Subject{Fields: fields(t, "{status: {}}")}); !strings.Contains(got.Message, `the field "status.made"`) {
			t.Errorf("%s: got %+v", source, got)
		}
	}
}

// Run this with -race. It comes to each catalogue rule from several goroutines, with shared and separate sets.
func TestParallelWaitsShareTheCatalogue(t *testing.T) {
	fresh, err := readCatalogue()
	if err != nil {
		t.Fatal(err)
	}
	shared, live := &Set{own: fresh}, fields(t, "{status: {}}")
	var waits sync.WaitGroup
	for _, set := range []*Set{shared, shared, {own: fresh}, {}, {}} {
		waits.Go(func() {
			for _, listed := range fresh {
				rule, err := set.For(schema.FromAPIVersionAndKind(listed.APIVersion, listed.Kind))
				if err != nil || rule == nil {
					t.Errorf("no rule for %s %s: %v", listed.APIVersion, listed.Kind, err)
					return
				}
				rule.Judge(t.Context(), Subject{Fields: live})
			}
		})
	}
	waits.Wait()
}

func TestOnlyAMistakeInTheRuleIsAnError(t *testing.T) {
	rule := annotated(t, "status.slices > 2", "")
	if got := rule.Judge(t.Context(), Subject{Fields: fields(t, "{status: {slices: many}}")}); exit.LocationOf(got.Err) != inManifest("ready-when") || errors.Is(got.Err, ErrLimit) {
		t.Errorf("a wrong type gives %+v", got)
	}
	if got := rule.Judge(t.Context(), Subject{Fields: fields(t, "{status: {}}")}); got.State != InProgress || got.Err != nil {
		t.Errorf("a missing field gives %+v", got)
	}
}
