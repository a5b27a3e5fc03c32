package cli

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/options"
)

const settings = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}\n"

type ran struct {
	code   int
	output string
}

func run(ctx context.Context, stdin io.Reader, env map[string]string, args ...string) ran {
	var out strings.Builder
	streams := genericiooptions.IOStreams{In: stdin, Out: &out, ErrOut: &out}
	code := Run(ctx, Process{IOStreams: streams, Args: args, Environ: environ(env), Version: "v1.2.3"})
	return ran{code, out.String()}
}

func environ(variables map[string]string) (all []string) {
	for name, value := range variables {
		all = append(all, name+"="+value)
	}
	return all
}

func (r ran) want(t *testing.T, code int, texts ...string) {
	t.Helper()
	if r.code != code || strings.Contains(r.output, "hunter2") || slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(r.output, text) }) {
		t.Errorf("exit %d, want %d with %q and no secret:\n%s", r.code, code, texts, r.output)
	}
}

func write(t *testing.T, name, text string) string {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o700); err != nil {
		t.Fatal(err)
	}
	return name
}

func wantIn(t *testing.T, file, want string) {
	t.Helper()
	if text, err := os.ReadFile(file); err != nil || !strings.Contains(string(text), want) {
		t.Errorf("%s lacks %q: %s, %v", file, want, text, err)
	}
}

func kubeconfig(server, user, current string, contexts ...string) string {
	text := "current-context: '" + current + "'\nclusters: [{name: c, cluster: {server: '" + server + "', insecure-skip-tls-verify: true}}]\n" +
		"users: [{name: u, user: " + user + "}]\ncontexts:\n"
	for _, name := range contexts {
		text += "- {name: " + name + ", context: {cluster: c, user: u}}\n"
	}
	return text
}

func TestHelpAndVersion(t *testing.T) {
	run(t.Context(), nil, nil, "--help").want(t, 0, "kube-await help", "--stable-for")
	run(t.Context(), nil, nil, "--version").want(t, 0, "kube-await v1.2.3")
}

func TestTheShortHelpFitsAScreenAndIsTrue(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(shortHelp), "\n")
	if len(lines) > 24 || slices.ContainsFunc(lines, func(line string) bool { return len(line) > 80 }) {
		t.Errorf("the help does not fit 80 columns and 24 rows:\n%s", shortHelp)
	}
	for _, match := range regexp.MustCompile(`(?m)^  (?:-(\w),|   ) --([\w-]+).*?(?:\((\w+)\))?$`).FindAllStringSubmatch(shortHelp, -1) {
		if !slices.ContainsFunc(options.Table, func(o options.Option) bool {
			return o.Name == match[2] && o.Short == match[1] && (match[3] == "" || match[3] == o.Default)
		}) {
			t.Errorf("no option is as the help says: %s", match[0])
		}
	}
}

func TestBadInputStillWritesEverything(t *testing.T) {
	t.Chdir(t.TempDir())
	env := map[string]string{"GITHUB_ACTIONS": "true", "GITHUB_OUTPUT": "output", "GITHUB_STEP_SUMMARY": "summary"}
	run(t.Context(), nil, env, "--timeout", "soon", "--report", "out/report", "--junit", "junit", "--dotenv", "dotenv").want(t, 2, `"soon"`, "nothing to wait for", "::error")
	for file, want := range map[string]string{"output": "\nerror\n", "summary": "soon", "out/report": `"resources": []`, "junit": `errors="1"`, "dotenv": "=error"} {
		wantIn(t, file, want)
	}
	bad := strings.Replace(settings, "}", ",\n annotations: {kube-await/grace: long, kube-await/ready-when: 'a =='}}", 1)
	run(t.Context(), nil, env, "-f", write(t, "a.yaml", bad), "--rules", "nonesuch").want(t, 2, "a.yaml:4: kube-await/grace", "a.yaml:4: ready-when does not compile", "nonesuch")
	run(t.Context(), nil, env, "-f", write(t, "b.yaml", "a: b: c\n")).want(t, 2, "::error file=b.yaml,line=1,")
	run(t.Context(), strings.NewReader("# none\n"), nil, "-f", "-").want(t, 2, "no objects")
}

