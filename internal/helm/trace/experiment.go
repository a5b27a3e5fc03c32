package trace

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kubeawait/kube-await/internal/manifest"
	"github.com/kubeawait/kube-await/internal/object"
)

// onlyAnAction is a value that just passes on another through tpl.
var onlyAnAction = regexp.MustCompile(`^\{\{[^{}]*\}\}$`)

// experiment renders one template with changed inputs, and watches one field.
type experiment struct {
	engine   *engine
	template string
	identity identity
	inputs   map[string]any

	// The rest is set by start. The object and the field go by their indexes, since a change may rename them.
	output   *output
	document int
	path     object.Path
	field    manifest.Document
	scalars  []leaf
}

// usedInput is an input whose value goes into the field.
type usedInput struct {
	leaf
	// into holds the indexes of the field's scalars that take it.
	into []int
	// offset is where it shows in the last of those.
	offset int
}

// start renders with the true inputs, and reports whether that gives the object and its field.
func (e *experiment) start(o *manifest.Object, path object.Path) (found bool) {
	var documents []manifest.Document
	e.output, documents = e.render(nil, 0)
	if e.document = indexOfObject(documents, o); e.document < 0 {
		return false
	}
	e.path, found = documents[e.document].Indexed(path...)
	e.field, _ = documents[e.document].At(path...)
	e.scalars = leavesOf(e.field.Value, nil)
	return found
}

// indexOfObject returns the one document that is the object, or -1. Its name may differ if the release's is not known.
func indexOfObject(documents []manifest.Document, o *manifest.Object) int {
	isKind := func(d manifest.Document) bool { return d.Text("kind") == o.Type.Kind }
	hasName := func(d manifest.Document) bool { return isKind(d) && d.Text("metadata", "name") == o.Name }
	hasNamespace := func(d manifest.Document) bool { return hasName(d) && d.Text("metadata", "namespace") == o.Namespace }
	for _, test := range []func(manifest.Document) bool{hasNamespace, hasName, isKind} {
		if i := slices.IndexFunc(documents, test); i >= 0 && !slices.ContainsFunc(documents[i+1:], test) {
			return i
		}
	}
	return -1
}

// position returns the line of a template that wrote the field's key.
func (e *experiment) position() position { return e.output.positionOf(e.field.Line()) }

// render returns no documents if the template fails.
func (e *experiment) render(changed []leaf, variant int) (*output, []manifest.Document) {
	inputs := clone(e.inputs)
	for _, each := range changed {
		replace(inputs, each.path, altered(each.value, variant))
	}
	out, err := e.engine.render(e.template, e.identity, inputs)
	if err != nil {
		return nil, nil
	}
	documents, _ := manifest.ParseDocuments(bytes.ReplaceAll(out.text, []byte(noValue), nil))
	var objects []manifest.Document
	for _, document := range documents {
		if strings.HasSuffix(document.Text("kind"), "List") && len(document.Items("items")) > 0 {
			objects = append(objects, document.Items("items")...)
		} else {
			objects = append(objects, document)
		}
	}
	return out, objects
}

// observe returns the text of each of the field's scalars with some inputs changed, or nil if the field is gone.
func (e *experiment) observe(changed []leaf, variant int) []string {
	_, documents := e.render(changed, variant)
	if e.document >= len(documents) {
		return nil
	}
	texts := make([]string, len(e.scalars))
	for i, scalar := range e.scalars {
		value, found := documents[e.document].At(e.path.To(scalar.path...)...)
		if !found {
			return nil
		}
		texts[i] = format(value.Value)
	}
	return texts
}

// usedInputs returns the inputs that go into the field. They are incomplete if the time ran out.
func (e *experiment) usedInputs() (all []usedInput, isComplete bool) {
	original := make([]string, len(e.scalars))
	for i, scalar := range e.scalars {
		original[i] = format(scalar.value)
	}
	// A chart has thousands of values and few of them matter, so they are changed in halves.
	var search func(group []leaf)
	search = func(group []leaf) {
		if len(group) == 0 || e.engine.timeLeft.isSpent() {
			return
		}
		changed := e.observe(group, 1)
		switch {
		case slices.Equal(changed, original):
		case len(group) > 1:
			search(group[:len(group)/2])
			search(group[len(group)/2:])
		case changed != nil:
			if found := e.confirm(group[0], original, changed); len(found.into) > 0 {
				all = append(all, found)
			}
		}
	}
	search(slices.DeleteFunc(leavesOf(e.inputs, nil), func(input leaf) bool { return !mayBeUsedIn(input.value, original) }))
	return all, !e.engine.timeLeft.isSpent()
}

func mayBeUsedIn(value any, texts []string) bool {
	if _, isBool := value.(bool); isBool {
		return slices.Contains(texts, format(value))
	}
	if format(value) == "" {
		return slices.ContainsFunc(texts, lacksItsEnd)
	}
	return !onlyAnAction.MatchString(format(value))
}

// lacksItsEnd reports whether an empty value has left a gap in a text, as in "nginx:".
func lacksItsEnd(text string) bool { return text == "" || strings.HasSuffix(text, ":") }

// confirm separates an input that goes into the field from one that only chooses a branch of the template.
func (e *experiment) confirm(input leaf, original, first []string) usedInput {
	found, second := usedInput{leaf: input}, e.observe([]leaf{input}, 2)
	old, replacement := format(input.value), format(altered(input.value, 1))
	_, isBool := input.value.(bool)
	for i := range second {
		var goesIn bool
		switch {
		case old == "":
			goesIn = lacksItsEnd(original[i]) && first[i] == original[i]+replacement
		case isBool, old == "0":
			// `default` passes over these, so their own text must be there.
			goesIn = strings.Contains(original[i], old) && first[i] == strings.Replace(original[i], old, replacement, 1)
		default:
			goesIn = first[i] != original[i] && second[i] != original[i] && second[i] != first[i]
		}
		if goesIn {
			found.into, found.offset = append(found.into, i), firstDifference(original[i], first[i])
		}
	}
	return found
}

func firstDifference(a, b string) (offset int) {
	for offset < len(a) && offset < len(b) && a[offset] == b[offset] {
		offset++
	}
	return offset
}

// altered returns a value's first or second variant. It keeps the value's type, and the form of a version or quantity.
func altered(value any, variant int) any {
	switch value := value.(type) {
	case bool:
		return !value
	case int64:
		return value + int64(variant)
	case float64:
		return value + float64(variant)
	}
	text := format(value)
	if i := strings.IndexAny(text, "0123456789"); i >= 0 && !strings.Contains(text, "{{") {
		digit := (int(text[i]-'0')+variant-1)%9 + 1
		return text[:i] + strconv.Itoa(digit) + text[i+1:]
	}
	return strings.Repeat("q", variant) + text
}
