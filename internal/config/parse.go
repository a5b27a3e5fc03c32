package config

import (
	"fmt"
	"regexp"
	"strings"
	"time"
)

var numberPattern = regexp.MustCompile(`^[\d.]+$`)

// ParseDuration reads a duration such as 90s or 5m. A bare number is seconds.
func ParseDuration(text string) (time.Duration, error) {
	spelled := strings.TrimSpace(text)
	if numberPattern.MatchString(spelled) {
		spelled += "s"
	}
	duration, err := time.ParseDuration(spelled)
	if err != nil || duration < 0 {
		return 0, fmt.Errorf("%q is not a duration. Write it like 90s, 5m or 1h30m", text)
	}
	return duration, nil
}

// ParseBool reads true or false, in the spellings that YAML and shells use.
func ParseBool(text string) (bool, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "true", "yes", "on", "1":
		return true, nil
	case "false", "no", "off", "0":
		return false, nil
	default:
		return false, fmt.Errorf("%q is neither true nor false. Use one of them", text)
	}
}
