package pods

import (
	"cmp"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/utils/ptr"

	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

const (
	// soonLiveness is how soon a liveness probe must first run for it to be waited for.
	soonLiveness = 30 * time.Second
	// eventBurst is how many warnings the kubelet sends about a pod before it holds them back for minutes.
	eventBurst = 25
)

// liveness reports whether a ready pod has got through the liveness probes that must be waited for, and returns the
// faults of those that fail.
func liveness(p pod) (failing []fault.Fault, through bool) {
	through = true
	for _, c := range p.containers() {
		if c.status.State.Running == nil || !mustBeWaitedFor(c) || gotThroughLiveness(c) {
			continue
		}
		through = false
		if failure := livenessFailure(c); failure != nil {
			failing = append(failing, failingProbe(c, probe{c.LivenessProbe, "liveness"}, wordsOf(failure)))
		}
	}
	return failing, through
}

// mustBeWaitedFor picks a liveness probe that runs soon, and tests what no probe that has passed does.
func mustBeWaitedFor(c container) bool {
	live := c.LivenessProbe
	if live == nil {
		return false
	}
	for _, passed := range []*corev1.Probe{c.ReadinessProbe, c.StartupProbe} {
		if passed != nil && equality.Semantic.DeepEqual(passed.ProbeHandler, live.ProbeHandler) {
			return false
		}
	}
	// The kubelet ticks once a period from when it takes the pod, and skips the ticks within the initial delay.
	period := max(1, live.PeriodSeconds)
	skipped := live.InitialDelaySeconds / period
	return seconds(skipped*period)+seconds(period) <= soonLiveness
}

// outlivedLivenessProbe reports whether a container that its liveness probe once killed has got through it since.
// It is true of any other container.
func outlivedLivenessProbe(c container) bool {
	return c.pod.diagnoser.next.probeKills[c.id()].probe != "liveness" || gotThroughLiveness(c)
}

// gotThroughLiveness reports whether the running instance has passed its liveness probe. A success leaves no trace, so
// it shows only in that the probe has had time to run, and has not failed since.
func gotThroughLiveness(c container) bool {
	live, running := c.LivenessProbe, c.status.State.Running
	// The second is for the event to arrive.
	oneRun := seconds(live.PeriodSeconds + live.TimeoutSeconds + 1)
	toStop := time.Duration(ptr.Deref(cmp.Or(live.TerminationGracePeriodSeconds, c.pod.Spec.TerminationGracePeriodSeconds), corev1.DefaultTerminationGracePeriodSeconds)) * time.Second
	from := running.StartedAt.Add(seconds(live.InitialDelaySeconds))
	if ready := readySince(c.pod, running); c.StartupProbe != nil && ready.After(from) {
		from = ready
	}
	if wouldHaveBeenKilled := c.pod.passed(from, time.Duration(live.FailureThreshold)*oneRun+toStop); wouldHaveBeenKilled {
		return true
	}
	if _, state := c.pod.diagnoser.cluster.Events(c.pod.object); state != object.Read || eventsAreThrottled(c.pod) {
		return false
	}
	failure := livenessFailure(c)
	switch {
	case failure == nil:
		return c.pod.passed(from, oneRun)
	case failure.Count >= live.FailureThreshold:
		// A container that is being stopped is not probed, and stays ready until it ends.
		return c.pod.passed(object.EventTime(failure), oneRun+toStop)
	default:
		return c.pod.passed(object.EventTime(failure), oneRun)
	}
}

// livenessFailure leaves out a probe that "errored", whose result the kubelet discards.
func livenessFailure(c container) *corev1.Event {
	failure := probeFailure(c, probe{c.LivenessProbe, "liveness"}, c.status.State.Running.StartedAt.Time)
	if failure == nil || strings.HasPrefix(failure.Message, "Liveness probe errored") {
		return nil
	}
	return failure
}

// eventsAreThrottled reports whether the pod has had so many warnings that the lack of another means nothing.
func eventsAreThrottled(p pod) bool {
	var sent int32
	for _, event := range p.events() {
		sent += max(1, event.Count)
	}
	return sent >= eventBurst
}
