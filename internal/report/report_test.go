package report

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"
	"k8s.io/utils/ptr"

	"github.com/kubeawait/kube-await/await/result"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func resource(kind, name string, state result.State, reason result.Reason, message string) result.Resource {
	return result.Resource{
		APIVersion: "apps/v1", Kind: kind, Namespace: "shop", Name: name, State: state, Reason: reason, Message: message, Progress: message,
		Location: result.Location{File: "deploy/" + name + ".yaml", Line: 19, OnDisk: true}, Seconds: 31, Notes: []string{},
		Evidence: result.Evidence{Pods: []string{}, Logs: []string{}, Events: []string{}},
	}
}

func mixed() *result.Result {
	pull := func(name string) result.Resource {
		r := resource("Deployment", name, result.Failed, result.ImageNotFound, "Cannot pull shop:1.4.O: not found")
		r.Hint, r.Field, r.FaultyPods, r.Pods = `The registry has no tag "1.4.O".`, "image: shop:1.4.O", 3, 3
		return r
	}
	crash := resource("StatefulSet", "queue", result.Failed, result.CrashLoop, `The container "app" exited with code 3.`)
	crash.Hint, crash.Field, crash.FaultyPods, crash.Pods = "Run `kubectl logs queue-0`.", "name: app", 1, 2
	crash.Evidence = result.Evidence{Pods: []string{"queue-0"}, Container: "app", ExitCode: ptr.To[int32](3),
		Logs: []string{"fatal: DATABASE_URL is not set"}, Events: []string{"BackOff: restarting (4 times)"}}
	service := resource("Service", "web", result.Ready, "", "at 192.0.2.7")
	service.Address, service.Warnings = "192.0.2.7", []result.Warning{{Reason: "NoEndpoints", Message: "Its port 9090 leads to no pod."}}
	return &result.Result{ExitCode: result.Failure, Goal: "ready", Elapsed: 31200 * time.Millisecond, Resources: []result.Resource{
		service, crash, pull("web"), pull("api"), resource("Job", "seed", result.Pending, result.InProgress, "running"),
		resource("Job", "smoke", result.Skipped, "", "a Helm hook that is not in the cluster"),
	}}
}

func closingLog(out io.Writer, res *result.Result) error {
	NewLog(out, Plain, false).Close(res)
	return nil
}

