package status

import (
	"encoding/json"
	"slices"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// withRecordedFailure gives an object of kube-await's own dump the failure that it had. One look at the objects shows
// neither that a grace period ran out, nor what the manifest asked for or the object was before.
func withRecordedFailure(s *subject, found Verdict) Verdict {
	var recorded fault.Recorded
	if !s.settings.snapshot || s.Live == nil || json.Unmarshal([]byte(s.Live.GetAnnotations()[object.FailureAnnotation]), &recorded) != nil {
		return found
	}
	cause := s.fault(recorded.Reason, recorded.Message, recorded.Hint)
	if i := slices.IndexFunc(found.Faults, func(f fault.Fault) bool { return f.Reason == recorded.Reason }); i >= 0 {
		cause = found.Faults[i]
	} else if recorded.Reason == result.InProgress && found.State == Pending {
		return found
	}
	if cause.Class, cause.Dormant = fault.Fatal, false; recorded.TimedOut {
		cause.Class = fault.Transient
	}
	found.State, found.Final, found.NoStatus = Pending, false, false
	found.Faults = slices.Concat([]fault.Fault{cause}, slices.DeleteFunc(found.Faults, func(f fault.Fault) bool { return f.Reason != cause.Reason }))
	return found
}