func TestOpenStdinDoesNotOutlastACancel(t *testing.T) {
	stdin, writer := io.Pipe()
	defer writer.Close()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	run(ctx, stdin, nil, "-f", "-").want(t, 130, "Cancelled")
}

func TestAFullPipeDoesNotOutlastTheDeadline(t *testing.T) {
	t.Chdir(t.TempDir())
	unread, stdout := io.Pipe()
	defer unread.Close()
	streams := genericiooptions.IOStreams{In: strings.NewReader(settings), Out: stdout, ErrOut: io.Discard}
	code := Run(t.Context(), Process{IOStreams: streams, Args: []string{"--snapshot", "-", "--timeout", "1", "--report", "report"}})
	if wantIn(t, "report", `"outcome": "success"`); code != 0 {
		t.Errorf("exit %d", code)
	}
}

func TestAFullPipeDoesNotOutlastASignal(t *testing.T) {
	t.Chdir(t.TempDir())
	unread, stdout := io.Pipe()
	defer unread.Close()
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		// The signal comes once the log has begun, and nothing reads the rest.
		_, _ = unread.Read(make([]byte, 1))
		cancel()
	}()
	streams := genericiooptions.IOStreams{In: strings.NewReader(settings), Out: stdout, ErrOut: stdout}
	Run(ctx, Process{IOStreams: streams, Args: []string{"--snapshot", "-", "--timeout", "0", "--report", "report"}})
	wantIn(t, "report", `"outcome"`)
}

func TestAValueThatIsAlsoANameIsNotHidden(t *testing.T) {
	const dump = `{apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {a: oven, b: baker, c: postgres, d: hunter2}}
---
{apiVersion: bakery.example/v1, kind: Cake, metadata: {name: oven}, spec: {initContainers: [{name: baker, image: 'r.example/postgres:17'}]},
 status: {phase: Pending, message: oven baker postgres hunter2}}`
	run(t.Context(), strings.NewReader(dump), nil, "--snapshot", "-").want(t, 3, "oven baker postgres ***")
}

func TestARuleThatNeedsTooMuchMemoryIsAMistake(t *testing.T) {
	grow := strings.Repeat(".replace('a', 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa')", 7)
	cake := "{apiVersion: bakery.example/v1, kind: Cake, status: {name: a}, metadata: {name: a, annotations: {kube-await/ready-when: \"size(status.name%s) > 0\"}}}"
	run(t.Context(), strings.NewReader(fmt.Sprintf(cake, grow)), nil, "--snapshot", "-").want(t, 2, "stdin:1")
	run(t.Context(), strings.NewReader(fmt.Sprintf(cake, grow[:len(grow)/7])), nil, "--snapshot", "-").want(t, 0)
}

func TestKubeconfigMistakes(t *testing.T) {
	t.Chdir(t.TempDir())
	refusing := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusUnauthorized) }))
	defer refusing.Close()
	plugin := func(command string) string {
		return kubeconfig(refusing.URL, "{exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: "+command+"}}", "a", "a")
	}
	write(t, "failing", "#!/bin/sh\nexit 1")
	write(t, "hanging", "#!/bin/sh\nsleep 600")
	for config, want := range map[string]string{
		"":                                  "there is no kubeconfig",
		"nonesuch.yaml":                     "nonesuch.yaml, which does not exist",
		strings.Repeat("hunter2", 9):        "is not a file's path",
		"users:\n- token: hunter2: x\n":     "broken at line 2",
		"users: hunter2\nclusters: []\n":    "not a valid kubeconfig",
		plugin("gke-gcloud-auth-plugin-no"): "gcloud auth print-access-token",
		plugin("./failing"):                 "failing failed with exit code 1",
		plugin("./hanging"):                 "hanging: it does not answer",
		kubeconfig(refusing.URL, "{token: hunter2}", "", "b", "a"): "no current context. Set context to one of: a, b",
		kubeconfig(refusing.URL, "{token: hunter2}", "c", "a"):     `no context "c"`,
		kubeconfig(refusing.URL, "{token: hunter2}", "", "only"):   "Context only, server " + refusing.URL,
		kubeconfig(refusing.URL, "{token: hunter2}", "a", "a"):     "refuses the credentials",
		kubeconfig("https://127.0.0.1:1", "{}", "a", "a"):          "connection refused",
	} {
		// With no Docker socket there, nothing but the test's own servers can be reached.
		env := map[string]string{"HOME": "nonesuch", "DOCKER_HOST": "unix://" + write(t, "no-docker", "")}
		run(t.Context(), nil, env, "-f", settings, "--kubeconfig", config, "--timeout", "1").want(t, 4, want)
	}
}

