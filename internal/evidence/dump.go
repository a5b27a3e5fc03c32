package evidence

import (
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/redact"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// knownAnnotation matches those that a verdict reads.
var knownAnnotation = regexp.MustCompile(`^(kube-await|(meta\.)?helm\.sh|cli-utils\.sigs\.k8s\.io)/|^config\.kubernetes\.io/local-config$`)

// Dump collects the objects behind a verdict, for a file that a snapshot can judge again.
type Dump struct {
	filter  *redact.Filter
	keys    []object.Key
	objects map[object.Key]map[string]any
}

// NewDump returns an empty dump, all of whose text will pass a filter.
func NewDump(filter *redact.Filter) *Dump {
	return &Dump{filter: filter, objects: map[object.Key]map[string]any{}}
}

// AddTarget adds an object that the user named. One that is not in the cluster gets only its name.
func (d *Dump) AddTarget(kind schema.GroupVersionKind, key object.Key, live *object.Object) {
	if live != nil {
		d.add(key, live.Fields())
		return
	}
	apiVersion := kind.GroupVersion().String()
	if kind.Version == "" {
		apiVersion = cmp.Or(key.Kind.Group, "kube-await.invalid") + "/v1"
	}
	d.add(key, map[string]any{"apiVersion": apiVersion, "kind": key.Kind.Kind, "metadata": map[string]any{"name": key.Name, "namespace": key.Namespace}})
}

// AddEvidence adds objects that only explain the targets. Any may be nil.
func (d *Dump) AddEvidence(objects ...*object.Object) {
	for _, each := range objects {
		if each != nil && d.objects[each.Key()] == nil {
			d.add(each.Key(), each.Fields())
			d.annotate(each.Key(), object.EvidenceAnnotation, "true")
		}
	}
}

// AddFailure keeps the cause of an object's failure and its log, which the objects alone may not show.
func (d *Dump) AddFailure(of object.Key, cause fault.Fault, timedOut bool, log []string) {
	recorded := fault.Recorded{Reason: cause.Reason, Message: d.filter.Text(cause.Message), Hint: d.filter.Text(cause.Hint), TimedOut: timedOut}
	// Strings and a bool always encode.
	text, _ := json.Marshal(recorded)
	d.annotate(of, object.FailureAnnotation, string(text))
	if cause.IsAboutPod() && len(log) > 0 {
		d.annotate(cause.About.Key(), object.LogAnnotation+cause.Container, strings.Join(log, "\n"))
	}
}

// Objects returns the dump's objects in the order in which they were added.
func (d *Dump) Objects() (all []map[string]any) {
	for _, key := range d.keys {
		all = append(all, d.objects[key])
	}
	return all
}

func (d *Dump) add(key object.Key, fields map[string]any) {
	hasData := key.Kind == object.Secret || key.Kind == object.ConfigMap
	if hasData {
		fields = map[string]any{"apiVersion": fields["apiVersion"], "kind": fields["kind"], "metadata": fields["metadata"]}
	}
	copied := object.MapScalars(fields, d.filtered)
	maps.DeleteFunc(object.Map(copied, "metadata", "annotations"), func(name string, _ any) bool {
		// Deploy tools repeat the whole object in an annotation, data included.
		isCopy := name == corev1.LastAppliedConfigAnnotation || strings.HasPrefix(name, "kapp.k14s.io/original")
		return isCopy || hasData && !knownAnnotation.MatchString(name)
	})
	d.keys, d.objects[key] = append(d.keys, key), copied
}

func (d *Dump) filtered(scalar any) any {
	if text, isText := scalar.(string); isText {
		return d.filter.Text(text)
	}
	return scalar
}

func (d *Dump) annotate(key object.Key, name, value string) {
	metadata := object.Map(d.objects[key], "metadata")
	if metadata == nil {
		return
	}
	if object.Map(metadata, "annotations") == nil {
		metadata["annotations"] = map[string]any{}
	}
	object.Map(metadata, "annotations")[name] = value
}
