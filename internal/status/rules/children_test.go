package rules

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/kubeawait/kube-await/internal/exit"
)

// cakeRule loads a rule whose given fields start at line 3.
func cakeRule(t *testing.T, text string) *Rule {
	t.Helper()
	set, err := load(t, "apiVersion: bakery.example/v1\nkind: Cake\n"+text)
	if err != nil {
		t.Fatal(err)
	}
	return ruleFor(t, set, "bakery.example/v1", "Cake")
}

func TestPausedAndError(t *testing.T) {
	const behind = "{metadata: {generation: 2}, spec: {hold: true}, status: {observedGeneration: 1, cold: true}}"
	const live = "{spec: {hold: true}, status: {cold: true}}"
	for _, c := range []struct{ rule, live, want, says string }{
		{"paused: spec.hold", live, "paused", "paused `spec.hold` is true"},
		{"paused: spec.hold", behind, "paused", ""},
		{"paused: '!spec.hold'", live, "undecided", ""},
		{"paused: spec.absent\ncurrent: 'true'", live, "ready", ""},
		{"error: status.cold\nmessage: \"'no gas'\"\ncurrent: 'true'", live, "error", "no gas"},
		{"error: status.cold", behind, "stale", ""},
		{"error: status.cold\ninProgress: spec.hold", live, "inProgress", ""},
		{"error: status.cold\nfailed: spec.hold", live, "failed", ""},
		{"error: \"''\"\ncurrent: 'true'", live, "ready", ""},
		{`error: "{'message': 'cold', 'hint': 'Light it.', 'transient': true}"`, live, "error transient", "cold Light it."},
		{"inProgress: \"spec.hold ? 'cooling' : ''\"\ncurrent: 'true'", live, "inProgress", "cooling"},
		{"inProgress: \"''\"\ncurrent: 'true'", live, "ready", ""},
		{"current: status.cold", behind, "stale", ""},
		{"current: has(status.observedGeneration)", behind, "ready", ""},
	} {
		if got, text := summary(t, cakeRule(t, c.rule), Subject{Fields: fields(t, c.live)}); got != c.want || !strings.Contains(text, c.says) {
			t.Errorf("%s on %s: got %s %q", c.rule, c.live, got, text)
		}
	}
}

func TestMistakesInWhatARuleGives(t *testing.T) {
	for rule, want := range map[string]string{
		`children: "[{'kind': 'Pod', 'nam': 'a'}]"`:                     `unknown key "nam"`,
		`children: "[{'name': 'a'}]"`:                                   "no kind",
		`children: "[{'kind': 'Pod'}]"`:                                 "a name or a selector",
		`children: "[{'kind': 'Pod', 'name': 'a', 'selector': 'a=b'}]"`: "a name or a selector",
		`children: "[{'kind': 'Pod', 'selector': 'a in'}]"`:             "selector that is not valid",
		`children: "[{'kind': 'Pod', 'name': 'a', 'role': 'owns'}]"`:    `role "owns"`,
		`children: "[{'kind': 'Pod', 'name': 1}]"`:                      "name gives a int",
		`children: "[{'role': 'helmRelease'}]"`:                         "no name",
		`children: "['a']"`:                                             "must give a map",
		`children: spec`:                                                "must give a list",
		`revision: "{'earlier': [1]}"`:                                  "must give a string",
		`paused: "{'message': 'a', 'transient': 'yes'}"`:                "true or false",
		`error: dyn(1)`:                                                 "must give a map",
	} {
		compiled, subject := cakeRule(t, rule), Subject{Fields: fields(t, "{spec: {}}")}
		_, err := compiled.References(t.Context(), subject)
		if err == nil {
			err = compiled.Judge(t.Context(), subject).Err
		}
		if exit.LocationOf(err).Line != 3 || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q at line 3", rule, err, want)
		}
	}
	for rule, want := range map[string]string{
		`children: "'a'"`:                         "must give a list",
		`children: "[child('Pod', 'a').value()]"`: "cannot call child()",
		`revision: "1"`:                           "must give a string or a map",
	} {
		if _, err := load(t, "apiVersion: a.example/v1\n"+rule); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", rule, err, want)
		}
	}
}

