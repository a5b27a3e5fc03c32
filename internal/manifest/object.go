// Package manifest turns files and text into objects that know their lines.
package manifest

import (
	"cmp"
	"encoding/json"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
)

// Object is an object that a manifest describes.
type Object struct {
	Type            schema.GroupVersionKind
	Namespace, Name string
	// File is a path if OnDisk, and otherwise a name for the source, such as "stdin".
	File   string
	OnDisk bool
	// Fields is the manifest as decoded JSON. Of a Secret, ConfigMap or CRD it holds only the metadata, unless it is a snapshot's.
	Fields map[string]any
	// Data stands in for the data of a ConfigMap or Secret. It is nil for other kinds.
	Data Data
	// Template is the Helm template that the object's "# Source:" comment names, such as shop/templates/web.yaml.
	Template string
	// Origin, if it is set, knows where the fields of a generated object were written.
	Origin Origin

	lines place
}

// Locate returns where the first path that the manifest has was set, and that field with its value.
// With none of them, it returns where the object starts. The line is 0 where it cannot be known.
// For a Helm or kustomize object the first call for a field does real work, so ask only about fields that fail.
func (o *Object) Locate(paths ...object.Path) (at result.Location, text string) {
	field, line := o.firstField(paths)
	if len(field.Path) > 0 {
		text = excerpt(field.Path[len(field.Path)-1], field.Value)
	}
	if o.Origin != nil {
		if finding, found := o.Origin.Trace(o, field); found {
			return finding.Location, withNote(text, finding.Note)
		}
	}
	return result.Location{File: o.File, Line: line, OnDisk: o.OnDisk}, text
}

// Location is Locate without the field's text.
func (o *Object) Location(paths ...object.Path) result.Location {
	at, _ := o.Locate(paths...)
	return at
}

// Start is where the object begins in the text that was read. Unlike Location it never traces, so it costs nothing.
func (o *Object) Start() result.Location {
	return result.Location{File: o.File, Line: o.lines.line, OnDisk: o.OnDisk}
}

func (o *Object) firstField(paths []object.Path) (field Field, line int) {
	for _, path := range paths {
		part := ""
		if last := len(path) - 1; last >= 0 && (path[last] == ImageRepository || path[last] == ImageTag) {
			path, part = path[:last], path[last]
		}
		if value, found := o.Document().At(path...); found && len(path) > 0 {
			return Field{Path: path, Part: part, Value: value.Value}, cmp.Or(value.Line(), o.lines.line)
		}
	}
	return Field{}, o.lines.line
}

// Document returns the fields with their lines.
func (o *Object) Document() Document { return Document{o.Fields, o.lines} }

// keepMetadataOnly drops the fields that are never compared or pointed at.
func (o *Object) keepMetadataOnly() {
	o.Fields = map[string]any{"metadata": o.Fields["metadata"]}
	o.lines = place{line: o.lines.line, fields: map[string]place{"metadata": o.lines.fields["metadata"]}}
}

// withNote puts the note first, where cutting a long field cannot remove it.
func withNote(text, note string) string {
	if note == "" {
		return text
	}
	return "(" + note + ") " + text
}

// excerpt spells a field from its value and not from its source line, which may hold much else.
func excerpt(step string, value any) string {
	if object.IsItem(step) {
		step = "item"
	}
	if field, name, picked := strings.Cut(step, "="); picked {
		return field + ": " + name
	}
	if text, plain := value.(string); plain {
		return step + ": " + text
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if encoder.Encode(value) != nil || strings.Contains(text.String(), `"httpHeaders"`) {
		return step + ":"
	}
	return step + ": " + strings.TrimSpace(text.String())
}
