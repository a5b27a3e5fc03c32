package object

import (
	"iter"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// PodCondition returns a pod's condition of a type, or the zero condition.
func PodCondition(pod *corev1.Pod, kind corev1.PodConditionType) corev1.PodCondition {
	for _, condition := range pod.Status.Conditions {
		if condition.Type == kind {
			return condition
		}
	}
	return corev1.PodCondition{}
}

// PodReady reports whether the pod's Ready condition is true.
func PodReady(pod *corev1.Pod) bool {
	return PodCondition(pod, corev1.PodReady).Status == corev1.ConditionTrue
}

// PodEnded reports whether the pod has succeeded or failed.
func PodEnded(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
}

// PodStarting reports whether an object is a pod that is meant to run, and is not ready yet.
func PodStarting(o *Object) bool {
	pod, ok := As[*corev1.Pod](o)
	return ok && !Terminating(o) && !PodEnded(pod) && !PodReady(pod)
}

// ContainerStatuses yields those of each pod's init containers, and then of its others.
func ContainerStatuses(pods ...*Object) iter.Seq2[*corev1.Pod, corev1.ContainerStatus] {
	return func(yield func(*corev1.Pod, corev1.ContainerStatus) bool) {
		for _, each := range pods {
			pod, ok := As[*corev1.Pod](each)
			if !ok {
				continue
			}
			for _, status := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
				if !yield(pod, status) {
					return
				}
			}
		}
	}
}
