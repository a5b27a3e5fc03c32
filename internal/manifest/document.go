package manifest

import (
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/kubeawait/kube-await/internal/object"
)

// Document is decoded JSON, or a part of it, that knows the line of each of its parts.
type Document struct {
	Value any
	lines place
}

// ParseDocuments reads YAML or JSON that need not hold Kubernetes objects, within the reader's limits.
// It leaves out empty documents.
func ParseDocuments(text []byte) (all []Document, err error) {
	values := converter{inputBytes: len(text)}
	err = documents(Normalise(text), func(node *yaml.Node) error {
		document, err := values.document(node)
		if document.Value != nil {
			all = append(all, document)
		}
		return err
	})
	return all, err
}

// Line is where the value's key is, or else where the value starts. It is 0 where that is not known.
func (d Document) Line() int { return d.lines.line }

// At follows a path. A step into a list is an index, or picks an item like "name=app".
func (d Document) At(path ...string) (part Document, found bool) {
	part, _, found = d.follow(path)
	return part, found
}

// Indexed returns the path with an index for each step that picks an item.
func (d Document) Indexed(path ...string) (indexed object.Path, found bool) {
	_, indexed, found = d.follow(path)
	return indexed, found
}

// Text returns the scalar at a path as text, or "".
func (d Document) Text(path ...string) string {
	part, _ := d.At(path...)
	return object.Text(map[string]any{"": part.Value}, "")
}

// Items returns the items of the list at a path.
func (d Document) Items(path ...string) []Document {
	list, _ := d.At(path...)
	values, _ := list.Value.([]any)
	items := make([]Document, len(values))
	for i, value := range values {
		items[i] = Document{value, list.lines.item(i)}
	}
	return items
}

func (d Document) follow(path []string) (Document, object.Path, bool) {
	indexed := slices.Clone(path)
	for n, step := range path {
		switch parent := d.Value.(type) {
		case map[string]any:
			value, found := parent[step]
			if !found {
				return Document{}, nil, false
			}
			d = Document{value, d.lines.fields[step]}
		case []any:
			i := indexOf(parent, step)
			if i < 0 {
				return Document{}, nil, false
			}
			d, indexed[n] = Document{parent[i], d.lines.item(i)}, strconv.Itoa(i)
		default:
			return Document{}, nil, false
		}
	}
	return d, indexed, true
}

func indexOf(items []any, step string) int {
	if strings.Contains(step, "=") {
		return object.Pick(items, step)
	}
	if i, err := strconv.Atoi(step); err == nil && i < len(items) {
		return i
	}
	return -1
}

// Objects returns the Kubernetes objects in a document. It passes over all else, and stops at one with a mistake.
func (d Document) Objects() (objects []*Object) {
	_ = (&collector{skipOthers: true, add: func(found *Object) error {
		objects = append(objects, found)
		return nil
	}}).collect(d.Value, d.lines)
	return objects
}
