package kustomize

import (
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/exit"
	"github.com/kubeawait/kube-await/internal/manifest"
)

func block(indent int, text string) string {
	margin := "\n" + strings.Repeat(" ", indent)
	return "|" + margin + strings.ReplaceAll(strings.TrimSpace(text), "\n", margin) + "\n"
}

// foldersWith returns, by the place that holds yaml, the files of a build. A place is a file and the line before yaml.
func foldersWith(yaml string) map[result.Location]map[string]string {
	const root, start = "app/kustomization.yaml", "resources: [settings.yaml]\n"
	at := func(file string, line int) result.Location {
		return result.Location{File: filepath.FromSlash(file), Line: line, OnDisk: true}
	}
	plugin := "apiVersion: builtin\nkind: PatchTransformer\nmetadata: {name: p}\npatch: " + block(2, settings+yaml)
	return map[result.Location]map[string]string{
		at("app/all.yaml", 15):   {root: "resources: [all.yaml]", "app/all.yaml": web + "---\n" + settings + yaml},
		at("base/base.yaml", 3):  {root: "bases: [../base]", "base/kustomization.yaml": "resources: [base.yaml]", "base/base.yaml": settings + yaml},
		at("app/patch.yaml", 3):  {root: start + "patches: [{path: patch.yaml}]", "app/patch.yaml": settings + yaml},
		at("app/plugin.yaml", 7): {root: start + "transformers: [plugin.yaml]", "app/plugin.yaml": plugin},
		at(root, 6):              {root: start + "patches:\n- patch: " + block(4, settings+yaml)},
		at(root, 7):              {root: start + "\npatchesStrategicMerge:\n- " + block(4, settings+yaml)},
		at(root, 10):             {root: start + "transformers:\n- " + block(4, plugin)},
		at("part/component.yml", 3): {
			root: start + "components: [../part]", "part/component.yml": settings + yaml,
			"part/kustomization.yaml": "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\npatches: [{path: component.yml}]",
		},
		at("app/both.yaml", 3): {root: "configMapGenerator: [{name: a, files: [both.yaml]}]\nresources: [both.yaml]", "app/both.yaml": settings + yaml},
	}
}

func buildApp(t *testing.T, files map[string]string) error {
	t.Helper()
	files["app/settings.yaml"] = settings
	inFolder(t, files)
	return (&manifest.Reader{Kustomize: Read}).Read("app")
}

func TestKustomizeRefusesRunawayAliases(t *testing.T) {
	for _, c := range []struct {
		yaml, says string
		line       int
	}{{aliasBomb(), "aliases expand", 6}, {"a: &a [*a]\n", "its own anchor", 1}, {"a: &a\n  <<: *a\n", "its own anchor", 2}} {
		for want, files := range foldersWith(c.yaml) {
			want.Line += c.line
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			err := buildApp(t, files)
			runtime.ReadMemStats(&after)
			if err == nil || !strings.Contains(err.Error(), c.says) || exit.LocationOf(err) != want {
				t.Errorf("got %v, want %q at %s", err, c.says, want.Position())
			}
			if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 64<<20 {
				t.Errorf("%s took %d bytes", want.Position(), allocated)
			}
		}
		if err := buildApp(t, map[string]string{"app/kustomization.yaml": c.yaml}); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("in the kustomization itself: got %v", err)
		}
	}
}

func TestKustomizeTakesHarmlessAliases(t *testing.T) {
	for at, files := range foldersWith("data: {a: &a x, b: *a}\n") {
		if err := buildApp(t, files); err != nil {
			t.Errorf("%s: %v", at.Position(), err)
		}
	}
	asData := map[string]string{
		"app/kustomization.yaml": "resources: [text.yaml]\nconfigMapGenerator: [{name: a, files: [key=data.yaml], literals: ['b=a: &a [*a]']}]",
		"app/data.yaml":          aliasBomb(),
		"app/text.yaml":          settings + "data:\n  a: " + block(4, aliasBomb()),
	}
	if err := buildApp(t, asData); err != nil {
		t.Errorf("data that is never parsed gives %v", err)
	}
}
