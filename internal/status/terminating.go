package status

import (
	"fmt"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// withDeletion amends the verdict on an object that is being deleted, or whose namespace is. Whatever its status says,
// it will not stay.
func withDeletion(s *subject, found Verdict) Verdict {
	var going fault.Fault
	switch {
	case found.Final:
		return found
	case object.Terminating(s.Live):
		going = terminatingObject(s)
	// A namespace's objects go seconds after it does, or later if a pod is held. Only then is it worth a watch.
	case s.settings.checksWiring && found.State != Skipped && namespaceIsTerminating(s, s.Cluster.GetOnce) && namespaceIsTerminating(s, s.Cluster.Get):
		going = terminatingNamespace(s)
	default:
		return found
	}
	found.NoStatus = false
	return found.as(Pending, "it is being deleted").withFaults(going)
}

func terminatingObject(s *subject) fault.Fault {
	going := s.fault(result.Terminating, "It is being deleted, so what was applied will not stay.", "Wait until it is gone, and apply it again.")
	if held := heldByFinalizers(s.Live, "It"); len(held) > 0 {
		going = going.CausedBy(held)
		going.Hint += " Once the object is gone, apply it again."
	}
	// The timestamp includes a pod's own grace period. Within that, the pod may simply be making way for its successor.
	if !s.clock.Passed(s.Live.GetDeletionTimestamp().Time, 0) {
		going.Class = fault.Transient
	}
	return going
}

func namespaceIsTerminating(s *subject, read func(object.Key) (*object.Object, object.ReadState)) bool {
	if s.Key.Namespace == "" {
		return false
	}
	namespace, _ := read(object.Key{Kind: object.Namespace, Name: s.Key.Namespace})
	return namespace != nil && object.Terminating(namespace)
}

func terminatingNamespace(s *subject) fault.Fault {
	return s.fault(result.Terminating, fmt.Sprintf("Its namespace %s is being deleted.", s.Key.Namespace),
		"Wait until the namespace is gone, create it again, and apply the release.", object.Path{"metadata", "namespace"})
}
