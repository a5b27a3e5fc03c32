package trace

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"helm.sh/helm/v4/pkg/chart/common"
	"helm.sh/helm/v4/pkg/chart/common/util"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	helmengine "helm.sh/helm/v4/pkg/engine"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/manifest"
)

// renderHere renders with Helm's own engine. The e2e build runs the same cases with the helm program.
func renderHere(t *testing.T, inputs config.Chart) (text string, record []byte) {
	t.Helper()
	loaded, err := loader.Load(shop)
	if err != nil {
		t.Fatal(err)
	}
	_, given := userLayers(inputs)
	err = chartutil.ProcessDependencies(loaded, given)
	values, valuesErr := util.ToRenderValues(loaded, given, common.ReleaseOptions{Name: "live", Namespace: "default", Revision: 1, IsInstall: true}, nil)
	files, renderErr := helmengine.Render(loaded, values)
	if err := errors.Join(err, valuesErr, renderErr); err != nil {
		t.Fatal(err)
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if strings.HasSuffix(name, ".yaml") {
			text += strings.ReplaceAll("---\n"+files[name], "---\n", "---\n# Source: "+name+"\n")
		}
	}
	record, _ = json.Marshal(releasev1.Release{Name: "live", Namespace: "default", Version: 1, Config: given, Manifest: text, Chart: loaded})
	return text, record
}

func TestEachFieldLeadsToWhatSetIt(t *testing.T) { checkTraceCases(t, renderHere) }

func expect(t *testing.T, objects []*manifest.Object, name string, path []string, want result.Location, note string) {
	t.Helper()
	if want.OnDisk {
		want.File = filepath.FromSlash(want.File)
	}
	if at, field := find(t, objects, name).Locate(path); at != want || !strings.Contains(field, note) {
		t.Errorf("got %+v (%s), want %+v (%s)", at, field, want, note)
	}
}

func inFile(file string, line int) result.Location {
	return result.Location{File: file, Line: line, OnDisk: true}
}

func TestValuesThatWereNotPassedOnGetNoLineOfAValuesFile(t *testing.T) {
	inRepository(t)
	write(t, "stale.yaml", "image: {tag: '8'}\nmemory: 64Mi")
	text, record := renderHere(t, config.Chart{Set: set("image.tag=9,mode=slow,migrate.tag=9")})
	recorded, printed := fromRecord(t, record, config.Chart{Values: []string{"stale.yaml"}}), fromOutput(t, text, config.Chart{})
	expect(t, recorded, web, image, result.Location{File: "the Helm value image.tag"}, "also uses")
	expect(t, recorded, web, app.To("resources", "limits", "memory"), inFile(defaults, 11), "(memory) memory: 64Mi")
	expect(t, printed, web, image, inFile(webFile, 0), "image.tag")
	expect(t, printed, web, app.To("workingDir"), inFile(webFile, 0), "/slow")
	expect(t, printed, "Job/migrate", image, inFile(shop+"/templates/migrate.yaml", 12), "migrate:9")
}

func TestFilesThatChangedSinceTheReleaseGetNoLine(t *testing.T) {
	inRepository(t)
	_, record := renderHere(t, config.Chart{})
	edit(t, defaults, "64Mi", "1Gi")
	edit(t, webFile, "apiVersion", "# A new line.\napiVersion")
	write(t, defaults, strings.ReplaceAll("\uFEFF"+contentOf(t, defaults), "\n", "\r\n"))
	objects := fromRecord(t, record, config.Chart{})
	expect(t, objects, web, app.To("resources", "limits", "memory"), inFile(defaults, 0), "(memory)")
	expect(t, objects, web, app.To("workingDir"), inFile(webFile, 0), "")
	expect(t, objects, web, image, inFile(defaults, 5), "image.tag")
}

func TestAPostRendererIsNotBlamedOnTheChart(t *testing.T) {
	inRepository(t)
	text, _ := renderHere(t, config.Chart{})
	text = strings.Replace(text, "runAsUser: 1000", "runAsUser: 0", 1)
	user := pod.To("securityContext", "runAsUser")
	expect(t, fromOutput(t, text, config.Chart{}), web, user, inFile(webFile, 0), "")

	write(t, "rendered.yaml", text)
	var reader manifest.Reader
	if err := reader.Read("rendered.yaml"); err != nil {
		t.Fatal(err)
	}
	OfTemplateOutput(config.Chart{}).Attach(reader.Objects)
	if got := find(t, reader.Objects, web).Location(user).Position(); got != positionOf(t, "rendered.yaml", "runAsUser") {
		t.Errorf("a rendered file that was edited gives %s", got)
	}
}

