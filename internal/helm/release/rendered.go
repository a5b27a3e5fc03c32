package release

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/internal/helm/trace"
	"github.com/kubeawait/kube-await/internal/manifest"
	"github.com/kubeawait/kube-await/internal/status"
	"github.com/kubeawait/kube-await/internal/target"
)

// rendered is the objects and hooks of one revision, as targets.
type rendered struct {
	targets []*target.Target
	// hookOf holds the position in the record of each target that is a hook, by the target's position.
	hookOf map[int]int
	uid    types.UID
	// version and status are the record's, as it was last read.
	version, status string
	// isEmpty says that the manifest has no object, as in a chart with only crds/.
	isEmpty bool
}

func render(shared Config, record revision, decoded *releasev1.Release) (*rendered, error) {
	reader := manifest.Reader{Secrets: trace.SecretsIn(decoded.Config)}
	defer reader.Protect(shared.Filter)
	r := &rendered{uid: record.GetUID(), hookOf: map[int]int{}}
	add := func(name, text string) error {
		objects, err := reader.ReadRendered(name, text)
		if err != nil {
			return err
		}
		targets, err := target.FromManifests(shared.Judge, shared.Selector, objects)
		r.targets = append(r.targets, targets...)
		return err
	}
	if err := add("helm release "+record.GetLabels()["name"], decoded.Manifest); err != nil {
		return nil, err
	}
	r.isEmpty = len(reader.Objects) == 0
	for i, each := range decoded.Hooks {
		if each.Name == "" {
			shared.Note("Skipped the hook in " + each.Path + ": its name is generated")
			continue
		}
		first := len(r.targets)
		if err := add(each.Path, each.Manifest); err != nil {
			return nil, err
		}
		for position := first; position < len(r.targets); position++ {
			r.hookOf[position] = i
		}
	}
	for _, each := range r.targets {
		each.Key.Namespace, each.Revision = cmp.Or(each.Key.Namespace, decoded.Namespace), record.GetUID()
	}
	trace.OfRelease(decoded, shared.Chart).Attach(reader.Objects)
	return r, nil
}

// update gives the targets the state of the revision and its hooks. A target that changes is a new one, to be judged again.
func (r *rendered) update(record revision, decoded *releasev1.Release) {
	created := record.GetCreationTimestamp().Time
	var applying time.Time
	if record.isPending() || record.status() == failed || record.status() == uninstalling {
		// What was made in the record's own second is this revision's.
		applying = created.Add(-time.Second)
	}
	held := heldHooks(record, decoded)
	for position, before := range r.targets {
		changed := *before
		changed.ApplyingSince, changed.HeldHooks = applying, held
		// After a hook that Helm waits for, nothing else is applied within the record's own second.
		if _, isHook := r.hookOf[position]; !isHook && !applying.IsZero() && slices.ContainsFunc(decoded.Hooks, delaysApply) {
			changed.ApplyingSince = created
		}
		if i, isHook := r.hookOf[position]; isHook && i < len(decoded.Hooks) {
			changed.HeldHooks = ""
			changed.Hook = &status.Hook{RevisionCreated: created, Phase: status.HookPhase(decoded.Hooks[i].LastRun.Phase)}
		}
		r.targets[position] = &changed
	}
	r.version, r.status = record.GetResourceVersion(), record.status()
}

// heldHooks names the Jobs and Pods that a Helm which waits for the resources has yet to run.
func heldHooks(record revision, decoded *releasev1.Release) string {
	var names []string
	for _, each := range decoded.Hooks {
		if record.status() != deployed && isAwaited(each) && runsAt(each, "post", record) && each.LastRun.Phase == "" {
			names = append(names, fmt.Sprintf("%s %s %v", each.Kind, each.Name, each.Events))
		}
	}
	return strings.Join(names, ", ")
}

// isFinished reports whether the record has nothing more to say of the targets.
func (r *rendered) isFinished() bool { return !isPending(r.status) }
