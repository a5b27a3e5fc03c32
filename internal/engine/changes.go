package engine

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/kube/cache"
	"github.com/kubeawait/kube-await/internal/manifest"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/redact"
	"github.com/kubeawait/kube-await/internal/status"
	"github.com/kubeawait/kube-await/internal/status/network"
)

// mostChanges bounds the changes that are listed for one workload, since each line may take a rendering of its chart.
const mostChanges = 10

// changeFinder says what a release has changed of a workload that did not come up.
type changeFinder struct {
	filter *redact.Filter
	// view reads the Helm revision before.
	view *cache.View
}

// change is a field that differs from the release before.
type change struct {
	name string
	// lines is the manifest that has the field, if there is one, and was the field's earlier text.
	lines *manifest.Object
	path  object.Path
	was   string
}

// isReading starts on what addPrevious will need, and reports whether that is still under way.
func (c changeFinder) isReading(t *tracker) bool {
	if t.verdict.Previous == nil || !showsNoField(t) {
		return false
	}
	c.view.Reset()
	c.earlierFields(t)
	return c.view.Reads().Unread
}

// showsNoField reports whether a fault is the program's own, so that any change may have caused it.
func showsNoField(t *tracker) bool {
	cause := t.cause()
	return cause != nil && (cause.IsCrashLoop() || cause.Reason == result.ProbeFailing)
}

// earlierFields returns an object as it was before the release, or nil.
func (c changeFinder) earlierFields(t *tracker) map[string]any {
	switch {
	case t.target.Earlier != nil:
		return t.target.Earlier(c.view)
	case t.beforeCommand != nil:
		return t.beforeCommand.Fields()
	default:
		return nil
	}
}

// addPrevious says whether the version before still serves, and what has changed from it.
func (c changeFinder) addPrevious(out *result.Resource, t *tracker, trackers map[object.Key]*tracker) {
	previous := t.verdict.Previous
	if previous == nil || out.State == result.Ready {
		return
	}
	out.Previous = &result.Previous{ReadyPods: previous.ReadyPods, Images: []result.ImageChange{}, Fields: []string{}}
	for _, image := range previous.Images() {
		out.Previous.Images = append(out.Previous.Images, result.ImageChange{Container: name(image.Container), From: name(image.From), To: name(image.To)})
	}
	all := c.inTemplate(t)
	for _, each := range all {
		if each.path[len(each.path)-1] != "image" && len(out.Previous.Fields) < mostChanges {
			out.Previous.Fields = append(out.Previous.Fields, c.filter.Line(each.name, maxField))
		}
	}
	if !showsNoField(t) {
		return
	}
	all = append(c.inConfigMaps(t, trackers), all...)
	for _, each := range all[:min(len(all), mostChanges)] {
		listed := result.Change{Field: c.filter.Line(each.name, maxField)}
		// A checksum only repeats that the configuration has changed.
		if each.lines != nil && !strings.Contains(each.name, "checksum") {
			listed.Location, _ = each.lines.LocateChange(each.path, each.was)
			listed.File = redact.Name(listed.File)
		}
		out.Previous.Changes = append(out.Previous.Changes, listed)
	}
}

func (c changeFinder) inTemplate(t *tracker) (all []change) {
	at := object.Path{"spec", "template"}
	before, after := t.verdict.Previous.Templates()
	if before == nil && showsNoField(t) {
		// A manifest is compared with a manifest, since the cluster adds defaults.
		before, after = object.Map(c.earlierFields(t), at...), object.Map(t.seen.Fields(), at...)
		if t.target.Earlier != nil {
			after = object.Map(t.target.Manifest, at...)
		}
	}
	if before == nil {
		return nil
	}
	for _, path := range status.ChangedPaths(before, after) {
		inside := path[len(at):]
		all = append(all, change{name: strings.TrimPrefix(inside.String(), "spec."), lines: t.target.Lines, path: path, was: manifest.Document{Value: before}.Text(inside...)})
	}
	return all
}

func (c changeFinder) inConfigMaps(t *tracker, trackers map[object.Key]*tracker) (all []change) {
	for _, configMap := range slices.Compact(slices.Sorted(slices.Values(network.ConfigMapsOf(&object.Template(t.seen).Spec)))) {
		config := trackers[object.Key{Kind: object.ConfigMap, Namespace: t.key.Namespace, Name: configMap}]
		if config == nil {
			continue
		}
		before, after := object.Texts(c.earlierFields(config), "data"), object.Texts(config.target.Manifest, "data")
		if len(before) == 0 {
			continue
		}
		keys := maps.Clone(before)
		maps.Copy(keys, after)
		for _, key := range slices.Sorted(maps.Keys(keys)) {
			if before[key] != after[key] {
				all = append(all, change{name: fmt.Sprintf("%s of the ConfigMap %s", key, configMap), lines: config.target.Lines, path: object.Path{"data", key}, was: before[key]})
			}
		}
	}
	return all
}
