package evidence

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

const (
	// lookBack is how many lines before the tail are searched for the first error.
	lookBack = 1000
	// errorContext is how many lines are shown from the first error on.
	errorContext = 3
)

// errorLine matches how programs begin to report an error.
var errorLine = regexp.MustCompile(`(?i)\b(panic|fatal|error|traceback|failed|refused|denied)\b|(?-i:[A-Za-z](Exception|Error)\b)|(?-i)^[EF]\d{4} `)

// excerpt returns the tail of a log. If its first error comes before that, as above a long stack trace, it is shown
// too, and the gap is marked.
func excerpt(lines []string, tail int) []string {
	from := max(0, len(lines)-tail)
	first := slices.IndexFunc(lines[:from], errorLine.MatchString)
	switch gap := from - first - errorContext; {
	case first < 0:
		return lines[from:]
	case gap <= 1:
		return lines[first:]
	default:
		return slices.Concat(lines[first:first+errorContext], []string{fmt.Sprintf("… %d lines …", gap)}, lines[from:])
	}
}

// errorsOf returns the last errors in the log of a container beside the faulty one, each marked with its name.
func errorsOf(container string, lines []string) (marked []string) {
	for _, line := range slices.Backward(lines) {
		if errorLine.MatchString(line) && len(marked) < errorContext {
			marked = slices.Insert(marked, 0, fmt.Sprintf("[%s] %s", container, line))
		}
	}
	return marked
}

// neighbours returns the few other containers of a fault's pod that have run beside it, since a sidecar may hold the cause.
func neighbours(f *fault.Fault) (names []string) {
	const most = 3
	for _, status := range object.ContainerStatuses(f.About) {
		// A sidecar is stopped once a run-once pod's work is over, while an init container has ended before it began.
		ended := status.State.Terminated
		endedSince := ended != nil && f.Exit != nil && ended.FinishedAt.After(f.Exit.Started)
		ranBeside := status.State.Running != nil || endedSince
		if status.Name != f.Container && ranBeside && len(names) < most {
			names = append(names, status.Name)
		}
	}
	return names
}
