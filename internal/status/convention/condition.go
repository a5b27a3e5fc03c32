package convention

import (
	"slices"
	"strings"

	"github.com/kubeawait/kube-await/internal/object"
)

// Condition is an entry of status.conditions, of any kind of object.
type Condition struct {
	Type, Status, Reason, Message string
	// Changed is its lastTransitionTime.
	Changed string
	// Stale says that it is about an earlier generation.
	Stale bool
}

func (c Condition) String() string {
	text := c.Type + "=" + c.Status
	if c.Reason != "" && c.Reason != c.Type {
		text += " (" + c.Reason + ")"
	}
	if c.Message != "" {
		text += ": " + c.Message
	}
	return text
}

// Holds reports whether the condition is true of the current generation.
func (c Condition) Holds() bool { return c.Status == "True" && !c.Stale }

// ConditionOf reads one entry of an object's conditions.
func ConditionOf(fields, entry map[string]any) Condition {
	return Condition{
		Type: object.Text(entry, "type"), Status: object.Text(entry, "status"), Reason: object.Text(entry, "reason"),
		Message: object.Text(entry, "message"), Changed: object.Text(entry, "lastTransitionTime"), Stale: object.Stale(fields, entry),
	}
}

// conditions returns those in holder, a part of the object. Of each type it takes the last, since some controllers
// keep the list as a history.
func conditions(fields, holder map[string]any) (all []Condition) {
	for _, entry := range object.Maps(holder, "conditions") {
		c := ConditionOf(fields, entry)
		for _, spelling := range []string{"True", "False"} {
			if strings.EqualFold(c.Status, spelling) {
				c.Status = spelling
			}
		}
		all = append(slices.DeleteFunc(all, func(earlier Condition) bool { return earlier.Type == c.Type }), c)
	}
	return all
}

// FindCondition returns an object's condition of a type, in any case, or the zero Condition.
func FindCondition(fields map[string]any, kind string) Condition {
	for _, c := range conditions(fields, object.Map(fields, "status")) {
		if strings.EqualFold(c.Type, kind) {
			return c
		}
	}
	return Condition{}
}