func TestChild(t *testing.T) {
	rule := cakeRule(t, "current: child('Oven', 'left').?status.?hot.orValue(false)")
	if !rule.ReadsChildren() || cakeRule(t, "current: spec.child == 'child(a, b)'").ReadsChildren() {
		t.Error("only a call of child() reads children")
	}
	for _, c := range []struct {
		oven       map[string]any
		read       bool
		want, says string
	}{
		{fields(t, "{status: {hot: true}}"), true, "ready", ""},
		{nil, true, "inProgress", "is false"},
		{nil, false, "inProgress", "Oven left has not been read yet"},
	} {
		subject := Subject{Children: func(string, string) (map[string]any, bool) { return c.oven, c.read }}
		if got := rule.Judge(t.Context(), subject); stateNames[got.State] != c.want || !strings.Contains(got.Message, c.says) || got.Err != nil {
			t.Errorf("%v: got %+v", c, got)
		}
	}
}

func TestChildHidesASecretsData(t *testing.T) {
	stored := fields(t, "{metadata: {name: recipe, annotations: {copy: saffron}}, data: {spice: saffron}}")
	subject := Subject{Children: func(string, string) (map[string]any, bool) { return stored, true }}
	for kind, shown := range map[string]bool{"Secret": false, "ConfigMap": true} {
		got := cakeRule(t, "current: 'true'\nmessage: json.encode(child('"+kind+"', 'recipe').value())").Judge(t.Context(), subject)
		if !strings.Contains(got.Message, "recipe") || strings.Contains(got.Message, "saffron") != shown {
			t.Errorf("%s: got %+v", kind, got)
		}
	}
}

func TestParkingKinds(t *testing.T) {
	set, err := load(t, `
- {apiVersion: bakery.example/v1, kind: Timer, children: "[{'kind': 'Oven', 'name': 'a', 'parks': true}]"}
- {apiVersion: bakery.example/v1, kind: Cake, children: "[{'kind': 'Oven', 'name': 'parks'}]"}`)
	if err != nil {
		t.Fatal(err)
	}
	const want = "[Rollout.argoproj.io Canary.flagger.app ScaledObject.keda.sh Timer.bakery.example]"
	if got := set.ParkingKinds(); fmt.Sprint(got) != want {
		t.Errorf("got %v", got)
	}
}

func TestCatalogueParkingKindsAreListed(t *testing.T) {
	builtIn, err := catalogue()
	if err != nil {
		t.Fatal(err)
	}
	if want := parkingKindsOf(builtIn); !slices.Equal(catalogueParkingKinds, want) {
		t.Errorf("set catalogueParkingKinds to %v", want)
	}
}

func TestRuleWithChildrenIsNotStatusless(t *testing.T) {
	if cakeRule(t, "current: 'true'\nchildren: spec.parts").Statusless() || !cakeRule(t, "current: 'true'").Statusless() {
		t.Error("only a rule that reads nothing is statusless")
	}
}

func TestLargeInventoryIsWithinTheLimits(t *testing.T) {
	live := fields(t, `{metadata: {name: a, generation: 1}, spec: {sourceRef: {kind: Bucket, name: a}},
		status: {observedGeneration: 1, conditions: [{type: Ready}], inventory: {}}}`)
	entry := any(map[string]any{"id": "shop_checkout-settings__ConfigMap", "v": "v1"})
	live["status"].(map[string]any)["inventory"] = map[string]any{"entries": slices.Repeat([]any{entry}, 20_000)}
	got, err := ruleFor(t, new(Set), "kustomize.toolkit.fluxcd.io/v1", "Kustomization").References(t.Context(), Subject{Fields: live})
	if err != nil || len(got) != 20_001 {
		t.Errorf("got %d references, %v", len(got), err)
	}
}

func TestTheDocumentedOperator(t *testing.T) {
	page, err := os.ReadFile("../../../docs/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(page), "## Describing your operator")
	set, err := load(t, strings.TrimPrefix(strings.Split(section, "```")[1], "yaml"))
	if err != nil {
		t.Fatal(err)
	}
	rule := ruleFor(t, set, "bakery.example/v1", "Cake")
	subject := Subject{Fields: fields(t, `{metadata: {name: a, namespace: shop}, spec: {recipe: sponge},
		status: {bakedCommit: a658d08, layers: [top], conditions: [{type: Baked, status: "True"}]}}`)}
	if got := rule.Judge(t.Context(), subject); got.State != Ready {
		t.Errorf("got %+v", got)
	}
	want := []string{"source Recipe.bakery.example shop/sponge", "produces Secret shop/a-receipt", "applies Deployment.apps shop/top"}
	if got, err := rule.References(t.Context(), subject); err != nil || !slices.Equal(spelledReferences(got), want) {
		t.Errorf("got %v, %v", got, err)
	}
	if got, ok := rule.Revision(t.Context(), subject); !ok || got.Attempted != "a658d08" {
		t.Errorf("got %+v", got)
	}
}
