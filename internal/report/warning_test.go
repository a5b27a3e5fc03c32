package report

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kubeawait/kube-await/await/result"
)

// everyReport renders each report that people read, by its name.
func everyReport(t *testing.T, res *result.Result) map[string]string {
	t.Helper()
	commands, summary, _ := publish(t, res)
	return map[string]string{
		"log": render(t, closingLog, res), "explanation": Explain(res), "annotations": commands, "summary": summary,
		"junit": render(t, JUnit, res), "json": render(t, JSON, res),
	}
}

func warned() *result.Result {
	web := resource("Deployment", "web", result.Ready, "", "3 of 3 pods ready")
	web.Warnings = []result.Warning{
		{Reason: "StaleConfig", Message: "Its pods started before their ConfigMap changed.", Location: result.Location{File: "env.yaml", Line: 4, OnDisk: true}},
		{Reason: "NoStatus", Message: "It has no line of its own."},
	}
	return &result.Result{Goal: "ready", Resources: []result.Resource{web}, Warnings: []result.Warning{
		{Reason: "UnknownKind", Message: "No kind is called cake.", Location: result.Location{File: "rules.yaml", Line: 7, OnDisk: true}},
	}}
}

func TestWarningsShowInEveryReportOfASuccess(t *testing.T) {
	reports := everyReport(t, warned())
	for name, text := range reports {
		for _, w := range slices.Concat(warned().Warnings, warned().Resources[0].Warnings) {
			for _, want := range []string{string(w.Reason), w.Message, w.File} {
				if !strings.Contains(text, want) {
					t.Errorf("the %s lacks %q:\n%s", name, want, text)
				}
			}
		}
	}
	for _, want := range [][2]string{
		{"annotations", "::warning file=rules.yaml,line=7,"}, {"annotations", "::warning file=env.yaml,line=4,"},
		{"annotations", "::warning file=deploy/web.yaml,line=19,"}, {"junit", `failures="0" errors="0" skipped="0"`},
		{"json", `"outcome": "success"`}, {"log", "✓ 1 resource ready after 0.0s (3 warnings)"},
	} {
		if !strings.Contains(reports[want[0]], want[1]) {
			t.Errorf("the %s lacks %q:\n%s", want[0], want[1], reports[want[0]])
		}
	}
}

func TestJSONNotesEndWithEachWarningOnce(t *testing.T) {
	for _, notes := range [][]string{{"a note"}, {"a note", "It has no line of its own."}} {
		res := warned()
		res.Resources[0].Notes = notes
		var report struct{ Resources []result.Resource }
		if err := json.Unmarshal([]byte(render(t, JSON, res)), &report); err != nil {
			t.Fatal(err)
		}
		want := []string{"a note", "Its pods started before their ConfigMap changed.", "It has no line of its own."}
		if got := report.Resources[0].Notes; !slices.Equal(got, want) {
			t.Errorf("%q gives %q", notes, got)
		}
	}
}

func TestWarningsBeyondGitHubsLimitAreCounted(t *testing.T) {
	for count, wantCut := range map[int]bool{10: false, 11: true} {
		res := &result.Result{}
		for i := range count {
			res.Warnings = append(res.Warnings, result.Warning{Message: fmt.Sprint(i)})
		}
		commands, _, _ := publish(t, res)
		if strings.Count(commands, "::warning") != 10 || strings.Contains(commands, "Cut: 2 warnings more") != wantCut {
			t.Errorf("%d warnings give\n%s", count, commands)
		}
	}
}

func TestRevisionAndPathShowInEveryReport(t *testing.T) {
	web := resource("Deployment", "web", result.Failed, result.CrashLoop, "It exited.")
	web.Path = result.Path{{Kind: "Kustomization", Namespace: "flux", Name: "apps"}, {Kind: "HelmRelease", Name: "shop"}, {Kind: "Deployment", Name: "web"}}
	web.Parent = &web.Path[1]
	res := &result.Result{ExitCode: result.Failure, Revision: "main@sha1:0f3a9c1", Resources: []result.Resource{web}}
	for name, text := range everyReport(t, res) {
		path := "Kustomization apps → HelmRelease shop → Deployment web"
		if name == "json" {
			path = `"parent": { "apiVersion": "", "kind": "HelmRelease", "namespace": "", "name": "shop" }`
		}
		if !strings.Contains(text, "0f3a9c1") || !strings.Contains(strings.Join(strings.Fields(text), " "), path) {
			t.Errorf("the %s lacks the revision or the path:\n%s", name, text)
		}
	}
	if dotenv := render(t, Dotenv, res); !strings.Contains(dotenv, "AWAIT_REVISION=main@sha1:0f3a9c1\n") {
		t.Errorf("got %s", dotenv)
	}
}
