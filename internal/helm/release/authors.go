package release

import (
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubeawait/kube-await/internal/kube/cache"
	"github.com/kubeawait/kube-await/internal/target"
)

// authors tells the deploy command's revisions of one release from those of other deploys.
//
// A quick Helm can come and go between two looks at the command's processes, and a watch can still show its revision as
// pending when it has gone. So a revision is another deploy's only if it is pending after a look that found no Helm.
type authors struct {
	records storage
	byUID   map[types.UID]target.Authorship
	// unconfirmed holds the revisions that seem to be another deploy's, until their records have been read afresh.
	unconfirmed sets.Set[types.UID]
}

func newAuthors(records storage) *authors {
	return &authors{records: records, byUID: map[types.UID]target.Authorship{}, unconfirmed: sets.New[types.UID]()}
}

// decide returns how sure it is that the command made a revision. Once that is known, it stands.
func (a *authors) decide(view *cache.View, r revision, command target.Command) (_ target.Authorship, isKnown bool) {
	uid := r.GetUID()
	if _, isOld := a.byUID[uid]; !isOld {
		a.byUID[uid] = command.Authorship(a.records.id())
		if a.byUID[uid] == target.Foreign {
			a.unconfirmed.Insert(uid)
		}
	}
	if a.unconfirmed.Has(uid) {
		isStillPending, isRead := a.records.isStillPending(view, r)
		if !isRead {
			return target.Foreign, false
		}
		a.unconfirmed.Delete(uid)
		if !isStillPending {
			a.byUID[uid] = target.Possible
		}
	}
	return a.byUID[uid], true
}

// wasSeen reports whether the command was seen to make a revision.
func (a *authors) wasSeen(r revision) bool { return a.byUID[r.GetUID()] == target.Seen }
