package release

import (
	"cmp"
	"fmt"
	"strconv"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/exit"
	"github.com/kubeawait/kube-await/internal/kube/cache"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/redact"
	"github.com/kubeawait/kube-await/internal/status"
	"github.com/kubeawait/kube-await/internal/target"
)

// Next is the value of the option `revision` that waits for a revision to come.
const Next = "next"

// Config is what the sources of one run share.
type Config struct {
	Judge    *status.Judge
	Releases *Releases
	Selector labels.Selector
	// Revision is a number, Next, or "" for the newest.
	Revision string
	// Chart helps to find the line that set a field.
	Chart config.Chart
	// Filter is given the values of a release's Secrets.
	Filter *redact.Filter
	// Note is given what the log should say.
	Note func(text string)
}

// Source is the target.Source of one release: the release itself, and the objects and hooks of one of its revisions.
type Source struct {
	shared Config
	// id has no namespace until the run's is known, if it is to have that one.
	id types.NamespacedName

	// wanted is the number of the revision to judge. It is zero until the history has been read.
	wanted int
	// outcome judges the target that stands for the release, and rendered holds the revision once its record has been read.
	outcome  *outcomeJudge
	target   *target.Target
	rendered *rendered
}

// NewSource returns the source of a release. With no namespace, it is in the run's.
func NewSource(shared Config, id types.NamespacedName) *Source {
	return &Source{shared: shared, id: id}
}

// Targets implements target.Source.
func (s *Source) Targets(scope target.Scope) ([]*target.Target, error) {
	s.id.Namespace = cmp.Or(s.id.Namespace, scope.Namespace)
	s.shared.Releases.Include(s.id)
	if s.rendered != nil && s.rendered.isFinished() && !scope.Command.Exists {
		return s.targets(scope.Command), nil
	}
	release := s.shared.Releases.Get(s.id)
	history, state, err := release.follow(scope.View, scope.Command)
	switch state {
	case object.Unread:
		return s.targets(scope.Command), nil
	case object.Denied:
		return nil, exit.Stop(result.NoAccess, fmt.Errorf("the Helm release %s cannot be read: %w. Its record is a Secret; "+
			"without access to that, pass `helm get manifest` as manifests", s.id.Name, err))
	case object.Read:
	}
	wanted, err := s.choose(release, history, scope.Command)
	if err != nil {
		return nil, exit.Stop(result.BadInput, err)
	}
	judged, exists := numbered(history, wanted)
	if isReinstalled := exists && s.rendered != nil && s.rendered.uid != judged.GetUID(); wanted != s.wanted || isReinstalled {
		settled := exists && judged.status() == deployed && (!scope.Command.Exists || !release.own.exists())
		s.wanted, s.rendered = wanted, nil
		s.outcome = &outcomeJudge{records: release.records, number: wanted, staysReady: settled && s.shared.Revision == ""}
		s.target = s.outcome.target()
		s.target.Incidental = settled
	}
	if exists && !scope.Command.Exists {
		release.own = judged
	}
	if exists {
		err = s.read(scope.View, release.records, judged)
	}
	return s.targets(scope.Command), exit.Stop(result.BadInput, err)
}

func (s *Source) targets(command target.Command) (all []*target.Target) {
	if s.target == nil {
		return nil
	}
	s.outcome.command = command
	if !s.shared.Judge.Goal().WantsAbsence {
		all = append(all, s.target)
	}
	if s.rendered != nil {
		s.outcome.objects, s.target.IsEmptyRelease = s.rendered.targets, s.rendered.isEmpty
		s.target.Incidental = s.target.Incidental && !s.rendered.isEmpty
		all = append(all, s.rendered.targets...)
	}
	return all
}

// choose returns the number of the revision to judge. Under a command that is the last one that it has made, and otherwise
// the first read of the history decides.
func (s *Source) choose(release *Release, history []revision, command target.Command) (int, error) {
	newest, exists := newestOf(history)
	explicit, _ := strconv.Atoi(s.shared.Revision)
	mayBeItsRelease := command.Release == "" || command.Release == s.id.Name
	commandMakesOne := command.Exists && mayBeItsRelease && !s.shared.Judge.Goal().WantsAbsence
	madeNone := commandMakesOne && command.Succeeded && !release.own.exists() && s.shared.Revision == ""
	isUnderWay := exists && history[len(history)-1].isPending()
	switch {
	case explicit != 0:
		return explicit, nil
	case commandMakesOne && release.own.exists():
		return release.own.number(), nil
	case madeNone && (command.Release == s.id.Name || command.DeployedElsewhere(s.id)):
		return 0, fmt.Errorf("the command made no revision of the Helm release %s in the namespace %s. Give kube-await the command's namespace and release",
			s.id.Name, s.id.Namespace)
	case commandMakesOne && !madeNone && (s.shared.Revision == "" || s.wanted == 0):
		return newest + 1, nil
	case s.wanted != 0 && (!madeNone || s.rendered != nil):
		return s.wanted, nil
	case s.shared.Revision == Next && !isUnderWay:
		return newest + 1, nil
	// A tool such as helmfile leaves a release alone if nothing has changed.
	case exists:
		return newest, nil
	default:
		return 0, s.missing()
	}
}

func (s *Source) missing() error {
	remedy := "Check the name and the namespace with `helm list -A`"
	if s.shared.Judge.Goal().WantsAbsence {
		remedy = "An uninstall removes the record of what to wait for: use --keep-history, or save `helm get manifest` first"
	}
	return fmt.Errorf("there is no Helm release %s in the namespace %s. %s", s.id.Name, s.id.Namespace, remedy)
}

// read takes in the revision's record, and again each time that Helm writes it.
func (s *Source) read(view *cache.View, records storage, judged revision) error {
	record := records.whole(view, judged)
	if record == nil || s.rendered != nil && s.rendered.version == record.GetResourceVersion() {
		return nil
	}
	decoded, err := decode(record)
	if err != nil {
		return fmt.Errorf("the record of the Helm release %s cannot be decoded: %w. Pass `helm get manifest %[1]s` as manifests", s.id.Name, err)
	}
	if s.rendered == nil {
		s.shared.Note(fmt.Sprintf("Helm release %s: %s", s.id.Name, judged))
		if s.rendered, err = render(s.shared, revision{record}, decoded); err != nil {
			return err
		}
		earlier := &earlierRevision{records: records, before: judged.number()}
		for _, each := range s.rendered.targets {
			each.Earlier = func(view *cache.View) map[string]any { return earlier.manifestOf(view, each.Lines) }
		}
	}
	s.rendered.update(revision{record}, decoded)
	return nil
}

// IsUninstalled reports whether the release has been removed.
func (s *Source) IsUninstalled(view *cache.View) bool {
	history, state, _ := s.shared.Releases.Get(s.id).records.history(view)
	return state == object.Read && (len(history) == 0 || history[len(history)-1].status() == uninstalled)
}
