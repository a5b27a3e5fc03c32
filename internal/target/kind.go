package target

import (
	"github.com/kubeawait/kube-await/internal/kube/cache"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status"
)

// JudgeUnknownKind gives the verdict on a kind that the cluster does not serve, and keeps looking for it. word is set
// if the user named the kind as kubectl would.
func JudgeUnknownKind(judge *status.Judge, view *cache.View, kind object.Kind, word string) status.Verdict {
	view.AwaitKind()
	kinds := view.Kinds()
	// A word may be of any group, and DownFor has covered those that are down.
	discovery := status.Discovery{Complete: kinds.CompleteFor(kind.Group)}
	if word != "" {
		discovery.Down = kinds.DownFor(word)
	} else if kinds.Down(kind.Group) {
		discovery.Down = kind.Group
	}
	if judge.Goal().WantsAbsence && !discovery.Complete && discovery.Down == "" {
		view.ConfirmKinds()
	}
	return judge.UnknownKind(kind, discovery)
}
