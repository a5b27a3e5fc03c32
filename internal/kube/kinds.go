package kube

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/restmapper"
	"k8s.io/utils/ptr"

	"github.com/kubeawait/kube-await/internal/object"
)

// Resource is a kind as one version of the API serves it.
type Resource struct {
	Type       schema.GroupVersionKind
	Plural     string
	Namespaced bool
	// HasStatusSubresource says that discovery lists a /status path. A custom kind can have a status without one.
	HasStatusSubresource bool
}

// String is the resource as RBAC names it.
func (r Resource) String() string {
	return schema.GroupResource{Group: r.Type.Group, Resource: r.Plural}.String()
}

// Kinds is what a cluster serves. It is not safe for concurrent use.
type Kinds struct {
	// Provisional says that the server may not have loaded its CRDs yet.
	Provisional bool

	resources  map[schema.GroupVersionKind]Resource
	mapper     meta.RESTMapper
	categories restmapper.CategoryExpander
	// versions and named remember the mapper's answers, since a look-up goes through every group.
	versions map[object.Kind][]schema.GroupVersionKind
	named    map[string][]Resource
	// down holds the groups whose API does not answer, so that their kinds are not known.
	down sets.Set[string]
}

// discovered lets restmapper read an answer that discovery has given.
type discovered struct {
	discovery.DiscoveryInterface
	lists []*metav1.APIResourceList
}

func (d discovered) ServerGroupsAndResources() ([]*metav1.APIGroup, []*metav1.APIResourceList, error) {
	return nil, d.lists, nil
}

// NewKinds indexes the resources of API versions, which come in order of preference. down names groups that do not answer.
func NewKinds(lists []*metav1.APIResourceList, down ...string) *Kinds {
	k := &Kinds{
		resources: map[schema.GroupVersionKind]Resource{}, versions: map[object.Kind][]schema.GroupVersionKind{}, named: map[string][]Resource{},
		down: sets.New(down...),
	}
	var groups []*restmapper.APIGroupResources
	for _, list := range lists {
		version := schema.FromAPIVersionAndKind(list.GroupVersion, "")
		groups = append(groups, &restmapper.APIGroupResources{
			Group:              metav1.APIGroup{Name: version.Group, Versions: []metav1.GroupVersionForDiscovery{{Version: version.Version}}},
			VersionedResources: map[string][]metav1.APIResource{version.Version: list.APIResources},
		})
		for _, each := range list.APIResources {
			if isSubresource := strings.Contains(each.Name, "/"); !isSubresource {
				version.Kind = each.Kind
				hasStatus := slices.ContainsFunc(list.APIResources, func(r metav1.APIResource) bool { return r.Name == each.Name+"/status" })
				k.resources[version] = Resource{Type: version, Plural: each.Name, Namespaced: each.Namespaced, HasStatusSubresource: hasStatus}
			}
		}
	}
	k.mapper = restmapper.NewShortcutExpander(restmapper.NewDiscoveryRESTMapper(groups), discovered{lists: lists}, nil)
	k.categories = restmapper.NewDiscoveryCategoryExpander(discovered{lists: lists})
	return k
}

// All returns each kind at each of its versions, in order of their names.
func (k *Kinds) All() []schema.GroupVersionKind {
	return slices.SortedFunc(maps.Keys(k.resources), func(a, b schema.GroupVersionKind) int { return cmp.Compare(a.String(), b.String()) })
}

// Find returns the resource for a manifest's type. The version is one that has Go types here, else the manifest's,
// else the server's preferred one: an object is the same at all of them.
func (k *Kinds) Find(want schema.GroupVersionKind) (Resource, bool) {
	versions := k.versionsOf(Current(want.GroupKind()))
	if len(versions) == 0 {
		return Resource{}, false
	}
	if typed := slices.IndexFunc(versions, object.Scheme.Recognizes); typed >= 0 {
		return k.resources[versions[typed]], true
	}
	return k.resources[versions[max(0, slices.Index(versions, want))]], true
}

