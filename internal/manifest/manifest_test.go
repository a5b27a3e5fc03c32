package manifest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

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
	clean    = web + "---\n" + settings
	webJSON  = `{"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web", "annotations": {"a": "\ud83d\ude00\/"}},` + "\n" +
		"\t" + `"spec": {"template": {"spec": {"containers": [{"name": "app",` + "\n" + `"image": "shop:1"}]}}}}`
	settingsJSON = `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "settings"}}`
)

var (
	app   = object.Path{"spec", "template", "spec", "containers", "name=app"}
	image = app.To("image")
)

func read(text string) (*Reader, error) {
	r := &Reader{Stdin: strings.NewReader(text)}
	return r, r.Read("-")
}

func names(r *Reader) string {
	var all []string
	for _, each := range r.Objects {
		all = append(all, each.Type.Kind+"/"+each.Name)
	}
	return strings.Join(all, " ")
}

func utf16(order unicode.Endianness, mark unicode.BOMPolicy) string {
	text, _ := unicode.UTF16(order, mark).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
	return text
}

func indented(text string) string {
	return "- " + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n  ") + "\n"
}

// spellings are one release as people have it, with the line of its image.
var spellings = map[string]struct {
	text string
	line int
}{
	"clean":               {clean, 11},
	"byte-order marks":    {"\uFEFF" + web + "\uFEFF---\n" + settings, 11},
	"UTF-16":              {utf16(unicode.LittleEndian, unicode.UseBOM), 11},
	"UTF-16BE, unmarked":  {utf16(unicode.BigEndian, unicode.IgnoreBOM), 11},
	"CRLF":                {strings.ReplaceAll(clean, "\n", "\r\n"), 11},
	"CR":                  {strings.ReplaceAll(clean, "\n", "\r"), 11},
	"Latin-1 comment":     {"# caf\xe9\n" + clean, 12},
	"empty documents":     {"---\n# none\n---\n\n--- # web\n" + clean + "---\nnull\n...\n", 16},
	"helm template":       {"Pulled: r.example/shop:1\nDigest: sha256:ab\nWARNING: it is open: really\n---\n" + clean, 15},
	"List":                {"apiVersion: v1\nkind: List\nitems:\n" + indented(web) + indented(settings), 14},
	"typed list":          {"apiVersion: apps/v1\nkind: DeploymentList\nitems:\n" + indented(strings.TrimPrefix(web, "apiVersion: apps/v1\nkind: Deployment\n")) + "---\n" + settings, 12},
	"concatenated JSON":   {webJSON + settingsJSON + "\n", 3},
	"JSON array":          {"[\n" + webJSON + "," + settingsJSON + "]", 4},
	"JSON with a comment": {"{\"kind\": \"List\", # both\n\"items\": [" + strings.Replace(webJSON, `\ud83d\ude00\/`, "", 1) + "," + settingsJSON + ",]}", 4},
	"merge keys":          {"x: &base {image: 'shop:1', name: other}\n" + strings.Replace(clean, "image: shop:1", "<<: [*base]", 1), 1},
}

func TestSpellingsGiveTheSameObjects(t *testing.T) {
	for name, c := range spellings {
		r, err := read(c.text)
		if err != nil || names(r) != "Deployment/web ConfigMap/settings" {
			t.Errorf("%s: got %q, %v", name, names(r), err)
		} else if at, field := r.Objects[0].Locate(image); at.Line != c.line || field != "image: shop:1" {
			t.Errorf("%s: got line %d, %q; want line %d", name, at.Line, field, c.line)
		}
	}
}

func TestLocateFallsBack(t *testing.T) {
	r, _ := read("# web\n" + web)
	if at, field := r.Objects[0].Locate(app.To("command"), app); at.Line != 11 || field != "name: app" {
		t.Errorf("the container is at %d, %q", at.Line, field)
	}
	if line := r.Objects[0].Location(object.Path{"spec", "paused"}).Line; line != 2 {
		t.Errorf("the object is at %d", line)
	}
}

