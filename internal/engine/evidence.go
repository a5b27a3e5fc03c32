package engine

import (
	"fmt"
	"slices"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/engine/policy"
	"github.com/kubeawait/kube-await/internal/evidence"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/redact"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// addPods names the pod of a fault, and the others that have the same one.
func addPods(out *result.Resource, all []fault.Fault, f fault.Fault) {
	pods := []string{f.About.GetName()}
	for _, other := range all {
		if same := other.Reason == f.Reason && other.Container == f.Container; same && other.IsAboutPod() && other.About.GetName() != pods[0] {
			pods = append(pods, other.About.GetName())
		}
	}
	out.FaultyPods, out.Evidence.Container = len(pods), redact.Name(f.Container)
	for _, pod := range pods[:min(len(pods), maxPods)] {
		out.Evidence.Pods = append(out.Evidence.Pods, redact.Name(pod))
	}
	if f.Exit != nil {
		out.Evidence.ExitCode = &f.Exit.Code
	}
}

func addEvidence(filter *redact.Filter, logs *evidence.Logs, out *result.Resource, sum outcome) {
	t := sum.explainer()
	cause := new(explanationOf(t, t.cause()))
	if hook := failedHookOf(t); hook != nil && !cause.IsAboutPod() {
		t, cause = hook, hook.cause()
		addPods(out, t.verdict.Faults, *cause)
	}
	lines, err := logs.Lines(t.key, cause)
	out.Evidence.Logs = logLines(filter, lines)
	if sum.state != result.Failed {
		return
	}
	if err != nil {
		out.Notes = append(out.Notes, filter.Line("its log could not be read: "+err.Error(), maxMessage))
	} else if logs.EndedSilently(t.key, cause) {
		out.Notes = append(out.Notes, "its log is empty")
	}
	events, _ := evidence.Events(t.view, t.seen, cause)
	for _, event := range events {
		line := filter.Line(event.Reason+": "+event.Message, maxLogLine)
		if event.Count > 1 {
			line += fmt.Sprintf(" (%d times)", event.Count)
		}
		out.Evidence.Events = append(out.Evidence.Events, line)
	}
}

// failedHookOf returns a child whose failure the operator retries, and whose log shows why the parent does not go on.
func failedHookOf(parent *tracker) *tracker {
	for _, each := range parent.children {
		t := each.tracker
		if cause := t.cause(); !t.named() && t.target.Child.Retried && cause != nil && cause.IsAboutPod() {
			return t
		}
	}
	return nil
}

func imagesOf(t *tracker) (images []string) {
	if t.seen == nil || t.state.Phase == policy.Skipped {
		return nil
	}
	for _, image := range object.ImagesOf(t.seen) {
		images = append(images, name(image))
	}
	return images
}

// logLines filters a log. One that is too long loses its middle, since the error is at its start or at its end.
func logLines(filter *redact.Filter, raw []string) []string {
	const keptHead = 5
	lines, size := make([]string, len(raw)), 0
	for i, line := range raw {
		lines[i] = filter.Line(line, maxLogLine)
		size += len(lines[i])
	}
	tail := keptHead
	for ; size > maxLogText; tail++ {
		size -= len(lines[tail])
	}
	if tail == keptHead {
		return lines
	}
	return slices.Concat(lines[:keptHead], []string{"…"}, lines[tail:])
}
