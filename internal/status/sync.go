package status

import (
	"encoding/json"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubeawait/kube-await/internal/manifest"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/drift"
)

// awaitSync returns the verdict on a live object that has not become what its manifest says. Once it has, it counts
// as applied for good.
func awaitSync(s *subject) (_ Verdict, waiting bool) {
	if !s.settings.sync || s.History.synced {
		return Verdict{}, false
	}
	if difference, differs := firstUnsynced(s); differs {
		return pending("not synced yet: %s", difference).withHint("Check that the controller which applies it has picked up this commit. "+
			"If the cluster changes this field on purpose, add it to ignore-fields.", difference.Path), true
	}
	s.History.synced = true
	return Verdict{}, false
}

func firstUnsynced(s *subject) (_ drift.Difference, differs bool) {
	if s.Manifest == nil {
		return drift.Difference{}, false
	}
	var applied map[string]any
	// An annotation that is absent or broken only costs the knowledge of what an earlier manifest set.
	_ = json.Unmarshal([]byte(s.Live.GetAnnotations()[corev1.LastAppliedConfigAnnotation]), &applied)
	live := s.Live.Fields()
	for _, difference := range slices.Concat(s.comparer().Compare(object.Path{"spec"}, s.Manifest["spec"], live["spec"], applied["spec"]), dataDifferences(s, live, applied)) {
		if slices.Equal(difference.Path, object.Path{"spec", "replicas"}) {
			if autoscaled, _ := isAutoscaled(s); autoscaled {
				continue
			}
		}
		return difference, true
	}
	return drift.Difference{}, false
}

// dataDifferences names the keys of a ConfigMap or Secret that differ, and never their values.
func dataDifferences(s *subject, live, applied map[string]any) (found []drift.Difference) {
	if s.Data == nil {
		return nil
	}
	has := manifest.DataOf(s.Key.Kind, live)
	keys := s.Data.Differences(has)
	for _, key := range slices.Sorted(maps.Keys(manifest.DataOf(s.Key.Kind, applied))) {
		_, wanted := s.Data[key]
		if _, present := has[key]; present && !wanted {
			keys = append(keys, key)
		}
	}
	for _, key := range keys {
		if path := (object.Path{"data", key}); !s.settings.ignored.Has(path) {
			found = append(found, drift.Difference{Path: path})
		}
	}
	return found
}
