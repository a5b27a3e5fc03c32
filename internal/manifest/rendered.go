package manifest

import "regexp"

var sourceComment = regexp.MustCompile(`(?m)^---\n# Source: (.*)$`)

// renderedPart is what Helm has rendered from one template.
type renderedPart struct{ template, text string }

// splitBySource cuts Helm's output at its `# Source:` comments. What comes before the first is given the name.
func splitBySource(name, text string) (parts []renderedPart) {
	start := 0
	for _, match := range sourceComment.FindAllStringSubmatchIndex(text, -1) {
		parts = append(parts, renderedPart{name, text[start:match[0]]})
		name, start = text[match[2]:match[3]], match[0]
	}
	return append(parts, renderedPart{name, text[start:]})
}
