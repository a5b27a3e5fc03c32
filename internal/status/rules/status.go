package rules

import (
	"maps"
	"slices"

	"github.com/kubeawait/kube-await/internal/object"
)

// HasStatus reports whether a controller has said anything about the object. A status that holds only
// observedGeneration or an empty list of conditions says nothing: it is a CRD's default, or a controller's first write.
func HasStatus(fields map[string]any) bool {
	status, isMap := fields["status"].(map[string]any)
	if !isMap {
		return fields["status"] != nil
	}
	for name := range status {
		noConditions := name == "conditions" && len(object.Maps(status, name)) == 0
		if name != "observedGeneration" && !noConditions {
			return true
		}
	}
	return false
}

// reportsOnGeneration reports whether the Ready or Stalled condition is about the current generation. Flux moves
// status.observedGeneration on only after a success, but gives each condition a generation of its own.
func reportsOnGeneration(fields map[string]any) bool {
	generation, _ := object.Number(fields, "metadata", "generation")
	return slices.ContainsFunc(object.Maps(fields, "status", "conditions"), func(condition map[string]any) bool {
		observed, isSet := object.Number(condition, "observedGeneration")
		return isSet && observed == generation && (condition["type"] == "Ready" || condition["type"] == "Stalled")
	})
}

func statusIsBehind(fields map[string]any) bool {
	return object.Stale(fields, object.Map(fields, "status"))
}

// withoutEmptyStatus keeps a rule that looks for faults in the status from passing on a status that says nothing.
func withoutEmptyStatus(fields map[string]any) map[string]any {
	if HasStatus(fields) {
		return fields
	}
	fields = maps.Clone(fields)
	delete(fields, "status")
	return fields
}
