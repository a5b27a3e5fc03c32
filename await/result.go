package await

import (
	"io"
	"strings"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/report"
)

// Result is all that a wait found: its ExitCode, the Elapsed time, the Resources in the order in which they were
// named, and the Error that kept it from judging them, if one did. In(state) picks the resources in one state.
// Its text holds no value of a Secret among the targets, and no control character.
type Result = result.Result

// Resource is the result for one object: its Kind, Namespace and Name, its State, and for one that is not ready the
// Reason, Message, Hint, File, Line and Evidence. It has the fields of a resource in the JSON report.
type Resource = result.Resource

// Evidence is what the cluster showed of a fault: the Pods, the Container, its ExitCode, its Logs, and the Events.
type Evidence = result.Evidence

// Warning is something suspect that does not fail the wait: a Reason, a Message, and its File and Line.
type Warning = result.Warning

// Rollback is what has become of a release that failed, and the Commands that undo it.
type Rollback = result.Rollback

// Reason names a cause, such as "ImageNotFound" or "CrashLoop". docs/reasons.md lists them.
type Reason = result.Reason

// State is where a resource stands.
type State = result.State

// The states of a resource.
const (
	// Ready means that the goal was reached, whichever goal it is.
	Ready = result.Ready
	// Failed means that the resource cannot reach the goal, or had not by its deadline.
	Failed = result.Failed
	// Pending means that the wait ended before the resource had a verdict.
	Pending = result.Pending
	// Skipped means that there was nothing to wait for. The resource's Message says why.
	Skipped = result.Skipped
)

// ExitCode is how a wait ended, as the command reports it.
type ExitCode = result.ExitCode

// The ways in which a wait ends.
const (
	// Success means that every resource is ready or skipped.
	Success = result.Success
	// Failure means that a resource cannot reach the goal.
	Failure = result.Failure
	// BadInput means that an option, a manifest or a rule has a mistake.
	BadInput = result.BadInput
	// TimedOut means that the deadline passed.
	TimedOut = result.Timeout
	// NoAccess means that the cluster could not be reached, or refused a read that the verdict needs.
	NoAccess = result.NoAccess
	// Cancelled means that the context ended.
	Cancelled = result.Cancelled
)

// Explain returns each cause and warning of a result, and the verdict, as plain text.
func Explain(r *Result) string { return strings.TrimSpace(report.Explain(r)) }

// WriteJSON writes a result as the command's JSON report.
func WriteJSON(w io.Writer, r *Result) error { return report.JSON(w, r) }

// WriteJUnit writes a result as JUnit XML, with a test case for each resource.
func WriteJUnit(w io.Writer, r *Result) error { return report.JUnit(w, r) }

// WriteMarkdown writes a result as the command's Markdown summary.
func WriteMarkdown(w io.Writer, r *Result) error { return report.Markdown(w, r) }
