package trace

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	releasev1 "helm.sh/helm/v4/pkg/release/v1"

	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/manifest"
	"github.com/kubeawait/kube-await/internal/object"
)

const (
	shop     = "charts/shop"
	defaults = shop + "/values.yaml"
	webFile  = shop + "/templates/web.yaml"
	web      = "Deployment/live-web"
)

var (
	pod   = object.Path{"spec", "template", "spec"}
	app   = pod.To("containers", "name=app")
	image = app.To("image")
)

// renderer installs charts/shop as the release "live". It returns the output of `helm template`, and the record as JSON.
type renderer func(t *testing.T, inputs config.Chart) (text string, record []byte)

type traceCase struct {
	object string
	path   object.Path
	// want is a file and text that only one of its lines has, or else a location with no line.
	want, line string
	values     []string
	set        []config.Argument
}

func set(text string) []config.Argument { return []config.Argument{{Flag: "--set", Text: text}} }

var traceCases = map[string]traceCase{
	"a default through a helper":       {object: web, path: image, want: defaults, line: `tag: "2.0"`},
	"a values file":                    {web, image, "1.yaml", "tag:", []string{"schemaVersion: bad\nimage:\n  tag: bad"}, nil},
	"the later file":                   {web, image, "2.yaml", "tag:", []string{"image: {tag: a}", "image:\n  tag: b"}, nil},
	"the later file of equals":         {web, image, "2.yaml", "tag:", []string{"image: {tag: a}", "image:\n  tag: a"}, nil},
	"the earlier file":                 {web, image, "1.yaml", "tag:", []string{"image:\n  tag: a", "greeting: a"}, nil},
	"the changed line of a full copy":  {web, image, "1.yaml", "repository:", []string{"image:\n  repository: shp\n  tag: '2.0'"}, nil},
	"the repository beside --set":      {web, image.To(manifest.ImageRepository), "1.yaml", "repository:", []string{"image:\n  repository: shp"}, set("image.tag=3")},
	"the tag beside a new repository":  {web, image.To(manifest.ImageTag), defaults, `tag: "2.0"`, []string{"image:\n  repository: store"}, nil},
	"an empty tag":                     {web, image, "1.yaml", "tag:", []string{"image:\n  tag: ''", "image: {repository: store}"}, nil},
	"a number that YAML shortens":      {web, image, "1.yaml", "tag:", []string{"image:\n  tag: 1.10"}, nil},
	"a large number in a file":         {web, image, "1.yaml", "tag:", []string{"image:\n  tag: 20261225"}, nil},
	"a large number from --set":        {object: web, path: image, want: "--set image.tag", set: set("mode=slow,image.tag=20261225")},
	"--set over a file":                {web, image, "--set image.tag", "", []string{"image: {tag: a}"}, set("image.tag=a")},
	"--set-string over a later --set":  {object: web, path: image, want: "--set-string image.tag", set: []config.Argument{{Flag: "--set-string", Text: "image.tag=01"}, {Flag: "--set", Text: "image.tag=2"}}},
	"--set-json":                       {object: web, path: image, want: "--set-json image.tag", set: []config.Argument{{Flag: "--set-json", Text: `mode="x",image={"tag": "a,b"}`}}},
	"--set on an item":                 {web, pod.To("containers", "name=b", "image"), "--set workers[1].image", "", []string{"workers: [{name: a, image: x}, {name: b}]"}, set("workers[1].image=x")},
	"the item before the --set":        {web, pod.To("containers", "name=a", "image"), "1.yaml", "name: a", []string{"workers:\n- {name: a, image: x}\n- {name: b}"}, set("workers[1].image=x")},
	"an item of a range":               {object: web, path: pod.To("containers", "name=pdf", "image"), want: defaults, line: "pdf:1"},
	"a container that is all values":   {object: web, path: pod.To("containers", "name=pdf"), want: defaults, line: "name: pdf"},
	"a container of the template":      {web, app, webFile, "name: app", []string{"image: {tag: a}"}, nil},
	"a whole block":                    {object: web, path: app.To("readinessProbe"), want: defaults, line: "httpGet:"},
	"the overridden part of a block":   {web, app.To("readinessProbe"), "1.yaml", "port:", []string{"probe:\n  httpGet:\n    port: 81"}, nil},
	"a block that null has emptied":    {web, app.To("readinessProbe"), "1.yaml", "tcpSocket", []string{"probe:\n  httpGet: null\n  tcpSocket: {port: 81}"}, nil},
	"a reference that was overridden":  {web, app.To("env", "name=KEY", "valueFrom", "secretKeyRef"), "1.yaml", "secretName", []string{"mode: fast\nsecretName: x1"}, nil},
	"a reference that was not":         {object: web, path: app.To("env", "name=KEY", "valueFrom", "secretKeyRef"), want: webFile, line: "secretKeyRef"},
	"a quantity":                       {object: web, path: app.To("resources", "limits", "memory"), want: defaults, line: "memory"},
	"a value behind tpl":               {object: web, path: app.To("env", "name=BANNER", "value"), want: defaults, line: "greeting: hello"},
	"a literal that a value chooses":   {object: web, path: app.To("workingDir"), want: webFile, line: "/fast"},
	"a literal with a value's text":    {web, app.To("workingDir"), webFile, "/slow", []string{"mode: /slow"}, nil},
	"a literal in a helper":            {object: web, path: pod.To("securityContext", "runAsUser"), want: shop + "/templates/_helpers.tpl", line: "runAsUser"},
	"the second object of a template":  {object: web, want: webFile, line: "apps/v1"},
	"a default in a script":            {object: "Job/migrate", path: app.To("command", "2"), want: shop + "/templates/migrate.yaml", line: "command"},
	"an override in a script":          {"Job/migrate", app.To("command", "2"), "1.yaml", "schemaVersion", []string{"schemaVersion: x"}, nil},
	"a hook's value":                   {"Job/migrate", image, "1.yaml", "migrate", []string{"image: {tag: a}\nmigrate: {tag: a}"}, nil},
	"the appVersion behind a default":  {object: "Job/migrate", path: image, want: shop + "/Chart.yaml", line: "appVersion"},
	"a repository in the template":     {object: "Job/migrate", path: image.To(manifest.ImageRepository), want: shop + "/templates/migrate.yaml", line: "image:"},
	"a subchart's default":             {object: "StatefulSet/cache", path: image, want: shop + "/charts/store/values.yaml", line: "tag"},
	"the parent's value for an alias":  {object: "StatefulSet/queue", path: image, want: defaults, line: `tag: "7"`},
	"one alias and not the other":      {"StatefulSet/cache", image, "1.yaml", "cache", []string{"queue: {tag: a}\ncache: {tag: a}\ntag: a"}, nil},
	"a global over a subchart's own":   {"StatefulSet/cache", image, "1.yaml", "global: {registry: b}", []string{"cache: {global: {registry: a}}\nglobal: {registry: b}"}, nil},
	"the parent's default of a global": {object: "StatefulSet/cache", path: image.To(manifest.ImageRepository), want: defaults, line: "r.example"},
}

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func contentOf(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func edit(t *testing.T, name, old, replacement string) {
	t.Helper()
	if !strings.Contains(contentOf(t, name), old) {
		t.Fatalf("%s lacks %q", name, old)
	}
	write(t, name, strings.Replace(contentOf(t, name), old, replacement, 1))
}

func inRepository(t *testing.T) {
	t.Helper()
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/repository")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
}

// positionOf returns the one line of a file that holds some text.
func positionOf(t *testing.T, file, text string) string {
	t.Helper()
	if text == "" {
		return file
	}
	before, after, found := strings.Cut(contentOf(t, file), text)
	if !found || strings.Contains(after, text) {
		t.Fatalf("%q is not in %s exactly once", text, file)
	}
	return filepath.FromSlash(file) + ":" + format(1+strings.Count(before, "\n"))
}

func find(t *testing.T, objects []*manifest.Object, name string) *manifest.Object {
	t.Helper()
	for _, each := range objects {
		if each.Type.Kind+"/"+each.Name == name {
			return each
		}
	}
	t.Fatalf("there is no %s", name)
	return nil
}

func fromOutput(t *testing.T, text string, inputs config.Chart) []*manifest.Object {
	t.Helper()
	reader := manifest.Reader{Stdin: bytes.NewBufferString(text)}
	if err := reader.Read("-"); err != nil {
		t.Fatal(err)
	}
	OfTemplateOutput(inputs).Attach(reader.Objects)
	return reader.Objects
}

func fromRecord(t *testing.T, record []byte, inputs config.Chart) []*manifest.Object {
	t.Helper()
	var reader manifest.Reader
	var recorded releasev1.Release
	mistakes := []error{json.Unmarshal(record, &recorded)}
	for _, each := range append([]*releasev1.Hook{{Path: "live", Manifest: recorded.Manifest}}, recorded.Hooks...) {
		_, err := reader.ReadRendered(each.Path, each.Manifest)
		mistakes = append(mistakes, err)
	}
	if err := errors.Join(mistakes...); err != nil {
		t.Fatal(err)
	}
	OfRelease(&recorded, inputs).Attach(reader.Objects)
	return reader.Objects
}

// check traces a field both in the output of `helm template` and in a record.
func (c traceCase) check(t *testing.T, render renderer) {
	t.Helper()
	inputs := config.Chart{Set: c.set}
	for i, text := range c.values {
		inputs.Values = append(inputs.Values, format(i+1)+".yaml")
		write(t, inputs.Values[i], text)
	}
	text, record := render(t, inputs)
	want := positionOf(t, c.want, c.line)
	for source, objects := range map[string][]*manifest.Object{"output": fromOutput(t, text, inputs), "record": fromRecord(t, record, inputs)} {
		if at, field := find(t, objects, c.object).Locate(c.path); at.Position() != want || at.OnDisk != (c.line != "") {
			t.Errorf("in the %s: got %+v (%s), want %s", source, at, field, want)
		}
	}
}

func checkTraceCases(t *testing.T, render renderer) {
	t.Helper()
	for name, c := range traceCases {
		t.Run(name, func(t *testing.T) {
			inRepository(t)
			c.check(t, render)
		})
	}
}
