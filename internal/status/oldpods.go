package status

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/spelling"
	"github.com/kubeawait/kube-await/internal/status/fault"
	"github.com/kubeawait/kube-await/internal/status/pods"
)

// stillToGo counts the pods that run, or are being deleted. One that ended earlier, as by eviction, may stay for good.
func stillToGo(old []*object.Object) (count int) {
	for _, each := range old {
		if pod, ok := object.As[*corev1.Pod](each); ok && (!object.PodEnded(pod) || object.Terminating(each)) {
			count++
		}
	}
	return count
}

// withOldPods holds a ready verdict back until the pods of earlier revisions are gone.
func withOldPods(found Verdict, old []*object.Object, state object.ReadState) Verdict {
	left := stillToGo(old)
	switch {
	case state == object.Denied:
		return found.withWarning(result.Unreadable, "its old pods may remain: they cannot be listed. Grant list and watch on pods and replicasets")
	case left == 0:
		return found
	}
	return found.as(Pending, "%s; %s still to go", found.Message, spelling.Count(left, "old pod")).
		withHint("A pod takes up to its terminationGracePeriodSeconds to end.", object.TemplateSpec.To("terminationGracePeriodSeconds"))
}

// stuckOnOldPods finds the faulty pods of an earlier revision that their controller will not replace.
func stuckOnOldPods(s *subject, old []*object.Object, r rollout) (stuck []fault.Fault) {
	// While a pod is being replaced, the others are only waiting their turn.
	if r.terminating || slices.ContainsFunc(r.pods, object.PodStarting) {
		return nil
	}
	for _, each := range old {
		pod, ok := object.As[*corev1.Pod](each)
		if !ok || !object.PodStarting(each) {
			continue
		}
		faults := s.diagnoser.Faults(each, replica)
		if first := slices.IndexFunc(faults, func(f fault.Fault) bool { return f.Reason != result.InProgress }); first >= 0 {
			stuck = append(stuck, stuckOn(s, pod, faults[first]).On(each))
		}
	}
	return stuck
}

func stuckOn(s *subject, pod *corev1.Pod, cause fault.Fault) fault.Fault {
	stuck := fault.New(result.StuckOnOldPod,
		fmt.Sprintf("The pod %s, of an earlier revision, has %s and is not replaced. %s", pod.Name, cause.Reason, cause.Message),
		fmt.Sprintf("Run `kubectl delete pod %s -n %s`, and the new revision takes its place.", pod.Name, pod.Namespace))
	stuck.ID += "/" + string(pod.UID)
	stuck.Container, stuck.Exit = cause.Container, cause.Exit
	unreadySince := cmp.Or(object.PodCondition(pod, corev1.PodReady).LastTransitionTime, pod.CreationTimestamp).Time
	mayBeSlow := cause.Class == fault.Transient || cause.Dormant
	if mayBeSlow && !fixedByTemplate(s, pod, cause) && !s.clock.Passed(unreadySince, pods.SlowestStart) {
		stuck.Class = fault.Transient
	}
	return stuck
}

// fixedByTemplate reports whether the new template changes the very thing that an old pod is waiting on.
func fixedByTemplate(s *subject, pod *corev1.Pod, cause fault.Fault) bool {
	template, same := object.Template(s.Live).Spec, equality.Semantic.DeepEqual
	// A DaemonSet's controller gives each pod an affinity of its own.
	affinityChanged := s.Key.Kind == object.StatefulSet && !same(template.Affinity, pod.Spec.Affinity)
	if cause.Reason == result.Unschedulable && (affinityChanged || !same(template.NodeSelector, pod.Spec.NodeSelector)) {
		return true
	}
	for _, before := range slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers) {
		for _, now := range slices.Concat(template.InitContainers, template.Containers) {
			if now.Name == before.Name && fixedInContainer(cause, before, now) {
				return true
			}
		}
	}
	return false
}

func fixedInContainer(cause fault.Fault, before, now corev1.Container) bool {
	same, isFaulty := equality.Semantic.DeepEqual, now.Name == cause.Container
	switch cause.Reason {
	case result.Unschedulable:
		return asksForLess(now.Resources, before.Resources)
	case result.ImagePullError:
		return isFaulty && !object.SameImage(now.Image, before.Image)
	case result.ProbeFailing:
		return isFaulty && (!same(now.ReadinessProbe, before.ReadinessProbe) || !same(now.StartupProbe, before.StartupProbe))
	default:
		return false
	}
}

func asksForLess(now, before corev1.ResourceRequirements) bool {
	for name, asked := range before.Requests {
		asks, set := now.Requests[name]
		if !set {
			asks = now.Limits[name]
		}
		if asks.Cmp(asked) < 0 {
			return true
		}
	}
	return false
}
