package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeawait/kube-await/internal/exit"
	"github.com/kubeawait/kube-await/internal/kube/snapshot"
	"github.com/kubeawait/kube-await/internal/manifest"
	"github.com/kubeawait/kube-await/internal/manifest/kustomize"
	"github.com/kubeawait/kube-await/internal/object"
)

// dump is a snapshot that stands in for the cluster.
type dump struct {
	cluster   *snapshot.Snapshot
	namespace string
	// targets are its objects that are more than evidence of others.
	targets []*manifest.Object
}

// readDump reads the snapshot. It serves the kinds of the manifests too, so that an object which it lacks is only absent.
func readDump(r Request, manifests []*manifest.Object) (*dump, error) {
	reader := manifest.Reader{Stdin: r.Stdin, Snapshot: true, Kustomize: kustomize.Read}
	err := reader.Read(r.Settings.Snapshot)
	reader.Protect(r.Filter)
	if err != nil {
		return nil, err
	}
	objects, present, namespace := make([]*object.Object, len(reader.Objects)), map[string]bool{}, r.Settings.Namespace
	for i, each := range reader.Objects {
		if objects[i], err = object.FromFields(each.Fields); err != nil {
			return nil, &exit.InputError{At: each.Location(), Err: fmt.Errorf("%w. Give the dump as kubectl wrote it", err)}
		}
		present[objects[i].Key().String()], namespace = true, cmp.Or(namespace, each.Namespace)
	}
	var expected []schema.GroupVersionKind
	for _, each := range manifests {
		expected = append(expected, each.Type)
	}
	read := &dump{cluster: snapshot.New(objects, expected), namespace: cmp.Or(namespace, metav1.NamespaceDefault)}
	for i, each := range objects {
		if !isEvidence(each, present) {
			read.targets = append(read.targets, reader.Objects[i])
		}
	}
	return read, nil
}

// isEvidence reports whether an object of a dump only shows the state of another that is in the dump.
func isEvidence(o *object.Object, present map[string]bool) bool {
	if isEvent := o.Type.Kind == object.Event.Kind && object.IsBuiltIn(o.Type.GroupKind()); isEvent || o.GetAnnotations()[object.EvidenceAnnotation] != "" {
		return true
	}
	owner := metav1.GetControllerOfNoCopy(o)
	if owner == nil || !slices.Contains([]string{"Pod", "ReplicaSet", "ReplicationController", "ControllerRevision", "Job"}, o.Type.Kind) {
		return false
	}
	// A dump may have a Deployment and its pods without the ReplicaSet between them.
	deployment := strings.TrimSuffix(owner.Name, "-"+o.GetLabels()[appsv1.DefaultDeploymentUniqueLabelKey])
	ofPresentDeployment := owner.Kind == object.ReplicaSet.Kind && present[object.Name(object.Deployment.Kind, o.GetNamespace(), deployment)]
	return ofPresentDeployment || present[object.Name(owner.Kind, o.GetNamespace(), owner.Name)]
}
