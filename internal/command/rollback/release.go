package rollback

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"
)

// Release is a Helm release as it is when the run ends.
type Release struct {
	ID           types.NamespacedName
	InConfigMaps bool
	// History is sorted by number.
	History []ReleaseRevision
	// Own is the number of the revision that this release made, or zero if it made none.
	Own int
	// First is the number of an earlier revision that it made too, or zero.
	First int
	// MayBeForeign says that Own began while the deploy command ran, and that no Helm of that command was seen.
	MayBeForeign bool
	// RepeatsPrevious says that Own has the manifest and the values of the revision that Previous returns.
	RepeatsPrevious bool
	// ByCommand says that the deploy command made it, and Unattended that no Helm is going to finish one that is pending.
	ByCommand, Unattended bool
}

// ReleaseRevision is one revision of a Helm release.
type ReleaseRevision struct {
	Number int
	Status string
	// IsRollback and RollbackTo are known only of the revisions from this release's on. One that failed lacks the number.
	IsRollback bool
	RollbackTo int
}

// newest needs a history that is not empty.
func (r Release) newest() ReleaseRevision { return r.History[len(r.History)-1] }

// IsUnfinished reports whether Helm is at work on the release, or was interrupted.
func (r Release) IsUnfinished() bool {
	if len(r.History) == 0 {
		return false
	}
	status := r.newest().Status
	return strings.HasPrefix(status, "pending-") || status == "uninstalling"
}

// Previous returns the last revision that was deployed before this release, or zero.
func (r Release) Previous() int { return r.lastDeployedBefore(cmp.Or(r.First, r.Own)) }

// isRestored reports whether a rollback to a revision that had not failed is deployed.
func (r Release) isRestored() bool {
	newest := r.newest()
	isFailedTarget := func(each ReleaseRevision) bool { return each.Number == newest.RollbackTo && each.Status == "failed" }
	return newest.IsRollback && newest.Status == "deployed" && !slices.ContainsFunc(r.History, isFailedTarget)
}

// lastDeployedBefore returns the last revision that was deployed before one, or zero.
func (r Release) lastDeployedBefore(number int) (last int) {
	isStillDeployed := false
	for _, each := range r.History {
		switch {
		case each.Number >= number:
		case each.Status == "uninstalled":
			last, isStillDeployed = 0, false
		case each.Status == "deployed":
			last, isStillDeployed = each.Number, true
		// A rollback that cannot be applied marks the revision before it as superseded, even one that had failed.
		case each.Status == "superseded" && !isStillDeployed:
			last = each.Number
		}
	}
	return last
}

// wayOut returns the command that frees a release whose newest revision is never going to be finished.
func (r Release) wayOut(tools Tools) Command {
	newest := r.newest()
	to := newest.RollbackTo
	if to == 0 {
		to = r.lastDeployedBefore(newest.Number)
	}
	if to == 0 || newest.Status == "uninstalling" {
		return tools.helmUninstall(r)
	}
	return tools.helmRollback(r, to)
}

// IfKilled says what is left if the Helm that is at work on the release dies, and the remedy. It is empty while Helm has
// no revision under way.
func (r Release) IfKilled(tools Tools) string {
	if !r.IsUnfinished() {
		return ""
	}
	newest := r.newest()
	return fmt.Sprintf("Revision %d of %s is %s. If Helm is killed, the release stays pending, and refuses every upgrade until you run `%s`",
		newest.Number, r.ID.Name, newest.Status, r.wayOut(tools))
}

// planRelease says what is true of a release, and gives the command that undoes this run's revision. It reports whether
// another deploy has replaced that revision.
func (p *Plan) planRelease(r Release, tools Tools, isReconciled bool) (isReplaced bool) {
	name := r.ID.Name
	if len(r.History) == 0 {
		if r.Own != 0 {
			p.note("Helm has uninstalled the release %s.", name)
		}
		return false
	}
	newest := r.newest()
	later := slices.DeleteFunc(slices.Clone(r.History), func(each ReleaseRevision) bool { return each.Number <= r.Own })
	isReplaced = r.Own != 0 && slices.ContainsFunc(later, func(each ReleaseRevision) bool { return !each.IsRollback })
	wasAskedFor := r.ByCommand && newest.Number == r.Own
	switch to := r.Previous(); {
	case isReplaced:
		p.note("%s has been deployed again since revision %d: revision %d is %s.", name, r.Own, newest.Number, newest.Status)
	case r.IsUnfinished():
		p.planUnfinished(r, tools)
	case r.Own == 0, newest.Status == "uninstalled":
	case r.isRestored() && !wasAskedFor:
		p.note("Helm has rolled %s back: revision %d is deployed (Rollback to %d).", name, newest.Number, newest.RollbackTo)
	case isReconciled:
		p.note("An operator reconciles the Helm release %s, and would undo a rollback. Revert the commit.", name)
	case to == 0:
		p.note("%s has no earlier revision to go back to, so revision %d (%s) is left in place. To remove it, run `%s`",
			name, newest.Number, newest.Status, tools.helmUninstall(r))
	case r.MayBeForeign:
		p.note("Revision %d of %s is %s, and may be another deploy's: the command was not seen to run Helm. If it is this one's, run `%s`",
			newest.Number, name, newest.Status, tools.helmRollback(r, to))
	case r.RepeatsPrevious && newest.Number == r.Own:
		p.note("Revision %d of %s is %s. It is the same as revision %d, so a rollback would change nothing. `helm history` shows the earlier ones.",
			newest.Number, name, newest.Status, to)
	default:
		command := tools.helmRollback(r, to)
		command.Why = fmt.Sprintf("Helm did not roll back. Revision %d of %s is %s.", newest.Number, name, newest.Status)
		if newest.Number > r.Own && newest.Status == "deployed" {
			command.Why = fmt.Sprintf("Revision %d of %s is deployed. It is a rollback to revision %d, which had failed.", newest.Number, name, newest.RollbackTo)
		} else if newest.Number > r.Own {
			command.Why = fmt.Sprintf("Helm's own rollback of %s did not succeed: revision %d is %s.", name, newest.Number, newest.Status)
		}
		p.Commands = append(p.Commands, command)
	}
	return isReplaced
}

// planUnfinished gives no command to run: a revision that is pending may be one that a Helm is still working on.
func (p *Plan) planUnfinished(r Release, tools Tools) {
	newest := r.newest()
	state := fmt.Sprintf("Revision %d of %s is %s, so Helm refuses every upgrade.", newest.Number, r.ID.Name, newest.Status)
	if r.Own != 0 && r.Unattended {
		p.note("%s To free the release, run `%s`", state, r.wayOut(tools))
		return
	}
	p.note("%s If a Helm command is still at work on it, let that finish. If none is, run `%s`", state, r.wayOut(tools))
}
