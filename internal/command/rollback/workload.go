package rollback

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/internal/object"
)

// Workload is a Deployment, StatefulSet or DaemonSet as it is when the run ends.
type Workload struct {
	Key object.Key
	// Release is the Helm release that it belongs to, if it belongs to one.
	Release types.NamespacedName
	// Reconciled says that an operator sets it back to what a repository or another resource holds.
	Reconciled, Paused bool

	// Template is its pod template, and Before the one that it had before the deploy command began, if that is known.
	Template, Before *corev1.PodTemplateSpec
	// FailedWith is the template that it had when it failed, if it did.
	FailedWith *corev1.PodTemplateSpec
	// WasUnready says that the run saw it other than ready.
	WasUnready bool
	// StuckOnOldPod says that a faulty pod of an earlier revision blocks its rollout.
	StuckOnOldPod bool

	Revisions []WorkloadRevision
	// Unreadable names the resource of its revisions, if the account may not list that.
	Unreadable string
}

// WorkloadRevision is a ReplicaSet or a ControllerRevision.
type WorkloadRevision struct {
	Number   int64
	Template *corev1.PodTemplateSpec
	Created  time.Time
	// ReadyPods counts its pods that serve, and FirstPod is when the oldest of all its pods was made.
	ReadyPods int
	FirstPod  time.Time
}

// ReadWorkload returns what the cluster shows of a live workload. The caller adds what the run saw of it.
func ReadWorkload(cluster object.Reader, live *object.Object) Workload {
	w := Workload{Key: live.Key(), Release: object.HelmReleaseOf(live), Reconciled: isReconciled(live), Template: object.Template(live)}
	revisionKind, hashLabel := object.ControllerRevision, appsv1.ControllerRevisionHashLabelKey
	if deployment, isDeployment := object.As[*appsv1.Deployment](live); isDeployment {
		revisionKind, hashLabel = object.ReplicaSet, appsv1.DefaultDeploymentUniqueLabelKey
		w.Paused = deployment.Spec.Paused
	}
	records, state := cluster.Owned(revisionKind, live, object.PodSelector(live))
	if state == object.Denied {
		w.Unreadable = strings.ToLower(revisionKind.Kind) + "s"
	}
	pods, _ := cluster.List(object.Pod, w.Key.Namespace, object.PodSelector(live))
	for _, record := range records {
		revision := revisionOf(record)
		for _, each := range pods {
			// A StatefulSet's pods have the whole name of their revision, and the others' its last part.
			hash := each.GetLabels()[hashLabel]
			pod, isPod := object.As[*corev1.Pod](each)
			if !isPod || hash == "" || !strings.HasSuffix(record.GetName(), hash) || object.Terminating(each) {
				continue
			}
			if object.PodReady(pod) {
				revision.ReadyPods++
			}
			if created := pod.CreationTimestamp.Time; revision.FirstPod.IsZero() || created.Before(revision.FirstPod) {
				revision.FirstPod = created
			}
		}
		w.Revisions = append(w.Revisions, revision)
	}
	return w
}

func revisionOf(record *object.Object) WorkloadRevision {
	revision := WorkloadRevision{Template: object.Template(record), Created: record.GetCreationTimestamp().Time}
	stored, isControllerRevision := object.As[*appsv1.ControllerRevision](record)
	if !isControllerRevision {
		revision.Number, _ = strconv.ParseInt(record.GetAnnotations()["deployment.kubernetes.io/revision"], 10, 64)
		return revision
	}
	var patch struct {
		Spec struct{ Template *corev1.PodTemplateSpec }
	}
	// A revision with no template is never chosen.
	_ = json.Unmarshal(stored.Data.Raw, &patch)
	revision.Number, revision.Template = stored.Revision, patch.Spec.Template
	return revision
}

// isReconciled reports whether an operator owns an object, or Flux or Argo CD applies it.
func isReconciled(live *object.Object) bool {
	for _, label := range []string{"kustomize.toolkit.fluxcd.io/name", "helm.toolkit.fluxcd.io/name", "argocd.argoproj.io/instance"} {
		if live.GetLabels()[label] != "" {
			return true
		}
	}
	return live.GetAnnotations()["argocd.argoproj.io/tracking-id"] != "" || metav1.GetControllerOfNoCopy(live) != nil
}

func (w Workload) revisionWith(template *corev1.PodTemplateSpec) (_ WorkloadRevision, found bool) {
	i := slices.IndexFunc(w.Revisions, func(each WorkloadRevision) bool { return object.SameTemplate(each.Template, template) })
	if i < 0 {
		return WorkloadRevision{}, false
	}
	return w.Revisions[i], true
}

// DeployedAt is when its controller began to roll the current template out. It is zero if that is not known.
func (w Workload) DeployedAt() time.Time {
	current, _ := w.revisionWith(w.Template)
	// A return to an earlier template takes up that template's old revision again.
	isReused := slices.ContainsFunc(w.Revisions, func(each WorkloadRevision) bool { return each.Created.After(current.Created) })
	if isReused {
		return current.FirstPod
	}
	return current.Created
}

// previous returns the revision to go back to: the one from before this release that still serves, or else the last.
func (w Workload) previous() (_ WorkloadRevision, found bool) {
	before, beforeIsKnown := w.revisionWith(w.Before)
	candidates := slices.DeleteFunc(slices.Clone(w.Revisions), func(each WorkloadRevision) bool {
		isOfThisRelease := object.SameTemplate(each.Template, w.Template) || beforeIsKnown && each.Number > before.Number
		return isOfThisRelease || each.Number == 0 || each.Template == nil
	})
	if len(candidates) == 0 {
		return WorkloadRevision{}, false
	}
	return slices.MaxFunc(candidates, func(a, b WorkloadRevision) int {
		return cmp.Or(cmp.Compare(min(a.ReadyPods, 1), min(b.ReadyPods, 1)), cmp.Compare(a.Number, b.Number))
	}), true
}

// reusedTags returns the images that an earlier template has too, and that a new pod pulls again by their tag.
func (w Workload) reusedTags(earlier *corev1.PodTemplateSpec) (images []string) {
	for _, container := range slices.Concat(earlier.Spec.InitContainers, earlier.Spec.Containers) {
		hasSameImage := func(other corev1.Container) bool { return other.Image == container.Image }
		isPulledByTag := container.ImagePullPolicy == corev1.PullAlways && !strings.Contains(container.Image, "@")
		if isPulledByTag && slices.ContainsFunc(slices.Concat(w.Template.Spec.InitContainers, w.Template.Spec.Containers), hasSameImage) {
			images = append(images, container.Image)
		}
	}
	return images
}

func (w Workload) changedSinceFailure() bool {
	return w.FailedWith != nil && !object.SameTemplate(w.FailedWith, w.Template)
}
