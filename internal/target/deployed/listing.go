package deployed

import (
	"errors"
	"slices"
	"strings"

	"github.com/kubeawait/kube-await/internal/helm/release"
	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status"
	"github.com/kubeawait/kube-await/internal/target"
)

// listing is what the namespaces hold.
type listing struct {
	// workloads has the Jobs and CronJobs too, and records are those of Helm's releases.
	workloads, services, configMaps, records []*object.Object
	// hasWorkloadKind says that some kind of workload may be listed, and refused holds what may not.
	hasWorkloadKind bool
	refused         []*kube.ForbiddenError
}

// list reads the workloads and the Services and, to find changes, the ConfigMaps and Helm's records. Those are read as metadata.
func list(scope target.Scope, judge *status.Judge, selector string, forChanges bool) (all listing) {
	read := func(kind object.Kind, selector string) (objects []*object.Object, isAllowed bool) {
		resource, served := scope.View.Kinds().Find(kind.WithVersion(""))
		if !served {
			return nil, false
		}
		for q := range scope.Queries(resource) {
			q.Labels = selector
			found := scope.View.Select(q)
			if refusal, isRefused := errors.AsType[*kube.ForbiddenError](found.Err); isRefused && found.State == object.Denied {
				all.refused = append(all.refused, refusal)
				continue
			}
			objects, isAllowed = append(objects, found.Objects...), true
		}
		return objects, isAllowed
	}
	for _, kind := range append(object.Rolling, object.Rollout, object.Job, object.CronJob) {
		if judge.Exempt(kind, nil) == "" {
			objects, isAllowed := read(kind, selector)
			all.workloads, all.hasWorkloadKind = append(all.workloads, objects...), all.hasWorkloadKind || isAllowed
		}
	}
	all.services, _ = read(object.Service, selector)
	if forChanges {
		all.configMaps, _ = read(object.ConfigMap, "")
		all.records, _ = read(object.Secret, release.RecordLabels)
		all.records = append(all.records, all.configMaps...)
	}
	return all
}

func (l listing) describeRefusals() string {
	var resources []string
	for _, refusal := range l.refused {
		name := refusal.Query.Resource.String()
		if refusal.Query.Labels == release.RecordLabels {
			name += " (for Helm's releases)"
		}
		if !slices.Contains(resources, name) {
			resources = append(resources, name)
		}
	}
	return "Some kinds are skipped, because this account may not list them. Grant list and watch on " + strings.Join(resources, ", ")
}
