package release

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/kube/cache"
	"github.com/kubeawait/kube-await/internal/object"
)

// storage reads the records of one release.
type storage struct {
	namespace, release string
	// driver is the kind of the records, or zero if that is not known.
	driver object.Kind
}

func (s storage) id() types.NamespacedName {
	return types.NamespacedName{Namespace: s.namespace, Name: s.release}
}

// history returns the release's revisions, oldest first, as metadata. Helm keeps them in Secrets unless it is told to
// use ConfigMaps.
func (s storage) history(view *cache.View) (revisions []revision, _ object.ReadState, _ error) {
	found := s.read(view, cmp.Or(s.driver, object.Secret), "", false)
	if s.driver.Empty() && found.State != object.Unread && len(found.Objects) == 0 {
		if other := s.read(view, object.ConfigMap, "", false); other.State == object.Unread || len(other.Objects) > 0 {
			found = other
		}
	}
	for _, each := range found.Objects {
		revisions = append(revisions, revision{each})
	}
	slices.SortFunc(revisions, func(a, b revision) int { return cmp.Compare(a.number(), b.number()) })
	return revisions, found.State, found.Err
}

// whole returns one revision's record with its content, or nil. No other record's content is read.
func (s storage) whole(view *cache.View, of revision) *object.Object {
	return s.readWhole(view, of).One()
}

// content returns what a revision's record holds, which is nothing if that cannot be read.
func (s storage) content(view *cache.View, of revision) (decoded *releasev1.Release, isRead bool) {
	found, decoded := s.readWhole(view, of), &releasev1.Release{Info: &releasev1.Info{}}
	if found.One() != nil {
		// The source reports a record that cannot be decoded.
		decoded, _ = decode(found.One())
	}
	return decoded, found.State != object.Unread
}

// description returns Helm's own account of a revision, or "".
func (s storage) description(view *cache.View, of revision) (_ string, isRead bool) {
	decoded, isRead := s.content(view, of)
	return decoded.Info.Description, isRead
}

// areAlike reports whether two revisions have the same manifest and values.
func (s storage) areAlike(view *cache.View, a, b revision) bool {
	first, _ := s.content(view, a)
	second, _ := s.content(view, b)
	return first.Manifest != "" && first.Manifest == second.Manifest && reflect.DeepEqual(first.Config, second.Config)
}

func (s storage) readWhole(view *cache.View, of revision) cache.Found {
	return s.read(view, of.Key().Kind, fmt.Sprintf(",version=%d", of.number()), true)
}

func (s storage) read(view *cache.View, driver object.Kind, moreLabels string, whole bool) cache.Found {
	resource, _ := view.Kinds().Find(driver.WithVersion("v1"))
	return view.Select(kube.Query{Resource: resource, Namespace: s.namespace, Labels: RecordLabels + ",name=" + s.release + moreLabels, Whole: whole})
}
