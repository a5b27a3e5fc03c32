package manifest

import (
	"cmp"
	"slices"

	"go.yaml.in/yaml/v3"
)

// converter turns YAML nodes into decoded JSON. It counts the values, and what aliases add, over all of a run's input.
type converter struct{ inputBytes, writtenValues, aliasedValues int }

// document turns a root node into decoded JSON and its lines, with aliases and merge keys resolved.
func (c *converter) document(root *yaml.Node) (Document, error) {
	return c.convert(root, unaliased(root).Line, 0, false)
}

// convert places a node's value at a line, which in a map is the line of its key.
func (c *converter) convert(node *yaml.Node, line, depth int, aliased bool) (Document, error) {
	if err := c.count(node, depth, aliased); err != nil {
		return Document{}, err
	}
	switch node.Kind {
	case yaml.AliasNode:
		return c.convert(node.Alias, line, depth, true)
	case yaml.MappingNode:
		return c.convertMap(node, line, depth, aliased)
	case yaml.SequenceNode:
		return c.convertList(node, line, depth, aliased)
	default:
		return Document{scalar(node), place{line: line}}, nil
	}
}

// count refuses a node that takes the input over a limit.
func (c *converter) count(node *yaml.Node, depth int, aliased bool) error {
	if depth > maxDepth {
		return overLimit(node.Line, tooDeep)
	}
	if aliased {
		c.aliasedValues += 1 + len(node.Value)/64
		if c.aliasedValues > aliasAllowance+c.inputBytes {
			return overLimit(node.Line, tooAliased)
		}
	} else if c.writtenValues++; isTooDense(c.writtenValues, c.inputBytes) {
		return overLimit(node.Line, tooDense)
	}
	return nil
}

func (c *converter) convertList(node *yaml.Node, line, depth int, aliased bool) (Document, error) {
	items, at := make([]any, len(node.Content)), place{line: line, items: make([]place, len(node.Content))}
	for i, each := range node.Content {
		item, err := c.convert(each, unaliased(each).Line, depth+1, aliased)
		if err != nil {
			return Document{}, err
		}
		items[i], at.items[i] = item.Value, item.lines
	}
	return Document{items, at}, nil
}

func (c *converter) convertMap(node *yaml.Node, line, depth int, aliased bool) (Document, error) {
	fields, at := map[string]any{}, place{line: line, fields: map[string]place{}}
	for i := 0; i+1 < len(node.Content); i += 2 {
		key, keyLine := unaliased(node.Content[i]), node.Content[i].Line
		if key.Kind != yaml.ScalarNode {
			// This is how YAML reads {{ .Values.name }}.
			return Document{}, &mistake{line: keyLine, text: unrendered}
		}
		startsObject := depth == 0 && (key.Value == "apiVersion" || key.Value == "kind")
		if startsObject && at.fields[key.Value].line >= line {
			return Document{}, &mistake{line: keyLine, text: "a second object starts inside the first. Put a line of --- between them"}
		}
		field, err := c.convert(node.Content[i+1], keyLine, depth+1, aliased)
		switch {
		case err != nil:
			return Document{}, err
		case key.Tag != "!!merge":
			fields[key.Value], at.fields[key.Value] = field.Value, field.lines
		case !inherit(fields, at, field):
			return Document{}, &mistake{line: keyLine, text: "a merge key (<<) takes a map or a list of maps. Check its alias"}
		}
	}
	return Document{fields, at}, nil
}

// inherit adds the fields of a merge key's value that a map does not have yet, and reports whether that value is maps.
func inherit(fields map[string]any, at place, merged Document) (isMaps bool) {
	if _, isList := merged.Value.([]any); isList {
		return !slices.ContainsFunc(merged.Items(), func(item Document) bool { return !inherit(fields, at, item) })
	}
	inherited, isMap := merged.Value.(map[string]any)
	for key, value := range inherited {
		if _, isSet := fields[key]; !isSet {
			fields[key], at.fields[key] = value, merged.lines.fields[key]
		}
	}
	return isMap
}

func unaliased(node *yaml.Node) *yaml.Node { return cmp.Or(node.Alias, node) }
