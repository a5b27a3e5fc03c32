package deployed

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/internal/command/rollback"
	"github.com/kubeawait/kube-await/internal/helm/release"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/network"
	"github.com/kubeawait/kube-await/internal/target"
)

// changes finds what has been deployed: since a time, or since the deploy command began. A nil one finds nothing.
type changes struct {
	since time.Time
	// baseline holds the objects as they were before the command. It is nil with no command, and until they have been read.
	baseline map[object.Key]*object.Object
	// revisions holds the newest revision of each Helm release then.
	revisions map[types.NamespacedName]int
}

// finding is an object of the release, and the words for why it is one.
type finding struct {
	*object.Object
	why string
}

// newRevision says that a Helm release has a revision after the one with a number.
type newRevision struct {
	id    types.NamespacedName
	after int
}

type findings struct {
	objects   []finding
	revisions []newRevision
}

func (c *changes) hasBaseline() bool { return c != nil && c.baseline != nil }

func (c *changes) before(key object.Key) *object.Object {
	if c == nil || !c.since.IsZero() {
		return nil
	}
	return c.baseline[key]
}

func (c *changes) in(scope target.Scope, all listing) (found findings) {
	if c == nil {
		return found
	}
	if scope.Command.Exists && (scope.Command.Started.IsZero() || c.baseline == nil) {
		c.setBaseline(all)
	}
	for _, record := range all.records {
		if id, number := release.OfRecord(record); number > 0 && c.isNew(record) {
			found.revisions = append(found.revisions, newRevision{id, c.revisions[id]})
		}
	}
	changedConfigs := map[object.Key]*object.Object{}
	for _, each := range all.configMaps {
		// The cluster gives each namespace its CA bundles.
		if !strings.HasSuffix(each.GetName(), "-ca.crt") && c.hasChanged(scope.View, each) {
			changedConfigs[each.Key()] = each
		}
	}
	for _, each := range slices.Concat(all.workloads, all.services) {
		switch {
		case isControlled(each), object.Terminating(each):
		case c.hasChanged(scope.View, each):
			found.objects = append(found.objects, finding{each, describeWrite(each)})
		case len(changedConfigs) > 0 && keepsPods(each):
			if config := firstReadBy(each, changedConfigs); config != nil {
				found.objects = append(found.objects, finding{config, describeWrite(config)}, finding{each, "it reads the " + config.Key().String()})
			}
		}
	}
	return found
}

func (c *changes) setBaseline(all listing) {
	c.baseline, c.revisions = map[object.Key]*object.Object{}, map[types.NamespacedName]int{}
	for _, each := range slices.Concat(all.workloads, all.services, all.records) {
		c.baseline[each.Key()] = each
		if id, number := release.OfRecord(each); number > 0 {
			c.revisions[id] = max(c.revisions[id], number)
		}
	}
}

func (c *changes) isNew(o *object.Object) bool {
	before := c.baseline[o.Key()]
	isNewToCommand := c.baseline != nil && (before == nil || before.GetUID() != o.GetUID())
	return isNewToCommand || !c.since.IsZero() && !o.GetCreationTimestamp().Time.Before(c.since)
}

// hasChanged needs no clock under a deploy command: it compares the object with what it was.
func (c *changes) hasChanged(cluster object.Reader, o *object.Object) bool {
	if c.isNew(o) || !c.since.IsZero() && isDeployedSince(cluster, o, c.since) {
		return true
	}
	before := c.baseline[o.Key()]
	if before == nil || before == o || before.GetResourceVersion() == o.GetResourceVersion() {
		return false
	}
	was, _ := object.AnyTemplate(before)
	is, _ := object.AnyTemplate(o)
	return o.Writes.Deployed.After(before.Writes.Deployed) || is != nil && !object.SameTemplate(was, is)
}

// isDeployedSince also asks a workload's revisions, because an update that only removes a field leaves no time of its own.
// Its controller then writes to the status, so few workloads need that.
func isDeployedSince(cluster object.Reader, o *object.Object, since time.Time) bool {
	if !o.Writes.Deployed.Before(since) || !o.GetCreationTimestamp().Time.Before(since) {
		return true
	}
	mayHaveRolledOut := slices.Contains(object.Rolling, o.Key().Kind) && !o.Writes.Latest.Before(since)
	return mayHaveRolledOut && !rollback.ReadWorkload(cluster, o).DeployedAt().Before(since)
}

func firstReadBy(workload *object.Object, configs map[object.Key]*object.Object) *object.Object {
	template, _ := object.AnyTemplate(workload)
	for _, name := range network.ConfigMapsOf(&template.Spec) {
		if config := configs[object.Key{Kind: object.ConfigMap, Namespace: workload.GetNamespace(), Name: name}]; config != nil {
			return config
		}
	}
	return nil
}

func describeWrite(o *object.Object) string {
	if o.Writes.By == "" {
		return "it has changed"
	}
	return fmt.Sprintf("last deployed by %s, at %s", o.Writes.By, o.Writes.Deployed.UTC().Format(time.TimeOnly+" MST"))
}
