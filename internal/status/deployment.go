package status

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/spelling"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// namedSet finds the ReplicaSet that a Deployment's Progressing condition is about.
var namedSet = regexp.MustCompile(`(?i)replica ?set "([^"]+)"`)

// replicaSets are a Deployment's. current is the one that has its template, if there is one yet.
type replicaSets struct {
	current *object.Object
	all     []*object.Object
	state   object.ReadState
}

// currentSetMemo is the last finding of the current ReplicaSet, which holds while only pods change.
type currentSetMemo struct {
	of   *object.Object
	sets replicaSets
}

func deployment(s *subject, d *appsv1.Deployment) Verdict {
	if d.Spec.Paused && s.manifestAsks("paused") {
		return skipped("paused by its manifest, so there is no rollout to wait for")
	}
	s.History.deadline = s.History.deadline.next(d)
	sets := replicaSetsOf(s, d)
	return withReplicas(s, d.Status.ObservedGeneration, d.Spec.Replicas, func(want int32) Verdict {
		r := deploymentRollout(s, d, sets, want)
		found := judgeRollout(s, r)
		if returnedTo := sets.current != nil && sets.current.GetAnnotations()["deployment.kubernetes.io/revision-history"] != ""; returnedTo {
			s.History.template = s.History.template.rolledBack(s)
		}
		if isRolledOut(found, r) || r.podsRead == object.Unread {
			return found
		}
		found.Previous = previousOfSets(&d.Spec.Template, sets.all, sets.current)
		if sets.current == nil && r.terminating {
			found = found.as(Pending, "waiting for its old pods to end")
		}
		if d.Spec.Paused {
			found = found.withFaults(pauseOf(s, d))
		}
		if rolling := d.Spec.Strategy.RollingUpdate; rolling != nil && r.replacing && scaled(rolling.MaxUnavailable, want, false) == 0 {
			found.Faults = blockedByOldPods(found.Faults, r.old, "strategy",
				"Set strategy.rollingUpdate.maxUnavailable to 1, use the strategy Recreate, or add a node.")
		}
		return withProgressDeadline(s, withRefusal(s, found, r, deploymentRefusal(s, d, sets, want)), d, sets)
	})
}

// pauseOf allows for Reloader, which pauses a Deployment for a set time to batch changes, and then resumes it.
func pauseOf(s *subject, d *appsv1.Deployment) fault.Fault {
	since, sinceErr := time.Parse(time.RFC3339, d.Annotations["deployment.reloader.stakater.com/paused-at"])
	period, periodErr := time.ParseDuration(d.Annotations["deployment.reloader.stakater.com/pause-period"])
	// Reloader forgets the pause if it restarts, so one that outlasts its period is like any other.
	if sinceErr == nil && periodErr == nil && !s.clock.Passed(since, period) {
		return s.fault(result.Paused, fmt.Sprintf("Reloader has paused the Deployment for %s.", period), "It resumes the rollout by itself. Let the timeout cover that.",
			object.Path{"metadata", "annotations", "deployment.reloader.stakater.com/pause-period"}).In(fault.Transient)
	}
	return s.fault(result.Paused, "The Deployment is paused, so its new pods are not rolled out.",
		"Run `kubectl rollout resume deployment/"+d.Name+"`, or set spec.paused in the manifest if the pause is meant.")
}

