package engine

import (
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/command/rollback"
	"github.com/kubeawait/kube-await/internal/command/stop"
	"github.com/kubeawait/kube-await/internal/helm/release"
	"github.com/kubeawait/kube-await/internal/kube/cache"
	"github.com/kubeawait/kube-await/internal/object"
)

// longestRead is how long a decision on the command waits for the cluster, before it goes without.
const longestRead = 2 * time.Second

// stopper sees a deploy command to its end once the run has its answer. It shows the package stop what the processes and
// the cluster are doing, and carries its decisions out.
type stopper struct {
	command    *supervisor
	releases   *release.Releases
	tools      rollback.Tools
	view       *cache.View
	say        func(format string, args ...any)
	escalation stop.Escalation

	// failed holds the resources that have failed, as they were then.
	failed []failedResource
	// known holds the processes that may be stopped. The cluster must have been listed since the last of them was found,
	// at listFrom: a script that has undone the release waits for the old version with the very same command.
	known    map[int32]bool
	listFrom time.Time
	// done holds the last action on each process, and said the lines that are said once.
	done map[int32]stop.Action
	said map[string]bool
}

type failedResource struct {
	key object.Key
	// seen is nil for an object that did not exist, and pod unless one showed the fault.
	seen, pod *object.Object
}

func failedResources(trackers []*tracker) (failed []failedResource) {
	for _, t := range trackers {
		cause := t.cause()
		// What has been replaced is no longer what the command waits for.
		if isReplaced := cause != nil && cause.Reason == result.Superseded; isReplaced || t.target.Judge != nil || outcomeOf(t).state != result.Failed {
			continue
		}
		resource := failedResource{key: t.key, seen: t.seen}
		if cause != nil && cause.IsAboutPod() {
			resource.pod = cause.About
		}
		failed = append(failed, resource)
	}
	return failed
}

// step takes one look at the command, and reports whether there is nothing left to wait for.
func (s *stopper) step(occasion stop.Occasion, now time.Time) (isOver bool) {
	if s.command.hasExited(now) {
		return true
	}
	processes := s.command.Process.Running()
	if occasion == stop.Cancel {
		s.command.Process.Stop()
	}
	if situation, isRead := s.read(processes, occasion, now); isRead {
		s.stopWaiters(processes, situation)
	}
	switch s.escalation.Next(processes, occasion, now) {
	case stop.Terminate:
		s.signalAll(processes, stop.Terminate, "Sending SIGTERM to %s, which has not ended")
	case stop.Kill:
		s.signalAll(processes, stop.Kill, "Killing %s, which has not ended")
	case stop.Spare:
		s.say("Leaving Helm running, because it is still at work")
		s.command.Process.Abandon()
		return true
	case stop.Leave:
		if occasion != stop.Cancel && len(s.done) == 0 && now.Sub(s.listFrom) >= 3*longestRead {
			s.sayOnce("Waiting for " + s.command.Name + " to end by itself, because a signal could cut a step or a rollback short")
		}
	}
	return false
}

// read returns what the cluster shows, once that is newer than the processes.
func (s *stopper) read(processes []stop.Process, occasion stop.Occasion, now time.Time) (_ stop.Situation, isRead bool) {
	s.view.Reset()
	situation := stop.Situation{Occasion: occasion, Failed: s.stillFailed(), Releases: map[types.NamespacedName]stop.HelmProgress{}, KindsOf: s.kindsOf}
	var warnings []string
	for _, p := range processes {
		if (p.IsHelm() || p.Role == stop.KubectlWait) && !s.known[p.PID] {
			s.known[p.PID], s.listFrom = true, now
		}
		if id, isKnown := p.ReleaseID(); isKnown {
			release := s.releases.Get(id)
			situation.Releases[id] = release.Progress(s.view, s.command.state(), now)
			state, _ := release.State(s.view, s.command.state())
			warnings = append(warnings, state.IfKilled(s.tools))
		}
	}
	isListed := listedSince([]*cache.View{s.view}, s.listFrom, now)
	if !isListed && now.Sub(s.listFrom) < longestRead {
		return situation, false
	}
	if !isListed {
		situation.Failed, situation.Releases = nil, nil
	}
	for _, warning := range warnings {
		if occasion == stop.Cancel && warning != "" {
			s.sayOnce(warning)
		}
	}
	return situation, true
}

// stillFailed returns the failed resources that nothing has changed since, and the pods that showed their faults.
func (s *stopper) stillFailed() (failed []stop.Failed) {
	for _, each := range s.failed {
		live, state := s.view.Get(each.key)
		if state != object.Read || !isSameSpec(each.seen, live) {
			continue
		}
		resource := stop.Failed{Key: each.key}
		if live != nil {
			resource.Labels, resource.Release = live.GetLabels(), object.HelmReleaseOf(live)
		}
		failed = append(failed, resource)
		if each.pod != nil {
			failed = append(failed, stop.Failed{Key: each.pod.Key(), Labels: each.pod.GetLabels()})
		}
	}
	return failed
}

func isSameSpec(a, b *object.Object) bool {
	if a == nil || b == nil {
		return a == b
	}
	// Scaling a workload raises its generation too.
	return a.GetUID() == b.GetUID() && (a.GetGeneration() == b.GetGeneration() || object.SameTemplate(object.Template(a), object.Template(b)))
}

func (s *stopper) kindsOf(word string) (kinds []object.Kind) {
	for _, resource := range s.view.Kinds().Named(word) {
		kinds = append(kinds, resource.Type.GroupKind())
	}
	return kinds
}

func (s *stopper) stopWaiters(processes []stop.Process, situation stop.Situation) {
	actions := stop.Choose(processes, situation)
	// The shells come first, so that none goes on to its next step.
	for _, p := range slices.SortedStableFunc(slices.Values(processes), func(a, b stop.Process) int { return int(a.Role - b.Role) }) {
		action := actions[p.PID]
		if action <= s.done[p.PID] {
			continue
		}
		s.done[p.PID] = action
		switch {
		case action == stop.Spare && situation.Occasion == stop.Cancel:
			continue
		case action == stop.Spare:
			s.say("Not stopping %s: it would go on with the failed revision and its hooks while it rolls back. It ends at its own timeout. "+
				"The option rollback, in place of --rollback-on-failure or --atomic, would be faster", p.Name)
			continue
		case situation.Occasion == stop.Cancel:
			s.say("Stopping %s", p.Name)
		default:
			s.say("Stopping %s, as its own timeout would", p.Name)
		}
		s.command.interrupted = true
		s.command.Process.Signal(p.PID, action)
	}
}

func (s *stopper) signalAll(processes []stop.Process, action stop.Action, format string) {
	if len(processes) > 0 {
		s.sayOnce(fmt.Sprintf(format, s.command.Name))
	}
	s.command.interrupted = true
	s.command.Process.Stop()
	for _, p := range processes {
		s.command.Process.Signal(p.PID, action)
	}
}

func (s *stopper) sayOnce(text string) {
	if !s.said[text] {
		s.said[text] = true
		s.say("%s", text)
	}
}
