package report

import (
	"strings"

	"github.com/kubeawait/kube-await/await/result"
)

// Explain returns the end of the log as plain text, without its table: the warnings, each cause, and the verdict.
// For a run that an error stopped, it returns that error.
func Explain(res *result.Result) string {
	if res.Error != "" {
		return res.Error
	}
	var text strings.Builder
	log := NewLog(&text, Plain, false)
	log.conclusion(res)
	log.Flush()
	return strings.TrimSpace(text.String())
}
