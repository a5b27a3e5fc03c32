package deployed

import (
	"slices"
	"time"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/kube/cache"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status"
	"github.com/kubeawait/kube-await/internal/target"
)

func unchangedWarning(what string) status.Warning {
	return status.Warning{Reason: result.Unchanged, Message: what + ", so the pods are from before this deploy. If a new build was pushed " +
		"under the same tag, it does not run: give each build a tag of its own, or add `kubectl rollout restart`"}
}

// newUnchanged returns a target that is always ready, and only has warnings.
func newUnchanged(warnings func(*cache.View) []status.Warning) *target.Target {
	return &target.Target{
		Key: object.Key{Kind: object.Kind{Kind: "Deploy"}, Name: "changes"}, Incidental: true, ComesLast: true,
		Judge: func(view *cache.View, _ status.Release) status.Verdict {
			return status.Verdict{State: status.Ready, Message: "checked", Warnings: warnings(view), Dependent: true}
		},
	}
}

// NoChange is the source that warns when a deploy command has changed none of the targets before it.
type NoChange struct {
	// Command is the command's name.
	Command string

	target *target.Target
}

// Targets implements target.Source.
func (n *NoChange) Targets(scope target.Scope) ([]*target.Target, error) {
	if !scope.Command.Succeeded {
		return nil, nil
	}
	if n.target == nil {
		targets, since := slices.Clone(scope.Earlier), scope.Command.Started.Add(-time.Second/2).Truncate(time.Second)
		n.target = newUnchanged(func(view *cache.View) []status.Warning {
			if !leavesPodsAsTheyWere(view, targets, since) {
				return nil
			}
			return []status.Warning{unchangedWarning(n.Command + " changed nothing")}
		})
	}
	return []*target.Target{n.target}, nil
}

// leavesPodsAsTheyWere reports whether some of the targets keep pods running, and none has been deployed since a time.
func leavesPodsAsTheyWere(view *cache.View, targets []*target.Target, since time.Time) (hasPods bool) {
	for _, t := range targets {
		if t.Judge != nil || t.Hook != nil {
			continue
		}
		live, state := view.Get(t.Key)
		if state == object.Unread || live != nil && isDeployedSince(view, live, since) {
			return false
		}
		hasPods = hasPods || live != nil && keepsPods(live)
	}
	return hasPods
}
