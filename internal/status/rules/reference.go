package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"cel.dev/cel-go/common/types/ref"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Role is what a referenced object is to the object that names it.
type Role string

// The roles that a rule's `children` can give.
const (
	// Applies marks a part of the release. It gets the full verdict, and its parent is not ready until it is.
	Applies Role = "applies"
	// Source marks a dependency, such as a GitRepository or an issuer. Its fault explains and fails the parent.
	Source Role = "source"
	// Reads marks an object that is not judged. It is there for child(), or to say that it is parked.
	Reads Role = "reads"
	// Produces marks an object, such as a Secret, whose absence is the parent's fault.
	Produces Role = "produces"
	// HelmRelease marks a Helm release whose objects the parent applies. It has no kind, and Namespace is its record's.
	HelmRelease Role = "helmRelease"
)

// Reference is one entry of a rule's `children`. It has a Name or a Selector.
type Reference struct {
	Group, Kind string
	// Namespace is the parent's unless the rule names another. It means nothing for a cluster-scoped kind.
	Namespace string
	Name      string
	// Selector is a label selector. It may match nothing.
	Selector string
	Role     Role
	// Parks says that the parent's controller keeps this workload at zero replicas on purpose.
	Parks bool
	// Remote says that the object is in another cluster.
	Remote bool
	// Optional says that it is no fault if the object does not exist.
	Optional bool
	// Retried says that the parent's controller makes the object again if it fails, as with a hook.
	Retried bool
}

func referenceOf(value ref.Val, parentNamespace string) (Reference, error) {
	var found Reference
	var apiVersion, role string
	err := mapFields{
		"apiVersion": &apiVersion, "group": &found.Group, "kind": &found.Kind, "namespace": &found.Namespace,
		"name": &found.Name, "selector": &found.Selector, "role": &role,
		"parks": &found.Parks, "remote": &found.Remote, "optional": &found.Optional, "retried": &found.Retried,
	}.read(value)
	if err != nil {
		return Reference{}, err
	}
	found.Group = cmp.Or(found.Group, schema.FromAPIVersionAndKind(apiVersion, "").Group)
	found.Namespace = cmp.Or(found.Namespace, parentNamespace)
	found.Role = cmp.Or(Role(role), Applies)
	return found, found.validate()
}

func (r Reference) validate() error {
	switch {
	case !slices.Contains([]Role{Applies, Source, Reads, Produces, HelmRelease}, r.Role):
		return fmt.Errorf("it gives the role %q, where the roles are applies, source, reads, produces and helmRelease", r.Role)
	case r.Role == HelmRelease && r.Name == "":
		return errors.New("it gives a Helm release with no name")
	case r.Role != HelmRelease && r.Kind == "":
		return errors.New("it gives a child with no kind")
	case (r.Name == "") == (r.Selector == ""):
		return fmt.Errorf("it gives a %s that needs either a name or a selector", r.Kind)
	}
	if _, err := labels.Parse(r.Selector); err != nil {
		return fmt.Errorf("it gives a selector that is not valid: %w", err)
	}
	return nil
}
