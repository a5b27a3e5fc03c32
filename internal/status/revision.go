package status

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/status/fault"
	"github.com/kubeawait/kube-await/internal/status/rules"
)

// byRevision holds a verdict against the revision that the user expects, and names the one that was judged.
// It also reports whether the expected one has yet to be attempted.
func byRevision(s *subject, found Verdict, f family) (_ Verdict, isPending bool) {
	if f.rule == nil {
		return found, false
	}
	live, has := f.rule.Revision(s.ctx, f.subject)
	if !has {
		return found, false
	}
	want, latest := s.settings.revision, cmp.Or(live.Attempted, live.Applied)
	found.HasRevision, found.Revision = true, latest
	// A child has revisions of its own, such as a chart's version under a commit.
	if want == "" || s.Child != nil {
		return found, false
	}
	matches := func(got string) bool { return rules.RevisionMatches(want, got) }
	if matches(latest) {
		s.History.revisionReached = true
		if found.State == Ready && !matches(live.Applied) {
			return found.as(Pending, "%s is being applied", latest), false
		}
		return found, false
	}
	// What is in Git's history stays there, while an old tag or version may be about to be deployed again.
	inHistory := live.FromGit && (matches(live.Applied) || slices.ContainsFunc(live.Earlier, matches))
	switch followed := s.History.revisionReached || inHistory; {
	case !followed || latest == "":
		return revisionPending(s, found, live), true
	case live.FromGit && !live.RolledBack:
		return found.withNote("%s has been followed by %s, which was judged in its place", want, latest), false
	default:
		return pending("replaced by %s", latest).withFaults(s.fault(result.Superseded, fmt.Sprintf("The revision %s has been replaced by %s.", want, latest), SupersededHint)), false
	}
}

// revisionPending keeps only a pause of what was found, since the rest is about the release before.
func revisionPending(s *subject, found Verdict, live rules.Revision) Verdict {
	state := "nothing has been applied"
	if live.Applied != "" {
		state = live.Applied + " is live"
	}
	if live.Attempted != "" && live.Attempted != live.Applied {
		state += ", and the last attempt was of " + live.Attempted
	}
	waiting := pending("waiting for the revision %s", s.settings.revision).dependent()
	waiting.HasRevision, waiting.Err = true, found.Err
	pauses := slices.DeleteFunc(slices.Clone(found.Faults), func(f fault.Fault) bool { return f.Reason != result.Paused })
	return waiting.withFaults(pauses...).withFaults(s.fault(result.RevisionPending, fmt.Sprintf("The revision %s has not been applied yet: %s.", s.settings.revision, state),
		"Check that it was pushed to the branch or registry that the source follows, and that the timeout is longer than the source's interval."))
}
