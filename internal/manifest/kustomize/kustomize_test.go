package kustomize

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/exit"
	"github.com/kubeawait/kube-await/internal/manifest"
	"github.com/kubeawait/kube-await/internal/object"
)

const (
	web = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  template:
    spec:
      containers:
        - name: proxy
        - name: app
          image: shop:1
`
	settings = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}\n"
)

var (
	app   = object.Path{"spec", "template", "spec", "containers", "name=app"}
	image = app.To("image")
)

func names(r *manifest.Reader) string {
	var all []string
	for _, each := range r.Objects {
		all = append(all, each.Type.Kind+"/"+each.Name)
	}
	return strings.Join(all, " ")
}

func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func aliasBomb() string {
	text := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		text += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	return text
}

func TestKustomize(t *testing.T) {
	inFolder(t, map[string]string{
		"base/kustomization.yaml": "resources: [all.yaml]", "base/all.yaml": settings + "---\n" + web,
		"live/kustomization.yml": `{resources: [../base], nameSuffix: -live, images: [{name: shop, newTag: "2"}], patches: [{path: add.yaml}]}`,
		"live/add.yaml":          strings.Replace(strings.TrimSuffix(web, "        - name: app\n          image: shop:1\n"), "proxy", "first", 1),
		"env/kustomization.yaml": "secretGenerator: [{name: db, envs: [db.env]}]", "env/db.env": "A=hunter2\xe9",
		"bad/kustomization.yaml": "resources: [secret.yaml]", "bad/secret.yaml": "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData:\n" + "  a: *hunter2\n",
	})
	r := manifest.Reader{Kustomize: Read}
	if err := r.Read("live"); err != nil || names(&r) != "ConfigMap/settings-live Deployment/web-live" {
		t.Fatalf("got %q, %v", names(&r), err)
	}
	if _, field := r.Objects[1].Locate(image); r.Objects[1].Location(image).Position() != filepath.FromSlash("live/kustomization.yml:1") || field != "image: shop:2" {
		t.Errorf("the image is at %s, as %q", r.Objects[1].Location(image).Position(), field)
	}
	for _, folder := range []string{"bad", "env"} {
		if err := (&manifest.Reader{Kustomize: Read}).Read(folder); err == nil || !strings.Contains(err.Error(), "kustomize cannot build") || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s gives %v", folder, err)
		}
	}
}

func TestOneBuildsSchemaDoesNotReachTheNext(t *testing.T) {
	const schema = `{"definitions": {"Cake": {"x-kubernetes-group-version-kind": [{"group": "a.example", "version": "v1", "kind": "Cake"}]}}}`
	inFolder(t, map[string]string{
		"own/kustomization.yaml": "resources: [web.yaml]\nopenapi: {path: schema.json}", "own/schema.json": schema, "own/web.yaml": web,
		"live/kustomization.yaml": "resources: [web.yaml]\npatches: [{path: p.yaml}]", "live/web.yaml": web, "live/p.yaml": patchOf("web", "image: shop:2"),
	})
	var builds sync.WaitGroup
	for _, folder := range strings.Fields("own live own live own live") {
		builds.Go(func() {
			r := manifest.Reader{Kustomize: Read}
			// Without Kubernetes' own schema, a patch replaces the list of containers.
			if err := r.Read(folder); err != nil || !strings.Contains(fmt.Sprint(r.Objects[0].Fields), "name:proxy") {
				t.Errorf("%s: got %v, %v", folder, r.Objects, err)
			}
		})
	}
	builds.Wait()
}

func TestAMistakeInWhatIsBuiltIsAtTheKustomization(t *testing.T) {
	inFolder(t, map[string]string{"built/kustomization.yaml": "resources: [web.yaml]", "built/web.yaml": strings.Replace(web, "Deployment", "deployment", 1)})
	err := (&manifest.Reader{Kustomize: Read}).Read("built")
	if want := (result.Location{File: "built/kustomization.yaml", OnDisk: true}); err == nil || exit.LocationOf(err) != want {
		t.Errorf("got %v at %+v", err, exit.LocationOf(err))
	}
}