func deploymentRollout(s *subject, d *appsv1.Deployment, sets replicaSets, want int32) rollout {
	status := d.Status
	old := status.Replicas - status.UpdatedReplicas
	r := rollout{want: want, ready: max(0, status.ReadyReplicas-old), podsRead: sets.state, oldHidden: sets.state == object.Denied, replacing: old > 0}
	r.done = status.UpdatedReplicas == want && status.Replicas == want && status.AvailableReplicas >= want
	if r.done && !d.Spec.Paused {
		spec := map[string]any{"replicas": int64(want), "progressDeadlineSeconds": int64(ptr.Deref(d.Spec.ProgressDeadlineSeconds, math.MaxInt32))}
		r.done = currentByKstatus(s.Live, spec, statusForKstatus(&d.Status))
	}
	if r.replacing {
		r.waiting = spelling.Count(old, "old pod") + " still to go"
	} else if status.AvailableReplicas >= want {
		r.waiting = "waiting for its controller"
	}
	for _, set := range sets.all {
		if set != sets.current && r.done && !s.settings.oldPodsMustBeGone {
			continue
		}
		owned, state := s.owned(object.Pod, set)
		r.terminating = r.terminating || slices.ContainsFunc(owned, object.Terminating)
		if set == sets.current {
			r.pods, r.podsRead = owned, state
		} else {
			r.old = append(r.old, owned...)
		}
	}
	if current, ok := object.As[*appsv1.ReplicaSet](sets.current); ok && r.replacing {
		r.ready = current.Status.ReadyReplicas
	}
	if sets.state == object.Denied && status.UpdatedReplicas > 0 {
		if named := namedSet.FindStringSubmatch(progressing(d).Message); named != nil {
			r.pods, r.podsRead = podsOfNamedSet(s, named[1])
		}
	}
	return r
}

// statusForKstatus leaves out the conditions' times, which kstatus does not read and which are slow to convert.
func statusForKstatus(status *appsv1.DeploymentStatus) map[string]any {
	var conditions []any
	for _, c := range status.Conditions {
		conditions = append(conditions, map[string]any{"type": string(c.Type), "status": string(c.Status), "reason": c.Reason})
	}
	return map[string]any{
		"observedGeneration": status.ObservedGeneration, "replicas": int64(status.Replicas), "updatedReplicas": int64(status.UpdatedReplicas),
		"readyReplicas": int64(status.ReadyReplicas), "availableReplicas": int64(status.AvailableReplicas), "conditions": conditions,
	}
}

// podsOfNamedSet finds the current pods for an account that may not read ReplicaSets.
func podsOfNamedSet(s *subject, name string) ([]*object.Object, object.ReadState) {
	selected, state := s.Cluster.List(object.Pod, s.Key.Namespace, object.PodSelector(s.Live))
	return slices.DeleteFunc(slices.Clone(selected), func(pod *object.Object) bool {
		owner := metav1.GetControllerOfNoCopy(pod)
		return owner == nil || owner.Name != name
	}), state
}

// replicaSetsOf finds the current ReplicaSet by its template. The revision annotation would not do: under Recreate
// it names the old one until the old pods are gone.
func replicaSetsOf(s *subject, d *appsv1.Deployment) (sets replicaSets) {
	sets.all, sets.state = s.owned(object.ReplicaSet, s.Live)
	if sets.state == object.Unread {
		// The pods have the same selector, so asking now saves a round trip.
		s.owned(object.Pod, s.Live)
	}
	if last := s.History.memos.currentSet; last.of == s.Live && slices.Equal(last.sets.all, sets.all) {
		sets.current = last.sets.current
		return sets
	}
	for _, set := range sets.all {
		oldest := sets.current == nil || set.GetCreationTimestamp().Time.Before(sets.current.GetCreationTimestamp().Time)
		if template := object.Template(set); oldest && template != nil && object.SameTemplate(template, &d.Spec.Template) {
			sets.current = set
		}
	}
	s.History.memos.currentSet = currentSetMemo{s.Live, sets}
	return sets
}

func deploymentRefusal(s *subject, d *appsv1.Deployment, sets replicaSets, want int32) *refusal {
	current, exists := object.As[*appsv1.ReplicaSet](sets.current)
	switch c := progressing(d); {
	case exists && len(current.Status.Conditions) > 0:
		return replicaFailure(s, sets.current)
	case !exists && c.Reason == "ReplicaSetCreateError":
		return &refusal{message: c.Message, owner: s.Live}
	// The Deployment's copy of the condition may come from an old ReplicaSet, so it is the second choice.
	case sets.state == object.Denied && d.Status.UpdatedReplicas < want:
		return replicaFailure(s, s.Live)
	default:
		return nil
	}
}

func progressing(d *appsv1.Deployment) appsv1.DeploymentCondition {
	for _, c := range d.Status.Conditions {
		if c.Type == appsv1.DeploymentProgressing {
			return c
		}
	}
	return appsv1.DeploymentCondition{}
}
