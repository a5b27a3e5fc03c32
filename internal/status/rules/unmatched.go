package rules

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/spelling"
)

// Unmatched is a rule of the user's that covers no kind of the cluster.
type Unmatched struct {
	At      result.Location
	Message string
}

func unmatched(rule *Rule, served []schema.GroupVersionKind, where string) Unmatched {
	remedy := "Check its apiVersion and kind, or install the CRD."
	if nearest, found := nearestKind(rule, served); found {
		remedy = fmt.Sprintf("Did you mean kind %s of %s?", nearest.Kind, nearest.GroupVersion())
	}
	return Unmatched{
		At:      rule.kindAt,
		Message: fmt.Sprintf("The rule for kind %s of %s matches no kind %s. %s", rule.Kind, rule.APIVersion, where, remedy),
	}
}

// nearestKind finds the served kind that the rule was probably meant for. Its name is spelled nearly the same, and
// of such kinds it is the one with the nearest group. For a rule with a wildcard kind, the group must be near too.
func nearestKind(rule *Rule, served []schema.GroupVersionKind) (schema.GroupVersionKind, bool) {
	group, _ := rule.groupVersion()
	anyKind := strings.Contains(rule.Kind, "*")
	near := slices.DeleteFunc(slices.Clone(served), func(kind schema.GroupVersionKind) bool {
		if anyKind {
			return !spelling.Alike(group, kind.Group)
		}
		return !spelling.Alike(rule.Kind, kind.Kind)
	})
	if len(near) == 0 {
		return schema.GroupVersionKind{}, false
	}
	distance := func(kind schema.GroupVersionKind) int {
		return spelling.Distance(rule.Kind, kind.Kind) + spelling.Distance(group, kind.Group)
	}
	return slices.MinFunc(near, func(a, b schema.GroupVersionKind) int {
		if closer := distance(a) - distance(b); closer != 0 {
			return closer
		}
		return strings.Compare(a.String(), b.String())
	}), true
}
