package rules

import "testing"

func TestHasStatus(t *testing.T) {
	for status, want := range map[string]bool{
		"null":                    false,
		"{observedGeneration: 1}": false,
		"{observedGeneration: 1, conditions: []}": false,
		"{conditions: null}":                      false,
		"{conditions: [{type: Ready}]}":           true,
		"{observedGeneration: 1, phase: Up}":      true,
		"Running":                                 true,
	} {
		if got := HasStatus(fields(t, "{status: "+status+"}")); got != want {
			t.Errorf("%s: got %t", status, got)
		}
	}
}

// Some kinds need no status at all. For every other, a status that says nothing must not pass.
func TestEmptyStatusCountsAsNone(t *testing.T) {
	all, err := catalogue()
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range all {
		if controllerWritesNothingElse := rule.Kind == "ClusterClass" || rule.Kind == "ClusterResourceSet"; controllerWritesNothingElse {
			continue
		}
		judge := func(status string) Outcome {
			head := "apiVersion: '" + rule.APIVersion + "', kind: '" + rule.Kind + "', metadata: {name: a, generation: 1}"
			return rule.Judge(t.Context(), Subject{Fields: fields(t, "{"+head+", spec: {}, status: "+status+"}")})
		}
		want := judge("null")
		for _, status := range []string{"{}", "{observedGeneration: 1}", "{conditions: []}", "{observedGeneration: 1, conditions: []}"} {
			if got := judge(status); got != want {
				t.Errorf("%s %s with the status %s: got %+v, want %+v", rule.APIVersion, rule.Kind, status, got, want)
			}
		}
	}
}
