package manifest

import (
	"fmt"
	"slices"
	"testing"

	"github.com/kubeawait/kube-await/internal/object"
)

func TestEqualItemsTakeTheKindOfTheirOwnList(t *testing.T) {
	const list = "{apiVersion: v1, kind: %sList, items: [{metadata: {name: web}}]}\n---\n"
	if r, err := read(fmt.Sprintf(list+list, "Pod", "Service")); err != nil || names(r) != "Pod/web Service/web" {
		t.Errorf("got %q, %v", names(r), err)
	}
}

func TestParsedDocumentsMayBeChanged(t *testing.T) {
	all, err := ParseDocuments([]byte("{a: {}, b: {}}"))
	if err != nil {
		t.Fatal(err)
	}
	fields, _ := all[0].Value.(map[string]any)
	object.Map(fields, "a")["key"] = true
	if other := object.Map(fields, "b"); len(other) > 0 {
		t.Errorf("the other map became %v", other)
	}
}

func TestSourceCommentsNameTemplates(t *testing.T) {
	r, err := read("# Source: a/templates/1.yaml\n" + settings + "# Source: a/templates/late.yaml\n---\n" + settings +
		"---\n# Source: a/charts/b/templates/2.yaml\n# more\n" + settings + "---\n# Source: https://example.com/templates/3.yaml\n" + settings)
	var got []string
	for _, each := range r.Objects {
		got = append(got, each.Template)
	}
	if want := []string{"a/templates/1.yaml", "", "a/charts/b/templates/2.yaml", ""}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}
