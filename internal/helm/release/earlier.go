package release

import (
	"slices"

	"github.com/kubeawait/kube-await/internal/kube/cache"
	"github.com/kubeawait/kube-await/internal/manifest"
)

// earlierRevision reads the objects of the revision that another was to replace, once they are asked for.
type earlierRevision struct {
	records storage
	before  int
	objects []*manifest.Object
}

// manifestOf returns nil for an object that is new, and while the revision has not been read.
func (e *earlierRevision) manifestOf(view *cache.View, later *manifest.Object) map[string]any {
	if e.objects == nil {
		e.objects = e.read(view)
	}
	for _, each := range e.objects {
		if each.Type.GroupKind() == later.Type.GroupKind() && each.Namespace == later.Namespace && each.Name == later.Name {
			return each.Fields
		}
	}
	return nil
}

func (e *earlierRevision) read(view *cache.View) []*manifest.Object {
	history, _, _ := e.records.history(view)
	for _, each := range slices.Backward(history) {
		if hasRun := each.status() == deployed || each.status() == superseded; hasRun && each.number() < e.before {
			decoded, _ := e.records.content(view, each)
			// What cannot be read only leaves the changes unlisted.
			objects, _ := new(manifest.Reader).ReadRendered("", decoded.Manifest)
			return objects
		}
	}
	return nil
}
