package rules

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

func TestUnmatched(t *testing.T) {
	served := []schema.GroupVersionKind{
		{Version: "v1", Kind: "Service"},
		{Group: "another.example", Version: "v1", Kind: "Cake"},
		{Group: "bakery.example", Version: "v1", Kind: "Cake"},
		{Group: "bakery.example", Version: "v1", Kind: "Oven"},
	}
	const cake, noGuess = "Did you mean kind Cake of bakery.example/v1?", "install the CRD"
	for rule, want := range map[string]string{
		"bakery.example/v1 cake":  cake,
		"bakery.example/v1 Cakes": cake,
		"bakery.example/v1 Ckae":  cake,
		"bakeri.example/v1 Cake":  cake,
		"bakeri.example/v1 *":     "of bakery.example/v1?",
		"apps/v1 Service":         "Did you mean kind Service of v1?",
		"bakery.example/v1 Bread": noGuess,
		"garage.example/v1 *":     noGuess,
		"bakery.example/v1 Cake":  "",
		"bakery.example/v9 Cake":  "",
		"*.example/* Ov*":         "",
		"v1 Service":              "",
	} {
		apiVersion, kind, _ := strings.Cut(rule, " ")
		set, err := load(t, "- current: 'true'\n  apiVersion: '"+apiVersion+"'\n  kind: '"+kind+"'")
		if err != nil {
			t.Fatal(err)
		}
		switch got := set.Unmatched(served, false); {
		case want == "" && len(got) == 0:
		case want == "" || len(got) != 1 || got[0].At.Line != 3 || !got[0].At.OnDisk || !strings.Contains(got[0].Message, want):
			t.Errorf("%s: got %+v, want %q at line 3", rule, got, want)
		}
	}
	if got := new(Set).Unmatched(served, false); got != nil {
		t.Errorf("the catalogue's rules are reported: %v", got)
	}
}
