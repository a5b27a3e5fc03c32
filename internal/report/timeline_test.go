package report

import (
	"regexp"
	"strings"
	"testing"

	"github.com/kubeawait/kube-await/await/result"
)

func TestOnlyASuccessThatTookTimeHasATimeline(t *testing.T) {
	quick := resource("ConfigMap", "settings", result.Ready, "", "exists")
	quick.Seconds = 0.2
	for res, want := range map[*result.Result]bool{largeSuccess(): true, failedUpgrade(): false, released(result.Success, quick): false} {
		if summary := render(t, Markdown, res); strings.Contains(summary, "```mermaid") != want {
			t.Errorf("got\n%s", summary)
		}
	}
}

func TestNamesStayTextInTheTimeline(t *testing.T) {
	// In Mermaid's grammar, a task's text ends at any of : # ; and %% starts a comment.
	row := regexp.MustCompile("\n  31s · [^:#;%<>&`\n]+ :2000-01-01 00:00:00.000, 2000-01-01 00:00:31.000\n")
	quick := result.Resource{Kind: "Service", Name: "web", State: result.Ready}
	for _, text := range []string{"web", "section", "system:reader", "a;b#c", "%%{init: {}}%%", "<img src=x>&lt;", "```", "a\nclick b"} {
		if chart := timeline(released(result.Success, quick, resource(text, text, result.Ready, "", ""))); !row.MatchString(chart) {
			t.Errorf("%q gives\n%s", text, chart)
		}
	}
}
