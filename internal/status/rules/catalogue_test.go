package rules

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"
)

// catalogueCase is one document of testdata/catalogue/<family>.yaml. Its object is judged as each of Kinds, if set.
type catalogueCase struct {
	Name   string         `yaml:"name"`
	Want   string         `yaml:"want"`
	Says   string         `yaml:"says"`
	Kinds  []string       `yaml:"kinds"`
	Object map[string]any `yaml:"object"`
}

var stateNames = map[State]string{Ready: "ready", InProgress: "inProgress", Failed: "failed"}

func TestCatalogue(t *testing.T) {
	files, err := filepath.Glob("catalogue/*.yaml")
	if err != nil || len(files) == 0 {
		t.Fatalf("no catalogue files: %v", err)
	}
	for _, file := range files {
		family := strings.TrimSuffix(filepath.Base(file), ".yaml")
		t.Run(family, func(t *testing.T) {
			shown := map[*Rule]map[State]bool{}
			for _, c := range readCases(t, filepath.Join("testdata", file)) {
				for _, live := range c.objects(t) {
					rule, err := new(Set).For(live.GroupVersionKind())
					if err != nil || rule == nil {
						t.Fatalf("%s: no rule for %s: %v", c.Name, live.GroupVersionKind(), err)
					}
					got := rule.Judge(t.Context(), Subject{Fields: live.Object})
					if stateNames[got.State] != c.Want || !strings.Contains(got.Message, c.Says) {
						t.Errorf("%s (%s): got %s %q, want %s saying %q", c.Name, live.GetKind(), stateNames[got.State], got.Message, c.Want, c.Says)
					}
					if shown[rule] == nil {
						shown[rule] = map[State]bool{}
					}
					shown[rule][got.State] = true
				}
			}
			requireEveryStateShown(t, family, shown)
		})
	}
}

func requireEveryStateShown(t *testing.T, family string, shown map[*Rule]map[State]bool) {
	t.Helper()
	all, err := catalogue()
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range all {
		for state, needed := range map[State]bool{Ready: true, InProgress: !rule.Statusless(), Failed: rule.failed != nil} {
			if rule.Origin == family && needed && !shown[rule][state] {
				t.Errorf("%s %s has no %s case", rule.APIVersion, rule.Kind, stateNames[state])
			}
		}
	}
}

func readCases(t *testing.T, file string) []catalogueCase {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	var cases []catalogueCase
	for {
		var c catalogueCase
		if err := decoder.Decode(&c); errors.Is(err, io.EOF) {
			return cases
		} else if err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		cases = append(cases, c)
	}
}

// objects passes the case through JSON, so that its numbers have the types that the API client gives.
func (c catalogueCase) objects(t *testing.T) []*unstructured.Unstructured {
	t.Helper()
	live := &unstructured.Unstructured{}
	data, err := json.Marshal(c.Object)
	if err == nil {
		err = json.Unmarshal(data, &live.Object)
	}
	if err != nil {
		t.Fatalf("%s: %v", c.Name, err)
	}
	if live.GetName() == "" {
		live.SetName("web")
	}
	if len(c.Kinds) == 0 {
		return []*unstructured.Unstructured{live}
	}
	var all []*unstructured.Unstructured
	for _, kind := range c.Kinds {
		variant := live.DeepCopy()
		if apiVersion, name, both := strings.Cut(kind, " "); both {
			variant.SetAPIVersion(apiVersion)
			kind = name
		}
		variant.SetKind(kind)
		all = append(all, variant)
	}
	return all
}
