package report

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"k8s.io/utils/ptr"

	"github.com/kubeawait/kube-await/await/result"
)

func released(code result.ExitCode, resources ...result.Resource) *result.Result {
	return &result.Result{
		ExitCode: code, Goal: "ready", Elapsed: 154 * time.Second, Resources: resources,
		Cluster: "prod-eu (k8s.example:6443)", Namespace: "shop", Revision: "8", Images: []string{"shop/web:1.5.0", "shop/proxy:2.1"},
	}
}

func failedUpgrade() *result.Result {
	web := resource("Deployment", "web", result.Failed, result.CrashLoop, `The container "app" exited with code 1.`)
	web.Hint, web.Field, web.FaultyPods, web.Pods = "Its log shows why.", "name: app", 1, 1
	web.Previous = &result.Previous{
		ReadyPods: 3, Images: []result.ImageChange{{Container: "app", From: "shop/web:1.4.2", To: "shop/web:1.5.0"}}, Fields: []string{"env", "resources"},
	}
	web.Evidence = result.Evidence{
		Pods: []string{"web-6d9f-x2"}, Container: "app", ExitCode: ptr.To[int32](1), Events: []string{"BackOff: restarting (4 times)"},
		Logs: []string{"panic: DATABASE_URL is not set", "… 40 lines …", "main.main()", "    /src/main.go:31"},
	}
	worker := resource("Deployment", "worker", result.Pending, result.InProgress, "0 of 2 pods ready")
	worker.Previous = &result.Previous{}
	res := released(result.Failure, web, worker, resource("Service", "web", result.Ready, "", "exists"))
	res.Rollback.Notes = []string{"Helm has rolled shop back: revision 9 is deployed (Rollback to 7)."}
	return res
}

func failedKustomization() *result.Result {
	apps := resource("Kustomization", "apps", result.Failed, result.ImageNotFound, "Deployment web: Cannot pull shop/web:1.5.0: not found")
	apps.Hint, apps.FaultyPods, apps.Pods = `The registry has no tag "1.5.0". Check that the build pushed it.`, 2, 2
	apps.Path = result.Path{{Kind: "Kustomization", Name: "apps"}, {Kind: "HelmRelease", Name: "shop"}, {Kind: "Deployment", Namespace: "store", Name: "web"}}
	apps.Notes = []string{"its own status is HealthCheckFailed: timeout waiting for HelmRelease shop"}
	apps.Previous = &result.Previous{Images: []result.ImageChange{{Container: "app", From: "shop/web:1.4.2", To: "shop/web:1.5.0"}}}
	res := released(result.Failure, apps)
	res.Revision = "main@sha1:0f3a9c1"
	return res
}

func largeSuccess() *result.Result {
	res := released(result.Success)
	add := func(kind, name string, from, to float64, isHook bool) {
		r := resource(kind, name, result.Ready, "", "ready")
		r.Appeared, r.Seconds, r.Hook = from, to, isHook
		res.Resources = append(res.Resources, r)
	}
	add("Job", "migrate", 1, 42, true)
	add("Job", "smoke-test", 141, 154, true)
	add("StatefulSet", "queue", 43, 140, false)
	for i := range 197 {
		add("Deployment", fmt.Sprint("service-", i), 43+float64(i%5), 48+float64(i*i%61), false)
	}
	return res
}

func TestGoldenSummaries(t *testing.T) {
	for name, res := range map[string]*result.Result{"upgrade.md": failedUpgrade(), "kustomization.md": failedKustomization()} {
		wantGolden(t, name, render(t, Markdown, res))
	}
	wantGolden(t, "upgrade.txt", render(t, closingLog, failedUpgrade()))
	wantGolden(t, "timeline.md", timeline(largeSuccess()))
}

func TestEveryReportSaysWhetherTheOldVersionServes(t *testing.T) {
	for pods, want := range map[int]string{3: "still serves, with 3 ready pods", 0: "No pod of the old version serves"} {
		res := failedUpgrade()
		res.Resources = res.Resources[:1]
		res.Resources[0].Previous.ReadyPods = pods
		for name, text := range everyReport(t, res) {
			if name == "json" {
				continue
			}
			for _, want := range []string{want, "shop/web:1.4.2", "resources", "Helm has rolled shop back"} {
				if !strings.Contains(text, want) || pods == 0 && strings.Contains(text, "still serv") {
					t.Errorf("with %d pods, the %s must say %q:\n%s", pods, name, want, text)
				}
			}
		}
	}
}

func TestEveryReportGivesTheRollback(t *testing.T) {
	const command = "helm rollback shop 7 --namespace shop --kube-context prod-eu"
	res := failedUpgrade()
	res.Rollback = result.Rollback{Commands: []string{command}, Caveats: []string{"A rollback does not undo the work of Job migrate."}}
	for name, text := range everyReport(t, res) {
		if !strings.Contains(text, command) || !strings.Contains(text, "does not undo the work") {
			t.Errorf("the %s is\n%s", name, text)
		}
	}
}

