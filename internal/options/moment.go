package options

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/kubeawait/kube-await/internal/config"
)

// timeLayouts are those of RFC 3339, of `date` with and without its options, and of CI systems' variables.
var timeLayouts = []string{
	time.RFC3339, "2006-01-02T15:04:05-0700", "2006-01-02T15:04Z07:00", "2006-01-02 15:04:05Z07:00", "2006-01-02 15:04:05 -0700", "2006-01-02 15:04:05 MST",
	time.UnixDate, "Mon Jan _2 03:04:05 PM MST 2006", "Mon _2 Jan 2006 03:04:05 PM MST", "Mon _2 Jan 15:04:05 MST 2006", time.RFC1123Z, time.RFC1123,
}

// furthestAhead is more than any runner's clock is off by. The cluster's own clock is asked later.
const furthestAhead = 30 * time.Minute

func parseMoment(text string) (config.Moment, error) {
	const remedy = "Give the output of `date +%s` from before the deploy, an RFC 3339 time, or a duration such as 10m"
	at, isTime := parseTime(strings.Join(strings.Fields(text), " "))
	ago, err := time.ParseDuration(text)
	switch zone, offset := at.Zone(); {
	case err == nil && ago > 0:
		return config.Moment{Ago: ago}, nil
	case !isTime:
		return config.Moment{}, fmt.Errorf("%q is not a time with its zone, or a duration. %s", text, remedy)
	// Go takes a zone that it does not know for UTC.
	case offset == 0 && at.Location() != time.Local && !slices.Contains([]string{"", "UTC", "GMT"}, zone):
		return config.Moment{}, fmt.Errorf("the zone %s is not known here. %s", zone, remedy)
	case time.Until(at) > furthestAhead:
		return config.Moment{}, fmt.Errorf("%q is in the future. %s", text, remedy)
	default:
		return config.Moment{At: at}, nil
	}
}

func parseTime(text string) (_ time.Time, isTime bool) {
	// Unix time has 10 digits as seconds, and 13 as milliseconds. A smaller number would be a duration with no unit.
	whole, _, _ := strings.Cut(strings.TrimPrefix(text, "@"), ".")
	if number, err := strconv.ParseInt(whole, 10, 64); err == nil && number > 0 && len(whole) == 10 {
		return time.Unix(number, 0), true
	} else if err == nil && len(whole) == 13 {
		return time.UnixMilli(number), true
	}
	for _, layout := range timeLayouts {
		if at, err := time.Parse(layout, text); err == nil {
			return at, true
		}
	}
	return time.Time{}, false
}
