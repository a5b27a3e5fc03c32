package drift

import (
	"sync"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"

	"github.com/kubeawait/kube-await/internal/object"
)

// zeros knows which false and 0 values of a manifest the API server keeps. For a built-in kind it keeps those of
// optional fields, such as replicas, and leaves the others out. For a custom resource it keeps all.
type zeros struct {
	manifest map[string]any
	// stored is the manifest as its Go type writes it. It is made when it is first needed, which is seldom.
	stored map[string]any
}

func (z *zeros) areKeptAt(path object.Path) bool {
	if z.stored == nil {
		z.stored = asStored(z.manifest)
	}
	_, kept := valueAt(z.stored, path)
	return kept
}

// otherKinds has the built-in kinds that are not read as Go types, and whose spec has a meaningful zero, such as
// maxUnavailable: 0.
var otherKinds = sync.OnceValue(func() *runtime.Scheme {
	kinds, builder := runtime.NewScheme(), runtime.NewSchemeBuilder(policyv1.AddToScheme, autoscalingv1.AddToScheme)
	utilruntime.Must(builder.AddToScheme(kinds))
	return kinds
})

func asStored(manifest map[string]any) map[string]any {
	kind := schema.FromAPIVersionAndKind(object.Text(manifest, "apiVersion"), object.Text(manifest, "kind"))
	if !object.IsBuiltIn(kind.GroupKind()) {
		return manifest
	}
	typed, err := object.Scheme.New(kind)
	if err != nil {
		typed, err = otherKinds().New(kind)
	}
	if err != nil || runtime.DefaultUnstructuredConverter.FromUnstructured(manifest, typed) != nil {
		return map[string]any{}
	}
	return object.FieldsOf(typed)
}
