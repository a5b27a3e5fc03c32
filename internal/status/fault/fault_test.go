package fault

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kubeawait/kube-await/await/result"
)

func TestEveryReasonHasAClassAndIsInTheManual(t *testing.T) {
	source, err := os.ReadFile("../../../await/result/reason.go")
	manual, manualErr := os.ReadFile("../../../docs/reasons.md")
	declared := regexp.MustCompile(`Reason = "(\w+)"`).FindAllStringSubmatch(string(source), -1)
	if err != nil || manualErr != nil || len(declared) == 0 {
		t.Fatal(err, manualErr)
	}
	for _, match := range declared {
		traits, classified := reasons[result.Reason(match[1])]
		if !slices.Contains(Reasons(), result.Reason(match[1])) {
			t.Errorf("%s is neither a fault nor a warning", match[1])
		}
		heading := "## Warnings"
		if classified {
			heading = map[Class]string{Fatal: "## Fatal", Recoverable: "## Recoverable", Transient: "## Transient"}[traits.class]
		}
		_, section, _ := strings.Cut(string(manual), heading)
		section, _, _ = strings.Cut(section, "\n## ")
		if !strings.Contains(section, "| `"+match[1]+"` |") {
			t.Errorf("docs/reasons.md lacks %s under %s", match[1], heading)
		}
	}
}

func TestSortPutsWhatExplainsMostFirst(t *testing.T) {
	dormant := New(result.StartError, "", "")
	dormant.Dormant = true
	want := []Fault{
		New(result.InvalidImageName, "", ""), New(result.ImageNotFound, "", ""), New(result.CrashLoop, "", "").In(Transient),
		New(result.Unschedulable, "", ""), New(result.ProbeFailing, "", ""), New(result.InProgress, "", ""), dormant,
	}
	got := slices.Clone(want)
	slices.Reverse(got)
	Sort(got)
	if !slices.EqualFunc(got, want, func(a, b Fault) bool { return a.Reason == b.Reason }) {
		t.Errorf("got %+v", got)
	}
}
