// Package drift compares what a manifest sets with what the live object has.
package drift

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kubeawait/kube-await/internal/object"
)

// Difference is a field that a manifest sets and the live object has otherwise.
type Difference struct {
	Path      object.Path
	Want, Got string
}

// String shows no values of a variable, a header or an argument, which are often credentials.
func (d Difference) String() string {
	field := d.Path[len(d.Path)-1]
	if slices.Contains([]string{"image", "replicas", "cpu", "memory", "port", "containerPort", "targetPort", "paused", "suspend"}, field) {
		return fmt.Sprintf("%s is %s, not %s", d.Path, d.Got, d.Want)
	}
	return d.Path.String() + " differs"
}

// In reports whether the same field has the same live value in one of the others.
func (d Difference) In(others []Difference) bool {
	return slices.ContainsFunc(others, func(other Difference) bool { return other.Got == d.Got && slices.Equal(other.Path, d.Path) })
}

// listKeys are the fields that identify the items of Kubernetes' lists, in the order in which they are tried.
var listKeys = []string{"mountPath", "name", "metadata.name", "containerPort", "port", "key"}

// Comparer compares parts of one manifest.
type Comparer struct {
	ignored Ignored
	zeros   *zeros
	// NeedsImage makes an image with a placeholder a difference, where only the image can show that a release has arrived.
	NeedsImage bool
}

// NewComparer returns the comparer of a manifest. With none, it compares two live objects.
func NewComparer(manifest map[string]any, ignored Ignored) Comparer {
	return Comparer{ignored: ignored, zeros: &zeros{manifest: manifest}}
}

// Compare returns the fields that want sets and got has otherwise, in a stable order. What the cluster adds to an
// object is no difference: defaults, and injected list items. applied, if known, is what was last applied to got,
// and distinguishes an item that an earlier manifest left from one that was injected.
func (c Comparer) Compare(path object.Path, want, got, applied any) []Difference {
	if c.ignored.Has(path) {
		return nil
	}
	switch want := want.(type) {
	case nil:
		return nil
	case map[string]any:
		live, isMap := got.(map[string]any)
		if !isMap && got != nil {
			break
		}
		before, _ := applied.(map[string]any)
		var found []Difference
		for _, key := range slices.Sorted(maps.Keys(want)) {
			found = append(found, c.Compare(path.To(key), want[key], live[key], before[key])...)
		}
		return found
	case []any:
		live, _ := got.([]any)
		before, _ := applied.([]any)
		return c.compareLists(path, want, live, before)
	default:
		isLeftOut, isSame := got == nil && c.isLeftOut(path, want, applied), got != nil && sameScalar(path, want, got)
		isOnlyPlaceholder := c.NeedsImage && path[len(path)-1] == "image" && object.Format(want) != object.Format(got) && strings.Contains(object.Format(want), "${")
		if isLeftOut || isSame && !isOnlyPlaceholder {
			return nil
		}
	}
	return []Difference{{path, object.Format(want), object.Format(got)}}
}

// isLeftOut reports whether a value that the live object lacks is one that would not show there.
func (c Comparer) isLeftOut(path object.Path, want, applied any) bool {
	written := object.Format(want)
	if isZero := want == false || written == "0"; !isZero {
		return object.FitsPlaceholders(written, "") || written == ""
	}
	// An operator that writes its resource back drops the zeros that were applied.
	wasApplied := applied != nil && object.Format(applied) == written
	return wasApplied || !c.zeros.areKeptAt(path)
}

func (c Comparer) compareLists(path object.Path, want, got, applied []any) (found []Difference) {
	whole := func() []Difference { return []Difference{{path, object.Format(want), object.Format(got)}} }
	key := keyOf(want)
	if key == "" && len(want) == 0 {
		key = keyOf(got)
	}
	if key == "" {
		// A pod's tolerations always gain the cluster's own.
		hasExtraItems := len(got) > len(want) && path[len(path)-1] != "tolerations"
		if len(got) < len(want) || hasExtraItems {
			return whole()
		}
		for i := range want {
			var before any
			if i < len(applied) {
				before = applied[i]
			}
			if len(c.Compare(path.To(object.Item(i)), want[i], got[i], before)) > 0 {
				return whole()
			}
		}
		return nil
	}
	for _, item := range want {
		step := stepTo(item, key)
		if live := itemAt(got, step); live != nil {
			found = append(found, c.Compare(path.To(step), item, live, itemAt(applied, step))...)
		} else if !c.ignored.Has(path.To(step)) {
			found = append(found, Difference{path.To(step), "set", "absent"})
		}
	}
	for _, item := range applied {
		if step := stepTo(item, key); itemAt(want, step) == nil && itemAt(got, step) != nil && !c.ignored.Has(path.To(step)) {
			found = append(found, Difference{path.To(step), "absent", "set"})
		}
	}
	return found
}

// keyOf returns a field that every item has, each with a value of its own.
func keyOf(items []any) string {
	for _, key := range listKeys {
		steps := map[string]bool{}
		for _, item := range items {
			steps[stepTo(item, key)] = true
		}
		if len(items) > 0 && len(steps) == len(items) && !steps[key+"="] {
			return key
		}
	}
	return ""
}

func stepTo(item any, key string) string {
	fields, _ := item.(map[string]any)
	return key + "=" + object.Text(fields, strings.Split(key, ".")...)
}

func itemAt(items []any, step string) any {
	if i := object.Pick(items, step); i >= 0 {
		return items[i]
	}
	return nil
}

func sameScalar(path object.Path, want, got any) bool {
	written, live := object.Format(want), object.Format(got)
	switch field := path[len(path)-1]; {
	case object.IsItem(field):
		return sameScalar(path[:len(path)-1], want, got)
	case written == live, object.FitsPlaceholders(written, live):
		return true
	case written == "" && field != "value", written == "0" && isDefaultedFromZero(field):
		return true
	case field == "image":
		return object.SameImage(written, live)
	case slices.ContainsFunc(path, isQuantityField):
		a, errA := resource.ParseQuantity(written)
		b, errB := resource.ParseQuantity(live)
		return errA == nil && errB == nil && a.Cmp(b) == 0
	default:
		// A controller that writes a custom resource back spells 1h as 1h0m0s.
		a, errA := time.ParseDuration(written)
		b, errB := time.ParseDuration(live)
		return errA == nil && errB == nil && a == b
	}
}

func isDefaultedFromZero(field string) bool {
	return slices.Contains([]string{"nodePort", "targetPort", "timeoutSeconds", "periodSeconds", "successThreshold", "failureThreshold"}, field)
}

func isQuantityField(step string) bool {
	return slices.Contains([]string{"requests", "limits", "hard", "capacity", "overhead", "sizeLimit", "divisor", "cpu", "memory", "storage", "target"}, step)
}