func render(t *testing.T, renderer func(io.Writer, *result.Result) error, res *result.Result) string {
	t.Helper()
	var out strings.Builder
	if err := renderer(&out, res); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// publish returns what the runner would read: the commands, the summary and the outputs.
func publish(t *testing.T, res *result.Result) (commands, summary, outputs string) {
	t.Helper()
	var out strings.Builder
	dir := t.TempDir()
	action := NewAction(&out, func(name string) string { return filepath.Join(dir, name) })
	if err := action.WriteFiles(res); err != nil {
		t.Fatal(err)
	}
	action.Annotate(res)
	page, _ := os.ReadFile(filepath.Join(dir, "GITHUB_STEP_SUMMARY"))
	values, _ := os.ReadFile(filepath.Join(dir, "GITHUB_OUTPUT"))
	return out.String(), string(page), string(values)
}

var goldenNames = map[string]string{"report": "report.json", "junit": "junit.xml", "summary": "summary.md", "dotenv": "dotenv.txt", "dump": "dump.yaml"}

func TestGoldenFiles(t *testing.T) {
	commands, _, outputs := publish(t, mixed())
	files := map[string]string{"log.txt": render(t, closingLog, mixed()), "github.txt": commands + outputs}
	for _, format := range Formats {
		files[goldenNames[format.Option]] = render(t, format.Render, mixed())
	}
	for name, got := range files {
		wantGolden(t, name, got)
	}
}

func wantGolden(t *testing.T, name, got string) {
	t.Helper()
	file := filepath.Join("testdata", name)
	if *update {
		if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(file); err != nil || got != string(want) {
		t.Errorf("%s differs (%v). If that is meant, run the test with -update:\n%s", file, err, got)
	}
}

func TestLimitsHoldWhenThousandsFail(t *testing.T) {
	for _, distinct := range []int{1, 2000} {
		res := &result.Result{ExitCode: result.Failure, Goal: "ready"}
		for i := range 4000 {
			r := resource("Deployment", fmt.Sprint(strings.Repeat("n", 200), i), []result.State{result.Failed, result.Ready}[i%2], result.CrashLoop,
				fmt.Sprint(i/2%distinct, strings.Repeat("<é%", 300)))
			for line := range 40 {
				r.Evidence.Logs = append(r.Evidence.Logs, fmt.Sprint(line, strings.Repeat("%", 400)))
			}
			res.Resources = append(res.Resources, r)
		}
		commands, summary, outputs := publish(t, res)
		if n := strings.Count(commands, "::error"); n == 0 || n > 10 || !strings.Contains(commands, "Cut: the output failed-resources") {
			t.Errorf("%d causes give %d annotations, or no word of the cut", distinct, n)
		}
		for line := range strings.Lines(commands) {
			if n := len([]rune(line)); n > 4096 {
				t.Errorf("an annotation has %d characters", n)
			}
		}
		if len(summary) > 1<<20 || !strings.Contains(summary, "Cut:") || len(outputs) > 400<<10 || !strings.Contains(outputs, "\n2000\n") {
			t.Errorf("%d causes give a summary of %d bytes and outputs of %d", distinct, len(summary), len(outputs))
		}
		if list := regexp.MustCompile(`(?m)^\[\{.*`).FindString(outputs); !json.Valid([]byte(list)) {
			t.Errorf("the cut list is no JSON: %.100s", list)
		}
		if dotenv := render(t, Dotenv, res); len(dotenv) > 5000 {
			t.Errorf("the dotenv report has %d bytes", len(dotenv))
		}
	}
}

func TestClusterTextStaysText(t *testing.T) {
	markdown := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(html.WithUnsafe()))
	tags := func(text string) string {
		res := mixed()
		for i := range res.Resources {
			r := &res.Resources[i]
			r.Name, r.Message, r.Progress, r.Field, r.File, r.Notes, r.Warnings = text, text, text, text, text, []string{text}, []result.Warning{{Message: text}}
			r.Path = result.Path{{Kind: text, Name: text}, {Kind: text, Name: text}}
			res.Revision, res.Warnings = text, []result.Warning{{Message: text, Location: result.Location{File: text}}}
			r.Evidence.Logs, r.Evidence.Events = []string{text, text}, []string{text}
			r.Previous = &result.Previous{Images: []result.ImageChange{{Container: text, From: text, To: text}}, Fields: []string{text, text}}
			res.Cluster, res.Namespace, res.Images = text, text, []string{text, text}
		}
		var page bytes.Buffer
		if err := markdown.Convert([]byte(render(t, Markdown, res)), &page); err != nil {
			t.Fatal(err)
		}
		if err := xml.Unmarshal([]byte(render(t, JUnit, res)), &struct{}{}); err != nil {
			t.Errorf("%q breaks the JUnit report: %v", text, err)
		}
		return strings.Join(regexp.MustCompile(`<[^>]*>`).FindAllString(page.String(), -1), "")
	}
	for _, text := range []string{
		"```", "````x", "` x `", "</details><img src=x>", "a | b \\| c", "![x](y) [a](b)", "https://example.com www.example.com", "# x", "- x", "1. x",
		"*a* _b_ __c__ ~~d~~", "<!-- x", "]]> &", "---", "    x", "a@example.com", "x\\",
	} {
		if got, want := tags(text), tags("plain"); got != want {
			t.Errorf("%q changes the page's structure:\n%s\nwant\n%s", text, got, want)
		}
	}
}

func TestGitLabSectionsArePaired(t *testing.T) {
	var out strings.Builder
	NewLog(&out, GitLab, true).Close(mixed())
	if starts := strings.Count(out.String(), "section_start:"); starts != 3 || strings.Count(out.String(), "section_end:") != starts {
		t.Errorf("got %q", out.String())
	}
}

func TestProgressLines(t *testing.T) {
	var out strings.Builder
	log, web := NewLog(&out, Plain, false), mixed().Resources[2]
	web.State, web.Progress = result.Pending, "0 of 3 pods ready"
	log.Changed(2*time.Second, web, "30s of grace left")
	log.Heartbeat(30*time.Second, []result.Resource{web})
	log.Heartbeat(time.Minute, nil)
	log.Flush()
	if want := `    2s ! Deployment shop/web: ImageNotFound (3 of 3 pods), 30s of grace left. Cannot pull shop:1.4.O: not found
   30s Still waiting for 1 resource:
         Deployment shop/web: 0 of 3 pods ready; ImageNotFound (3 of 3 pods)
`; out.String() != want {
		t.Errorf("got\n%s", out.String())
	}
}

func TestExplainIsTheLogWithoutItsTable(t *testing.T) {
	_, want, _ := strings.Cut(render(t, closingLog, mixed()), "\n\n")
	if got := Explain(mixed()); got+"\n" != want || !strings.HasPrefix(got, "! Warning for Service shop/web") {
		t.Errorf("got\n%s", got)
	}
	if got := Explain(&result.Result{ExitCode: result.NoAccess, Error: "no route"}); got != "no route" {
		t.Errorf("an error gives %q", got)
	}
}

func TestAnErrorIsAnnotatedAtItsLocation(t *testing.T) {
	for want, at := range map[string]result.Location{
		"::error file=Manifest,line=7,title=": {File: "Manifest", Line: 7, OnDisk: true},
		"::error file=a.yaml,title=":          {File: "a.yaml", OnDisk: true},
		"::error title=":                      {File: "chart/web.yaml", Line: 7},
	} {
		commands, _, _ := publish(t, &result.Result{ExitCode: result.BadInput, Error: "other.yaml:3: broken", ErrorAt: at})
		if !strings.HasPrefix(commands, want) {
			t.Errorf("%+v gives %s", at, commands)
		}
	}
}
