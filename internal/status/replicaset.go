package status

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubeawait/kube-await/internal/object"
)

func replicaSet(s *subject, set *appsv1.ReplicaSet) Verdict {
	return withReplicas(s, set.Status.ObservedGeneration, set.Spec.Replicas, func(want int32) Verdict {
		r := rollout{want: want, ready: set.Status.ReadyReplicas}
		r.done = currentByKstatus(s.Live, map[string]any{"replicas": int64(want)}, object.FieldsOf(&set.Status))
		r.pods, r.podsRead = s.owned(object.Pod, s.Live)
		found := withRefusal(s, judgeRollout(s, r), r, replicaFailure(s, s.Live))
		if owner := metav1.GetControllerOfNoCopy(set); owner != nil && s.Child != nil && found.State == Pending {
			all, _ := s.Cluster.List(object.ReplicaSet, set.Namespace, "")
			siblings := slices.DeleteFunc(all, func(other *object.Object) bool {
				theirs := metav1.GetControllerOfNoCopy(other)
				return theirs == nil || theirs.UID != owner.UID
			})
			found.Previous = previousOfSets(&set.Spec.Template, siblings, s.Live)
			found.PodSet.Old = podsOfServingSets(s, siblings)
		}
		return found
	})
}

// podsOfServingSets returns the pods of those ReplicaSets, other than the subject, that have a ready one.
func podsOfServingSets(s *subject, sets []*object.Object) (serving []*object.Object) {
	for _, each := range sets {
		if set, ok := object.As[*appsv1.ReplicaSet](each); ok && set.Status.ReadyReplicas > 0 && set.UID != s.Live.GetUID() {
			owned, _ := s.Cluster.Owned(object.Pod, each, object.PodSelector(each))
			serving = append(serving, owned...)
		}
	}
	return serving
}

func replicationController(s *subject, set *corev1.ReplicationController) Verdict {
	return withReplicas(s, set.Status.ObservedGeneration, set.Spec.Replicas, func(want int32) Verdict {
		r := rollout{want: want, ready: set.Status.ReadyReplicas}
		r.done = set.Status.AvailableReplicas >= want && set.Status.Replicas == want
		r.pods, r.podsRead = s.owned(object.Pod, s.Live)
		return withRefusal(s, judgeRollout(s, r), r, replicaFailure(s, s.Live))
	})
}
