package trace

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/kubeawait/kube-await/internal/manifest"
	"github.com/kubeawait/kube-await/internal/object"
)

// mostNamed is how many values a note names.
const mostNamed = 3

// suspect is a value that goes into a faulty field, with the layer that set it.
type suspect struct {
	usedInput
	layer *layer
	// suspicion is 0 for a chart's default, and higher the later the user set the value.
	suspicion int
}

type suspects []suspect

func suspectsAmong(used []usedInput, all layers) (found suspects) {
	for _, each := range used {
		setter, suspicion := all.setter(each.leaf)
		found = append(found, suspect{each, setter, suspicion})
	}
	return found
}

func (s suspects) where(test func(suspect) bool) suspects {
	return slices.DeleteFunc(slices.Clone(s), func(each suspect) bool { return !test(each) })
}

// mostSuspect returns those that the user changed last.
func (s suspects) mostSuspect() suspects {
	highest := slices.MaxFunc(s, func(a, b suspect) int { return a.suspicion - b.suspicion }).suspicion
	return s.where(func(each suspect) bool { return each.suspicion == highest })
}

// blame returns the value to change, or false if the template is at least as likely to be wrong.
func (s suspects) blame(field manifest.Field) (manifest.Finding, bool) {
	if len(s) == 0 {
		return manifest.Finding{}, false
	}
	switch field.Value.(type) {
	case map[string]any, []any:
		return s.blameBlock(field)
	default:
		return s.blameScalar(field)
	}
}

func (s suspects) blameScalar(field manifest.Field) (manifest.Finding, bool) {
	if changed := s.where(func(each suspect) bool { return isChange(field, each) }); field.Was != "" {
		s = changed
	}
	candidates := s
	if empty := s.where(func(each suspect) bool { return format(each.value) == "" }); len(empty) > 0 {
		candidates = empty
	} else if field.Part != "" || field.Path[len(field.Path)-1] == "image" {
		candidates = s.inImage(field)
	} else if s.templateAddsWords(format(field.Value)) {
		candidates = s.where(func(each suspect) bool { return each.suspicion > 0 })
	}
	if len(candidates) == 0 {
		return manifest.Finding{}, false
	}
	// Of equals, the last is the likeliest: a tag changes more often than a repository, and that than a registry.
	chosen := slices.MaxFunc(candidates.mostSuspect(), func(a, b suspect) int { return a.offset - b.offset })
	finding := findingAt(chosen.layer, chosen.path)
	finding.IsDefault = chosen.suspicion == 0
	others := s.where(func(each suspect) bool { return !slices.Equal(each.path, chosen.path) })
	if rivals := others.where(func(each suspect) bool { return each.suspicion > 0 }); field.Part == manifest.ImageName && len(rivals) > 0 {
		rival := rivals.mostSuspect()[0]
		finding.Note = strings.TrimPrefix(finding.Note+"; or "+nameOf(rival.path)+" at "+rival.layer.location(rival.path).Position(), "; ")
	} else if len(others) > 0 {
		finding.Note = strings.TrimPrefix(finding.Note+"; "+others.note("also uses"), "; ")
	}
	return finding, true
}

// isChange reports whether a value may be what has made a field's text differ from the release before.
func isChange(field manifest.Field, value suspect) bool {
	text := format(field.Value)
	offset := min(value.offset, len(text))
	line, _, _ := strings.Cut(text[strings.LastIndexByte(text[:offset], '\n')+1:], "\n")
	if strings.Contains(text, "\n") {
		return !slices.Contains(strings.Split(field.Was, "\n"), line)
	}
	return !hasWord(field.Was, format(value.value))
}

// hasWord reports whether a text has another between the signs that part an image, a URL or a list of arguments.
func hasWord(text, word string) bool {
	return word != "" && regexp.MustCompile(`(^|[\s/:@=,"'])`+regexp.QuoteMeta(word)+`($|[\s/:@=,"'])`).MatchString(text)
}

// templateAddsWords reports whether a text has words of the template's own, as a script has. A default in it is then no more
// suspect than they are.
func (s suspects) templateAddsWords(text string) bool {
	for _, each := range s {
		text = strings.ReplaceAll(text, format(each.value), "-")
	}
	return len(strings.Fields(text)) > 1
}

