package options

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/spelling"
	"github.com/kubeawait/kube-await/internal/status/drift"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

func addFailOn(o *config.Settings, item string) error {
	name, duration, hasDuration := strings.Cut(item, "=")
	reason, err := parseReason(name)
	after := config.AfterGrace
	if err == nil && hasDuration {
		after, err = config.ParseDuration(duration)
	}
	if err == nil {
		o.FailOn[string(reason)] = after
	}
	return err
}

func addTolerated(o *config.Settings, item string) error {
	reason, err := parseReason(item)
	if err == nil {
		o.Tolerate = append(o.Tolerate, string(reason))
	}
	return err
}

// splitPatterns knows no comments and no list marks, since a pattern may begin with either sign.
func splitPatterns(value string) (patterns []string) {
	for line := range strings.Lines(value) {
		patterns = append(patterns, keepWhole(line)...)
	}
	return patterns
}

func addLogPattern(o *config.Settings, text string) error {
	pattern, err := regexp.Compile(text)
	switch {
	case err != nil:
		return fmt.Errorf("%w. Write it in RE2's syntax, with a backslash before a sign that is meant as itself", err)
	case pattern.MatchString("") && pattern.MatchString("any line"):
		return fmt.Errorf("%q matches every line. Check it for a stray | or *", text)
	}
	o.FailOnLog = append(o.FailOnLog, pattern)
	return nil
}

func addIgnoredField(o *config.Settings, item string) (err error) {
	o.IgnoreFields, err = drift.Ignored(o.IgnoreFields).With(item)
	return err
}

// kubeletReasons are words that people know from kubectl, with the reason that comes nearest.
var kubeletReasons = map[string]result.Reason{
	"crashloopbackoff": result.CrashLoop, "imagepullbackoff": result.ImagePullError, "errimagepull": result.ImagePullError,
	"createcontainerconfigerror": result.MissingConfig, "unhealthy": result.ProbeFailing, "failedscheduling": result.Unschedulable,
}

func parseReason(text string) (result.Reason, error) {
	text = strings.TrimSpace(text)
	var names []string
	for _, reason := range fault.Reasons() {
		if strings.EqualFold(text, string(reason)) {
			return reason, nil
		}
		names = append(names, string(reason))
	}
	if nearest := cmp.Or(string(kubeletReasons[strings.ToLower(text)]), spelling.Nearest(text, names)); nearest != "" {
		return "", fmt.Errorf("%q is not a reason. Did you mean %s?", text, nearest)
	}
	return "", fmt.Errorf("%q is not a reason. Use one from docs/reasons.md, such as ProbeFailing", text)
}
