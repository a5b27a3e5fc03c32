// Package deployed finds the release in the cluster: from what has changed, or from the images that were built.
package deployed

import (
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/exit"
	"github.com/kubeawait/kube-await/internal/helm/release"
	"github.com/kubeawait/kube-await/internal/kube/cache"
	"github.com/kubeawait/kube-await/internal/manifest"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status"
	"github.com/kubeawait/kube-await/internal/status/fault"
	"github.com/kubeawait/kube-await/internal/target"
)

// mostNamed is how many targets the log names.
const mostNamed = 50

// Config is what a Source works with.
type Config struct {
	Settings *config.Settings
	Helm     release.Config
	// Manifests only supply lines.
	Manifests []*manifest.Object
	// Since is the time of the option changed-since, by the cluster's clock. It is zero without it.
	Since time.Time
	// Note is given what the log should say.
	Note func(text string)
}

// Source is the target.Source of what was deployed. What has joined it stays.
type Source struct {
	Config
	// changes is nil unless they are sought, and images empty unless those pick the targets.
	changes *changes
	images  images

	members  *members
	releases *releases
	named    int
	// isListed says that all has been read once.
	isListed bool
	// isOver says that the deploy has ended, and that all has been read since.
	isOver bool
	// unchanged and absent stand for a deploy that changed nothing, and for a place with no workload.
	unchanged, absent *target.Target
}

// NewSource returns a source that has found nothing yet.
func NewSource(c Config) *Source {
	s := &Source{Config: c, members: newMembers(c.Settings.Selector, c.Manifests), releases: newReleases(c.Helm)}
	if c.Settings.FindsChanges() {
		s.changes = &changes{since: c.Since}
	}
	if c.Settings.FindsImages() {
		s.images = c.Settings.Images
	}
	return s
}

// Targets implements target.Source.
func (s *Source) Targets(scope target.Scope) ([]*target.Target, error) {
	all := list(scope, s.Helm.Judge, s.Settings.Selector, s.changes != nil)
	if scope.View.Reads().Unread && s.members.isEmpty() && !s.changes.hasBaseline() {
		return nil, nil
	}
	if len(all.refused) > 0 {
		scope.Note(all.describeRefusals())
	}
	if !all.hasWorkloadKind && len(all.refused) > 0 {
		return nil, exit.Stop(result.NoAccess, fmt.Errorf("what was deployed cannot be known: %w. Grant list and watch on the workloads", all.refused[0]))
	}
	if len(s.Settings.Exclude) > 0 && !s.changes.hasBaseline() {
		s.members.tryExclusions(scope, all.workloads)
	}
	if !s.isListed && !scope.View.Reads().Unread {
		s.isListed = true
		for _, note := range s.images.lookalikes(all.workloads) {
			s.Note(note)
		}
	}
	found := s.changes.in(scope, all)
	found.objects = append(found.objects, s.images.in(all.workloads)...)
	for _, each := range found.objects {
		if s.members.add(scope, each.Object, s.changes.before(each.Key())) {
			s.announce(each.Key(), each.why)
		}
	}
	for _, each := range found.revisions {
		if s.releases.add(each.id, each.after) {
			s.announce(object.Key{Kind: object.HelmRelease, Namespace: each.id.Namespace, Name: each.id.Name}, "it has a new revision")
		}
	}
	workloads := s.members.update(scope, all)
	s.releases.addThoseWith(scope, s.images, workloads)
	ofReleases, err := s.releases.targets(scope)
	targets := slices.Concat(ofReleases, s.members.targetsOf(scope, workloads, ofReleases))
	if s.fallsBack(scope) {
		workloads = s.standIns(all)
		targets = append(targets, s.members.targetsOf(scope, workloads, targets)...)
		targets = append(targets, s.verdictOnNoChange(scope, targets)...)
	}
	return append(targets, s.members.targetsOf(scope, inFrontOf(workloads, all.services), targets)...), err
}

func (s *Source) announce(key object.Key, why string) {
	if s.named++; s.named <= mostNamed {
		s.Note(fmt.Sprintf("Found %s: %s", key, why))
	} else if s.named == mostNamed+1 {
		s.Note("Found more, which are not named here")
	}
}

// fallsBack reports whether the deploy is over, and has changed no workload. It may be the second try of a job that failed.
func (s *Source) fallsBack(scope target.Scope) bool {
	s.isOver = s.isOver || (!scope.Command.Exists || scope.Command.Succeeded) && !scope.View.Reads().Unread
	return s.changes != nil && len(s.images) == 0 && s.isOver && !s.members.hasWorkload
}

// standIns returns what is judged when no workload has changed. A Job that has a successor is left out.
func (s *Source) standIns(all listing) []*object.Object {
	return slices.DeleteFunc(slices.Clone(all.workloads), func(o *object.Object) bool {
		if o.Key().Kind != object.Job {
			return object.Terminating(o)
		}
		return !s.members.isEmpty() || isControlled(o) || isHook(o) || o.GetGenerateName() != ""
	})
}

func (s *Source) verdictOnNoChange(scope target.Scope, targets []*target.Target) []*target.Target {
	if s.unchanged == nil {
		s.Note("No workload has changed, so all those in " + scope.String() + " are judged")
		warning := unchangedWarning("no workload, Job, ConfigMap or Service in " + scope.String() + " was changed")
		warning.Message += ". If it deploys to another namespace, give that as namespace (-n)"
		s.unchanged = newUnchanged(func(*cache.View) []status.Warning { return []status.Warning{warning} })
		s.absent = &target.Target{Key: object.Key{Kind: object.Kind{Kind: "Selection"}, Namespace: scope.Only(), Name: "changes"}}
		s.absent.Judge = func(*cache.View, status.Release) status.Verdict {
			return status.Verdict{Message: "nothing found", Faults: []fault.Fault{fault.New(result.NotFound,
				fmt.Sprintf("Nothing was deployed to %s, and there is no workload.", scope.Place), "Check the cluster and the namespace that the deploy goes to.")}}
		}
	}
	switch {
	case len(targets)+len(scope.Earlier) == 0:
		return []*target.Target{s.absent}
	case s.members.hasChange:
		return nil
	default:
		return []*target.Target{s.unchanged}
	}
}

// inFrontOf returns the Services that select the pods of some workloads, or have the name of one.
func inFrontOf(workloads, services []*object.Object) []*object.Object {
	podLabels, names := map[string][]labels.Set{}, map[types.NamespacedName]bool{}
	for _, each := range workloads {
		if keepsPods(each) {
			template, _ := object.AnyTemplate(each)
			podLabels[each.GetNamespace()] = append(podLabels[each.GetNamespace()], template.Labels)
			names[types.NamespacedName{Namespace: each.GetNamespace(), Name: each.GetName()}] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(services), func(each *object.Object) bool {
		service, ok := object.As[*corev1.Service](each)
		if !ok || len(service.Spec.Selector) == 0 || object.Terminating(each) {
			return true
		}
		selector := labels.SelectorFromValidatedSet(service.Spec.Selector)
		return !names[types.NamespacedName{Namespace: service.Namespace, Name: service.Name}] &&
			!slices.ContainsFunc(podLabels[service.Namespace], func(has labels.Set) bool { return selector.Matches(has) })
	})
}

func keepsPods(o *object.Object) bool {
	return slices.Contains(object.LongRunning, o.Key().Kind) || o.Key().Kind == object.Rollout
}

func isControlled(o *object.Object) bool { return metav1.GetControllerOfNoCopy(o) != nil }

func isHook(o *object.Object) bool { return o.GetAnnotations()[object.HookAnnotation] != "" }
