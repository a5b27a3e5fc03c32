// Package patterns groups the errors in a log, so that two logs can be compared whatever ids, times and addresses they hold.
package patterns

import (
	"regexp"
	"slices"
	"strings"

	"github.com/coroot/logparser"
)

// Pattern is the errors of one log that differ only in such values.
type Pattern struct {
	// Example is the first of them, in one line. It has not been filtered.
	Example string
	Count   int
	// IsGrave marks a stack trace or a fatal line.
	IsGrave bool
	words   []string
}

// Of returns the patterns of a pod's log, the most frequent first.
func Of(pod string, lines []string) []Pattern {
	var all []Pattern
	for _, e := range errorsIn(lines) {
		words := wordsOf(strings.ReplaceAll(e.gist, pod, ""))
		i := slices.IndexFunc(all, func(p Pattern) bool { return areAlike(p.words, words) })
		if i < 0 {
			i, all = len(all), append(all, Pattern{Example: e.shown, words: words})
		}
		all[i].Count++
		all[i].IsGrave = all[i].IsGrave || e.isGrave
	}
	slices.SortStableFunc(all, func(a, b Pattern) int { return b.Count - a.Count })
	return all
}

// NewIn returns the patterns that are repeated in a log, and are not in the old one. With no old log, only grave ones count.
func NewIn(current, old []Pattern, hasOld bool) []Pattern {
	return slices.DeleteFunc(slices.Clone(current), func(p Pattern) bool {
		isKnown := slices.ContainsFunc(old, func(known Pattern) bool { return areAlike(known.words, p.words) })
		return p.Count < 2 || isKnown || !hasOld && !p.IsGrave
	})
}

// varying matches the values that logparser would keep as words: ids with letters in them, and the names of days and months.
var varying = regexp.MustCompile(`[\w.-]*\d[\w.-]*|\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b`)

func wordsOf(text string) []string {
	words := strings.Fields(logparser.NewPattern(varying.ReplaceAllString(text, "")).String())
	return slices.Compact(slices.Sorted(slices.Values(words)))
}

// areAlike allows a longer message one word of its own, such as a user's name.
func areAlike(a, b []string) bool {
	const leastInCommon = 3
	common := 0
	for _, word := range a {
		if _, has := slices.BinarySearch(b, word); has {
			common++
		}
	}
	longer := max(len(a), len(b))
	return common == longer || common >= leastInCommon && common == longer-1
}
