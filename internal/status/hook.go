package status

import (
	"strings"
	"time"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/pods"
)

// HookPhase is how far a revision has run a hook. It is empty for one that has not been started.
type HookPhase string

// The phases in which a hook has ended.
const (
	HookSucceeded HookPhase = "Succeeded"
	HookFailed    HookPhase = "Failed"
)

// Hook is what a Helm revision's record says of one of its hooks.
type Hook struct {
	// RevisionCreated is when the revision's record was made.
	RevisionCreated time.Time
	Phase           HookPhase
}

// isLeftover reports whether an earlier revision made the object.
func (h *Hook) isLeftover(live *object.Object) bool {
	created := live.GetCreationTimestamp().Time
	// The timestamps have whole seconds, so they cannot order two things of the same second.
	if created.Equal(h.RevisionCreated) {
		return h.Phase == ""
	}
	return created.Before(h.RevisionCreated)
}

// absentHook gives the verdict on a Helm hook that is not in the cluster, if being a hook decides it. Helm deletes
// hooks by their policy, and runs each only at its own events.
func absentHook(s *subject) (_ Verdict, decided bool) {
	events := s.annotation(object.HookAnnotation)
	deploys := strings.Contains(events, "install") || strings.Contains(events, "upgrade")
	isTest := strings.Contains(events, "test")
	switch {
	case events == "":
		return Verdict{}, false
	case s.Hook != nil && s.Hook.Phase == HookSucceeded && (s.settings.hooksOnly || s.History.seenUnfinished):
		return ready("completed, and deleted by Helm"), true
	case s.Hook != nil && s.Hook.Phase == HookFailed && !isTest && s.kind.runsOnce != nil:
		return pending("failed").withFaults(s.fault(result.JobFailed, "The hook failed, and has been deleted with its log.",
			"Remove hook-failed from helm.sh/hook-delete-policy to keep it, or run Helm under kube-await.",
			object.Path{"metadata", "annotations", "helm.sh/hook-delete-policy"})), true
	case s.History.seenUnfinished:
		return Verdict{}, false
	case s.Hook != nil || !s.settings.hooksOnly:
		return skipped("a Helm hook that is not in the cluster"), true
	// With only its manifest to go by, a test gets a moment to appear, in case `helm test` runs beside the wait.
	case !deploys && (!isTest || s.clock.Passed(s.History.firstJudged, pods.Uptime)):
		return skipped("a Helm hook for " + events + ", which a deploy does not run"), true
	default:
		return Verdict{}, false
	}
}

// deletedOnSuccess reports whether the object is a hook that Helm deletes once it has succeeded.
func deletedOnSuccess(s *subject) bool {
	return strings.Contains(s.annotation("helm.sh/hook-delete-policy"), "hook-succeeded")
}
