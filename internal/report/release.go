package report

import (
	"strings"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/spelling"
)

const (
	shownImages = 8
	// repeatedNotes is how many of the run's notes stand beside a failure outside the summary.
	repeatedNotes = 3
)

// releaseFacts says where the release went and what it holds, a line for each. The headline has its revision.
// Each name passes through quote.
func releaseFacts(res *result.Result, quote func(string) string) []string {
	var place, lines []string
	if res.Cluster != "" {
		place = append(place, "Cluster: "+quote(res.Cluster))
	}
	if res.Namespace != "" {
		place = append(place, "Namespace: "+quote(res.Namespace))
	}
	if len(place) > 0 {
		lines = append(lines, strings.Join(place, " · "))
	}
	if len(res.Images) > 0 {
		lines = append(lines, "Images: "+listOf(res.Images, shownImages, quote))
	}
	return lines
}

// closingNotes returns the newest notes of a run that did not succeed.
func closingNotes(res *result.Result) []string {
	if res.ExitCode == result.Success {
		return nil
	}
	var lines []string
	for _, note := range newest(res.Notes, repeatedNotes) {
		lines = append(lines, "Note: "+note)
	}
	return lines
}

// closingLines is what follows the causes: the notes, and what has become of the release.
func closingLines(res *result.Result) []string {
	return append(closingNotes(res), rollbackLines(res.Rollback)...)
}

func newest(notes []string, most int) []string { return notes[max(0, len(notes)-most):] }

// listOf is spelling.List with each name quoted.
func listOf(names []string, most int, quote func(string) string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = quote(name)
	}
	return spelling.List(quoted, most)
}

func unquoted(name string) string { return name }
