package trace

import (
	"encoding/base64"
	"path"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	helmchart "helm.sh/helm/v4/pkg/chart"
	"helm.sh/helm/v4/pkg/chart/v2/loader"

	"github.com/kubeawait/kube-await/internal/object"
)

// contextsOf returns the dot that each chart's templates start with.
func contextsOf(root *chart, id identity, inputs map[string]any) map[*chart]map[string]any {
	contexts := map[*chart]map[string]any{}
	release := map[string]any{
		"Name": id.name, "Namespace": id.namespace, "Revision": id.revision, "Service": "Helm",
		"IsInstall": id.revision <= 1, "IsUpgrade": id.revision > 1,
	}
	var add func(c *chart, values map[string]any) map[string]any
	add = func(c *chart, values map[string]any) map[string]any {
		subcharts := map[string]any{}
		for _, subchart := range c.subcharts {
			// Helm has copied the globals to each subchart, and an experiment changes only the original.
			own := loader.MergeMaps(object.Map(values, subchart.Name()), map[string]any{"global": clone(object.Map(values, "global"))})
			values[subchart.Name()], subcharts[subchart.Name()] = own, add(subchart, own)
		}
		contexts[c] = map[string]any{
			"Values": values, "Chart": chartObject(c, object.Map(inputs, chartsKey, c.id)), "Files": chartFiles(c.files),
			"Release": release, "Capabilities": assumedCapabilities, "Subcharts": subcharts,
		}
		return contexts[c]
	}
	add(root, object.Map(inputs, valuesKey))
	return contexts
}

// chartObject is .Chart.
func chartObject(c *chart, versions map[string]any) map[string]any {
	// The only error is for a type that is no chart.
	accessor, _ := helmchart.NewAccessor(c.Chart)
	return loader.MergeMaps(accessor.MetadataAsMap(), map[string]any{"Version": versions["version"], "AppVersion": versions["appVersion"], "IsRoot": c.IsRoot()})
}

// assumedCapabilities is .Capabilities for a recent cluster that has every stable API. No record says what the
// cluster really had. Where that matters to a field, the field comes out differently and gets no line.
var assumedCapabilities = struct {
	KubeVersion kubeVersion
	APIVersions stableAPIs
	HelmVersion struct{ Version, GitCommit, GitTreeState, GoVersion string }
}{
	KubeVersion: kubeVersion{Version: "v1.34.0", GitVersion: "v1.34.0", Major: "1", Minor: "34"},
	HelmVersion: struct{ Version, GitCommit, GitTreeState, GoVersion string }{Version: "v4.0.0"},
}

type kubeVersion struct{ Version, GitVersion, Major, Minor string }

func (v kubeVersion) String() string { return v.Version }

type stableAPIs []string

// Has answers .Capabilities.APIVersions.Has. Charts look for OpenShift to leave things out, so it is taken to be absent.
func (stableAPIs) Has(api string) bool {
	return !strings.Contains(api, "alpha") && !strings.Contains(api, "beta") && !strings.Contains(api, "openshift")
}

// chartFiles is .Files. Its methods are Helm's.
type chartFiles map[string][]byte

func (f chartFiles) GetBytes(name string) []byte { return f[name] }

func (f chartFiles) Get(name string) string { return string(f[name]) }

func (f chartFiles) Lines(name string) []string {
	if len(f[name]) == 0 {
		return nil
	}
	return strings.Split(strings.TrimSuffix(f.Get(name), "\n"), "\n")
}

func (f chartFiles) Glob(pattern string) chartFiles {
	matches := chartFiles{}
	for name, data := range f {
		if isMatch, _ := doublestar.Match(pattern, name); isMatch && !strings.HasPrefix(name, "templates/") {
			matches[name] = data
		}
	}
	return matches
}

func (f chartFiles) AsConfig() string {
	return f.asMap(func(data []byte) string { return string(data) })
}

func (f chartFiles) AsSecrets() string { return f.asMap(base64.StdEncoding.EncodeToString) }

func (f chartFiles) asMap(encode func([]byte) string) string {
	texts := map[string]string{}
	for name, data := range f {
		texts[path.Base(name)] = encode(data)
	}
	return toYAML(texts)
}
