package cli

import (
	"io"
	"os"
	"strings"
	"testing"

	"k8s.io/cli-runtime/pkg/genericiooptions"
)

// closedPipe is a standard output whose reader has gone.
type closedPipe struct{}

func (closedPipe) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestNothingShowsSuccessWhenAnOutputCannotBeWritten(t *testing.T) {
	for name, c := range map[string]struct {
		report, stepOutputs, jobSummary string
		code                            int
	}{
		"nothing":         {"report", "outputs", "job", 0},
		"a report":        {"plain/report", "outputs", "job", 2},
		"standard output": {"-", "outputs", "job", 2},
		"step outputs":    {"report", "plain/outputs", "job", 2},
		"the job summary": {"report", "outputs", "plain/job", 2},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			const earlier = "What the step wrote before.\n"
			write(t, "plain", "")
			write(t, "job", earlier)
			write(t, "outputs", "")
			env := map[string]string{"GITHUB_ACTIONS": "true", "NO_COLOR": "1", "GITHUB_OUTPUT": c.stepOutputs, "GITHUB_STEP_SUMMARY": c.jobSummary}
			var log strings.Builder
			streams := genericiooptions.IOStreams{In: strings.NewReader(settings), Out: &log, ErrOut: &log}
			if c.report == "-" {
				streams.Out = closedPipe{}
			}
			code := Run(t.Context(), Process{
				IOStreams: streams, Environ: environ(env),
				Args: []string{"--snapshot", "-", "--summary", "summary", "--report", c.report},
			})
			succeeded := c.code == 0
			lastVerdictIsSuccess := strings.LastIndex(log.String(), "\n✓") > strings.LastIndex(log.String(), "\n✗")
			if code != c.code || lastVerdictIsSuccess != succeeded || strings.Contains(log.String(), "::error") == succeeded {
				t.Errorf("exit %d, want %d:\n%s", code, c.code, &log)
			}
			for file, success := range map[string]string{"summary": "✅", c.jobSummary: "✅", c.stepOutputs: "\nsuccess\n", c.report: `"success"`} {
				if file == "-" || strings.HasPrefix(file, "plain/") {
					continue
				}
				text, err := os.ReadFile(file)
				if err != nil || len(text) <= len(earlier) || strings.Contains(string(text), success) != succeeded {
					t.Errorf("%s disagrees with exit %d: %s, %v", file, code, text, err)
				}
			}
			wantIn(t, "job", earlier)
			if !succeeded {
				wantIn(t, "summary", "❌ An output could not be written")
			}
		})
	}
}

func TestAnUnwritableOutputLeavesAFailureAsItIs(t *testing.T) {
	t.Chdir(t.TempDir())
	stalled := strings.NewReader("apiVersion: bakery.example/v1\nkind: Cake\nmetadata: {name: a}\nstatus: {conditions: [{type: Stalled, status: 'True'}]}\n")
	run(t.Context(), stalled, nil, "--snapshot", "-", "--report", write(t, "plain", "")+"/report", "--summary", "summary").want(t, 1, "cannot write")
	wantIn(t, "summary", "1 of 1 resource failed")
}

func TestSummariesLinkToTheCommit(t *testing.T) {
	workspace := t.TempDir()
	t.Chdir(workspace)
	env := map[string]string{
		"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": "job", "GITHUB_WORKSPACE": workspace,
		"GITHUB_SERVER_URL": "https://git.example", "GITHUB_REPOSITORY": "acme/shop", "GITHUB_SHA": "0f3a",
	}
	run(t.Context(), strings.NewReader(settings), env, "--snapshot", "-", "-f", write(t, "a.yaml", settings), "--summary", "summary").want(t, 0)
	for _, file := range []string{"job", "summary"} {
		wantIn(t, file, "(https://git.example/acme/shop/blob/0f3a/a.yaml#L1)")
	}
}
