package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"
)

var (
	yamlError      = regexp.MustCompile(`(?s)^yaml: (?:line (\d+): )?(.*)`)
	pasted         = regexp.MustCompile("(?m)^\\s*(```|//)|\u00a0")
	templateAction = regexp.MustCompile(`^[^#"']*\{\{-?\s*[.$/a-z]`)
	objectHint     = regexp.MustCompile(`(?m)(^|[{,])\s*"?kind"?\s*:`)
)

// documents calls visit with the root of each document, of JSON if the text is that and otherwise of YAML.
func documents(text []byte, visit func(*yaml.Node) error) error {
	if err := checkDensity(text); err != nil {
		return err
	}
	if looksLikeJSON(text) {
		return jsonDocuments(text, visit)
	}
	for decoder, lastLine := yaml.NewDecoder(bytes.NewReader(text)), 1; ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return explainSyntax(text, err, lastLine)
		}
		for _, root := range document.Content {
			if err := visit(root); err != nil {
				return err
			}
			lastLine = endLine(root)
		}
	}
}

func endLine(node *yaml.Node) int {
	for len(node.Content) > 0 {
		node = node.Content[len(node.Content)-1]
	}
	return node.Line
}

// linesAround returns a line and the two before it, since a parser notices a mistake late.
func linesAround(text []byte, line int) (near []byte) {
	number := 0
	for each := range bytes.Lines(text) {
		number++
		if number > max(line, 1) {
			break
		} else if number >= line-2 {
			near = append(near, each...)
		}
	}
	return near
}

// explainSyntax turns the YAML parser's error, which gives its line only in its text, into a mistake with a remedy.
// The broken document begins after line from.
func explainSyntax(text []byte, err error, from int) error {
	line, problem := 0, err.Error()
	if match := yamlError.FindStringSubmatch(problem); match != nil {
		line, _ = strconv.Atoi(match[1])
		problem = match[2]
	}
	if strings.Contains(problem, "exceeded max depth") {
		return overLimit(line, tooDeep)
	}
	template := templateLine(text, from)
	isNearTemplate := template > 0 && template <= max(line, from)+2
	if isNearTemplate {
		return &mistake{line: template, text: unrendered}
	}
	remedy, near := "Check the indentation and the quotes there", linesAround(text, line)
	switch anchor, unknown := strings.CutPrefix(problem, "unknown anchor '"); {
	case unknown:
		if at := bytes.Index(text, []byte("*"+strings.TrimSuffix(anchor, "' referenced"))); at >= 0 {
			line = 1 + bytes.Count(text[:at], []byte("\n"))
		}
		problem, remedy = "an alias has no anchor", "Quote a value that starts with *"
	case strings.Contains(problem, "control characters"):
		at := bytes.IndexFunc(text, isForbiddenInYAML)
		line, remedy = 1+bytes.Count(text[:max(at, 0)], []byte("\n")), "Remove them, and turn off colour in the tool that wrote this"
	case pasted.Match(near):
		remedy = "Remove what came along when it was pasted: a Markdown fence, a no-break space or a // comment"
	case strings.Contains(problem, "tab character") || strings.Contains(problem, "cannot start any token"):
		remedy = "Indent with spaces, and quote a value that starts with a symbol"
	}
	return &mistake{line: max(line, from), text: fmt.Sprintf("broken YAML: %s. %s", problem, remedy)}
}

func isForbiddenInYAML(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }

// templateLine returns the number of the first line from which text looks like a Helm template, or 0.
func templateLine(text []byte, from int) int {
	number := 0
	for line := range strings.Lines(string(text)) {
		number++
		if number >= from && templateAction.MatchString(line) {
			return number
		}
	}
	return 0
}
