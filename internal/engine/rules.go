package engine

import (
	"cmp"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/redact"
	"github.com/kubeawait/kube-await/internal/status/rules"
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
