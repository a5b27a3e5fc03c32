package options

import (
	"strings"
	"testing"
)

func TestReasonsAndPaths(t *testing.T) {
	for args, mistake := range map[string]string{
		"--fail-on ProbeFailing=15s,unschedulable --tolerate CrashLoop": "",
		"--fail-on ProbeFaling":                    "Did you mean ProbeFailing?",
		"--tolerate CrashLoopBackOff":              "Did you mean CrashLoop?",
		"--tolerate Everything":                    "docs/reasons.md",
		"--fail-on Evicted=soon":                   `"soon" is not a duration`,
		"--fail-on Evicted --tolerate Evicted":     "Evicted is in both",
		"--ignore-fields .spec.replicas,spec.a[*]": "",
		"--ignore-fields /spec/replicas":           "is not a field's path",
		"--ignore-fields spec.containers[":         "is not a field's path",
		"--ignore-fields spec.containers[0].image": "by its position",
	} {
		_, err := Parse(append(strings.Fields(args), "-f", "-"), func(string) string { return "" }, func(string) string { return "" })
		if (err == nil) != (mistake == "") || err != nil && !strings.Contains(err.Error(), mistake) {
			t.Errorf("%s gives %v, want %q", args, err, mistake)
		}
	}
}

func TestEveryDefaultIsValid(t *testing.T) {
	for _, option := range Table {
		if option.Default == "" {
			continue
		}
		if err := Set(Defaults(), option.Name, option.Default); err != nil {
			t.Error(err)
		}
	}
}
