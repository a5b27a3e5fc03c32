package trace

import (
	"bytes"
	"strconv"
	"strings"
	"text/template/parse"
)

const markPrefix = "\x00mark "

// position is a line of a template, such as shop/templates/web.yaml.
type position struct {
	file string
	line int
}

type sourceText struct{ file, text string }

// mark is the place of one node of a template.
type mark struct {
	source *sourceText
	offset int
	isText bool
}

// position returns the line that wrote the byte at an offset into the node's output.
func (m mark) position(offset int) position {
	if !m.isText {
		offset = 0
	}
	return position{m.source.file, 1 + strings.Count(m.source.text[:min(m.offset+offset, len(m.source.text))], "\n")}
}

// marks numbers the nodes of all templates. Each node gets a text before it that spells its number, and an output takes
// those texts out again.
type marks []mark

// insert marks each node of a list, and also its end, so that even an empty loop writes and can be stopped.
func (m *marks) insert(list *parse.ListNode, source *sourceText) {
	if list == nil {
		return
	}
	var marked []parse.Node
	for _, node := range list.Nodes {
		marked = append(marked, m.add(mark{source, int(node.Position()), node.Type() == parse.NodeText}), node)
		if branch := branchOf(node); branch != nil {
			m.insert(branch.List, source)
			m.insert(branch.ElseList, source)
		}
	}
	marked = append(marked, m.add(mark{source: source}))
	list.Nodes = marked
}

func (m *marks) add(place mark) parse.Node {
	*m = append(*m, place)
	return &parse.TextNode{NodeType: parse.NodeText, Text: []byte(markPrefix + strconv.Itoa(len(*m)-1))}
}

// spelledBy returns the mark that a write spells, if it does.
func (m *marks) spelledBy(text []byte) (mark, bool) {
	if digits, hasPrefix := bytes.CutPrefix(text, []byte(markPrefix)); hasPrefix {
		if i, err := strconv.Atoi(string(digits)); err == nil && i >= 0 && i < len(*m) {
			return (*m)[i], true
		}
	}
	return mark{}, false
}

func branchOf(node parse.Node) *parse.BranchNode {
	switch node := node.(type) {
	case *parse.IfNode:
		return &node.BranchNode
	case *parse.WithNode:
		return &node.BranchNode
	case *parse.RangeNode:
		return &node.BranchNode
	default:
		return nil
	}
}