// inImage returns the values in the half of an image that is at fault.
func (s suspects) inImage(field manifest.Field) suspects {
	repository, tag := manifest.SplitImage(format(field.Value))
	inRepository := func(each suspect) bool { return each.offset < len(repository) }
	inTag := func(each suspect) bool {
		// A value that holds the whole image first shows in the repository.
		return !inRepository(each) || tag == "" || strings.HasSuffix(format(each.value), tag)
	}
	isUsers := func(each suspect) bool { return each.suspicion > 0 }
	switch field.Part {
	case manifest.ImageRepository:
		if withWord := s.where(func(each suspect) bool { return hasWord(format(each.value), field.Word) }); len(withWord) > 0 {
			return withWord
		}
		return s.where(func(each suspect) bool {
			return inRepository(each) || strings.HasSuffix(format(each.value), tag) && tag != ""
		})
	case manifest.ImageDigest:
		_, digest, _ := strings.Cut(tag, "@")
		return s.where(func(each suspect) bool {
			return strings.HasSuffix(format(each.value), digest) || each.offset > len(repository)+strings.Index(tag, "@")
		})
	case manifest.ImageName:
		if ofUser := s.where(isUsers); len(ofUser) > 0 && len(ofUser.where(inTag)) == 0 {
			return ofUser
		}
		return s.where(inTag)
	case manifest.ImageTag:
		return s.where(inTag)
	default:
		return s.where(func(each suspect) bool { return inTag(each) || isUsers(each) })
	}
}

// blameBlock is for a map or a list, such as a probe. Which of its scalars is wrong is not known, so it returns the
// one that the user changed, or else the key above all that may be.
func (s suspects) blameBlock(field manifest.Field) (manifest.Finding, bool) {
	candidates := s.mostSuspect()
	first := candidates[0]
	isOverridden := first.suspicion > 0
	if !isOverridden && !s.supplyEveryScalar(field) {
		return manifest.Finding{}, false
	}
	above := first.path
	for _, each := range candidates {
		above = manifest.CommonPath(above, each.path)
		if each.layer != first.layer {
			return manifest.Finding{}, false
		}
	}
	if len(candidates) > 1 && !s.includeAllBelow(first.layer, above) {
		return manifest.Finding{}, false
	}
	finding := findingAt(first.layer, above)
	finding.IsDefault = !isOverridden
	return finding, true
}

// supplyEveryScalar reports whether every scalar of a field comes from a value.
func (s suspects) supplyEveryScalar(field manifest.Field) bool {
	for i := range leavesOf(field.Value, nil) {
		if !slices.ContainsFunc(s, func(each suspect) bool { return slices.Contains(each.into, i) }) {
			return false
		}
	}
	return true
}

// includeAllBelow reports whether all that a layer sets below a key goes into the field, apart from switches such as `enabled`.
func (s suspects) includeAllBelow(l *layer, key object.Path) bool {
	block, found := l.at(key)
	return found && len(key) > len(l.scope) && !slices.ContainsFunc(leavesOf(block.Value, key), func(set leaf) bool {
		_, isSwitch := set.value.(bool)
		goesIn := slices.ContainsFunc(s, func(each suspect) bool { return slices.Equal(each.path, set.path) })
		return !goesIn && !isSwitch && format(set.value) != ""
	})
}

func findingAt(l *layer, path object.Path) manifest.Finding {
	finding := manifest.Finding{Location: l.location(path)}
	if l.label == "" {
		finding.Note = nameOf(path)
	}
	return finding
}

// note names the values after a verb, the most suspect first.
func (s suspects) note(verb string) string {
	if len(s) == 0 {
		return ""
	}
	var names []string
	for _, each := range slices.SortedStableFunc(slices.Values(s), func(a, b suspect) int { return cmp.Compare(b.suspicion, a.suspicion) }) {
		names = append(names, nameOf(each.path))
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed], "and more")
	}
	return verb + " " + strings.Join(names, ", ")
}
