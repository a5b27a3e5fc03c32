package drift

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/kubeawait/kube-await/internal/object"
)

// patternPart matches one part of a pattern: a name after an optional dot, a quoted key, or a list item.
var patternPart = regexp.MustCompile(`^(?:\.?((?:\\\.|[^.\[\]\s])+)|\.?\[['"]([^'"]+)['"]\]|\[(?:[\w.]+=)?([^\[\]'"=]+)\])`)

// Ignored holds the paths that comparisons leave out, with all that is below them.
type Ignored []*regexp.Regexp

// With adds a path such as spec.template.spec.containers[*].resources. A list item is `[*]` or its name, and a key
// with dots may be quoted, as in annotations['example.com/hash'].
func (i Ignored) With(pattern string) (Ignored, error) {
	var expression strings.Builder
	for rest := strings.TrimPrefix(pattern, "$"); rest != "" || expression.Len() == 0; {
		part := patternPart.FindStringSubmatch(rest)
		if part == nil || strings.HasPrefix(pattern, "/") {
			return i, fmt.Errorf("%q is not a field's path. Write it like spec.template.spec.containers[*].resources", pattern)
		}
		key, item := strings.ReplaceAll(part[1], `\.`, ".")+part[2], part[3]
		switch {
		case key != "":
			expression.WriteString(`\.` + withWildcards(key, `[^.\[]*`))
		case len(item) == 1 && item[0] >= '0' && item[0] <= '9':
			return i, fmt.Errorf("%q picks a list item by its position, which a webhook may change. Use [*] or the item's name", pattern)
		default:
			expression.WriteString(`\[` + withWildcards(item, `[^\]]*`) + `\]`)
		}
		rest = rest[len(part[0]):]
	}
	compiled, err := regexp.Compile("^" + expression.String() + `($|[.\[])`)
	if err != nil {
		return i, fmt.Errorf("%q is not a field's path: %w", pattern, err)
	}
	return append(slices.Clip(i), compiled), nil
}

func withWildcards(text, wildcard string) string {
	return strings.ReplaceAll(regexp.QuoteMeta(text), `\*`, wildcard)
}

// Has reports whether a path is left out.
func (i Ignored) Has(path object.Path) bool {
	return slices.ContainsFunc(i, func(pattern *regexp.Regexp) bool { return pattern.MatchString("." + path.String()) })
}
