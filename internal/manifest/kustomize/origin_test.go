package kustomize

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/manifest"
	"github.com/kubeawait/kube-await/internal/object"
)

const (
	here    = " # <- here"
	overlay = "live/kustomization.yaml"
	onBase  = "resources: [../base]\n"
	probe   = "          readinessProbe:\n            httpGet:\n              path: /\n              port: 80\n"
)

// patchOf is a strategic merge patch for the container app.
func patchOf(name, field string) string {
	return strings.NewReplacer("name: web", "name: "+name, "        - name: proxy\n", "", "image: shop:1", field).Replace(web)
}

func marked(t *testing.T, files map[string]string) result.Location {
	t.Helper()
	for name, text := range files {
		if before, _, found := strings.Cut(text, here); found {
			return result.Location{File: filepath.FromSlash(name), Line: 1 + strings.Count(before, "\n"), OnDisk: true}
		}
	}
	t.Fatal("no line is marked")
	return result.Location{}
}

func TestKustomizePointsAtWhatSetTheValue(t *testing.T) {
	const both = onBase + "images:\n- name: shop\n  newName: store%N\n  newTag: '2'%T\n"
	jsonPatch := func(operations string) string {
		return onBase + "patches:\n- target: {name: web}\n  patch: " + block(4, operations)
	}
	for name, c := range map[string]struct {
		path  object.Path
		files map[string]string
	}{
		"a new tag":  {image, map[string]string{overlay: strings.NewReplacer("%N", "", "%T", here).Replace(both)}},
		"a new name": {image.To(manifest.ImageRepository), map[string]string{overlay: strings.NewReplacer("%N", here, "%T", "").Replace(both)}},
		"the base's name under a new tag": {image.To(manifest.ImageRepository), map[string]string{
			overlay: onBase + "images: [{name: shop, newTag: '2'}]", "base/web.yaml": strings.Replace(web, "shop:1", "shop:1"+here, 1)}},
		"the base, beside an entry with the same tag": {image, map[string]string{
			overlay: onBase + "images: [{name: other, newTag: '1'}]", "base/web.yaml": strings.Replace(web, "shop:1", "shop:1"+here, 1)}},
		"the entry that matches": {image, map[string]string{
			overlay: onBase + "images:\n- {name: a, newTag: '2'}\n- {name: shop, newTag: '2'}" + here + "\n- {name: b, newTag: '2'}"}},
		"an entry over a patch": {image, map[string]string{
			overlay: onBase + "images:\n- {name: shop, newTag: '3'}" + here + "\npatches: [{path: p.yaml}]", "live/p.yaml": patchOf("web", "image: shop:2")}},
		"a middle layer": {image, map[string]string{
			overlay: "resources: [../eu]\nnamePrefix: live-\nreplicas: [{name: web, count: 2}]", "eu/kustomization.yaml": onBase + "images:\n- {name: shop, digest: 'sha256:ab'}" + here}},
		"a component": {image, map[string]string{
			overlay: onBase + "components: [../part]", "part/p.yaml": patchOf("web", "image: shop:2"+here),
			"part/kustomization.yaml": "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\npatches: [{path: p.yaml}]"}},
		"the later of two patches": {image, map[string]string{
			overlay: onBase + "patches: [{path: a.yaml}, {path: b.yaml}, {path: c.yaml}]", "live/a.yaml": patchOf("web", "image: shop:2"),
			"live/b.yaml": patchOf("web", "image: shop:3"+here), "live/c.yaml": patchOf("web", "workingDir: shop:3")}},
		"its own document of a patch": {image, map[string]string{
			overlay: onBase + "patchesStrategicMerge: [p.yaml]", "base/web.yaml": web + "---\n" + patchOf("api", "image: api"),
			"live/p.yaml": patchOf("api", "image: shop:2") + "---\n" + patchOf("web", "image: shop:2"+here)}},
		"an inline patch": {image, map[string]string{overlay: onBase + "patches:\n- patch: " + block(4, patchOf("web", "image: shop:2"+here))}},
		"a patch on one line": {image, map[string]string{overlay: onBase + "patches:\n- target: {name: web}\n" +
			`  patch: "- op: add\n  path: /spec/template/spec/containers/1/image\n  value: x"` + here}},
		"a JSON patch": {image, map[string]string{overlay: jsonPatch("- {op: add, path: /spec/template/spec/containers/0/image, value: x}\n" +
			"- op: replace\n  path: /spec/template/spec/containers/1/image\n  value: x" + here)}},
		"inside an appended item": {object.Path{"spec", "template", "spec", "containers", "name=new", "image"}, map[string]string{
			overlay: jsonPatch("- op: add\n  path: /spec/template/spec/containers/-\n  value:\n    name: new\n    image: x" + here)}},
		"the changed part of a probe": {app.To("readinessProbe"), map[string]string{
			overlay: onBase + "patches: [{path: p.yaml}]", "live/p.yaml": patchOf("web", "readinessProbe:\n            httpGet:\n              port: 81"+here)}},
		"a container that is only patched": {app, map[string]string{
			overlay: onBase + "images: [{name: shop, newTag: '2'}]", "base/web.yaml": strings.Replace(web, "name: app", "name: app"+here, 1)}},
		"replicas": {object.Path{"spec", "replicas"}, map[string]string{overlay: onBase + "replicas:\n- name: web\n  count: 0" + here}},
		"a replacement": {image, map[string]string{overlay: onBase + "replacements:\n- source: {kind: Deployment}" + here +
			"\n  targets: [{select: {name: web}, fieldPaths: [spec.template.spec.containers.1.image]}]"}},
		"a reference to a generated name": {app.To("envFrom"), map[string]string{
			overlay: onBase + "configMapGenerator: [{name: env}]", "base/web.yaml": patchOf("web", "envFrom: [{configMapRef: {name: env}}]"+here)}},
		"a name that a suffix makes like another": {image, map[string]string{
			overlay: onBase + "nameSuffix: -live", "base/web.yaml": patchOf("web", "image: x"+here) + "---\n" + patchOf("web-live", "image: x")}},
		"a generator that an overlay adds to": {nil, map[string]string{
			overlay: onBase + "configMapGenerator: [{name: env, behavior: merge, literals: [a=b]}]", "base/kustomization.yaml": "configMapGenerator:\n- name: env" + here}},
		"a generator": {nil, map[string]string{
			overlay: "namePrefix: a-\nconfigMapGenerator:\n- name: env" + here + "\n- name: env-more\nsecretGenerator: [{name: env}]"}},
	} {
		t.Run(name, func(t *testing.T) {
			files := map[string]string{"base/kustomization.yaml": "resources: [web.yaml]", "base/web.yaml": web + probe}
			maps.Copy(files, c.files)
			inFolder(t, files)
			r := manifest.Reader{Kustomize: Read}
			if err := r.Read("live"); err != nil {
				t.Fatal(err)
			}
			// What counts is the text that was built, and not what is on disk by the time of a failure.
			if err := os.WriteFile(overlay, []byte("changed"), 0o600); err != nil {
				t.Fatal(err)
			}
			if got, want := r.Objects[0].Location(c.path), marked(t, files); got != want {
				t.Errorf("got %s, want %s", got.Position(), want.Position())
			}
		})
	}
}

