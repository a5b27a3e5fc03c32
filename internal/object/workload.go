package object

import (
	"bytes"
	"cmp"
	"iter"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
)

// TemplateSpec is where a workload's manifest has the spec of its pods.
var TemplateSpec = Path{"spec", "template", "spec"}

// podSource is what every workload has: the template of its pods, and the selector that finds them.
type podSource struct {
	template *corev1.PodTemplateSpec
	selector *metav1.LabelSelector
}

// workload describes a kind that makes pods from a template.
type workload struct {
	kind      Kind
	shortName string
	// keepsPods marks a kind whose pods are meant to keep running, and rollsOut one that replaces them when its template changes.
	keepsPods, rollsOut bool
	pods                func(*Object) podSource
}

// workloads is the one list of those kinds.
var workloads = []workload{
	{kind: Deployment, shortName: "deploy", keepsPods: true, rollsOut: true,
		pods: podsOf(func(w *appsv1.Deployment) podSource { return podSource{&w.Spec.Template, w.Spec.Selector} })},
	{kind: StatefulSet, shortName: "sts", keepsPods: true, rollsOut: true,
		pods: podsOf(func(w *appsv1.StatefulSet) podSource { return podSource{&w.Spec.Template, w.Spec.Selector} })},
	{kind: DaemonSet, shortName: "ds", keepsPods: true, rollsOut: true,
		pods: podsOf(func(w *appsv1.DaemonSet) podSource { return podSource{&w.Spec.Template, w.Spec.Selector} })},
	{kind: ReplicaSet, shortName: "rs", keepsPods: true,
		pods: podsOf(func(w *appsv1.ReplicaSet) podSource { return podSource{&w.Spec.Template, w.Spec.Selector} })},
	{kind: ReplicationController, shortName: "rc", keepsPods: true, pods: podsOf(func(w *corev1.ReplicationController) podSource {
		return podSource{cmp.Or(w.Spec.Template, &corev1.PodTemplateSpec{}), &metav1.LabelSelector{MatchLabels: w.Spec.Selector}}
	})},
	{kind: Job, pods: podsOf(func(w *batchv1.Job) podSource { return podSource{&w.Spec.Template, w.Spec.Selector} })},
}

// Workloads are all the kinds that make pods from a template. LongRunning are those whose pods are meant to keep running,
// and Rolling those that replace them when the template changes.
var (
	Workloads   = kindsWhere(func(workload) bool { return true })
	LongRunning = kindsWhere(func(w workload) bool { return w.keepsPods })
	Rolling     = kindsWhere(func(w workload) bool { return w.rollsOut })
)

func kindsWhere(test func(workload) bool) (kinds []Kind) {
	for _, each := range workloads {
		if test(each) {
			kinds = append(kinds, each.kind)
		}
	}
	return slices.Clip(kinds)
}

func workloadOf(kind Kind) workload {
	if i := slices.Index(Workloads, kind); i >= 0 {
		return workloads[i]
	}
	return workload{pods: func(*Object) podSource { return podSource{} }}
}

func podsOf[T metav1.Object](read func(T) podSource) func(*Object) podSource {
	return func(o *Object) podSource {
		if typed, ok := As[T](o); ok {
			return read(typed)
		}
		return podSource{}
	}
}

func podSourceOf(o *Object) podSource { return workloadOf(o.Type.GroupKind()).pods(o) }

// IsWorkload reports whether objects of the kind make pods from a template.
func IsWorkload(kind Kind) bool { return slices.Contains(Workloads, kind) }

// ShortName returns kubectl's short name of a workload's kind, or "".
func ShortName(kind Kind) string { return workloadOf(kind).shortName }

// Template returns a workload's pod template, or nil.
func Template(o *Object) *corev1.PodTemplateSpec { return podSourceOf(o).template }

// PodSelector returns the label selector that a workload finds its pods by, or "".
func PodSelector(o *Object) string {
	selector := podSourceOf(o).selector
	if selector != nil && len(selector.MatchExpressions) == 0 {
		// The API server has validated the labels, which is most of the work.
		return labels.SelectorFromValidatedSet(selector.MatchLabels).String()
	}
	return selectorText(selector)
}

// WrittenPodSelector is PodSelector for a workload's manifest. The API server makes up a Job's, so that has none.
func WrittenPodSelector(kind Kind, manifest map[string]any) string {
	if kind == ReplicationController {
		return selectorText(&metav1.LabelSelector{MatchLabels: Texts(manifest, "spec", "selector")})
	}
	var selector metav1.LabelSelector
	if runtime.DefaultUnstructuredConverter.FromUnstructured(Map(manifest, "spec", "selector"), &selector) != nil {
		return ""
	}
	return selectorText(&selector)
}

func selectorText(selector *metav1.LabelSelector) string {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	if err != nil {
		return ""
	}
	return parsed.String()
}

// SameTemplate reports whether two pod templates are equal, but for the hash that a ReplicaSet adds. Nil equals none.
func SameTemplate(a, b *corev1.PodTemplateSpec) bool {
	if a == nil || b == nil {
		return false
	}
	plainA, plainB := withoutHash(a), withoutHash(b)
	// A ReplicaSet's template is a copy, and comparing two encodings takes a fraction of the time of reflection.
	encodedA, errA := plainA.Marshal()
	encodedB, errB := plainB.Marshal()
	return errA == nil && errB == nil && bytes.Equal(encodedA, encodedB) || equality.Semantic.DeepEqual(plainA, plainB)
}

func withoutHash(template *corev1.PodTemplateSpec) corev1.PodTemplateSpec {
	plain := *template
	plain.Labels = maps.Clone(template.Labels)
	delete(plain.Labels, appsv1.DefaultDeploymentUniqueLabelKey)
	return plain
}

// CronJobSpec is where a CronJob's manifest has the spec of its pods.
var CronJobSpec = Path{"spec", "jobTemplate", "spec", "template", "spec"}

// AnyTemplate is Template for all that describes pods: also a CronJob, an Argo Rollout and a Pod. It also returns where the
// object's manifest has the pods' spec.
func AnyTemplate(o *Object) (_ *corev1.PodTemplateSpec, spec Path) {
	switch typed := o.Object.(type) {
	case *batchv1.CronJob:
		return &typed.Spec.JobTemplate.Spec.Template, CronJobSpec
	case *corev1.Pod:
		return &corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: typed.Labels}, Spec: typed.Spec}, Path{"spec"}
	}
	if o.Type.GroupKind() != Rollout {
		return Template(o), TemplateSpec
	}
	template := &corev1.PodTemplateSpec{}
	// Argo reports a template that is not valid.
	_ = runtime.DefaultUnstructuredConverter.FromUnstructured(Map(o.Fields(), "spec", "template"), template)
	return template, TemplateSpec
}

// Containers yields the init containers and the containers of a pod's spec, each with its path below that spec.
func Containers(spec *corev1.PodSpec) iter.Seq2[Path, corev1.Container] {
	return func(yield func(Path, corev1.Container) bool) {
		for i, c := range slices.Concat(spec.InitContainers, spec.Containers) {
			list := "containers"
			if i < len(spec.InitContainers) {
				list = "initContainers"
			}
			if !yield(Path{list, "name=" + c.Name}, c) {
				return
			}
		}
	}
}

// ImagesOf returns the images of an object that describes pods.
func ImagesOf(o *Object) (images []string) {
	if template, _ := AnyTemplate(o); template != nil {
		for _, c := range Containers(&template.Spec) {
			images = append(images, c.Image)
		}
	}
	return images
}
