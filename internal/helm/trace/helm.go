// Package trace finds the line of a Helm chart or values file that set a field of a rendered object.
//
// It renders the object's template again, and trusts the result only if the field comes out the same. It then changes
// values and watches the field: a value feeds the field if each change to it shows there. That follows a value through
// any helper, loop or function, and never picks one that merely has the same text.
package trace

import (
	"cmp"
	"strings"
	"sync"

	releasev1 "helm.sh/helm/v4/pkg/release/v1"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/manifest"
)

// Helm is the manifest.Origin of one release, or of the output of `helm template`.
// It reads and renders nothing until a field is traced.
type Helm struct {
	inputs config.Chart
	// record is nil for the output of `helm template`.
	record *releasev1.Release

	mu sync.Mutex
	// releases holds a release for each chart name, since one stream may hold the output of several charts.
	releases map[string]*release
	answers  map[question]answer
	budget   budget
}

type question struct {
	object *manifest.Object
	field  string
}

type answer struct {
	manifest.Finding
	found bool
}

// OfRelease returns the origin of a release's objects and hooks.
func OfRelease(record *releasev1.Release, inputs config.Chart) *Helm {
	return &Helm{inputs: inputs, record: record, releases: map[string]*release{}, answers: map[question]answer{}}
}

// OfTemplateOutput returns the origin of manifests that `helm template` or `helm get manifest` may have written.
func OfTemplateOutput(inputs config.Chart) *Helm { return OfRelease(nil, inputs) }

// Attach makes h the origin of those objects that came from a Helm template.
func (h *Helm) Attach(objects []*manifest.Object) {
	for _, each := range objects {
		if each.Origin == nil && h.templateOf(each) != "" {
			each.Origin = h
		}
	}
}

func (h *Helm) templateOf(o *manifest.Object) string {
	// A record gives a hook's template as its path, and not in a comment.
	if h.record != nil && strings.Contains(o.File, "/templates/") {
		return cmp.Or(o.Template, o.File)
	}
	return o.Template
}

// Trace returns the line of the values file that set a field, the path of a value from the command line, or the
// template's line. Where no line is certain, it returns a file alone.
func (h *Helm) Trace(o *manifest.Object, field manifest.Field) (manifest.Finding, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	asked := question{o, field.Key()}
	if _, known := h.answers[asked]; !known {
		h.budget.spend(func() {
			finding := h.trace(o, field)
			// A rendered file on disk has a true line of its own, which is worth more than a template with none.
			isVague := finding.Line == 0 && finding.File == h.templateFile(o).File
			h.answers[asked] = answer{finding, !o.OnDisk || !isVague}
		})
	}
	return h.answers[asked].Finding, h.answers[asked].found
}

func (h *Helm) trace(o *manifest.Object, field manifest.Field) manifest.Finding {
	if loaded := h.releaseOf(o); loaded != nil {
		if finding, found := loaded.trace(h.templateOf(o), o, field); found {
			// A value that is in no file leaves the template as the only place to look.
			if template := h.templateFile(o).File; finding.Line == 0 && !finding.OnDisk && finding.File != template {
				finding.Note = strings.TrimSuffix("used in "+template+"; "+finding.Note, "; ")
			}
			return finding
		}
	}
	return manifest.Finding{Location: h.templateFile(o)}
}

func (h *Helm) templateFile(o *manifest.Object) result.Location {
	if loaded := h.releaseOf(o); loaded != nil {
		return loaded.chart.templateLocation(position{file: h.templateOf(o)})
	}
	return result.Location{File: h.templateOf(o)}
}

// releaseOf returns nil if the object's chart cannot be found.
func (h *Helm) releaseOf(o *manifest.Object) *release {
	name, _, _ := strings.Cut(h.templateOf(o), "/")
	if _, tried := h.releases[name]; !tried {
		if h.record != nil {
			h.releases[name] = releaseFromRecord(h.record, h.inputs, &h.budget)
		} else {
			h.releases[name] = releaseFromDisk(h.templateOf(o), h.inputs, &h.budget)
		}
	}
	return h.releases[name]
}
