package report

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/redact"
)

// The timeline has a bar for the slowest hooks and resources, and one for all the others.
const (
	timelineHooks     = 6
	timelineResources = 8
	timelineTicks     = 10
	timelineName      = 50
)

// unsafeInLabel is all that Mermaid might take for syntax or HTML. Its Gantt charts have no quoting.
var unsafeInLabel = regexp.MustCompile(`[^\w ./∶…-]`)

// bar is a row of the timeline. Its times are in seconds from the start of the wait.
type bar struct {
	label    string
	from, to float64
	isHook   bool
}

func (b bar) length() float64 { return b.to - b.from }

// timeline draws where the time went, as a Mermaid Gantt chart. It is empty unless one bar starts or ends a second from another.
func timeline(res *result.Result) string {
	bars := barsOf(res)
	standsOut := func(b bar) bool { return math.Abs(b.from-bars[0].from) >= 1 || math.Abs(b.to-bars[0].to) >= 1 }
	if !slices.ContainsFunc(bars, standsOut) {
		return ""
	}
	var end float64
	var rows strings.Builder
	for _, b := range bars {
		tag := ""
		if b.isHook {
			tag = "active, "
		}
		// A label starts with its duration, because a kind such as Section or Click would be read as a keyword.
		fmt.Fprintf(&rows, "  %s · %s :%s%s, %s\n", duration(b.length()), b.label, tag, clock(b.from), clock(b.to))
		end = max(end, b.to)
	}
	return "```mermaid\ngantt\n  title Where the time went\n  dateFormat YYYY-MM-DD HH:mm:ss.SSS\n  todayMarker off\n" + axis(end) + rows.String() + "```\n\n"
}

// barsOf returns the slowest hooks and resources in the order in which they started, and then a bar for the rest.
func barsOf(res *result.Result) []bar {
	var all, shown, rest []bar
	for _, r := range slices.Concat(res.Resources, res.Children) {
		if r.State == result.Ready {
			all = append(all, bar{label: labelOf(r, res.Namespace), from: min(r.Appeared, r.Seconds), to: r.Seconds, isHook: r.Hook})
		}
	}
	slices.SortStableFunc(all, func(a, b bar) int { return cmp.Compare(b.length(), a.length()) })
	var hooks, resources int
	for _, b := range all {
		switch {
		case b.isHook && hooks < timelineHooks:
			shown, hooks = append(shown, b), hooks+1
		case !b.isHook && resources < timelineResources && b.length() >= 1:
			shown, resources = append(shown, b), resources+1
		default:
			rest = append(rest, b)
		}
	}
	slices.SortStableFunc(shown, func(a, b bar) int { return cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(a.to, b.to)) })
	if len(rest) > 0 {
		shown = append(shown, merged(rest))
	}
	return shown
}

// merged spans some bars, of which the first is the longest.
func merged(bars []bar) bar {
	span := bars[0]
	if len(bars) == 1 {
		return span
	}
	span.label, span.isHook = fmt.Sprintf("%d others, none over %s", len(bars), duration(span.length())), false
	for _, b := range bars {
		span.from, span.to = min(span.from, b.from), max(span.to, b.to)
	}
	return span
}

// labelOf leaves out the namespace that the summary has named already.
func labelOf(r result.Resource, namespace string) string {
	if r.Namespace == namespace {
		r.Namespace = ""
	}
	// A colon, as in the role system:reader, would end the label. The ratio sign looks the same.
	label := unsafeInLabel.ReplaceAllString(strings.ReplaceAll(redact.Cut(r.String(), timelineName), ":", "∶"), "_")
	if r.Hook {
		label += " (hook)"
	}
	return label
}

// clock spells a time as one after midnight. Mermaid reads and shows it in the reader's zone, so the axis starts at zero.
func clock(seconds float64) string {
	midnight := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	return midnight.Add(time.Duration(seconds * float64(time.Second)).Round(time.Millisecond)).Format("2006-01-02 15:04:05.000")
}

// axis spaces the ticks, which Mermaid would otherwise crowd or set at fractions of a second.
func axis(seconds float64) string {
	for _, unit := range []struct {
		name    string
		seconds int
	}{{"second", 1}, {"minute", 60}} {
		for _, count := range []int{1, 2, 5, 10, 15, 30} {
			if seconds < time.Hour.Seconds() && seconds <= float64(count*unit.seconds*timelineTicks) {
				return fmt.Sprintf("  axisFormat %%M:%%S\n  tickInterval %d%s\n", count, unit.name)
			}
		}
	}
	return "  axisFormat %H:%M:%S\n"
}
