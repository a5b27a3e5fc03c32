package config

import (
	"slices"
	"strings"
)

// GoalType is a kind of thing to wait for.
type GoalType int

// The kinds of goal.
const (
	Ready GoalType = iota
	Deleted
	Exists
	Condition
	JSONPath
	// Several is the type of a goal that is made of others.
	Several
)

// Goal is the value of the option `for`.
type Goal struct {
	Type GoalType
	// Subject is a condition's type, or a JSONPath template in braces.
	Subject string
	// Value is the status or value to wait for. An empty one asks only that the JSONPath finds something.
	Value string
	// Parts are the goals of Several, in the order in which they were given.
	Parts []Goal
}

// Has reports whether the goal, or a part of it, is of a type.
func (g Goal) Has(wanted GoalType) bool {
	return g.Type == wanted || slices.ContainsFunc(g.Parts, func(part Goal) bool { return part.Type == wanted })
}

// String describes an object that has reached the goal.
func (g Goal) String() string {
	switch {
	case g.Type == Several:
		var parts []string
		for _, part := range g.Parts {
			parts = append(parts, part.String())
		}
		return strings.Join(parts, " and ")
	case g.Type == Deleted:
		return "deleted"
	case g.Type == Exists:
		return "present"
	case g.Type == Ready:
		return "ready"
	case g.Value == "":
		return "at " + g.Subject
	default:
		return "at " + g.Subject + "=" + g.Value
	}
}
