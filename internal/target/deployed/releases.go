package deployed

import (
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/internal/helm/release"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/target"
)

// releases are the Helm releases that have been found. Each is judged as the option helm-release would judge it.
type releases struct {
	shared  release.Config
	sources []*release.Source
	known   map[types.NamespacedName]bool
}

func newReleases(shared release.Config) *releases {
	shared.Chart.MayBeOfOthers = true
	return &releases{shared: shared, known: map[types.NamespacedName]bool{}}
}

// add reports whether the release is new. after is its newest revision from before the deploy command.
func (r *releases) add(id types.NamespacedName, after int) (isNew bool) {
	if r.known[id] {
		return false
	}
	r.shared.Releases.Get(id).BeganAfter(after)
	r.known[id], r.sources = true, append(r.sources, release.NewSource(r.shared, id))
	return true
}

// addThoseWith adds the release of each workload that has a wanted image, if Helm gave it that image.
func (r *releases) addThoseWith(scope target.Scope, wanted images, workloads []*object.Object) {
	for _, each := range workloads {
		id := object.HelmReleaseOf(each)
		// Under a command, a new revision shows the release.
		if id.Name == "" || r.known[id] || scope.Command.Exists || wanted.firstAmong(object.ImagesOf(each), isCertainly) == "" {
			continue
		}
		written, err := object.FromFields(r.shared.Releases.Get(id).NewestManifest(scope.View, each.Key()))
		if err == nil && wanted.firstAmong(object.ImagesOf(written), isCertainly) != "" {
			r.add(id, 0)
		}
	}
}

// targets leaves out a release of which selector and exclude leave no object, and one that is gone again.
func (r *releases) targets(scope target.Scope) (all []*target.Target, _ error) {
	var problems []error
	for _, source := range r.sources {
		targets, err := source.Targets(scope)
		isPart := func(t *target.Target) bool { return t.IsEmptyRelease || t.Judge == nil && scope.Admit(t) }
		hasFailed := func(t *target.Target) bool { return scope.Standing(t.Key) == target.Failed }
		if isRemoved := scope.Command.Succeeded && source.IsUninstalled(scope.View); isRemoved && !slices.ContainsFunc(targets, hasFailed) {
			continue
		}
		problems = append(problems, err)
		if slices.ContainsFunc(targets, isPart) {
			all = append(all, slices.DeleteFunc(targets, func(t *target.Target) bool { return !scope.Admit(t) })...)
		}
	}
	return all, errors.Join(problems...)
}
