//go:build unix

package command

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/kubeawait/kube-await/internal/config"
)

func runSteps(scripts ...string) *Process {
	p := &Process{Env: os.Environ(), Stdout: io.Discard, Stderr: io.Discard}
	p.Locate = func(config.Connection, func(string) string) string { return "" }
	for _, script := range scripts {
		p.Steps = append(p.Steps, Step{Argv: []string{"sh", "-c", script}})
	}
	p.Start(func() {})
	<-p.Done()
	return p
}

func TestAFailureQuotesTheLastErrorLines(t *testing.T) {
	for script, want := range map[string]string{
		"echo noise >&2; echo 'Error: no' >&2; echo because >&2; echo out; exit 3": "exit status 3: Error: no\nbecause",
		"seq 9 >&2; exit 1":                    "exit status 1: 7\n8\n9",
		"echo only output; exit 1":             "exit status 1: only output",
		"set -x; false hunter2":                "exit status 1",
		"printf '%099999d\\nend' 0 >&2; false": "exit status 1: end",
	} {
		if err := runSteps(script).Err(); err == nil || err.Error() != want {
			t.Errorf("%s: got %q, want %q", script, err, want)
		}
	}
}

func TestEveryStepOfARollbackRuns(t *testing.T) {
	p := runSteps("false", "true", "kill $$")
	if got := []bool{p.Succeeded(0), p.Succeeded(1), p.Succeeded(2)}; !slices.Equal(got, []bool{false, true, false}) {
		t.Errorf("got %v", got)
	}
}

func TestABackgroundHelmFinishesAndTheRestIsKilled(t *testing.T) {
	t.Chdir(t.TempDir())
	// Under the name helm, the shell runs the file `uninstall`.
	if err := os.WriteFile("uninstall", []byte("touch began; sleep 1; touch finished"), 0o600); err != nil {
		t.Fatal(err)
	}
	p := runSteps("ln -s /bin/sh helm; ./helm uninstall & sleep 600 & until test -e began; do :; done")
	if _, err := os.Stat("finished"); err != nil || p.Err() != nil {
		t.Errorf("got %v and %v", err, p.Err())
	}
	hasEnded := func(context.Context) (bool, error) { return len(p.Running()) == 0, nil }
	if wait.PollUntilContextTimeout(t.Context(), pollEvery, time.Minute, true, hasEnded) != nil {
		t.Errorf("%v is left", p.Running())
	}
}

func TestStreamsAreCopiedForTheCommand(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"piped", filepath.Join("deploy", "piped.yaml")} {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil || syscall.Mkfifo(name, 0o600) != nil {
			t.Fatal(name, err)
		}
	}
	for line, want := range map[string]string{
		"kubectl apply -n piped -f piped":          "kubectl apply -n piped -f COPY",
		"kubectl apply --filename=a.yaml,piped -R": "kubectl apply --filename=a.yaml,COPY -R",
		"kubectl apply -Rfpiped":                   "kubectl apply -RfCOPY",
		"./deploy piped":                           "./deploy COPY",
		"sh -c kubectl|apply|-f|piped":             "refused",
	} {
		argv := strings.Fields(line)
		argv[len(argv)-1] = strings.ReplaceAll(argv[len(argv)-1], "|", " ")
		var streams Streams
		got, manifests := "refused", []string{"piped", "/dev/stdin"}
		if streams.Share(manifests, argv) == nil {
			got = strings.ReplaceAll(strings.Join(argv, " "), streams.files["piped"].Name(), "COPY")
			if manifests[1] != "-" || streams.Stdin() == nil {
				t.Errorf("%s: standard input is not shared", line)
			}
		}
		if err := streams.Close(); got != want || err != nil {
			t.Errorf("%s: got %s, %v", line, got, err)
		}
	}
	var streams Streams
	defer streams.Close()
	if streams.Share([]string{"deploy/piped.yaml"}, strings.Fields("kubectl apply -f deploy")) == nil {
		t.Error("kubectl is left to find a drained pipe in its folder")
	}
}
