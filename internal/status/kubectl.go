package status

import (
	"fmt"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/jsonpath"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/convention"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// kubectlGoal is a goal of `kubectl wait`, which is reached for good the first time that its predicate holds.
type kubectlGoal struct{ predicate }

// predicate is a test of one object's fields.
type predicate interface {
	test(live *object.Object) answer
	traits() Traits
	awaits() awaited
}

// awaited is what a predicate has to do with the end of a Job or Pod.
type awaited struct {
	// status says that it reads the status, which no longer changes after the end.
	status bool
	// failure says that the goal is for the object to fail, and readiness that it is for it to be Ready.
	failure, readiness bool
}

type answer struct {
	holds   bool
	message string
	// mistaken says that the predicate can never hold as it is written.
	mistaken bool
}

func (g kubectlGoal) judge(s *subject) Verdict {
	tested := g.test(s.Live)
	if tested.holds {
		return ready("%s", tested.message).final()
	}
	// The usual verdict explains the wait. Of its faults, only the end of a Job or Pod rules the goal out.
	usual := s.kind.evaluate(s)
	switch pod, isPod := object.As[*corev1.Pod](s.Live); {
	case !isPod || s.History.podInterrupted:
	case g.awaits().readiness && object.PodEnded(pod) && usual.Final:
		return Skip("it has ended, and so will not be Ready again: " + usual.Message)
	case !g.awaits().readiness && pod.Status.Phase == corev1.PodFailed:
		// Its owner may make another pod, but this one's status will not change.
		usual = failedPod(s, pod)
	}
	found := Verdict{Message: tested.message, Faults: usual.Faults, Pods: usual.Pods}
	if !g.traits().MetByCompletion {
		found.Faults = untilJobEnds(s.Live, found.Faults)
	}
	// A Job or Pod is known to have failed a moment before its status says so in the way that may be awaited.
	failureStillToShow := g.awaits().failure && !showsFailure(s.Live)
	for i, f := range found.Faults {
		ended := f.Class == fault.Fatal && (f.Reason == result.JobFailed || f.Reason == result.PodFailed)
		if !ended || failureStillToShow {
			found.Faults[i].Class = fault.Transient
		}
	}
	if g.awaits().status && showsCompletion(s.Live) {
		found = found.withFaults(s.fault(result.Stalled, fmt.Sprintf("It has completed, so its status will not change: %s.", tested.message),
			"Wait for a state that it ends in, such as condition=Complete for a Job, or leave `for` out."))
	}
	if tested.mistaken {
		return found.withFaults(s.fault(result.RuleFailed, tested.message+".", "Change the path so that it leads to one string, number or boolean."))
	}
	return found
}

func showsCompletion(live *object.Object) bool {
	if pod, isPod := object.As[*corev1.Pod](live); isPod {
		return pod.Status.Phase == corev1.PodSucceeded
	}
	completed, isJob := object.As[*batchv1.Job](live)
	return isJob && jobCondition(completed, batchv1.JobComplete) != nil
}

func showsFailure(live *object.Object) bool {
	if pod, isPod := object.As[*corev1.Pod](live); isPod {
		return object.PodEnded(pod)
	}
	return convention.FindCondition(live.Fields(), "Failed").Status == "True"
}

// exists is `--for exists`.
type exists struct{}

func (exists) test(*object.Object) answer { return answer{holds: true, message: "exists"} }

func (exists) traits() Traits { return Traits{Momentary: true, AwaitsArrival: true} }

func (exists) awaits() awaited { return awaited{} }

// hasCondition is `--for condition=name=status`.
type hasCondition struct{ name, status string }

func (c hasCondition) test(live *object.Object) answer {
	fields := live.Fields()
	for _, entry := range object.Maps(fields, "status", "conditions") {
		found := convention.ConditionOf(fields, entry)
		if !strings.EqualFold(found.Type, c.name) {
			continue
		}
		// As in kubectl, a condition's own generation outranks that of the status.
		_, hasOwnGeneration := object.Number(entry, "observedGeneration")
		if found.Stale || !hasOwnGeneration && object.Stale(fields, object.Map(fields, "status")) {
			return answer{message: fmt.Sprintf("the condition %s still speaks of an earlier generation", c.name)}
		}
		return answer{holds: strings.EqualFold(found.Status, c.status), message: found.String()}
	}
	return answer{message: fmt.Sprintf("it has no condition %s yet", c.name)}
}

func (c hasCondition) traits() Traits {
	return Traits{Momentary: true, MetByCompletion: c.isTrue("Complete")}
}

func (c hasCondition) awaits() awaited {
	return awaited{status: true, failure: c.isTrue("Failed") || c.isTrue("FailureTarget"), readiness: c.isTrue("Ready") || c.isTrue("ContainersReady")}
}

func (c hasCondition) isTrue(name string) bool {
	return strings.EqualFold(c.name, name) && strings.EqualFold(c.status, "True")
}

// hasField is `--for jsonpath=template=value`. With no value, the field only has to be set.
type hasField struct{ template, value string }

func (f hasField) test(live *object.Object) answer {
	path := jsonpath.New("for").AllowMissingKeys(true)
	// The options have parsed it once already.
	_ = path.Parse(f.template)
	results, err := path.FindResults(live.Fields())
	switch {
	case err != nil || len(results) == 0 || len(results[0]) == 0:
		return answer{message: f.template + " finds nothing yet"}
	case f.value == "":
		return answer{holds: true, message: f.template + " is set"}
	case len(results) > 1 || len(results[0]) > 1:
		return answer{message: f.template + " finds more than one value", mistaken: true}
	}
	switch value := results[0][0].Interface().(type) {
	case map[string]any, []any:
		return answer{message: f.template + " finds a map or a list", mistaken: true}
	default:
		got := strings.TrimSpace(fmt.Sprint(value))
		if live.Key().Kind == object.Secret {
			return answer{holds: got == f.value, message: f.template + " is set, and its value is not shown"}
		}
		return answer{holds: got == f.value, message: f.template + " is " + got}
	}
}

func (hasField) traits() Traits { return Traits{Momentary: true, ReadsWhole: true} }

func (f hasField) awaits() awaited {
	namesFailure := f.value == string(corev1.PodFailed) || strings.Contains(strings.ToLower(f.template), "failed")
	return awaited{status: strings.HasPrefix(f.template, "{.status."), failure: namesFailure}
}
