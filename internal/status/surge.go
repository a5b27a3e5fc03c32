package status

import (
	"regexp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

var (
	// excludedByAnotherPod matches what the scheduler and the volume controllers say when another pod is in the way.
	excludedByAnotherPod = regexp.MustCompile(`anti-affinity rules|free ports|ReadWriteOncePod|no available disk|Multi-Attach error`)
	insufficient         = regexp.MustCompile(`Insufficient ([\w./-]*\w)`)
)

// blockedByOldPods explains a new pod that may not run beside the old ones, which stay until it is ready.
// strategy is the field of the spec that says so.
func blockedByOldPods(faults []fault.Fault, old []*object.Object, strategy, remedy string) []fault.Fault {
	for i, f := range faults {
		if excludedByAnotherPod.MatchString(f.Message) || wouldFitInPlaceOf(f, old) {
			faults[i].Hint = "An old pod may hold the place that the new one needs, and stays until that is ready. " + remedy
			faults[i].Fields = slices.Concat([]object.Path{{"spec", strategy, "rollingUpdate", "maxUnavailable"}}, f.Fields)
		}
	}
	return faults
}

// wouldFitInPlaceOf reports whether a pod lacks room, and one of the old pods takes as much as it asks for.
func wouldFitInPlaceOf(f fault.Fault, old []*object.Object) bool {
	lacking := insufficient.FindAllStringSubmatch(f.Message, -1)
	waiting, isPod := object.As[*corev1.Pod](f.About)
	return len(lacking) > 0 && isPod && slices.ContainsFunc(old, func(each *object.Object) bool {
		placed, ok := object.As[*corev1.Pod](each)
		if !ok || placed.Spec.NodeName == "" || object.PodEnded(placed) || object.Terminating(each) {
			return false
		}
		return !slices.ContainsFunc(lacking, func(match []string) bool {
			taken := requestOf(placed, match[1])
			return taken.IsZero() || taken.Cmp(requestOf(waiting, match[1])) < 0
		})
	})
}

func requestOf(pod *corev1.Pod, name string) (sum resource.Quantity) {
	for _, c := range pod.Spec.Containers {
		sum.Add(c.Resources.Requests[corev1.ResourceName(name)])
	}
	return sum
}
