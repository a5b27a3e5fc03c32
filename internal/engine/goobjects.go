package engine

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/kubeawait/kube-await/internal/manifest"
)

// Object is a manifest that a Go program holds. Its Name stands for a file's in the reports.
type Object struct {
	runtime.Object
	Name string
}

// readObjects adds the objects of a Go program to a reader, and the items of those that are lists.
func readObjects(reader *manifest.Reader, objects []Object, schemes []*runtime.Scheme) error {
	var mistakes []error
	for _, each := range objects {
		fields, err := fieldsOf(each.Object, schemes)
		if err != nil {
			mistakes = append(mistakes, fmt.Errorf("%s: %w", each.Name, err))
		}
		mistakes = append(mistakes, reader.ReadFields(each.Name, fields...))
	}
	return errors.Join(mistakes...)
}

func fieldsOf(given runtime.Object, schemes []*runtime.Scheme) (all []map[string]any, _ error) {
	if value := reflect.ValueOf(given); !value.IsValid() || value.Kind() == reflect.Pointer && value.IsNil() {
		return nil, errors.New("it is nil. Give the object that was created")
	}
	if meta.IsListType(given) {
		err := meta.EachListItem(given, func(item runtime.Object) error {
			fields, err := fieldsOf(item, schemes)
			all = append(all, fields...)
			return err
		})
		return all, err
	}
	kind, known := kindOf(given, schemes)
	if !known {
		return nil, fmt.Errorf("the kind of a %T is not known. Set its TypeMeta, or give its scheme with the option Scheme", given)
	}
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(given)
	if err != nil {
		return nil, err
	}
	// An unstructured object gives its own map, which is the caller's.
	fields = maps.Clone(fields)
	fields["apiVersion"], fields["kind"] = kind.ToAPIVersionAndKind()
	return []map[string]any{fields}, nil
}

// kindOf asks the schemes for an object that does not name its kind, as those from a typed client do not.
func kindOf(given runtime.Object, schemes []*runtime.Scheme) (_ schema.GroupVersionKind, known bool) {
	if kind := given.GetObjectKind().GroupVersionKind(); kind.Kind != "" && kind.Version != "" {
		return kind, true
	}
	for _, each := range append(slices.Clip(schemes), scheme.Scheme) {
		if kinds, _, err := each.ObjectKinds(given); err == nil {
			return kinds[0], true
		}
	}
	return schema.GroupVersionKind{}, false
}
