package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/kubeawait/kube-await/await/result"
)

// TestOperatorDumps judges what real operators have left in a cluster. Each file's headers give the flags and the
// answer, and its first line, which is model-labelled, says what had happened.
func TestOperatorDumps(t *testing.T) {
	files, err := filepath.Glob("testdata/operators/*.yaml")
	if err != nil || len(files) == 0 {
		t.Fatalf("no dumps: %v", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			header := map[string][]string{}
			for _, match := range regexp.MustCompile(`(?m)^# (args|want|says|never): (.*)$`).FindAllStringSubmatch(string(text), -1) {
				header[match[1]] = append(header[match[1]], match[2])
			}
			outcome, reason, _ := strings.Cut(header["want"][0], " ")
			reportFile := filepath.Join(t.TempDir(), "report.json")
			got := run(t.Context(), nil, nil, append(strings.Fields(header["args"][0]), "--snapshot", file, "--report", reportFile)...)
			got.want(t, map[string]int{"success": 0, "failed": 1, "unready": 3}[outcome], header["says"]...)
			for _, text := range header["never"] {
				if strings.Contains(got.output, text) {
					t.Errorf("the log has %q:\n%s", text, got.output)
				}
			}
			var report struct{ Resources []result.Resource }
			data, _ := os.ReadFile(reportFile)
			if err := json.Unmarshal(data, &report); err != nil || reason != "" && string(report.Resources[0].Reason) != reason {
				t.Errorf("the named resource lacks the reason %s: %s, %v", reason, data, err)
			}
		})
	}
}

func TestRevisions(t *testing.T) {
	const healthy = "testdata/operators/flux-kustomization-healthy.yaml"
	run(t.Context(), nil, nil, "--snapshot", healthy, "--resources", "kustomization/app", "--revision", "f491901").want(t, 0, "at revision main@sha1:f491901")
	run(t.Context(), nil, nil, "--snapshot", healthy, "--resources", "kustomization/app", "--revision", "0123abc").want(t, 3, "RevisionPending", "f491901")
	run(t.Context(), nil, nil, "--snapshot", healthy, "--resources", "deployments", "--revision", "f491901").want(t, 2, "no target has one")
	run(t.Context(), nil, nil, "--snapshot", healthy, "--revision", "f491").want(t, 2, "too short")
}

func TestChildrenCanBeLeftOut(t *testing.T) {
	args := []string{"--snapshot", "testdata/operators/flux-kustomization-nowait-crash-loop.yaml", "--resources", "kustomization/app"}
	run(t.Context(), nil, nil, append(args, "--report", "-")...).want(t, 3, "Kustomization app → Deployment", `"parent": {`)
	run(t.Context(), nil, nil, append(args, "--exclude", "deployment")...).want(t, 0, "1 resource ready")
	run(t.Context(), nil, nil, append(args, "--follow-children=false")...).want(t, 0, "1 resource ready")
}

func TestACycleOfChildrenEnds(t *testing.T) {
	t.Chdir(t.TempDir())
	rule := write(t, "rules.yaml", "- {apiVersion: bakery.example/v1, kind: Cake, current: status.baked, children: \"[{'group': 'bakery.example', 'kind': 'Cake', 'name': spec.next}]\"}")
	cakes := func(baked bool) io.Reader {
		const cake = "---\n{apiVersion: bakery.example/v1, kind: Cake, metadata: {name: %s}, spec: {next: %s}, status: {baked: %t}}\n"
		return strings.NewReader(fmt.Sprintf(cake, "a", "b", true) + fmt.Sprintf(cake, "b", "c", true) + fmt.Sprintf(cake, "c", "a", baked))
	}
	run(t.Context(), cakes(true), nil, "--snapshot", "-", "--resources", "cake/a", "--rules", rule).want(t, 0, "1 resource ready")
	run(t.Context(), cakes(false), nil, "--snapshot", "-", "--resources", "cake/a", "--rules", rule).want(t, 3, "Cake a → Cake b → Cake c")
}