func TestScalarsAsKubectlReadsThem(t *testing.T) {
	r, err := read("apiVersion: a.b/v1\nkind: AllowList\nmetadata: {name: a}\nspec: [yes, 'yes', 0644, 1e3, 2026-01-02, 1.4.O, ~, !!str 1]\n")
	if got, _ := json.Marshal(r.Objects[0].Fields["spec"]); err != nil || string(got) != `[true,"yes",420,1000,"2026-01-02","1.4.O",null,"1"]` {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestKubectlsNames(t *testing.T) {
	r, err := read("Warning: old API\ndeployment.apps/web configured\nrole.rbac.authorization.k8s.io/a:b\nconfigmap/old pruned\njob.batch \"seed\" deleted from shop namespace\n")
	if want := []Name{{"deployment.apps/web", ""}, {"role.rbac.authorization.k8s.io/a:b", ""}, {"job.batch/seed", "shop"}}; err != nil || !slices.Equal(r.Names, want) {
		t.Errorf("got %q, %v", r.Names, err)
	}
}

func aliasBomb() string {
	text := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		text += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	return text
}

const secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData:\n"

var mistakes = map[string]string{
	secret + "  password: *hunter2\n":                           "stdin:5: broken YAML: an alias has no anchor",
	secret + "  password: hunter2: x\n":                         "stdin:5: broken YAML",
	secret + "\tpassword: hunter2\n":                            "stdin:5: broken YAML",
	secret + "  password: \x1b[1mhunter2\n":                     "stdin:5: broken YAML: control characters",
	settingsJSON + "\n{\"data\":\n hunter2}":                    "stdin:3: broken JSON",
	strings.Replace(web, "shop:1", "{{ .Values.image }}", 1):    "stdin:11: this is a template that was not rendered",
	settings + "---\n{{- if .Values.on }}\n" + web:              "stdin:5: this is a template",
	strings.Replace(web, "name: web", "name: web-${ENV}", 1):    "stdin:4: this is a template",
	strings.Replace(web, "name: web", "generateName: web-", 1):  "stdin:4: this Deployment has generateName and no name",
	strings.Replace(web, "name: web", "name: ../secrets/db", 1): "stdin:4: metadata.name is not a valid name",
	strings.Replace(web, "name: web", "name: 010", 1):           "stdin:4: metadata.name is not a valid name",
	strings.Replace(web, "kind: Deployment\n", "", 1):           "stdin:1: an object needs both apiVersion and kind",
	"```yaml\n" + web:                                   "stdin:1: broken YAML: found character that cannot start any token. Remove what came along",
	strings.Replace(web, ": ", ":\u00a0", 1):            "no-break space",
	strings.Replace(web, "Deployment", "deployment", 1): "stdin:2: kind is case-sensitive. Write it as Deployment",
	web + settings:                                      "stdin:12: a second object starts inside the first",
	"replicas: 3\n":                                     "stdin:1: this is no Kubernetes object",
	aliasBomb():                                         "aliases expand",
	"a: &a [*a]\n":                                      "500 levels",
	"a: " + strings.Repeat("[", 600) + strings.Repeat("]", 600):   "500 levels",
	"a: " + strings.Repeat("[", 20000):                            "500 levels",
	strings.Repeat(`{"a":`, 600) + "1" + strings.Repeat("}", 600): "500 levels",
}

func TestMistakesNameTheirPlace(t *testing.T) {
	for text, want := range mistakes {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%.80q: got %v, want %s", text, err, want)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestLimits(t *testing.T) {
	nearlyFull := &Reader{Stdin: endless{}, bytes: MaxBytes - 10}
	if err := nearlyFull.Read("-"); err == nil || !strings.Contains(err.Error(), "128 MiB") {
		t.Errorf("endless input gives %v", err)
	}
	for objects, wantErr := range map[int]bool{1: false, 2: true} {
		crowded := &Reader{Stdin: strings.NewReader(strings.Repeat(settingsJSON, objects)), Objects: make([]*Object, maxObjects-1)}
		if err := crowded.Read("-"); (err != nil) != wantErr {
			t.Errorf("%d more objects give %v", objects, err)
		}
	}
}

func TestSecretsKeepNoData(t *testing.T) {
	r, err := read(secret + "  a: hunter2\ndata:\n  b: c3dvcmRmaXNo\n")
	for _, want := range []string{"hunter2", "swordfish"} {
		if err != nil || !slices.Contains(r.Secrets, want) {
			t.Errorf("%s is not among %q: %v", want, r.Secrets, err)
		}
	}
	if len(r.Objects[0].Fields) != 1 {
		t.Errorf("the object keeps %v", r.Objects[0].Fields)
	}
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

func TestFoldersAndGlobs(t *testing.T) {
	inFolder(t, map[string]string{
		"my app/a/web.YML": web, "my app/b.json": `{"kind": "List", "items": [{"kind": "DaemonSet", "spec": {}}, ` + settingsJSON + "]}",
		"my app/notes.txt": "kind: [", "my app/.git/x.yaml": "kind: [",
		"my app/values.yaml": "a: {{ b }}", "my app/Chart.yaml": "apiVersion: v2\nname: shop\n", "my app/a/patch.json": `[{"op": "add"}]`,
		"my app/a/kustomization.yaml": "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nmetadata: {name: k}\n", "empty/x.txt": "",
	})
	for _, items := range [][]string{{"my app"}, {"my*/[a-zC]*/*.{YML,yaml,json}", "my app/*.{yaml,json}"}, {"my app", "./my app/b.json"}} {
		var r Reader
		if err := r.Read(items...); err != nil || names(&r) != "Deployment/web ConfigMap/settings" || len(r.Notes) != 5 {
			t.Errorf("%q: got %q, the notes %q, and %v", items, names(&r), r.Notes, err)
		}
	}
	err := new(Reader).Read("nonesuch.yaml", "*.nonesuch", "empty", "my app/Chart.yaml", "https://example.com/a.yaml")
	for _, want := range []string{"no such file", "matches nothing", "has no .yaml", "Chart.yaml:1", "URLs are not read"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error lacks %q: %v", want, err)
		}
	}
}

func TestRenderedObjectsAreInTheirTemplates(t *testing.T) {
	var r Reader
	objects, err := r.ReadRendered("release", settings+"---\n# Source: shop/web.yaml\n"+web)
	if err != nil || names(&r) != "ConfigMap/settings Deployment/web" {
		t.Fatalf("got %q, %v", names(&r), err)
	}
	if first, second := objects[0].Location().Position(), objects[1].Location(image).Position(); first != "release" || second != "shop/web.yaml" {
		t.Errorf("they are at %s and %s", first, second)
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range spellings {
		f.Add(c.text)
	}
	for text := range mistakes {
		if len(text) < 400 {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := read(text)
		if err != nil && !strings.HasPrefix(err.Error(), "stdin") {
			t.Errorf("the error names no place: %v", err)
		}
		for _, each := range r.Objects {
			if line := each.Location(image, app).Line; line < 1 || line > len(text) || each.Name == "" || each.Type.Kind == "" {
				t.Errorf("got %s %q at line %d", each.Type, each.Name, line)
			}
		}
	})
}
