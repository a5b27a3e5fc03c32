package report

import (
	"reflect"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/kubeawait/kube-await/await/result"
)

func TestDumpReadsBackAsItWas(t *testing.T) {
	objects := []map[string]any{
		{"kind": "Pod", "spec": map[string]any{"n": 3.0, "on": true, "none": nil, "texts": []any{"yes", "1.10", "0777", "", "2000-01-01T00:00:00Z", "1:20"}}},
		{"kind": "Event", "message": "first\n---\n::error::second\n", "long": strings.Repeat("::error:: ", 40)},
	}
	text := render(t, Dump, &result.Result{Dump: objects})
	var got []map[string]any
	for document := range strings.SplitSeq(text, "\n---\n") {
		var fields map[string]any
		if err := yaml.Unmarshal([]byte(document), &fields); err != nil {
			t.Fatal(err)
		}
		got = append(got, fields)
	}
	if !reflect.DeepEqual(got, objects) || !strings.HasPrefix(text, "# ") {
		t.Errorf("got %v from\n%s", got, text)
	}
	for line := range strings.Lines(text) {
		if strings.HasPrefix(strings.TrimSpace(line), "::") {
			t.Errorf("a runner would obey %q", line)
		}
	}
}
