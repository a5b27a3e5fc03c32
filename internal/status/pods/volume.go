package pods

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

var (
	claimName    = regexp.MustCompile(`persistentvolumeclaim "([^"]+)"( not found| is being deleted)?`)
	missingClass = regexp.MustCompile(`storageclass\.storage\.k8s\.io "[^"]+" not found`)
	overLimit    = regexp.MustCompile(`is forbidden: (exceeded quota|m(ax|in)imum storage usage)`)
)

// volumePending explains a pod that the scheduler holds back for a claim.
func volumePending(p pod, message string) fault.Fault {
	pending := p.fault(result.VolumePending, "node", message, "Check that the claim exists, and that its storage class can provide a volume.")
	named := claimName.FindStringSubmatch(message)
	for _, volume := range p.Spec.Volumes {
		name, at := claimOf(p, volume)
		if name == "" || named != nil && named[1] != name {
			continue
		}
		inTemplates := object.Path{"spec", "volumeClaimTemplates", "metadata.name=" + volume.Name}
		pending.Fields = append(pending.Fields, at, inTemplates)
		claim, state := p.diagnoser.cluster.Get(object.Key{Kind: object.PersistentVolumeClaim, Namespace: p.Namespace, Name: name})
		if missing, found := MissingStorageClass(p.diagnoser.cluster, claim); found {
			missing.About, missing.ID = p.object, pending.ID
			missing.Fields = []object.Path{inTemplates.To("spec", "storageClassName"), at.To("volumeClaimTemplate", "spec", "storageClassName"), at}
			return missing
		}
		if refusal := refusalOfClaim(p, name); volume.Ephemeral != nil && claim == nil && refusal != nil {
			pending.Message, pending.Retry = refusal.Message, object.Occurrence(refusal)
			pending.Hint = "Fit the claim's storage request to the namespace's ResourceQuota and LimitRange, or raise those."
			pending.Fields = []object.Path{at.To("volumeClaimTemplate", "spec", "resources", "requests", "storage"), at}
			return lacking(pending)
		}
		// The scheduler's message lags, and its next try may be minutes away.
		createdSince := state == object.Read && claim != nil && !object.Terminating(claim)
		if isAbsent := named != nil && named[2] != ""; isAbsent && !createdSince {
			pending.Hint = fmt.Sprintf("Create the PersistentVolumeClaim %s in the namespace %s, or fix claimName.", name, p.Namespace)
			return lacking(pending)
		}
	}
	return pending
}

// refusalOfClaim returns the event in which a quota or a LimitRange refuses the claim of an ephemeral volume, or nil.
func refusalOfClaim(p pod, name string) *corev1.Event {
	for _, event := range p.events() {
		if event.Reason == "FailedBinding" && strings.Contains(event.Message, strconv.Quote(name)) && overLimit.MatchString(event.Message) {
			return event
		}
	}
	return nil
}

// claimOf returns the name of the claim behind a volume, or "", and the field that asks for it.
func claimOf(p pod, volume corev1.Volume) (string, object.Path) {
	at := p.field("volumes", "name="+volume.Name)
	switch {
	case volume.PersistentVolumeClaim != nil:
		return volume.PersistentVolumeClaim.ClaimName, at.To("persistentVolumeClaim")
	case volume.Ephemeral != nil:
		return p.Name + "-" + volume.Name, at.To("ephemeral")
	default:
		return "", nil
	}
}

// MissingStorageClass returns the fault of a pending claim whose storage class does not exist. A namespace's Role
// cannot read the class, so the claim's events are asked too.
func MissingStorageClass(cluster object.Reader, each *object.Object) (_ fault.Fault, found bool) {
	claim, ok := object.As[*corev1.PersistentVolumeClaim](each)
	if !ok || claim.Status.Phase != corev1.ClaimPending || ptr.Deref(claim.Spec.StorageClassName, "") == "" || claim.Spec.VolumeName != "" {
		return fault.Fault{}, false
	}
	name := *claim.Spec.StorageClassName
	class, state := cluster.Get(object.Key{Kind: object.StorageClass, Name: name})
	missing := state == object.Read && class == nil
	if state == object.Denied {
		event := object.LatestEvent(cluster, each)
		missing = event != nil && missingClass.MatchString(event.Message)
	}
	return lacking(fault.New(result.VolumePending, fmt.Sprintf("The claim %s asks for the storage class %q, which does not exist.", claim.Name, name),
		"Fix storageClassName; `kubectl get storageclass` lists the choices. A claim that has been made keeps its class, so delete it too.").On(each)), missing
}

// lacking marks a fault as one of an object that does not exist, which only a person or the release itself can create.
func lacking(f fault.Fault) fault.Fault {
	f.Class, f.Holdable = fault.Recoverable, true
	return f
}