func TestSnapshot(t *testing.T) {
	t.Chdir(t.TempDir())
	cake := func(status string) io.Reader {
		return strings.NewReader("apiVersion: bakery.example/v1\nkind: Cake\nmetadata: {name: a}\nstatus: " + status +
			"\n---\napiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData: {a: hunter2}\n")
	}
	run(t.Context(), cake("{phase: Ready}"), nil, "--snapshot", "-").want(t, 0, "2 resources ready")
	run(t.Context(), cake("null"), nil, "--snapshot", "-").want(t, 0, "readiness is unknown")
	run(t.Context(), cake("{phase: Pending, message: try hunter2}"), nil, "--snapshot", "-").want(t, 3, "try ***")
	run(t.Context(), cake("{conditions: [{type: Stalled, status: 'True'}]}"), nil, "--snapshot", "-", "--report", "-").want(t, 1, `"reason": "Stalled"`)
	run(t.Context(), cake("{phase: Ready}"), nil, "--snapshot", "-", "--report", write(t, "file", "")+"/report", "--dotenv", "dotenv").want(t, 2, "could not be written (2 ready", "cannot write")
	wantIn(t, "dotenv", "=error")
	run(t.Context(), cake("{}"), map[string]string{"GITHUB_ACTIONS": "true", "KUBE_AWAIT_TOKEN": "hunter2"}, "--snapshot", "-").want(t, 0)
	run(t.Context(), nil, map[string]string{"GITHUB_WORKSPACE": "/github/workspace"}, "--snapshot", "-", "--junit", t.TempDir()+"/junit").want(t, 2, "would be lost")
	run(t.Context(), cake("{}"), map[string]string{"FORCE_COLOR": "1"}, "--snapshot", "-").want(t, 0, "\x1b[32m")
	for env, coloured := range map[string]bool{"": true, "1": false} {
		got := run(t.Context(), cake("{}"), map[string]string{"GITHUB_ACTIONS": "true", "NO_COLOR": env}, "--snapshot", "-")
		if strings.Contains(got.output, "\x1b[") != coloured {
			t.Errorf("NO_COLOR=%s gives %q", env, got.output)
		}
	}
}

func TestHostPaths(t *testing.T) {
	o := &config.Settings{
		Manifests:  []string{"a.yaml", "/home/runner/work/shop/shop/deploy/*.yaml", "/home/runner/work/_temp/b.yaml", "/opt/c.yaml"},
		Connection: config.Connection{Kubeconfig: "/github/workspace/one:/home/runner/work/shop/shop/two"},
	}
	translateHostPaths(o, func(name string) string { return map[string]string{"GITHUB_REPOSITORY": "acme/shop"}[name] })
	want := []string{"a.yaml", "/github/workspace/deploy/*.yaml", "/github/runner_temp/b.yaml", "/opt/c.yaml"}
	if !slices.Equal(o.Manifests, want) || o.Connection.Kubeconfig != "/github/workspace/one:/github/workspace/two" {
		t.Errorf("got %q and %q", o.Manifests, o.Connection.Kubeconfig)
	}
}
