package status

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/drift"
	"github.com/kubeawait/kube-await/internal/status/fault"
	"github.com/kubeawait/kube-await/internal/status/pods"
)

// catchUp is how long an operator whose status names no generation gets to bring its workloads up to date.
const catchUp = 30 * time.Second

// withOwned adds the workloads that a custom resource owns and, while it is not ready, the faults of its Jobs and Pods.
func withOwned(s *subject, found Verdict, withReplicaSets bool) Verdict {
	kinds := object.Rolling
	// The ReplicaSets of a whole cluster are too many to list on the chance that a cluster-scoped resource owns one.
	if withReplicaSets && s.Key.Namespace != "" {
		kinds = append(kinds, object.ReplicaSet)
	}
	workloads := currentOf(descendants(s, kinds))
	certainty := certaintyOf(s)
	if image, lags := imageNotRolledOut(s, workloads); lags && certainty == Likely && !s.settings.snapshot {
		if s.clock.Passed(s.History.generationSeen.at, catchUp) {
			found = found.withWarning(result.TemplateDiffers, fmt.Sprintf("none of its workloads has the image %s, so its status may be about an earlier release", image))
		} else {
			found = Verdict{Message: fmt.Sprintf("its operator has not given its workloads the image %s yet", image), Children: found.Children, Produces: found.Produces}
		}
		certainty = Unconfirmed
	}
	for _, each := range workloads {
		found.Children = append(found.Children, Child{Key: each.Key(), Optional: true, Certainty: certainty})
	}
	switch {
	case s.Key.Namespace == "":
	case found.State == Pending:
		return found.withFaults(runFaults(s, certainty)...)
	case s.settings.oldPodsMustBeGone:
		old, state := podsOfOldSets(s, found.Children)
		found = withOldPods(found, old, state)
	}
	return found
}

// podsOfOldSets returns the pods of the ReplicaSets that a custom resource owns and that are not among its children.
func podsOfOldSets(s *subject, children []Child) (old []*object.Object, state object.ReadState) {
	_, state = s.Cluster.Owned(object.ReplicaSet, s.Live, "")
	for _, set := range descendants(s, []object.Kind{object.ReplicaSet}) {
		if !slices.ContainsFunc(children, func(child Child) bool { return child.Key == set.Key() }) {
			var owned []*object.Object
			owned, state = s.Cluster.Owned(object.Pod, set, "")
			old = append(old, owned...)
		}
	}
	return old, state
}

// statusParts returns an object's status and its conditions, each of which may name a generation.
func statusParts(fields map[string]any) []map[string]any {
	return append(object.Maps(fields, "status", "conditions"), object.Map(fields, "status"))
}

func namesGeneration(part map[string]any) bool {
	generation, _ := object.Number(part, "observedGeneration")
	return generation > 0
}

func certaintyOf(s *subject) Certainty {
	fields := s.Live.Fields()
	parts := statusParts(fields)
	switch isCurrent := func(part map[string]any) bool { return namesGeneration(part) && !object.Stale(fields, part) }; {
	// An object that has never been changed has had no release before this one.
	case s.Live.GetGeneration() <= 1 || slices.ContainsFunc(parts, isCurrent):
		return Current
	case slices.ContainsFunc(parts, namesGeneration):
		return Unconfirmed
	default:
		return Likely
	}
}

// imageNotRolledOut checks a status that names no generation against the children: if the spec has an image, one of
// the workloads must run it.
func imageNotRolledOut(s *subject, workloads []*object.Object) (image string, lags bool) {
	image, _ = object.Value(s.Live.Fields(), "spec", "image").(string)
	if namesVersion := strings.ContainsAny(image, ":@"); !namesVersion || len(workloads) == 0 {
		return "", false
	}
	return image, !slices.ContainsFunc(workloads, func(each *object.Object) bool {
		spec := object.Template(each).Spec
		return slices.ContainsFunc(slices.Concat(spec.InitContainers, spec.Containers), func(c corev1.Container) bool { return object.SameImage(image, c.Image) })
	})
}

// descendants follows controller references down from a custom resource to objects of some kinds, through any custom
// resources in between. Those are found from below: by which kinds control such objects at all.
func descendants(s *subject, wanted []object.Kind) (found []*object.Object) {
	between := controllersOf(s, wanted)
	visited := map[types.UID]bool{s.Live.GetUID(): true}
	for owners := []*object.Object{s.Live}; len(owners) > 0; owners = owners[1:] {
		for _, kind := range wanted {
			owned, _ := s.Cluster.Owned(kind, owners[0], "")
			found = append(found, owned...)
		}
		for _, kind := range between {
			owned, _ := s.Cluster.Owned(kind, owners[0], "")
			// Revisions, such as Knative's, stay after the next one has been made.
			if strings.HasSuffix(kind.Kind, "Revision") && len(owned) > 1 {
				owned = []*object.Object{slices.MaxFunc(owned, byAge)}
			}
			for _, each := range owned {
				if !visited[each.GetUID()] {
					visited[each.GetUID()], owners = true, append(owners, each)
				}
			}
		}
	}
	return slices.DeleteFunc(found, object.Terminating)
}

