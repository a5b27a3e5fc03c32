package status

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/convention"
)

// byHelm3 passes what Helm 3's rules pass, and reports whether they do. What they do not pass keeps its faults.
func byHelm3(s *subject, found Verdict) (_ Verdict, passed bool) {
	if s.kind.helm3 == nil || s.kind.helm3(s, found) {
		if found.State == Pending {
			found = found.withNote("passed by Helm 3's rule")
		}
		passing := found.overruled()
		passing.State, passing.Notes = Ready, found.Notes
		return passing, true
	}
	if found.State == Pending || found.Final {
		return found, false
	}
	const hint = "The watcher strategy would not wait for it."
	found.Notes = nil
	found = found.as(Pending, "%s, which Helm 3's rule does not pass", found.Message).withHint(hint)
	if s.Key.Kind == object.PersistentVolumeClaim {
		found = found.withFaults(s.fault(result.VolumePending, "It binds on first use, and Helm 3's rule waits until a claim is bound.", hint))
	}
	return found, false
}

func helm3AsJudged(_ *subject, found Verdict) bool { return found.State == Ready }

func helm3Pod(_ *subject, pod *corev1.Pod, _ Verdict) bool { return object.PodReady(pod) }

func helm3Job(_ *subject, live *batchv1.Job, found Verdict) bool {
	withinBackoffLimit := live.Status.Failed <= ptr.Deref(live.Spec.BackoffLimit, 6)
	return found.Final || withinBackoffLimit && live.Status.Succeeded >= ptr.Deref(live.Spec.Completions, 0)
}

func helm3Service(_ *subject, live *corev1.Service, found Verdict) bool {
	return live.Spec.Type == corev1.ServiceTypeExternalName || live.Spec.ClusterIP != "" && found.State == Ready
}

func helm3Claim(_ *subject, claim *corev1.PersistentVolumeClaim, _ Verdict) bool {
	return claim.Status.Phase == corev1.ClaimBound
}

func helm3CRD(s *subject, found Verdict) bool {
	return found.State == Ready || convention.FindCondition(s.Live.Fields(), "NamesAccepted").Status == "False"
}

func helm3Deployment(s *subject, d *appsv1.Deployment, _ Verdict) bool {
	if d.Spec.Paused || d.Status.ObservedGeneration != d.Generation {
		return d.Spec.Paused
	}
	replicas, unavailable := ptr.Deref(d.Spec.Replicas, 1), int32(0)
	if rolling := d.Spec.Strategy.RollingUpdate; rolling != nil && d.Spec.Strategy.Type == appsv1.RollingUpdateDeploymentStrategyType {
		unavailable = scaled(rolling.MaxUnavailable, replicas, false)
		if unavailable == 0 && scaled(rolling.MaxSurge, replicas, true) == 0 {
			unavailable = 1
		}
	}
	sets := replicaSetsOf(s, d)
	if sets.state == object.Denied {
		old := d.Status.Replicas - d.Status.UpdatedReplicas
		return d.Status.ReadyReplicas-old >= replicas-unavailable
	}
	current, ok := object.As[*appsv1.ReplicaSet](sets.current)
	return ok && current.Status.ObservedGeneration == current.Generation && current.Status.ReadyReplicas >= replicas-unavailable
}

func helm3DaemonSet(_ *subject, set *appsv1.DaemonSet, _ Verdict) bool {
	rolling, desired := set.Spec.UpdateStrategy.RollingUpdate, set.Status.DesiredNumberScheduled
	switch {
	case set.Status.ObservedGeneration != set.Generation:
		return false
	case rolling == nil || set.Spec.UpdateStrategy.Type != appsv1.RollingUpdateDaemonSetStrategyType:
		return true
	default:
		return set.Status.UpdatedNumberScheduled == desired && set.Status.NumberReady >= desired-scaled(rolling.MaxUnavailable, desired, true)
	}
}

func helm3StatefulSet(_ *subject, set *appsv1.StatefulSet, _ Verdict) bool {
	replicas, status := ptr.Deref(set.Spec.Replicas, 1), set.Status
	switch {
	case status.ObservedGeneration != set.Generation:
		return false
	case set.Spec.UpdateStrategy.Type != appsv1.RollingUpdateStatefulSetStrategyType:
		return true
	default:
		revisionsAgree := partition(set) > 0 || status.CurrentRevision == status.UpdateRevision
		return status.UpdatedReplicas >= replicas-partition(set) && status.ReadyReplicas == replicas && revisionsAgree
	}
}

func helm3ReplicaSet(s *subject, set *appsv1.ReplicaSet, _ Verdict) bool {
	return set.Status.ObservedGeneration == set.Generation && everyPodIsReady(s, set.Status.ReadyReplicas == set.Status.Replicas)
}

func helm3ReplicationController(s *subject, set *corev1.ReplicationController, _ Verdict) bool {
	return set.Status.ObservedGeneration == set.Generation && everyPodIsReady(s, set.Status.ReadyReplicas == set.Status.Replicas)
}

// everyPodIsReady falls back on what the status says for an account that may not list pods.
func everyPodIsReady(s *subject, byItsStatus bool) bool {
	selected, state := s.Cluster.List(object.Pod, s.Key.Namespace, object.PodSelector(s.Live))
	if state != object.Read {
		return state == object.Denied && byItsStatus
	}
	return !slices.ContainsFunc(selected, func(each *object.Object) bool {
		pod, ok := object.As[*corev1.Pod](each)
		return ok && !object.PodReady(pod)
	})
}

// scaled resolves a number or a percentage. The API server has validated it.
func scaled(value *intstr.IntOrString, total int32, roundUp bool) int32 {
	number, _ := intstr.GetScaledValueFromIntOrPercent(value, int(total), roundUp)
	return int32(number)
}
