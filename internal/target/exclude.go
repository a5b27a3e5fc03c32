package target

import (
	"path"
	"slices"
	"strings"

	"github.com/kubeawait/kube-await/internal/kube"
	"github.com/kubeawait/kube-await/internal/kube/cache"
)

// exclusions are the patterns of the option `exclude`: `kind` or `kind/name`, with wildcards.
type exclusions []string

func (e exclusions) match(t *Target, view *cache.View) bool {
	return slices.ContainsFunc(e, func(pattern string) bool {
		word, name, hasName := strings.Cut(pattern, "/")
		if hasName && !matches(name, t.Key.Name) {
			return false
		}
		spellings := []string{t.Key.Kind.Kind, t.Key.Kind.String()}
		if t.Resource != nil {
			spellings = append(spellings, t.Resource.Plural, t.Resource.String())
		}
		isItsKind := func(named kube.Resource) bool { return named.Type.GroupKind() == t.Key.Kind }
		isItsSpelling := func(spelling string) bool { return matches(strings.ToLower(word), strings.ToLower(spelling)) }
		return slices.ContainsFunc(view.Kinds().Named(word), isItsKind) || slices.ContainsFunc(spellings, isItsSpelling)
	})
}

func matches(pattern, text string) bool {
	// The options have checked the pattern.
	matched, _ := path.Match(pattern, text)
	return matched
}
