package status

import (
	"slices"
	"time"

	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// whileApplying keeps what is left of the release before from passing or failing this one, for as long as Helm or the
// deploy command may still change it.
func whileApplying(s *subject, found Verdict) Verdict {
	if s.ApplyingSince.IsZero() || found.State == Skipped {
		return found
	}
	isEarlier := func(o *object.Object) bool { return o != nil && !o.GetCreationTimestamp().After(s.ApplyingSince) }
	if s.Live == nil {
		hasFailed := len(found.Faults) > 0 && found.Faults[0].Class == fault.Fatal
		if isOutcome := found.Final || hasFailed; isOutcome && !isEarlier(s.Last) {
			return found
		}
		return Verdict{State: found.State, Message: "not applied yet", Dependent: true}
	}
	changedUnderCommand := s.Before != nil && !sightingOf(s.Before, s.ApplyingSince).isOf(s.Live)
	if changedUnderCommand || !s.History.firstSeen.isOf(s.Live) {
		return found
	}
	// A pod that was clearly made since then shows that the change came before the wait did, and that the cluster has
	// altered the template.
	showsThisRelease := slices.ContainsFunc(found.Faults, func(f fault.Fault) bool {
		return f.About != nil && f.About.GetCreationTimestamp().After(s.ApplyingSince.Add(time.Second))
	})
	if len(s.History.template.drift) > 0 && !showsThisRelease {
		return Verdict{Message: "not applied yet", Dependent: true, PodSet: PodSet{Current: found.PodSet.Current, MayBeEarlier: true}}
	}
	if !isEarlier(s.Live) {
		return found
	}
	found.Final, found.Warnings = false, nil
	found.Faults = slices.DeleteFunc(found.Faults, func(f fault.Fault) bool { return f.About == nil || isEarlier(f.About) })
	return found
}
