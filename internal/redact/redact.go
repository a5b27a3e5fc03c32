// Package redact is the one filter for text that comes from a cluster or a manifest. What it returns holds no known
// secret, no control character and nothing that a CI runner takes for a command, and has a bounded length.
package redact

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

const redacted = "***"

var (
	escapes = regexp.MustCompile(`\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(\x07|\x1b\\))`)
	// GitHub, Azure Pipelines and TeamCity take ##[, ##vso[ and ##teamcity[ anywhere in a line.
	hashCommand  = regexp.MustCompile(`##(\w*)\[`)
	colonCommand = regexp.MustCompile(`(?m)^([\s\p{Z}]*):(:)`)

	credentialPatterns = []struct {
		pattern *regexp.Regexp
		with    string
	}{
		{regexp.MustCompile(`(\w://)[^\s/"']+@`), "${1}" + redacted + "@"},
		{regexp.MustCompile(`(?i)((?:[?&;]|\\u0026)[\w.-]*(?:token|key|secret|sig|pass|pwd|auth|account|credential|code|jwt)[\w.-]*=)[^\s&"'\\]+`), "${1}" + redacted},
		{regexp.MustCompile(`(?i)(authorization["']?[:=]\s*["'\[]*(?:bearer|basic|token)\s+)[^\s"'\]]+`), "${1}" + redacted},
		{regexp.MustCompile(`(?i)(\bbearer\s+)[\w.~+/=-]{16,}`), "${1}" + redacted},
		{regexp.MustCompile(`\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|\b(?:gh[pousr]_|github_pat_|glpat-|dckr_pat_)[\w-]{16,}`), redacted},
	}
)

// Filter knows the secrets of one run. The zero Filter is ready, and it is safe for concurrent use.
type Filter struct {
	mu                          sync.Mutex
	values, credentials, public []string
	// matcher is built on first use, and again after each change.
	matcher *matcher
}

// Hide adds the values of Secrets. Their single lines and the passwords inside them are hidden too, and so are
// their JSON, URL and base64 spellings.
func (f *Filter) Hide(values ...string) { f.add(&f.values, partsOf(values)) }

// HideAlways is Hide for credentials, such as a token, to which Keep does not apply.
func (f *Filter) HideAlways(values ...string) { f.add(&f.credentials, partsOf(values)) }

// Keep adds public names, before or after Hide. A Secret's value is not hidden if it is such a name, or where it is
// part of one: "***" in place of a name that everybody knows would only give the value away.
func (f *Filter) Keep(names ...string) { f.add(&f.public, names) }

func (f *Filter) add(list *[]string, items []string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(items) > 0 {
		*list, f.matcher = append(*list, items...), nil
	}
}

func (f *Filter) known() *matcher {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.matcher == nil {
		f.matcher = newMatcher(f.values, f.credentials, f.public)
	}
	return f.matcher
}

// Text filters text, and keeps its line breaks.
func (f *Filter) Text(text string) string {
	known := f.known()
	// Secrets are sought twice: one may hold a control character, and another may be split by a colour code.
	filtered := known.redact(printable(known.redact(text)))
	for _, credential := range credentialPatterns {
		filtered = credential.pattern.ReplaceAllString(filtered, credential.with)
	}
	return breakCommands(filtered)
}

// Line filters text into one line of at most limit characters.
func (f *Filter) Line(text string, limit int) string {
	return Cut(strings.ReplaceAll(strings.TrimRight(f.Text(text), " \n"), "\n", " "), limit)
}

// Name filters an identifier. Secrets are not sought in it: one that equals a name would only be pointed out.
func Name(text string) string {
	return breakCommands(strings.ReplaceAll(printable(text), "\n", " "))
}

// Cut shortens text to limit characters, and marks the cut.
func Cut(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return text
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Cf, r), isForbiddenInXML(r):
			return -1
		default:
			return r
		}
	}, escapes.ReplaceAllString(strings.ToValidUTF8(text, "\uFFFD"), ""))
}

func isForbiddenInXML(r rune) bool { return r == 0xFFFE || r == 0xFFFF }

// breakCommands puts a space into whatever a CI runner would take for a command.
func breakCommands(text string) string {
	return colonCommand.ReplaceAllString(hashCommand.ReplaceAllString(text, "##$1 ["), "$1: $2")
}
