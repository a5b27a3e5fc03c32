package status

import (
	"slices"
	"strings"

	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
	"github.com/kubeawait/kube-await/internal/status/network"
)

// withWiring checks what an object routes to, or selects. That waits until the release's workloads are ready, so that
// it costs a healthy release no time, and a failing workload is not a second failure here.
func withWiring(s *subject, found Verdict) Verdict {
	isService := s.Key.Kind == object.Service
	if !s.settings.checksWiring || !isService && !network.HasBackends(s.Key.Kind) {
		return found
	}
	// Reading now has it all at hand when the workloads are ready.
	if isService {
		network.Endpoints(s.Cluster, s.Live)
	} else {
		found.Backends = network.BackendsOf(s.Live)
	}
	for _, backend := range found.Backends {
		service, _ := s.Cluster.Get(backend.Service)
		network.Endpoints(s.Cluster, service)
	}
	switch {
	case !s.Release.WorkloadsAreReady():
		found.Deferred = found.State == Ready
		return found
	case isService:
		return withFindings(s, found, network.CheckService(s.Cluster, s.Release, s.Live))
	default:
		return withFindings(s, found, network.CheckRoute(s.Cluster, s.Release, s.Live, found.Backends))
	}
}

// withFindings adds those of a wiring check. A fault that the user tolerates is a warning.
func withFindings(s *subject, found Verdict, findings network.Findings) Verdict {
	for _, f := range findings.Faults {
		if slices.Contains(s.settings.tolerated, string(f.Reason)) {
			findings.Warnings = append(findings.Warnings, f)
			continue
		}
		if toldOfTrouble := found.State == Pending && len(found.Faults) == 0 && found.Hint != ""; toldOfTrouble {
			found = found.withNote("its status says %s", found.Message)
		}
		found = found.dependent().withFaults(f)
		// The progress names the fault that a failure would.
		found = found.as(Pending, "%s", phrase(fault.Worst(found.Faults).Message))
		found.NoStatus = false
	}
	for _, f := range findings.Warnings {
		found = found.withWarning(f.Reason, phrase(f.Message), f.Fields...)
	}
	found.Notes = slices.Concat(found.Notes, findings.Notes)
	// What a snapshot lacks is not a matter of access.
	if !s.settings.snapshot {
		for _, note := range findings.Unchecked {
			found = found.withNote("%s", note)
		}
	}
	if findings.Waiting != "" && found.State == Ready {
		return found.as(Pending, "%s", findings.Waiting).dependent()
	}
	return found
}

// phrase undoes sentence.
func phrase(text string) string {
	return strings.ToLower(text[:min(1, len(text))]) + strings.TrimSuffix(text[min(1, len(text)):], ".")
}
