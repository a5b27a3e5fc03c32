package engine

import (
	"cmp"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/redact"
	"github.com/kubeawait/kube-await/internal/status/drift"
)

// addLocations finds the lines of the cause and the warnings. That can mean rendering a chart, so it is done only for
// the result, and only where something is wrong.
func addLocations(filter *redact.Filter, out *result.Resource, sum outcome) {
	t, explainer := sum.path[0], sum.explainer()
	lines := t.target.Lines
	if lines == nil {
		return
	}
	out.Location = lines.Start()
	if cause := explainer.cause(); cause != nil || sum.state == result.Failed {
		fields := explanationOf(explainer, cause).Fields
		for _, step := range sum.path {
			lines = cmp.Or(step.target.Lines, lines)
		}
		switch {
		case explainer.target.Lines != nil:
		case explainer.seen != nil:
			fields = drift.Holding(lines.Fields, explainer.seen.Fields(), fields)
		default:
			fields = drift.Naming(lines.Fields, explainer.key.Name)
		}
		out.Location, out.Field = lines.Locate(fields...)
	}
	out.File, out.Field = redact.Name(out.File), filter.Line(out.Field, maxField)
	for i, warning := range warningsOf(t) {
		out.Warnings[i].Location = t.target.Lines.Location(warning.Fields...)
		out.Warnings[i].File = redact.Name(out.Warnings[i].File)
	}
}