func TestAFailedRollbackComesBeforeTheReleasesFailure(t *testing.T) {
	res := failedUpgrade()
	res.Rollback = result.Rollback{Outcome: "failed", Error: "Its hook failed."}
	for name, text := range everyReport(t, res) {
		before, _, isSaid := strings.Cut(text, "Its hook failed.")
		if !isSaid || name != "json" && strings.Contains(before, "Its log shows why") {
			t.Errorf("the %s is\n%s", name, text)
		}
	}
}

func TestResourcesWithOneCauseEachShowTheirOldVersion(t *testing.T) {
	res := failedUpgrade()
	api := res.Resources[0]
	api.Name, api.Previous = "api", &result.Previous{}
	res.Resources = []result.Resource{res.Resources[0], api}
	for name, text := range everyReport(t, res) {
		if name != "json" && (strings.Count(text, "still serves") != 1 || strings.Count(text, "No pod of the old") != 1) {
			t.Errorf("the %s is\n%s", name, text)
		}
	}
}

func TestASuccessSaysWhatWentWhere(t *testing.T) {
	reports := everyReport(t, released(result.Success))
	for _, name := range []string{"log", "summary", "junit", "json"} {
		for _, want := range []string{"prod-eu", "shop/web:1.5.0", "shop/proxy:2.1", "amespace"} {
			if !strings.Contains(reports[name], want) {
				t.Errorf("the %s lacks %q:\n%s", name, want, reports[name])
			}
		}
	}
}

func TestJSONListsAreNeverNull(t *testing.T) {
	res := failedUpgrade()
	res.Images = nil
	if text := strings.ReplaceAll(render(t, JSON, res), `"exitCode": null`, ""); strings.Contains(text, "null") || !strings.Contains(text, `"fields": []`) {
		t.Errorf("got %s", text)
	}
}

func TestALongLogKeepsItsErrorAndItsEnd(t *testing.T) {
	for _, message := range []string{"It exited.", strings.Repeat("%", 1000)} {
		res := failedUpgrade()
		web := &res.Resources[0]
		web.Message, web.Hint = message, message
		web.Evidence.Logs = []string{"the first error"}
		for i := range 60 {
			web.Evidence.Logs = append(web.Evidence.Logs, fmt.Sprint(i, strings.Repeat(" frame", 80)))
		}
		web.Evidence.Logs = append(web.Evidence.Logs, "the last line")
		for name, text := range everyReport(t, res) {
			if !strings.Contains(text, "the first error") || !strings.Contains(text, "the last line") || strings.Contains(text, "(cut: the job") != (name == "annotations") {
				t.Errorf("the %s is\n%s", name, text)
			}
		}
	}
}

func TestATimeoutWithNoFaultGivesTheLastStateAndCountsRepeatedLines(t *testing.T) {
	job := resource("Job", "migrate", result.Failed, result.InProgress, "running")
	job.Evidence.Logs = strings.Fields("twice twice locked locked locked locked end")
	want := "Its last state: running\nLog of app in migrate-x:\n│ twice\n│ twice\n│ locked\n│ … the same line, 3 more times …\n│ end"
	job.Evidence.Container, job.Evidence.Pods = "app", []string{"migrate-x"}
	if got := strings.Join(explanation(job), "\n"); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestLinks(t *testing.T) {
	workspace := t.TempDir()
	t.Chdir(workspace)
	if err := os.MkdirAll(filepath.Join("other", ".git"), 0o755); err != nil {
		t.Fatal(err)
	}
	gitHub := map[string]string{"GITHUB_WORKSPACE": workspace, "GITHUB_SERVER_URL": "https://git.example", "GITHUB_REPOSITORY": "acme/shop", "GITHUB_SHA": "0f3a"}
	gitLab := map[string]string{"GITLAB_CI": "true", "CI_PROJECT_DIR": workspace, "CI_PROJECT_URL": "https://me:pw@lab.example/a/shop", "CI_COMMIT_SHA": "0f3a"}
	onDisk := func(file string, line int) result.Location {
		return result.Location{File: file, Line: line, OnDisk: true}
	}
	for _, c := range []struct {
		env  map[string]string
		at   result.Location
		want string
	}{
		{gitHub, onDisk("deploy/web.yaml", 19), "https://git.example/acme/shop/blob/0f3a/deploy/web.yaml#L19"},
		{gitHub, onDisk(filepath.Join(workspace, "a (1)#%.yaml"), 0), "https://git.example/acme/shop/blob/0f3a/a%20%281%29%23%25.yaml"},
		{gitLab, onDisk("web.yaml", 2), "https://lab.example/a/shop/-/blob/0f3a/web.yaml#L2"},
		{gitHub, onDisk("../web.yaml", 2), ""},
		{gitHub, onDisk(workspace+"-2/web.yaml", 2), ""},
		{gitHub, onDisk("other/deploy/web.yaml", 2), ""},
		{gitHub, result.Location{File: "stdin", Line: 2}, ""},
		{map[string]string{"GITHUB_WORKSPACE": workspace, "GITHUB_SERVER_URL": "https://git.example"}, onDisk("web.yaml", 2), ""},
		{nil, onDisk("web.yaml", 2), ""},
	} {
		if got := RepositoryOf(func(name string) string { return c.env[name] }).link(c.at); got != c.want {
			t.Errorf("%+v links to %q, want %q", c.at, got, c.want)
		}
	}
}
