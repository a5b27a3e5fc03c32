package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/report"
)

// helmReleaseVersion is the API version that reports give a Helm release.
const helmReleaseVersion = "helm.sh/v3"

// formatsFor returns the reports, and the one that `-o` chooses.
func formatsFor(o *config.Settings) []report.Format {
	chosen := report.Format{Option: "output", Render: report.JSON}
	if o.Output == config.OutputName {
		chosen.Render = printNames
	}
	return append(slices.Clone(report.Formats), chosen)
}

// printNames prints the targets that have reached the goal as kubectl does, such as deployment.apps/web.
func printNames(w io.Writer, found *result.Result) error {
	for _, r := range found.Resources {
		// A Helm release is no object that kubectl could get. Nor is a probe or an empty selection, which has no API version.
		isObject := r.APIVersion != "" && r.APIVersion != helmReleaseVersion
		if r.State != result.Ready || r.Parent != nil || !isObject {
			continue
		}
		kind := schema.FromAPIVersionAndKind(r.APIVersion, r.Kind).GroupKind()
		if _, err := fmt.Fprintf(w, "%s/%s\n", strings.ToLower(kind.String()), r.Name); err != nil {
			return err
		}
	}
	return nil
}

// silentLog stands in for the log under `-q`.
func silentLog() *report.Log { return report.NewLog(io.Discard, report.Plain, false) }
