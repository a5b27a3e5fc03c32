package status

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/utils/ptr"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/pods"
)

func persistentVolumeClaim(s *subject, claim *corev1.PersistentVolumeClaim) Verdict {
	switch {
	case claim.Status.Phase == corev1.ClaimBound:
		return withResizeWarning(ready("bound"), claim)
	case claim.Status.Phase == corev1.ClaimLost:
		return pending("lost").withFaults(s.fault(result.Stalled,
			fmt.Sprintf("The claim is Lost: its volume %s is gone, or belongs to another claim.", claim.Spec.VolumeName),
			"Restore the volume, or delete the claim and apply it again.", object.Path{"spec", "volumeName"}))
	case bindsOnFirstUse(s, claim) && isUnused(s, claim):
		return ready("unused").withNote("it binds on first use (WaitForFirstConsumer), and no pod uses it yet")
	}
	if missing, found := pods.MissingStorageClass(s.Cluster, s.Live); found {
		missing.Fields = []object.Path{{"spec", "storageClassName"}}
		return pending("not bound").withFaults(missing)
	}
	message := "No volume is bound to it."
	if event := object.LatestEvent(s.Cluster, s.Live); event != nil {
		message = "No volume is bound to it: " + event.Message
	}
	return pending("not bound").withFaults(s.fault(result.VolumePending, message,
		"Check that its storage class exists and has a provisioner, or that a volume fits it.",
		object.Path{"spec", "storageClassName"}, object.Path{"spec", "volumeName"}))
}

// withResizeWarning covers a claim that stays Bound while it has less than it asks for.
func withResizeWarning(found Verdict, claim *corev1.PersistentVolumeClaim) Verdict {
	asked, has := claim.Spec.Resources.Requests.Storage(), claim.Status.Capacity.Storage()
	if has.IsZero() || has.Cmp(*asked) >= 0 {
		return found
	}
	message := fmt.Sprintf("its resize has not finished: it asks for %s, and has %s", asked, has)
	for _, c := range claim.Status.Conditions {
		if strings.Contains(string(c.Type), "Resiz") && c.Status == corev1.ConditionTrue {
			message += strings.TrimSuffix(fmt.Sprintf("; %s: %s", c.Type, c.Message), ": ")
		}
	}
	return found.withWarning(result.ResizePending, message, object.Path{"spec", "resources", "requests", "storage"})
}

// bindsOnFirstUse asks the storage class and, since a namespace's Role cannot read that, the claim's events.
func bindsOnFirstUse(s *subject, claim *corev1.PersistentVolumeClaim) bool {
	if name := ptr.Deref(claim.Spec.StorageClassName, ""); name != "" && claim.Spec.VolumeName == "" {
		found, _ := s.Cluster.Get(object.Key{Kind: object.StorageClass, Name: name})
		if class, ok := object.As[*storagev1.StorageClass](found); ok {
			return ptr.Deref(class.VolumeBindingMode, "") == storagev1.VolumeBindingWaitForFirstConsumer
		}
	}
	event := object.LatestEvent(s.Cluster, s.Live)
	return event != nil && event.Reason == "WaitForFirstConsumer"
}

func isUnused(s *subject, claim *corev1.PersistentVolumeClaim) bool {
	isThisClaim := func(volume corev1.Volume) bool {
		return volume.PersistentVolumeClaim != nil && volume.PersistentVolumeClaim.ClaimName == claim.Name
	}
	usesClaim := func(each *object.Object) bool {
		pod, ok := object.As[*corev1.Pod](each)
		return ok && !object.PodEnded(pod) && !object.Terminating(each) && slices.ContainsFunc(pod.Spec.Volumes, isThisClaim)
	}
	all, state := s.Cluster.List(object.Pod, claim.Namespace, "")
	scheduledForPod := claim.Annotations["volume.kubernetes.io/selected-node"] != ""
	return state != object.Unread && !scheduledForPod && !slices.ContainsFunc(all, usesClaim)
}
