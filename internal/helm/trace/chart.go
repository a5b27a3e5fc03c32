package trace

import (
	"bytes"
	"cmp"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/common"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
)

// maxNesting ends a chart that depends on its own folder.
const maxNesting = 8

// chart is a chart or a subchart, as it was rendered.
type chart struct {
	*chartv2.Chart
	// id is how "# Source:" comments begin, such as shop/charts/cache.
	id string
	// scope is where the chart's values lie among those of the release.
	scope object.Path
	// folder holds the chart's source. It is empty if that is not on disk.
	folder    string
	files     map[string][]byte
	subcharts []*chart
}

// onDisk is a chart that Helm's loader has read, with the folder of each part that has one.
type onDisk struct {
	*chartv2.Chart
	// folders goes by each chart's Chart.yaml, which Helm's copies of it for an alias share.
	folders map[*common.File]string
}

// load reads a chart's folder or archive. Its Chart is nil if that is none.
func load(name string) onDisk {
	loaded := onDisk{folders: map[*common.File]string{}}
	if found, err := loader.Load(name); err == nil {
		loaded.Chart = found
		loaded.addFolders(found, name, maxNesting)
	}
	return loaded
}

// addFolders finds the source of each subchart: in charts/, or where a file:// dependency is packaged from, which is
// where the user edits it. It loads such a dependency if it has not been packaged.
func (d onDisk) addFolders(c *chartv2.Chart, folder string, depth int) {
	if nameIn(folder) != c.Name() || depth == 0 {
		return
	}
	d.folders[c.Raw[0]] = folder
	sources, _ := filepath.Glob(filepath.Join(folder, "charts", "*"))
	for _, dependency := range c.Metadata.Dependencies {
		source, isLocal := strings.CutPrefix(dependency.Repository, "file://")
		if !isLocal {
			continue
		}
		if !filepath.IsAbs(source) {
			source = filepath.Join(folder, source)
		}
		sources = append(sources, source)
		isPackaged := slices.ContainsFunc(c.Dependencies(), func(subchart *chartv2.Chart) bool { return subchart.Name() == dependency.Name })
		if isPackaged {
			continue
		}
		if unpackaged, err := loader.Load(source); err == nil {
			c.AddDependency(unpackaged)
		}
	}
	for _, subchart := range c.Dependencies() {
		if i := slices.IndexFunc(sources, func(source string) bool { return nameIn(source) == subchart.Name() }); i >= 0 {
			d.addFolders(subchart, sources[i], depth-1)
		}
	}
}

// nameIn returns the name of the chart in a folder, or "".
func nameIn(folder string) string {
	metadata, err := chartutil.LoadChartfile(filepath.Join(folder, chartutil.ChartfileName))
	if err != nil {
		return ""
	}
	return metadata.Name
}

// newChart indexes a chart whose dependencies Helm has processed.
func newChart(loaded *chartv2.Chart, folders map[*common.File]string, scope object.Path) *chart {
	c := &chart{Chart: loaded, id: loaded.ChartFullPath(), scope: scope, files: map[string][]byte{}}
	for _, file := range slices.Concat(loaded.Raw, loaded.Templates, loaded.Files) {
		c.files[file.Name], c.folder = file.Data, cmp.Or(c.folder, folders[file])
	}
	for _, subchart := range loaded.Dependencies() {
		c.subcharts = append(c.subcharts, newChart(subchart, folders, scope.To(subchart.Name())))
	}
	return c
}

// all returns the chart and those below it, each subchart before its parent.
func (c *chart) all() (charts []*chart) {
	for _, subchart := range c.subcharts {
		charts = append(charts, subchart.all()...)
	}
	return append(charts, c)
}

// owner returns the chart that holds a file such as shop/charts/cache/templates/pod.yaml, and the file's name in it.
func (c *chart) owner(file string) (owner *chart, name string) {
	for _, each := range c.all() {
		if name, isInside := strings.CutPrefix(file, each.id+"/"); isInside {
			return each, name
		}
	}
	return &chart{}, file
}

// source returns one of the chart's files as the user would open it: from the disk if it is there.
func (c *chart) source(name string) (at result.Location, text []byte) {
	if c.folder != "" && filepath.IsLocal(name) {
		file := filepath.Join(c.folder, name)
		if text, found := readFile(file); found {
			return result.Location{File: file, OnDisk: true}, text
		}
	}
	return result.Location{File: path.Join(c.id, name)}, c.files[name]
}

// templateLocation leaves out the line if the file on disk is not the one that was rendered.
func (c *chart) templateLocation(p position) result.Location {
	owner, name := c.owner(p.file)
	at, text := owner.source(name)
	if isSameText(text, owner.files[name]) {
		at.Line = p.line
	}
	return at
}

// readFile reads only a regular file: a pipe that Helm has emptied would block.
func readFile(name string) (data []byte, found bool) {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return nil, false
	}
	data, err := os.ReadFile(name)
	return bytes.TrimPrefix(data, []byte("\uFEFF")), err == nil
}

func isSameText(a, b []byte) bool {
	return bytes.Equal(bytes.ReplaceAll(a, []byte("\r\n"), []byte("\n")), bytes.ReplaceAll(b, []byte("\r\n"), []byte("\n")))
}
