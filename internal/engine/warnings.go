package engine

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/redact"
	"github.com/kubeawait/kube-await/internal/status/rules"
	"github.com/kubeawait/kube-await/internal/target"
)

// addUnusedRules warns of each, or under fail-on fails a run that would have passed.
func addUnusedRules(filter *redact.Filter, found *result.Result, unused []rules.Unmatched, failOn config.FailOn) {
	_, fails := failOn[string(result.UnusedRule)]
	for _, each := range unused {
		each.At.File = redact.Name(each.At.File)
		if !fails {
			found.Warnings = append(found.Warnings, result.Warning{Reason: result.UnusedRule, Message: filter.Line(each.Message, maxMessage), Location: each.At})
			continue
		}
		found.Resources = append(found.Resources, result.Resource{
			Kind: "Rule", Name: each.At.Position(), State: result.Failed, Reason: result.UnusedRule, Message: filter.Line(each.Message, maxMessage), Location: each.At,
			Notes: []string{}, Evidence: noEvidence(),
		})
		found.ExitCode = cmp.Or(found.ExitCode, result.Failure)
	}
}

// warningsOfOptions returns those that were known from the start, and one for each pattern of exclude that matched nothing.
func warningsOfOptions(setup Setup, targets *target.Set, found *result.Result) (warnings []result.Warning) {
	messages := slices.Clone(setup.Settings.Warnings)
	// A run that was cut short may not have come upon all the objects.
	if found.Error == "" && found.ExitCode != result.Cancelled {
		for _, pattern := range targets.UnusedExclusions() {
			messages = append(messages, fmt.Sprintf("exclude: %s matches nothing. Check its kind and its name", pattern))
		}
	}
	for _, message := range messages {
		warnings = append(warnings, result.Warning{Message: setup.Filter.Line(message, maxMessage)})
	}
	return warnings
}
