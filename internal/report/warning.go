package report

import (
	"fmt"
	"slices"

	"github.com/kubeawait/kube-await/await/result"
)

// warning is a result.Warning with the name of its resource, which is empty for one about the whole run.
type warning struct {
	result.Warning
	resource string
	// others counts the further resources that have the same warning.
	others int
}

func (w warning) title() string {
	title := "Warning"
	if w.resource != "" {
		title += " for " + w.resource
	}
	if w.others > 0 {
		title += fmt.Sprintf(" and %d more", w.others)
	}
	if w.Reason != "" {
		title += ": " + string(w.Reason)
	}
	return title
}

// allWarnings returns the warnings about the run, and then those of each resource.
func allWarnings(res *result.Result) []warning {
	all := runWarnings(res)
	for _, r := range res.Resources {
		all = append(all, warningsOf(r)...)
	}
	return all
}

// distinctWarnings is allWarnings with each message once.
func distinctWarnings(res *result.Result) (distinct []warning) {
	position := map[string]int{}
	for _, w := range allWarnings(res) {
		if i, isRepeated := position[w.Message]; isRepeated {
			distinct[i].others++
			continue
		}
		position[w.Message], distinct = len(distinct), append(distinct, w)
	}
	return distinct
}

func runWarnings(res *result.Result) (all []warning) {
	for _, w := range res.Warnings {
		all = append(all, warning{Warning: w})
	}
	return all
}

func warningsOf(r result.Resource) (all []warning) {
	for _, w := range r.Warnings {
		if w.File == "" {
			w.Location = r.Location
		}
		all = append(all, warning{Warning: w, resource: r.String()})
	}
	return all
}

// notesOf returns a resource's notes, without those that only repeat a warning.
func notesOf(r result.Resource) []string {
	return slices.DeleteFunc(append([]string{}, r.Notes...), func(note string) bool {
		return slices.ContainsFunc(r.Warnings, func(w result.Warning) bool { return w.Message == note })
	})
}

func notesAndWarnings(r result.Resource) []string {
	notes := notesOf(r)
	for _, w := range r.Warnings {
		notes = append(notes, w.Message)
	}
	return notes
}
