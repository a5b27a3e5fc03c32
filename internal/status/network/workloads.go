package network

import (
	"slices"

	"github.com/kubeawait/kube-await/internal/object"
)

// workloadsIn returns the objects of a namespace that keep pods running, the release's first.
func workloadsIn(cluster object.Reader, release Release, namespace string) []*object.Object {
	var own, others []*object.Object
	for _, kind := range object.Rolling {
		listed, _ := cluster.List(kind, namespace, "")
		for _, each := range listed {
			switch {
			case object.Template(each) == nil:
			case release.Has(each.Key()):
				own = append(own, each)
			default:
				others = append(others, each)
			}
		}
	}
	return slices.Concat(own, others)
}

// wantsPods reports whether a workload is meant to have any.
func wantsPods(workload *object.Object) bool {
	fields := workload.Fields()
	if workload.Key().Kind == object.DaemonSet {
		desired, _ := object.Number(fields, "status", "desiredNumberScheduled")
		return desired > 0
	}
	replicas, set := object.Number(fields, "spec", "replicas")
	return !set || replicas > 0
}
