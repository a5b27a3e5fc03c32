package trace

import (
	"bytes"
	"sort"
)

// noValue is what a template prints for a missing value. Helm removes it.
const noValue = "<no value>"

// output is the text that one template wrote, in pieces that know their nodes.
type output struct {
	marks    *marks
	timeLeft *budget
	text     []byte
	pieces   []piece
}

// piece is what one node wrote.
type piece struct {
	mark
	start int
	// includes holds the output of the templates that the node included.
	includes []*output
}

func (o *output) Write(text []byte) (int, error) {
	if len(o.text) > maxText || o.timeLeft.isSpent() {
		return 0, errTooCostly
	}
	place, isMark := o.marks.spelledBy(text)
	if !isMark {
		o.text = append(o.text, text...)
		return len(text), nil
	}
	if last := len(o.pieces) - 1; last >= 0 && o.pieces[last].start == len(o.text) {
		o.pieces = o.pieces[:last]
	}
	o.pieces = append(o.pieces, piece{mark: place, start: len(o.text)})
	return len(text), nil
}

func (o *output) addInclude(included *output) {
	current := &o.pieces[len(o.pieces)-1]
	current.includes = append(current.includes, included)
}

// positionOf returns the line of a template that wrote the start of a line of the output.
func (o *output) positionOf(line int) position {
	lines := bytes.SplitAfter(o.text, []byte("\n"))
	if line < 1 || line > len(lines) {
		return position{}
	}
	text := lines[line-1]
	offset := len(bytes.Join(lines[:line], nil)) - len(bytes.TrimLeft(text, " "))
	writer := o.pieces[max(0, sort.Search(len(o.pieces), func(i int) bool { return o.pieces[i].start > offset })-1)]
	// An include is mostly just indented, so the same line can be found in its own output.
	var inner []position
	for _, included := range writer.includes {
		for i, candidate := range bytes.Split(included.text, []byte("\n")) {
			if bytes.Equal(bytes.TrimSpace(candidate), bytes.TrimSpace(text)) {
				inner = append(inner, included.positionOf(i+1))
			}
		}
	}
	if len(inner) == 1 && inner[0].file != "" {
		return inner[0]
	}
	return writer.position(offset - writer.start)
}