func TestKustomizeNamesNoLineThatItCannotBeSureOf(t *testing.T) {
	inFolder(t, map[string]string{"live/web.yaml": web, overlay: "resources: [web.yaml]\ncommonLabels: {team: shop}"})
	r := manifest.Reader{Kustomize: Read}
	if err := r.Read("live"); err != nil {
		t.Fatal(err)
	}
	if got := r.Objects[0].Location(object.Path{"metadata", "labels", "team"}).Position(); got != filepath.FromSlash(overlay) {
		t.Errorf("got %s", got)
	}
}

func TestARemoteBaseIsFetchedOnce(t *testing.T) {
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		_, _ = w.Write([]byte(web + probe))
	}))
	defer server.Close()
	files := map[string]string{overlay: "resources: ['" + server.URL + "/web.yaml']\nimages:\n- {name: shop, newTag: '2'}" + here + "\n- {name: b, newTag: '2'}"}
	inFolder(t, files)
	r := manifest.Reader{Kustomize: Read}
	if err := r.Read("live"); err != nil {
		t.Fatal(err)
	}
	ofImage, ofProbe := r.Objects[0].Location(image), r.Objects[0].Location(app.To("readinessProbe"))
	if ofImage != marked(t, files) || ofProbe.Position() != filepath.FromSlash(overlay) || requests.Load() != 1 {
		t.Errorf("got %s and %s after %d requests", ofImage.Position(), ofProbe.Position(), requests.Load())
	}
}
