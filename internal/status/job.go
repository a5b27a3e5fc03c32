package status

import (
	"cmp"
	"fmt"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/spelling"
	"github.com/kubeawait/kube-await/internal/status/fault"
	"github.com/kubeawait/kube-await/internal/status/pods"
)

var attempt = pods.Owner{Role: pods.Attempt, Spec: object.TemplateSpec}

func jobRunsOnce(s *subject) bool { return s.settings.jobsMustComplete }

func jobCondition(live *batchv1.Job, names ...batchv1.JobConditionType) *batchv1.JobCondition {
	for i, c := range live.Status.Conditions {
		if c.Status == corev1.ConditionTrue && slices.Contains(names, c.Type) {
			return &live.Status.Conditions[i]
		}
	}
	return nil
}

func job(s *subject, live *batchv1.Job) Verdict {
	// SuccessCriteriaMet and FailureTarget are set while the Job's last pods are still ending.
	success, failure := jobCondition(live, batchv1.JobSuccessCriteriaMet, batchv1.JobComplete), jobCondition(live, batchv1.JobFailureTarget, batchv1.JobFailed)
	switch {
	case !s.runsOnce():
		return ready("exists").final().withNote("not awaited, because wait-for-jobs is false")
	case success != nil:
		return ready("completed").final()
	case failure != nil:
		return jobFailed(s, failure)
	case isBoundToFail(live):
		return jobFailed(s, &batchv1.JobCondition{
			Message: fmt.Sprintf("The Job is bound to fail: the indexes %s have used up their backoffLimitPerIndex.", *live.Status.FailedIndexes),
		})
	case ptr.Deref(live.Spec.Suspend, false):
		return jobSuspended(s, live)
	default:
		return jobRunning(s, live)
	}
}

// attempts returns the Job's pods, newest first.
func attempts(s *subject) []*object.Object {
	owned, _ := s.owned(object.Pod, s.Live)
	return slices.SortedStableFunc(slices.Values(owned), func(a, b *object.Object) int {
		return b.GetCreationTimestamp().Compare(a.GetCreationTimestamp().Time)
	})
}

func jobFailed(s *subject, failure *batchv1.JobCondition) Verdict {
	found := pending("failed").withPods(s.diagnoser.Pods(attempts(s), attempt))
	// Under OnFailure, the Job deletes its pod as it fails.
	if last := s.History.lastJobFault; len(found.Faults) == 0 && last != nil {
		found = found.withFaults(*last)
	}
	outcome := s.fault(result.JobFailed, cmp.Or(failure.Message, failure.Reason, "The Job failed."), "Fix the cause, delete the Job, and apply it again.").CausedBy(found.Faults)
	if failure.Reason == batchv1.JobReasonDeadlineExceeded {
		outcome.Fields = slices.Insert(outcome.Fields, 0, object.Path{"spec", "activeDeadlineSeconds"})
		outcome.Hint = "Raise activeDeadlineSeconds, or find why the Job takes so long."
	}
	found.Faults = slices.DeleteFunc(found.Faults, func(f fault.Fault) bool { return f.Class != fault.Fatal })
	return found.withFaults(outcome)
}

func jobSuspended(s *subject, live *batchv1.Job) Verdict {
	switch {
	case live.Labels["kueue.x-k8s.io/queue-name"] != "":
		return pending("waiting in its Kueue queue")
	case s.manifestAsks("suspend"):
		return skipped("suspended by its manifest, so it will not run")
	default:
		return pending("suspended").withFaults(
			s.fault(result.Paused, "The Job is suspended, so it does not run.", "Set spec.suspend to false, or to true in the manifest if that is meant."))
	}
}

func jobRunning(s *subject, live *batchv1.Job) Verdict {
	owned := attempts(s)
	found := pending("%s", jobProgress(live)).withPods(s.diagnoser.Pods(owned, attempt))
	found.Running = stillRunningIn(owned)
	last := s.History.lastJobFault
	if len(found.Faults) > 0 {
		s.History.lastJobFault = new(fault.Worst(found.Faults))
	} else if cleared := found.Pods > 0 && last != nil && last.Exit == nil; cleared {
		s.History.lastJobFault = nil
	}
	if live.Status.Active == 0 {
		return withRefusal(s, found, rollout{pods: owned}, failedCreate(s, owned))
	}
	return found
}

func jobProgress(live *batchv1.Job) string {
	progress := "running"
	if completions := ptr.Deref(live.Spec.Completions, 1); completions > 1 {
		progress = fmt.Sprintf("%d of %d completions", live.Status.Succeeded, completions)
	} else if live.Status.Active == 0 {
		progress = "waiting for a pod"
	}
	if live.Status.Failed > 0 {
		progress += ", after " + spelling.Count(live.Status.Failed, "failed attempt")
	}
	return progress
}
