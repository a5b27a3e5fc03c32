package object

import (
	"slices"
	"strconv"
	"strings"
)

// Path leads to a field. A step is a map key or, in a list, `field=value` for the item that has that value;
// the field may be dotted. Only the items of a list that has no such field are picked by position, with Item, because
// admission webhooks add their own.
type Path []string

// To returns the path that goes on by more steps.
func (p Path) To(steps ...string) Path { return slices.Concat(p, steps) }

const byPosition = "#="

// Item is the step to the item of a list at a position.
func Item(position int) string { return byPosition + strconv.Itoa(position) }

// IsItem reports whether Item made a step.
func IsItem(step string) bool { return strings.HasPrefix(step, byPosition) }

// IsMark reports whether a step is no field or item, and only says which part of a value is meant.
func IsMark(step string) bool { return strings.HasPrefix(step, "#") && !IsItem(step) }

// Pick returns the position of the item that a step selects, or -1.
func Pick(items []any, step string) int {
	if IsItem(step) {
		if position, err := strconv.Atoi(step[len(byPosition):]); err == nil && position < len(items) {
			return position
		}
		return -1
	}
	field, want, _ := strings.Cut(step, "=")
	return slices.IndexFunc(items, func(item any) bool {
		fields, _ := item.(map[string]any)
		return Text(fields, strings.Split(field, ".")...) == want
	})
}

func (p Path) String() string {
	var text strings.Builder
	for i, step := range p {
		if _, value, picks := strings.Cut(step, "="); picks {
			text.WriteString("[" + value + "]")
			continue
		}
		if i > 0 {
			text.WriteByte('.')
		}
		text.WriteString(step)
	}
	return text.String()
}