func TestFindingTheChart(t *testing.T) {
	inRepository(t)
	write(t, "live.yaml", "memory: 1Mi")
	inputs := config.Chart{Values: []string{"live.yaml"}}
	text, record := renderHere(t, inputs)
	write(t, "other/Chart.yaml", "name: shop\nversion: 9.0.0")
	write(t, "other/values.yaml", "image: {tag: '2.0'}\nother: true")
	expect(t, fromRecord(t, record, inputs), web, image, inFile(defaults, 5), "")

	if err := os.CopyFS("copy", os.DirFS(shop)); err != nil {
		t.Fatal(err)
	}
	expect(t, fromOutput(t, text, inputs), web, image, result.Location{File: "shop/templates/web.yaml"}, "")
	expect(t, fromOutput(t, text, config.Chart{Chart: "copy"}), web, image, inFile("copy/values.yaml", 5), "")

	if err := errors.Join(os.RemoveAll("copy"), os.RemoveAll(shop)); err != nil {
		t.Fatal(err)
	}
	objects := fromRecord(t, record, inputs)
	expect(t, objects, web, app.To("resources", "limits", "memory"), inFile("live.yaml", 1), "")
	expect(t, objects, web, image, result.Location{File: "shop/values.yaml"}, "image.tag")
	expect(t, objects, web, app.To("workingDir"), result.Location{File: "shop/templates/web.yaml", Line: 26}, "")
	expect(t, objects, "StatefulSet/cache", image, result.Location{File: "shop/charts/cache/templates/store.yaml"}, "")
}

func TestPackagedSubcharts(t *testing.T) {
	inRepository(t)
	var archive bytes.Buffer
	zipper := gzip.NewWriter(&archive)
	packer := tar.NewWriter(zipper)
	err := errors.Join(packer.AddFS(os.DirFS(shop+"/charts")), packer.Close(), zipper.Close(), os.Rename(shop+"/charts/store", "charts/store"))
	if err != nil {
		t.Fatal(err)
	}
	write(t, shop+"/charts/store-1.2.0.tgz", archive.String())
	_, record := renderHere(t, config.Chart{})
	expect(t, fromRecord(t, record, config.Chart{}), "StatefulSet/cache", image, result.Location{File: "shop/charts/cache/values.yaml", Line: 1}, "cache.tag")

	edit(t, shop+"/Chart.yaml", "alias: cache", "alias: cache, repository: 'file://../store'")
	expect(t, fromRecord(t, record, config.Chart{}), "StatefulSet/cache", image, inFile("charts/store/values.yaml", 1), "cache.tag")
}

func TestRunawayTemplatesOnlyCostTheLine(t *testing.T) {
	inRepository(t)
	text, _ := renderHere(t, config.Chart{})
	original := contentOf(t, webFile)
	for _, runaway := range []string{
		`{{ define "self" }}{{ include "self" . }}{{ end }}{{ include "self" . }}`,
		`{{ range until 2000000000 }}{{ end }}`,
		`{{ $s := "x" }}{{ range 99 }}{{ $s = print $s $s }}{{ end }}`,
		`{{ range 2000000000000 }}{{ end }}`,
		`{{ env "HOME" }}`,
		`{{ broken`,
	} {
		write(t, webFile, original+"# "+runaway)
		expect(t, fromOutput(t, text, config.Chart{}), web, image, inFile(webFile, 0), "")
	}
}

func TestTracingIsLazyAndConcurrent(t *testing.T) {
	inRepository(t)
	text, _ := renderHere(t, config.Chart{})
	objects := fromOutput(t, text, config.Chart{})
	edit(t, defaults, "image:", "# Added after Attach.\nimage:")
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() { expect(t, objects, web, image, inFile(defaults, 6), "") })
	}
	group.Wait()
}