// controllersOf returns the custom kinds, other than the subject's, that control objects of some kinds, directly or not.
func controllersOf(s *subject, controlled []object.Kind) []object.Kind {
	all := slices.Clone(controlled)
	for i := 0; i < len(all); i++ {
		for _, kind := range s.Cluster.Controllers(all[i], s.Key.Namespace) {
			if !object.IsBuiltIn(kind) && kind != s.Key.Kind && !slices.Contains(all, kind) {
				all = append(all, kind)
			}
		}
	}
	return all[len(controlled):]
}

// byAge orders by the revision that an operator has numbered an object with, and else by its creation.
func byAge(a, b *object.Object) int {
	return cmp.Or(cmp.Compare(revisionNumber(a), revisionNumber(b)), a.GetCreationTimestamp().Compare(b.GetCreationTimestamp().Time), cmp.Compare(a.GetName(), b.GetName()))
}

// revisionNumber prefers the annotations of known controllers, since those copy the user's own to their ReplicaSets.
func revisionNumber(o *object.Object) int {
	annotations := o.GetAnnotations()
	known := []string{"deployment.kubernetes.io/revision", "rollout.argoproj.io/revision"}
	for _, name := range append(known, slices.Sorted(maps.Keys(annotations))...) {
		if number, err := strconv.Atoi(annotations[name]); err == nil && strings.HasSuffix(name, "/revision") {
			return number
		}
	}
	return 0
}

// currentOf drops each ReplicaSet that a later one is replacing: one whose pods differ in no label but a hash.
func currentOf(workloads []*object.Object) []*object.Object {
	role := func(set *object.Object) string {
		kept := maps.Clone(object.Template(set).Labels)
		maps.DeleteFunc(kept, func(name, _ string) bool { return strings.Contains(name, "hash") || strings.Contains(name, "revision") })
		return labels.Set(kept).String()
	}
	workloads = slices.DeleteFunc(workloads, func(each *object.Object) bool { return object.Template(each) == nil })
	newest := map[string]*object.Object{}
	for _, each := range workloads {
		if isSet := each.Key().Kind == object.ReplicaSet; isSet && (newest[role(each)] == nil || byAge(each, newest[role(each)]) > 0) {
			newest[role(each)] = each
		}
	}
	return slices.DeleteFunc(workloads, func(each *object.Object) bool {
		return each.Key().Kind == object.ReplicaSet && newest[role(each)] != each
	})
}

// keepsPodFromRunning lists the reasons that no retry by an operator gets past.
var keepsPodFromRunning = []result.Reason{
	result.InvalidImageName, result.ImageNotFound, result.ImagePullDenied, result.MissingConfig, result.BadContainerConfig, result.StartError,
}

// runFaults diagnoses the Jobs and Pods that a custom resource owns. Retries are the operator's business, and last
// night's backup is not this release, so they only explain it unless a recent pod cannot even start.
func runFaults(s *subject, certainty Certainty) (faults []fault.Fault) {
	for _, run := range descendants(s, []object.Kind{object.Job, object.Pod}) {
		owned := []*object.Object{run}
		if live, isJob := object.As[*batchv1.Job](run); isJob {
			if jobCondition(live, batchv1.JobComplete) != nil {
				continue
			}
			owned, _ = s.Cluster.Owned(object.Pod, run, "")
		}
		for _, f := range s.diagnoser.Pods(owned, pods.Owner{Role: pods.Attempt, Spec: object.Path{"spec"}}).Faults {
			age := s.History.firstSeen.at.Sub(f.About.GetCreationTimestamp().Time)
			mayBeOfEarlierRelease := certainty == Unconfirmed && age >= 0
			recent := s.settings.snapshot || age < pods.SlowestStart && !mayBeOfEarlierRelease
			if pod, _ := object.As[*corev1.Pod](f.About); !recent && object.PodEnded(pod) {
				continue
			}
			if !recent || !slices.Contains(keepsPodFromRunning, f.Reason) {
				f.Class = fault.Transient
			} else if certainty == Likely {
				f.Class = min(f.Class, fault.Recoverable)
			}
			f.Message, f.CountedByJob = fmt.Sprintf("%s %s: %s", run.Type.Kind, run.GetName(), f.Message), false
			f.Fields = drift.Holding(s.Manifest, f.About.Fields(), f.Fields)
			faults = append(faults, f)
		}
	}
	return faults
}
