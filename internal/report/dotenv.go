package report

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/redact"
)

// These keep the report under GitLab's 5 KB.
const (
	maxFailedList = 4500
	maxRevision   = 250
)

// unsafeInVariable is what GitLab would expand, or a shell that sources the file would act on.
var unsafeInVariable = regexp.MustCompile(`[^\w./:@+-]`)

// Dotenv writes GitLab's dotenv report. Its names have a prefix of their own, because they become the variables
// of later jobs, where KUBE_AWAIT_ would set an option.
func Dotenv(out io.Writer, res *result.Result) error {
	var text strings.Builder
	for _, output := range Outputs {
		if output.shape == scalar {
			value, _ := output.value(res)
			fmt.Fprintf(&text, "AWAIT_%s=%s\n", strings.ToUpper(strings.ReplaceAll(output.Name, "-", "_")), value)
		}
	}
	if res.Revision != "" {
		fmt.Fprintf(&text, "AWAIT_REVISION=%s\n", unsafeInVariable.ReplaceAllString(redact.Cut(res.Revision, maxRevision), "_"))
	}
	failed := res.In(result.Failed)
	names, _ := joinWithin(maxFailedList, "", "", len(failed), func(i int) string {
		return unsafeInVariable.ReplaceAllString(failed[i].Kind+"/"+failed[i].Name, "_")
	})
	_, err := fmt.Fprintf(out, "%sAWAIT_FAILED=%s\n", text.String(), names)
	return err
}
