package report

import (
	"io"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
)

const dumpHeader = "# The objects, events and logs behind a verdict of kube-await. To judge them again: kube-await --snapshot FILE\n"

// Dump writes what is behind the verdict, a YAML document for each object. With no objects, it writes an empty List.
func Dump(out io.Writer, res *result.Result) error {
	objects := res.Dump
	if len(objects) == 0 {
		objects = []map[string]any{{"apiVersion": "v1", "kind": "List", "items": []any{}}}
	}
	if _, err := io.WriteString(out, dumpHeader); err != nil {
		return err
	}
	encoder := yaml.NewEncoder(out)
	encoder.SetIndent(2)
	for _, fields := range objects {
		if err := encoder.Encode(object.MapScalars(fields, onOneLine)); err != nil {
			return err
		}
	}
	return encoder.Close()
}

// onOneLine has text of several lines written in quotes. In a block, the cluster's text would start lines, where a CI
// runner looks for commands when the dump goes to standard output.
func onOneLine(scalar any) any {
	if text, _ := scalar.(string); strings.Contains(text, "\n") {
		return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: strings.ToValidUTF8(text, "\uFFFD")}
	}
	return scalar
}
