package rules

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// catalogueParkingKinds spares a release of built-in kinds from reading the catalogue and starting CEL just because a
// workload has no replicas. A test compares it with the catalogue.
var catalogueParkingKinds = []schema.GroupKind{
	{Group: "argoproj.io", Kind: "Rollout"},
	{Group: "flagger.app", Kind: "Canary"},
	{Group: "keda.sh", Kind: "ScaledObject"},
}

// ParkingKinds returns the kinds whose rule can mark a workload as parked at zero replicas.
func (s *Set) ParkingKinds() []schema.GroupKind {
	return slices.Concat(catalogueParkingKinds, parkingKindsOf(s.own))
}

func parkingKindsOf(rules []*Rule) (kinds []schema.GroupKind) {
	for _, rule := range rules {
		group, _ := rule.groupVersion()
		isOneKind := !strings.Contains(group+rule.Kind, "*")
		if isOneKind && rule.children.syntax().parks {
			kinds = append(kinds, schema.GroupKind{Group: group, Kind: rule.Kind})
		}
	}
	return kinds
}
