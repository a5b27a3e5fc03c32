package options

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/manifest"
	"github.com/kubeawait/kube-await/internal/object"
)

const maxLogLines = 1000

var resourcePattern = regexp.MustCompile(`^[A-Za-z][\w.-]*(/[^/\s]+)?$`)

// splitList splits at lines, and at commas outside braces. Inline YAML stays whole.
func splitList(value string) (items []string) {
	if manifest.IsInline(value) {
		return []string{value}
	}
	for _, line := range splitLines(value) {
		for item := range strings.Lines(commasToLines(line)) {
			item = strings.TrimSpace(item)
			if item != "" {
				items = append(items, item)
			}
		}
	}
	return items
}

// splitLines takes the lines as a YAML list writes them too, and leaves out comments.
func splitLines(value string) (lines []string) {
	for line := range strings.Lines(value) {
		if line = strings.TrimPrefix(strings.TrimSpace(line), "- "); line != "" && !strings.HasPrefix(line, "#") {
			lines = append(lines, line)
		}
	}
	return lines
}

func commasToLines(line string) string {
	depth := 0
	return strings.Map(func(r rune) rune {
		switch {
		case r == '{':
			depth++
		case r == '}' && depth > 0:
			depth--
		case r == ',' && depth == 0:
			return '\n'
		}
		return r
	}, line)
}

func parseStableFor(text string) (time.Duration, error) {
	if strings.EqualFold(text, "auto") {
		return config.Auto, nil
	}
	duration, err := config.ParseDuration(text)
	if err != nil {
		return 0, fmt.Errorf("%w, or use auto", err)
	}
	return duration, nil
}

func parseStrategy(text string) (config.Strategy, error) {
	for _, strategy := range []config.Strategy{config.Watcher, config.Legacy, config.HookOnly} {
		if strings.EqualFold(strings.ReplaceAll(text, "-", ""), string(strategy)) {
			return strategy, nil
		}
	}
	return "", fmt.Errorf("%q is not a strategy. Use watcher, legacy or hookOnly", text)
}

func parseLogLines(text string) (int, error) {
	lines, err := strconv.Atoi(text)
	if err != nil || lines < 0 {
		return 0, fmt.Errorf("%q is not a count of lines. Use a whole number, or 0 for no logs", text)
	}
	return min(lines, maxLogLines), nil
}

// joinTerms joins the lines of a selector with commas.
func joinTerms(text string) string {
	var terms []string
	for line := range strings.Lines(text) {
		line = strings.Trim(line, ", \t\r\n")
		if line != "" {
			terms = append(terms, line)
		}
	}
	return strings.Join(terms, ",")
}

func parseSelector(text string) (string, error) {
	selector := joinTerms(text)
	if _, err := labels.Parse(selector); err != nil {
		return "", fmt.Errorf("%q is not a label selector. Write it like app=web,tier!=cache", text)
	}
	return selector, nil
}

func parseFieldSelector(text string) (string, error) {
	selector := joinTerms(text)
	if _, err := fields.ParseSelector(selector); err != nil {
		return "", fmt.Errorf("%q is not a field selector. Write it like status.phase=Running,metadata.name!=web", text)
	}
	return selector, nil
}

func addKustomization(o *config.Settings, folder string) error {
	o.Manifests, o.Kustomizations = append(o.Manifests, folder), append(o.Kustomizations, folder)
	return nil
}

func checkRecursive(_ *config.Settings, text string) error {
	recursive, err := config.ParseBool(text)
	if err == nil && !recursive {
		return errors.New("a folder is always read recursively. For only its own files, give a glob such as 'deploy/*.yaml'")
	}
	return err
}

func setOutput(o *config.Settings, text string) error {
	format := config.Output(strings.ToLower(text))
	if format != config.OutputJSON && format != config.OutputName {
		return fmt.Errorf("%q is not an output format. Use json or name", text)
	}
	o.Output, o.Reports["output"] = format, "-"
	return nil
}

func parseRevision(text string) (string, error) {
	const shortestCommit = 7
	isHex := strings.Trim(text, "0123456789abcdef") == "" && strings.ContainsAny(text, "abcdef")
	switch {
	case strings.ContainsAny(text, " \t\n${}"):
		return "", fmt.Errorf("%q is not a revision. Give one commit, tag, digest or version, and check that its variable was filled in", text)
	case isHex && len(text) >= 4 && len(text) < shortestCommit:
		return "", fmt.Errorf("%q is too short for a commit. Give %d characters or more", text, shortestCommit)
	default:
		return text, nil
	}
}

// addNamespaces takes one value, which may be a list.
func addNamespaces(o *config.Settings, text string) error {
	names := splitList(text)
	if len(names) == 0 {
		names = []string{text}
	}
	for _, name := range names {
		if len(validation.IsDNS1123Label(name)) > 0 {
			return fmt.Errorf("%q is not a namespace's name. Use lower-case letters, digits and hyphens", name)
		}
		if !slices.Contains(o.Namespaces, name) {
			o.Namespaces = append(o.Namespaces, name)
		}
	}
	o.Namespace = names[0]
	if len(slices.Compact(names)) > 1 {
		o.Namespace = ""
	}
	return nil
}

// keepWhole is the split of an option for which each value counts, and is not taken apart.
func keepWhole(value string) []string {
	if value = strings.TrimSpace(value); value != "" {
		return []string{value}
	}
	return nil
}

func checkImage(item string) error {
	switch _, version := manifest.SplitImage(item); {
	case !object.IsValidImage(item):
		return fmt.Errorf("%q is not an image's name. Write it like ghcr.io/shop/web:1.4, and check that its variables were filled in", item)
	case version == "":
		return fmt.Errorf("%q has neither a tag nor a digest, so any build would pass. Add the one that was pushed", item)
	default:
		return nil
	}
}

func checkResource(item string) error {
	if !resourcePattern.MatchString(item) {
		return fmt.Errorf("%q is not a resource. Write kind/name, such as deploy/web, or a kind for all of them", item)
	}
	return nil
}

func checkRelease(item string) error {
	namespace, name := path.Split(item)
	isBadNamespace := namespace != "" && len(validation.IsDNS1123Label(strings.TrimSuffix(namespace, "/"))) > 0
	if isBadNamespace || len(validation.IsDNS1123Subdomain(name)) > 0 || len(validation.IsValidLabelValue(name)) > 0 {
		return fmt.Errorf("%q is not a release's name. Give the name that `helm list` shows, or NAMESPACE/NAME", item)
	}
	return nil
}

func checkPattern(item string) error {
	if _, err := path.Match(item, ""); err != nil || strings.Count(item, "/") > 1 {
		return fmt.Errorf("%q is not a pattern. Write kind or kind/name, such as job/seed-*", item)
	}
	return nil
}
