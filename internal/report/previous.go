package report

import (
	"fmt"
	"slices"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/spelling"
)

// How much of a change is spelled out. The JSON report has all of it.
const (
	shownImageChanges = 5
	shownFieldChanges = 10
)

// serving answers "is production down?".
func serving(p *result.Previous) string {
	if p.ReadyPods == 0 {
		return "No pod of the old version serves."
	}
	return fmt.Sprintf("The old version still serves, with %s.", spelling.Count(p.ReadyPods, "ready pod"))
}

// changes says what differs from the old version, a line for each image and one for the other fields.
// Each name passes through quote.
func changes(p *result.Previous, quote func(string) string) []string {
	var lines []string
	for _, image := range p.Images[:min(len(p.Images), shownImageChanges)] {
		lines = append(lines, fmt.Sprintf("Changed the image of %s: %s → %s", quote(image.Container), quote(image.From), quote(image.To)))
	}
	if more := len(p.Images) - shownImageChanges; more > 0 {
		lines = append(lines, "Changed "+spelling.Count(more, "more image"))
	}
	unplaced := slices.Clone(p.Fields)
	for _, change := range p.Changes[:min(len(p.Changes), shownFieldChanges)] {
		if change.File != "" {
			lines = append(lines, fmt.Sprintf("Changed %s at %s", quote(change.Field), quote(change.Position())))
			unplaced = slices.DeleteFunc(unplaced, func(field string) bool { return field == change.Field })
		} else if !slices.Contains(unplaced, change.Field) {
			unplaced = append(unplaced, change.Field)
		}
	}
	if len(unplaced) > 0 {
		lines = append(lines, "Changed fields: "+listOf(unplaced, shownFieldChanges, quote))
	}
	return lines
}

// previousLines is the plain text about the version that a resource was to replace, if that is known.
func previousLines(r result.Resource) []string {
	if r.Previous == nil {
		return nil
	}
	return append([]string{serving(r.Previous)}, changes(r.Previous, unquoted)...)
}
