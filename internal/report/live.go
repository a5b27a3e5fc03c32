package report

import (
	"fmt"
	"slices"
	"time"

	"github.com/kubeawait/kube-await/await/result"
)

// liveRows is how many resources the live view lists.
const liveRows = 12

// Live is the log at a terminal. It shows the resources' states on a Screen, in place of a line for each change.
type Live struct {
	*Log
	Screen *Screen
}

// Changed prints only a fault, which is worth keeping.
func (l Live) Changed(elapsed time.Duration, r result.Resource, tolerance string) {
	if tolerance != "" {
		l.Log.Changed(elapsed, r, tolerance)
	}
}

// Heartbeat prints nothing, since the view's clock runs.
func (Live) Heartbeat(time.Duration, []result.Resource) {}

// Hide takes the view away.
func (l Live) Hide() { l.Screen.Show(nil) }

// Show draws the resources, those in trouble first. tolerances has, for each, how long its fault is still tolerated.
func (l Live) Show(elapsed time.Duration, resources []result.Resource, tolerances []string) {
	type row struct {
		result.Resource
		tolerance string
	}
	var rows []row
	done := 0
	for i, r := range resources {
		rows = append(rows, row{r, tolerances[i]})
		if r.State == result.Ready || r.State == result.Skipped {
			done++
		}
	}
	urgency := func(r row) int {
		return slices.Index([]bool{r.State == result.Failed, r.tolerance != "", r.State == result.Pending, true}, true)
	}
	slices.SortStableFunc(rows, func(a, b row) int { return urgency(a) - urgency(b) })
	rows = rows[:min(len(rows), liveRows)]
	nameWidth := 0
	for _, r := range rows {
		nameWidth = max(nameWidth, len(r.String()))
	}
	lines := []string{l.paint(bold, fmt.Sprintf("%d of %d ready, after %s", done, len(resources), elapsed.Round(time.Second)))}
	for _, r := range rows {
		mark, took, state := l.mark(r.State), elapsed, r.Progress
		switch {
		case r.tolerance != "":
			mark, state = l.paint(yellow, "!"), l.paint(yellow, string(r.Reason)+", "+r.tolerance)+"; "+r.Progress
		case r.State == result.Failed:
			state = l.paint(red, reasonOf(r.Resource))
		case r.State != result.Pending:
			took = time.Duration(r.Seconds * float64(time.Second))
		}
		lines = append(lines, fmt.Sprintf("%s %-*s %s  %s", mark, nameWidth, r.String(), l.stamp(took), state))
	}
	if more := len(resources) - len(rows); more > 0 {
		lines = append(lines, l.paint(dim, fmt.Sprintf("  and %d more", more)))
	}
	l.Screen.Show(lines)
}
