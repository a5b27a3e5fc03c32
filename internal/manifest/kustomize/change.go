package kustomize

import (
	"bytes"
	"cmp"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/manifest"
	"github.com/kubeawait/kube-await/internal/object"
)

var (
	opensLiteralBlock = regexp.MustCompile(`[:-]\s+\|[-+\d]*\s*(#.*)?$`)
	listIndex         = regexp.MustCompile(`^(\d+|-)$`)
	fromPointer       = strings.NewReplacer("~1", "/", "~0", "~")
)

// change is the step that gave a field its value.
type change struct {
	step
	// before is the object just before that step.
	before manifest.Document
}

// locate returns the line of the step that holds the value, or else the step's entry.
func (c *change) locate(files *fileSystem, o *manifest.Object, field manifest.Field) result.Location {
	old, _ := c.before.At(field.Path...)
	switch c.list {
	case "replicas":
		return files.location(c.file, c.lineOfFirst("count"))
	case "images", "imageTags":
		_, oldTag := manifest.SplitImage(old.Text())
		_, tag := manifest.SplitImage(manifest.Document{Value: field.Value}.Text())
		return files.location(c.file, c.lineOfFirst(imageKeys(field.Part != manifest.ImageRepository && tag != oldTag)...))
	case "patches", "patchesStrategicMerge", "patchesJson6902":
		return c.locateInPatch(files, o, field.Path.To(changedPart(old.Value, field.Value)...))
	default:
		return files.location(c.file, c.entry.Line())
	}
}

// imageKeys lists the keys of an images entry, the likeliest cause first.
func imageKeys(suspectTag bool) []string {
	if suspectTag {
		return []string{"digest", "newTag", "tagSuffix", "newName"}
	}
	return []string{"newName"}
}

func (c *change) lineOfFirst(keys ...string) int {
	for _, key := range keys {
		if value, found := c.entry.At(key); found {
			return value.Line()
		}
	}
	return c.entry.Line()
}

// changedPart returns the path to the smallest part of a value that holds all of its changes.
func changedPart(before, after any) object.Path {
	old, wasMap := before.(map[string]any)
	fields, isMap := after.(map[string]any)
	if !wasMap || !isMap {
		return nil
	}
	var changed []string
	for key, value := range fields {
		if !reflect.DeepEqual(old[key], value) {
			changed = append(changed, key)
		}
	}
	if len(changed) != 1 {
		return nil
	}
	return append(changed, changedPart(old[changed[0]], fields[changed[0]])...)
}

func (c *change) locateInPatch(files *fileSystem, o *manifest.Object, path object.Path) result.Location {
	inline, hasKey := c.entry.At("patch")
	if !hasKey {
		inline = c.entry
	}
	file := files.absolute(filepath.Join(filepath.Dir(c.file), cmp.Or(c.entry.Text("path"), c.entry.Text())))
	if files.wasRead(file) {
		return files.location(file, lineInPatch(files.documents(file), o, path))
	}
	patch, _ := manifest.ParseDocuments([]byte(inline.Text()))
	lines := bytes.Split(manifest.Normalise(files.texts[c.file]), []byte("\n"))
	keepsItsLines := inline.Line() > 0 && inline.Line() <= len(lines) && opensLiteralBlock.Match(lines[inline.Line()-1])
	if !keepsItsLines {
		return files.location(c.file, inline.Line())
	}
	return files.location(c.file, inline.Line()+lineInPatch(patch, o, path))
}

// lineInPatch returns the line of a patch that sets a path, or 0 if that is not certain.
func lineInPatch(patch []manifest.Document, o *manifest.Object, path object.Path) int {
	if len(patch) == 1 && len(patch[0].Items()) > 0 {
		return lineInJSONPatch(patch[0].Items(), o.Document(), path)
	}
	patch = slices.DeleteFunc(patch, func(part manifest.Document) bool {
		_, setsPath := part.At(path...)
		return !setsPath
	})
	built, _ := o.Document().At(path...)
	patch = narrow(patch, func(part manifest.Document) bool { return part.Text("kind") == o.Type.Kind })
	patch = narrow(patch, func(part manifest.Document) bool { return strings.Contains(o.Name, part.Text("metadata", "name")) })
	patch = narrow(patch, func(part manifest.Document) bool {
		value, _ := part.At(path...)
		return onlyGainsNames(value.Value, built.Value)
	})
	patch = narrow(patch, func(part manifest.Document) bool { return part.Text("metadata", "name") == o.Name })
	if len(patch) != 1 {
		return 0
	}
	value, _ := patch[0].At(path...)
	return value.Line()
}

// jsonEdit is an operation of a JSON patch that may have set a field.
type jsonEdit struct {
	line int
	// isExact is false if an index differs from the field's, as it does when a later step moves the item.
	isExact bool
}

func lineInJSONPatch(operations []manifest.Document, built manifest.Document, path object.Path) int {
	indexed, _ := built.Indexed(path...)
	field, _ := built.At(path...)
	var edits []jsonEdit
	for _, operation := range operations {
		pointer := strings.Split(operation.Text("path"), "/")[1:]
		overlaps, isExact := comparePointer(pointer, indexed)
		if !overlaps || operation.Text("op") == "test" {
			continue
		}
		value, hasValue := operation.At(append([]string{"value"}, indexed[min(len(pointer), len(indexed)):]...)...)
		isInsideField := len(pointer) > len(indexed)
		if isInsideField || hasValue && onlyGainsNames(value.Value, field.Value) {
			edits = append(edits, jsonEdit{cmp.Or(value.Line(), operation.Line()), isExact})
		}
	}
	if edits = narrow(edits, func(edit jsonEdit) bool { return edit.isExact }); len(edits) != 1 {
		return 0
	}
	return edits[0].line
}

// comparePointer reports whether one of a JSON pointer and a path begins with the other, whatever their indexes.
func comparePointer(pointer, path []string) (overlaps, isExact bool) {
	isExact = true
	for i := range min(len(pointer), len(path)) {
		if fromPointer.Replace(pointer[i]) == path[i] {
			continue
		}
		if !listIndex.MatchString(pointer[i]) || !listIndex.MatchString(path[i]) {
			return false, false
		}
		isExact = false
	}
	return true, isExact
}
