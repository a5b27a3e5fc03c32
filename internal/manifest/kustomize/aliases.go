package kustomize

import (
	"bytes"
	"errors"
	"path/filepath"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/exit"
	"github.com/kubeawait/kube-await/internal/manifest"
)

const (
	// aliasAllowance is how many values aliases may add to one build. Each costs kustomize kilobytes.
	aliasAllowance = 100_000
	tooAliased     = "its aliases expand to far more than the input's size. Write the values out"
	selfAlias      = "an alias is inside its own anchor, so it never ends. Write the value out"
)

// aliasGuard checks the files of one kustomize build, because kustomize expands aliases without any limit.
type aliasGuard struct {
	added int
	// isData holds the paths that kustomizations name: true if each time as a generator's data, which is never parsed.
	isData map[string]bool
}

func (g *aliasGuard) isOnlyData(path string) bool {
	return g.isData[path] && !manifest.IsKustomization(path)
}

func (g *aliasGuard) checkFile(path string, text []byte) error {
	return g.checkText(text, filepath.Dir(path), manifest.IsKustomization(path))
}

// checkText splits documents as kustomize does, so that a broken one cannot hide the next.
func (g *aliasGuard) checkText(text []byte, folder string, isConfiguration bool) error {
	linesBefore := 0
	for part := range bytes.SplitSeq(text, []byte("\n---")) {
		var document yaml.Node
		needsCheck := isConfiguration || bytes.Contains(part, []byte("*")) || bytes.Contains(part, []byte("builtin"))
		// Kustomize reports broken YAML itself.
		if needsCheck && yaml.Unmarshal(part, &document) == nil {
			if err := g.checkDocument(&document, folder, isConfiguration); err != nil {
				return onLine(err, func(line int) int { return line + linesBefore })
			}
		}
		linesBefore += bytes.Count(part, []byte("\n")) + 1
	}
	return nil
}

func (g *aliasGuard) checkDocument(document *yaml.Node, folder string, isConfiguration bool) error {
	if _, err := g.measure(document, map[*yaml.Node]int{}); err != nil {
		return err
	}
	if isConfiguration || configuresPlugin(document) {
		return g.checkStrings(document, "", folder)
	}
	return nil
}

// measure returns how many values a node holds once it is expanded. sizes holds those of the anchors that have ended.
func (g *aliasGuard) measure(node *yaml.Node, sizes map[*yaml.Node]int) (int, error) {
	if node.Kind == yaml.AliasNode {
		size, hasEnded := sizes[node.Alias]
		if !hasEnded {
			return 0, &exit.InputError{At: result.Location{Line: node.Line}, Err: errors.New(selfAlias)}
		}
		g.added += size
		if g.added > aliasAllowance {
			return 0, &exit.InputError{At: result.Location{Line: node.Line}, Err: errors.New(tooAliased)}
		}
		return size, nil
	}
	total := 1 + len(node.Value)/64
	for _, part := range node.Content {
		size, err := g.measure(part, sizes)
		if err != nil {
			return 0, err
		}
		total += size
	}
	if node.Anchor != "" {
		sizes[node] = total
	}
	return total, nil
}

// checkStrings checks the strings of a kustomization or of a plugin's configuration: each may be a path, or a patch
// or plugin written inline. key is the nearest key above node.
func (g *aliasGuard) checkStrings(node *yaml.Node, key, folder string) error {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if node.Kind == yaml.ScalarNode {
		return g.checkString(node, key, folder)
	}
	for i, part := range node.Content {
		if node.Kind == yaml.MappingNode && i%2 == 0 {
			key = part.Value
		} else if err := g.checkStrings(part, key, folder); err != nil {
			return err
		}
	}
	return nil
}

func (g *aliasGuard) checkString(node *yaml.Node, key, folder string) error {
	switch key {
	case "literals":
		return nil
	case "files", "envs":
		// An entry is a path, or key=path.
		g.name(filepath.Join(folder, node.Value[strings.Index(node.Value, "=")+1:]), true)
		return nil
	}
	g.name(filepath.Join(folder, node.Value), false)
	err := g.checkText([]byte(node.Value), folder, false)
	return onLine(err, func(line int) int { return lineInString(node, line) })
}

func (g *aliasGuard) name(path string, asData bool) {
	if g.isData == nil {
		g.isData = map[string]bool{}
	}
	wasData, isKnown := g.isData[path]
	g.isData[path] = asData && (wasData || !isKnown)
}

// configuresPlugin reports whether a document is, or lists, the configuration of one of kustomize's own plugins.
func configuresPlugin(node *yaml.Node) bool {
	for i, part := range node.Content {
		isBuiltin := i > 0 && node.Content[i-1].Value == "apiVersion" && part.Value == "builtin"
		if isBuiltin || configuresPlugin(part) {
			return true
		}
	}
	return false
}

// lineInString returns where in the file a line of a string is. Only a literal block keeps its lines apart.
func lineInString(text *yaml.Node, line int) int {
	if text.Style&yaml.LiteralStyle != 0 {
		return text.Line + line
	}
	return text.Line
}

// onLine moves a mistake to another line.
func onLine(err error, move func(line int) int) error {
	if found, hasLine := errors.AsType[*exit.InputError](err); hasLine {
		found.At.Line = move(found.At.Line)
	}
	return err
}
