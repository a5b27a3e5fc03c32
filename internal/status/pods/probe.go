package pods

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// probe is one of a container's probes. Its Probe is nil if the container has no such probe.
type probe struct {
	*corev1.Probe
	// name is "readiness", "liveness" or "startup".
	name string
}

// clientError matches the kubelet's words for a 4xx, other than those that ask to come back later.
var clientError = regexp.MustCompile(`statuscode: 4(0[0-79]|1\d|2[0-46-8]|3\d)\b`)

// timesToBeSure is how often a probe must get such an answer for it to be more than a stage of the start.
const timesToBeSure = 3

func seconds(n int32) time.Duration { return time.Duration(n) * time.Second }

// probeFailing explains a container that runs and is not ready.
func probeFailing(c container) []fault.Fault {
	running := c.status.State.Running
	if running == nil || c.status.Ready || c.blocksStart() {
		return nil
	}
	awaited := probe{c.ReadinessProbe, "readiness"}
	if c.StartupProbe != nil && !ptr.Deref(c.status.Started, true) {
		awaited = probe{c.StartupProbe, "startup"}
	}
	if awaited.Probe == nil {
		return nil
	}
	message := fmt.Sprintf("The container %q runs, but its %s probe does not pass.", c.Name, awaited.name)
	failure := probeFailure(c, awaited, running.StartedAt.Time)
	if failure != nil {
		message = wordsOf(failure)
	} else if !c.pod.passed(running.StartedAt.Time, seconds(awaited.InitialDelaySeconds+2*awaited.PeriodSeconds)) {
		return nil
	}
	found := failingProbe(c, awaited, message)
	found.Ordinary = true
	if keepsBeingRefused := failure != nil && failure.Count >= timesToBeSure && clientError.MatchString(message); keepsBeingRefused && awaited.HTTPGet != nil {
		found.Message = fmt.Sprintf("%s. The app answers, so the path %s is probably wrong. The option fail-on: ProbeFailing stops the wait early on this.", message, awaited.HTTPGet.Path)
		found.Hint = "Give the probe a path that the app serves with no login."
		found.Fields = slices.Insert(found.Fields, 0, c.field(awaited.name+"Probe", "httpGet", "path"))
	}
	return []fault.Fault{found}
}

func failingProbe(c container, p probe, message string) fault.Fault {
	return c.fault(result.ProbeFailing, "probe", message, "Check the probe's port and path against what the app serves, or give a slow app more time.", c.field(p.name+"Probe"))
}

// probeFailure returns the kubelet's event on the probe's newest failure since a time, or nil.
func probeFailure(c container, p probe, since time.Time) *corev1.Event {
	return c.event(func(event *corev1.Event) bool {
		ofThisProbe := event.Reason == "Unhealthy" && strings.HasPrefix(strings.ToLower(event.Message), p.name)
		return ofThisProbe && !object.EventTime(event).Before(since)
	})
}

func wordsOf(failure *corev1.Event) string { return strings.TrimRight(failure.Message, ": \n") }

// probesWentQuiet reports whether the kubelet has said nothing of the pod for longer than a node takes to be missed.
func probesWentQuiet(p pod) bool {
	const silence = 30 * time.Second
	for _, event := range p.events() {
		if event.Reason == "Unhealthy" {
			return p.passed(object.EventTime(event), silence)
		}
	}
	return p.olderThan(silence)
}

// probeKill is what is remembered of a container that a probe has killed.
type probeKill struct {
	probe, failure string
	exitCode       int32
}

// exitCodesOnSignal are those with which programs end when the kubelet stops them.
var exitCodesOnSignal = []int32{0, 2, 137, 143}

// killedByProbe explains an instance that a probe ended, as against one whose probe merely failed while it started.
func killedByProbe(c container, end *corev1.ContainerStateTerminated) (fault.Fault, bool) {
	for _, p := range []probe{{c.LivenessProbe, "liveness"}, {c.StartupProbe, "startup"}} {
		if p.Probe == nil {
			continue
		}
		if soonestKill := seconds(p.InitialDelaySeconds + p.PeriodSeconds*(p.FailureThreshold-1)); lifetime(end)+time.Second < soonestKill {
			continue
		}
		// The kubelet sends only so many events about one pod, so later kills may come with none.
		kill := c.pod.diagnoser.previous.probeKills[c.id()]
		onSignal := slices.Contains(exitCodesOnSignal, end.ExitCode)
		if failure := probeFailure(c, p, end.StartedAt.Time); failure != nil && (onSignal || endedAtThreshold(p, failure, end)) {
			kill = probeKill{p.name, wordsOf(failure), end.ExitCode}
		} else if earlier := probeFailure(c, p, time.Time{}); onSignal && kill.probe == "" && earlier != nil && eventsAreThrottled(c.pod) {
			kill = probeKill{p.name, wordsOf(earlier), end.ExitCode}
		}
		if kill.probe == p.name && (onSignal || kill.exitCode == end.ExitCode) {
			remember(&c.pod.diagnoser.next.probeKills, c.id(), kill)
			return c.fault(result.CrashLoop, "crash", fmt.Sprintf("%s is killed by its %s probe. %s", sentenceSubject(c), p.name, kill.failure),
				"Fix the probe, or give the app longer to start with a startupProbe.", c.field(p.name+"Probe")), true
		}
	}
	return fault.Fault{}, false
}

// endedAtThreshold reports whether an instance ended just as its probe had failed often enough to have it stopped.
// Some programs then exit with a code of their own.
func endedAtThreshold(p probe, failure *corev1.Event, end *corev1.ContainerStateTerminated) bool {
	const moment = 2 * time.Second
	return failure.Count >= p.FailureThreshold && end.FinishedAt.Sub(object.EventTime(failure)).Abs() <= moment
}
