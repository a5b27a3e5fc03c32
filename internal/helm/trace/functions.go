package trace

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"text/template"
	"time"

	"github.com/BurntSushi/toml"
	"github.com/Masterminds/sprig/v3"
	"sigs.k8s.io/yaml"
)

const (
	// maxText bounds each output, and each string or list that a function returns.
	maxText = 4 << 20
	// maxCount bounds the numbers given to a function that allocates by them.
	maxCount = 100_000
)

var (
	allocating = []string{"until", "untilStep", "seq", "repeat", "indent", "nindent", "randAlpha", "randAlphaNum", "randAscii", "randNumeric", "randBytes"}
	// These make keys or hashes, which is slow and never gives the same result twice.
	certificateMakers = []string{"genCA", "genCAWithKey", "genSelfSignedCert", "genSelfSignedCertWithKey", "genSignedCert", "genSignedCertWithKey"}
	keyMakers         = []string{"genPrivateKey", "bcrypt", "htpasswd", "derivePassword"}
)

// functions returns what Helm offers a template. None of them reaches the cluster, the network or the environment.
func functions() template.FuncMap {
	all := sprig.TxtFuncMap()
	delete(all, "env")
	delete(all, "expandenv")
	for _, name := range certificateMakers {
		all[name] = func(...any) any { return struct{ Cert, Key string }{"generated", "generated"} }
	}
	for _, name := range keyMakers {
		all[name] = func(...any) string { return "generated" }
	}
	all["getHostByName"] = func(string) string { return "" }
	all["lookup"] = func(...string) map[string]any { return map[string]any{} }
	// Helm got past the chart's checks. Here they could only object to a value that an experiment changed.
	all["required"] = func(_ string, value any) any { return value }
	all["fail"] = func(string) string { return "" }
	all["toYaml"], all["mustToYaml"], all["toYamlPretty"] = toYAML, toYAML, toYAML
	all["toToml"], all["mustToToml"], all["fromToml"] = toTOML, toTOML, decoding(toml.Unmarshal, emptyMap)
	all["deepCopy"], all["mustDeepCopy"] = deepCopy, deepCopy
	maps.Copy(all, durationFunctions())
	all["fromYaml"], all["fromYamlArray"] = decoding(fromYAML, emptyMap), decoding(fromYAML, emptyList)
	all["fromJson"], all["fromJsonArray"] = decoding(json.Unmarshal, emptyMap), decoding(json.Unmarshal, emptyList)
	all["print"], all["printf"], all["println"] = fmt.Sprint, fmt.Sprintf, fmt.Sprintln
	for name, function := range all {
		all[name] = bounded(function, slices.Contains(allocating, name))
	}
	return all
}

func toYAML(value any) string {
	text, _ := yaml.Marshal(value)
	return strings.TrimSuffix(string(text), "\n")
}

func toTOML(value any) string {
	text, _ := toml.Marshal(value)
	return string(text)
}

// deepCopy copies what a template can change. Sprig's goes through each byte of .Files too.
func deepCopy(value any) any { return clone(map[string]any{"value": value})["value"] }

func durationFunctions() template.FuncMap {
	const day = 24 * time.Hour
	all := template.FuncMap{
		"mustToDuration":     durationOf,
		"durationRoundTo":    func(value, step any) time.Duration { return durationOf(value).Round(durationOf(step)) },
		"durationTruncateTo": func(value, step any) time.Duration { return durationOf(value).Truncate(durationOf(step)) },
	}
	for name, unit := range map[string]time.Duration{"Seconds": time.Second, "Minutes": time.Minute, "Hours": time.Hour, "Days": day, "Weeks": 7 * day} {
		all["duration"+name] = func(value any) float64 { return float64(durationOf(value)) / float64(unit) }
	}
	for name, unit := range map[string]time.Duration{"Milliseconds": time.Millisecond, "Microseconds": time.Microsecond, "Nanoseconds": 1} {
		all["duration"+name] = func(value any) int64 { return int64(durationOf(value) / unit) }
	}
	return all
}

// durationOf takes a bare number for seconds, and what is no duration for zero.
func durationOf(value any) time.Duration {
	text := strings.TrimSpace(format(value))
	if duration, err := time.ParseDuration(text); err == nil {
		return duration
	}
	seconds, _ := time.ParseDuration(text + "s")
	return seconds
}

func fromYAML(text []byte, into any) error { return yaml.Unmarshal(text, into) }

func emptyMap() map[string]any { return map[string]any{} }

func emptyList() []any { return []any{} }

// decoding returns a function that, like Helm's, does not fail on text that it cannot decode.
func decoding[Value any](decode func([]byte, any) error, empty func() Value) func(string) Value {
	return func(text string) Value {
		value := empty()
		_ = decode([]byte(text), &value)
		return value
	}
}

// bounded makes a function fail where it would take much memory. text/template turns the panic into an error.
func bounded(function any, allocatesByCount bool) any {
	inner := reflect.ValueOf(function)
	call := inner.Call
	if inner.Type().IsVariadic() {
		call = inner.CallSlice
	}
	return reflect.MakeFunc(inner.Type(), func(arguments []reflect.Value) []reflect.Value {
		if allocatesByCount && asksForTooMuch(arguments) {
			panic(errTooCostly)
		}
		results := call(arguments)
		if kind := results[0].Kind(); (kind == reflect.String || kind == reflect.Slice) && results[0].Len() > maxText {
			panic(errTooCostly)
		}
		return results
	}).Interface()
}

func asksForTooMuch(arguments []reflect.Value) bool {
	var count, length int64
	for _, argument := range arguments {
		switch value := argument.Interface().(type) {
		case int:
			count = max(count, int64(value), -int64(value))
		case []int:
			for _, number := range value {
				count = max(count, int64(number), -int64(number))
			}
		case string:
			length = int64(len(value))
		}
	}
	return count > maxCount || count*length > 16*maxText
}