func (k *Kinds) versionsOf(kind object.Kind) (versions []schema.GroupVersionKind) {
	if known, isKnown := k.versions[kind]; isKnown {
		return known
	}
	// The only error is that there is no such kind.
	mappings, _ := k.mapper.RESTMappings(kind)
	for _, mapping := range mappings {
		// The mapper also knows each kind in lower case, and its list.
		if _, isServed := k.resources[mapping.GroupVersionKind]; isServed {
			versions = append(versions, mapping.GroupVersionKind)
		}
	}
	k.versions[kind] = versions
	return versions
}

// Named returns what kubectl takes a word for: one resource, those of a category such as `all`, or none.
func (k *Kinds) Named(word string) []Resource {
	if _, isKnown := k.named[word]; !isKnown {
		k.named[word] = k.lookUp(word)
	}
	return k.named[word]
}

func (k *Kinds) lookUp(word string) (named []Resource) {
	withVersion, withoutVersion := schema.ParseResourceArg(strings.ToLower(word))
	for _, name := range []schema.GroupVersionResource{ptr.Deref(withVersion, schema.GroupVersionResource{}), withoutVersion.WithVersion("")} {
		if resource := k.resourceFor(name); resource.Plural != "" {
			return []Resource{resource}
		}
	}
	members, _ := k.categories.Expand(word)
	for _, member := range members {
		if resource := k.resourceFor(member.WithVersion("")); resource.Plural != "" && !slices.Contains(named, resource) {
			named = append(named, resource)
		}
	}
	return named
}

// resourceFor returns the zero Resource for a name that the cluster does not know.
func (k *Kinds) resourceFor(name schema.GroupVersionResource) (resource Resource) {
	kinds, _ := k.mapper.KindsFor(name)
	for _, kind := range kinds {
		if resource, _ = k.Find(kind); resource.Plural != "" {
			break
		}
	}
	return resource
}

// Current returns a kind in the group that has it today.
func Current(kind object.Kind) object.Kind {
	if kind.Group == "extensions" {
		switch kind.Kind {
		case "Ingress", "NetworkPolicy":
			kind.Group = "networking.k8s.io"
		default:
			kind.Group = "apps"
		}
	}
	return kind
}

// CompleteFor reports whether a kind of an API group that is missing here does not exist: the server was ready, and
// that group answered. In many clusters some other group, such as metrics, is down for good.
func (k *Kinds) CompleteFor(group string) bool { return !k.Provisional && !k.down.Has(group) }

// Down reports whether a group's API does not answer, so that its kinds may exist unseen.
func (k *Kinds) Down(group string) bool { return k.down.Has(group) }

// DownFor returns a group that is down and may have the kind which a word names, or "".
func (k *Kinds) DownFor(word string) string {
	_, qualifier, _ := strings.Cut(strings.ToLower(word), ".")
	for _, group := range sets.List(k.down) {
		// The metrics APIs are often down, and have no objects to wait for.
		mayHaveAnyKind := qualifier == "" && !strings.HasSuffix(group, "metrics.k8s.io")
		namedInFull := strings.HasSuffix("."+qualifier, "."+group)
		namedByPrefix := strings.HasPrefix(group, qualifier+".")
		if mayHaveAnyKind || namedInFull || namedByPrefix {
			return group
		}
	}
	return ""
}

// ListOf is discovery's answer for an API version that has only this resource.
func ListOf(r Resource, shortNames ...string) *metav1.APIResourceList {
	served := []metav1.APIResource{{Name: r.Plural, Kind: r.Type.Kind, Namespaced: r.Namespaced, ShortNames: shortNames, Categories: []string{"all"}}}
	if r.HasStatusSubresource {
		served = append(served, metav1.APIResource{Name: r.Plural + "/status"})
	}
	return &metav1.APIResourceList{GroupVersion: r.Type.GroupVersion().String(), APIResources: served}
}
