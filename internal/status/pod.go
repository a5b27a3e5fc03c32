package status

import (
	"cmp"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
	"github.com/kubeawait/kube-await/internal/status/pods"
)

var standalone = pods.Owner{Role: pods.Standalone, Spec: object.Path{"spec"}}

func podRunsOnce(s *subject) bool {
	pod, ok := object.As[*corev1.Pod](s.Live)
	return ok && (s.settings.hooksOnly || endsByItself(pod))
}

func endsByItself(pod *corev1.Pod) bool {
	return pod.Spec.RestartPolicy == corev1.RestartPolicyNever || pod.Spec.RestartPolicy == corev1.RestartPolicyOnFailure
}

// barePod judges a Pod that is itself a target.
func barePod(s *subject, pod *corev1.Pod) Verdict {
	found := byPodPhase(s, pod)
	found.PodSet.Current = []*object.Object{s.Live}
	return found
}

func byPodPhase(s *subject, pod *corev1.Pod) Verdict {
	// Once its containers have been stopped, the pod may no longer show that a deletion came first.
	s.History.podInterrupted = s.History.podInterrupted && pod.DeletionTimestamp != nil || pods.Interrupted(pod)
	if s.History.podInterrupted {
		return Verdict{Message: "it is being deleted", Pods: 1}
	}
	diagnosis := s.diagnoser.Pods([]*object.Object{s.Live}, standalone)
	switch {
	case pod.Status.Phase == corev1.PodSucceeded:
		return ready("completed").final().withPods(diagnosis)
	case pod.Status.Phase == corev1.PodFailed:
		return byItsOwner(s, pod, failedPod(s, pod))
	case object.PodReady(pod) && !s.runsOnce():
		found := ready("ready").withPods(diagnosis)
		if progress, faults := s.diagnoser.Outdated(s.Live, standalone); progress != "" {
			return found.as(Pending, "%s", progress).withFaults(faults...)
		}
		if s.settings.checksLiveness {
			if waiting, untested := awaitLiveness(s, found, []*object.Object{s.Live}, standalone); untested {
				return waiting
			}
		}
		found.Unstable = diagnosis.Stable == 0
		return found
	}
	found := pending("%s", strings.ToLower(cmp.Or(string(pod.Status.Phase), "pending"))).withPods(diagnosis)
	found.Running = stillRunningIn([]*object.Object{s.Live})
	if s.runsOnce() && pod.Spec.RestartPolicy == corev1.RestartPolicyAlways {
		return found.withHint("hookOnly waits for pods to end, and one with restartPolicy Always never does.", object.Path{"spec", "restartPolicy"})
	}
	return found
}

func failedPod(s *subject, pod *corev1.Pod) Verdict {
	diagnosis := s.diagnoser.Pods([]*object.Object{s.Live}, standalone)
	return pending("failed").withPods(diagnosis).withFaults(unexplainedFailure(s, pod, diagnosis.Faults)...)
}

// byItsOwner amends the verdict on a failed pod whose Job or ReplicaSet makes another in its place.
func byItsOwner(s *subject, pod *corev1.Pod, failed Verdict) Verdict {
	owner := ownerOf(s, pod)
	retrying, isJob := object.As[*batchv1.Job](owner)
	set, isSet := object.As[*appsv1.ReplicaSet](owner)
	switch {
	case isJob && jobCondition(retrying, batchv1.JobComplete) != nil:
		return Skip("a failed attempt of a Job that has since completed")
	case isSet && readyPodsOf(s, owner) >= ptr.Deref(set.Spec.Replicas, 1):
		return Skip("a failed pod that its ReplicaSet has replaced")
	case isSet, isJob && jobCondition(retrying, batchv1.JobFailureTarget, batchv1.JobFailed) == nil:
		for i, f := range failed.Faults {
			if f.Reason == result.PodFailed || f.Reason == result.PodRejected {
				failed.Faults[i].Class = fault.Transient
			}
		}
	}
	return failed
}

// readyPodsOf counts the pods themselves, since a set's status may still count one that has just failed.
func readyPodsOf(s *subject, set *object.Object) (count int32) {
	owned, _ := s.Cluster.Owned(object.Pod, set, object.PodSelector(set))
	for _, each := range owned {
		if pod, ok := object.As[*corev1.Pod](each); ok && object.PodReady(pod) && each.GetName() != s.Key.Name {
			count++
		}
	}
	return count
}

// ownerOf returns the Job or ReplicaSet that controls a pod, or nil.
func ownerOf(s *subject, pod *corev1.Pod) *object.Object {
	reference := metav1.GetControllerOfNoCopy(pod)
	for _, kind := range []object.Kind{object.Job, object.ReplicaSet} {
		if reference == nil || reference.Kind != kind.Kind {
			continue
		}
		if owner, _ := s.Cluster.Get(s.neighbour(kind, reference.Name)); owner != nil && owner.GetUID() == reference.UID {
			return owner
		}
	}
	return nil
}

// unexplainedFailure gives a failed pod a PodFailed fault if none of its containers has one.
func unexplainedFailure(s *subject, pod *corev1.Pod, faults []fault.Fault) []fault.Fault {
	if slices.ContainsFunc(faults, func(f fault.Fault) bool { return f.Reason == result.PodFailed || f.Reason == result.PodRejected }) {
		return nil
	}
	message := cmp.Or(strings.TrimSpace(pod.Status.Message), pod.Status.Reason, "The pod failed.")
	return []fault.Fault{s.fault(result.PodFailed, message, "Fix the cause, and create the pod again.")}
}
