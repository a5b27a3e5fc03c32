package redact

import (
	"bytes"
	"encoding/base64"
	"regexp"
	"slices"
	"strings"
)

const (
	// A line of wrapped base64 is taken for a piece of a secret if it ends with this many bytes of one.
	longestPiece, shortestPiece = 16, 6
	// The base64 of a shorter secret fits on one line.
	shortestWrapped = 32
)

var (
	base64Word      = regexp.MustCompile(`[\w+/-]{6,}={0,2}`)
	fromURLAlphabet = strings.NewReplacer("-", "+", "_", "/", "=", "")
)

// span is the bytes of a text from start up to end.
type span struct{ start, end int }

func (s span) contains(other span) bool { return s.start <= other.start && other.end <= s.end }

// index holds words by their first bytes.
type index map[string][]string

func (x index) add(word string) { x[word[:shortestSecret]] = append(x[word[:shortestSecret]], word) }

// find returns every occurrence of every word, also those that overlap.
func (x index) find(text string) (found []span) {
	for i := 0; len(x) > 0 && i+shortestSecret <= len(text); i++ {
		for _, word := range x[text[i:i+shortestSecret]] {
			if strings.HasPrefix(text[i:], word) {
				found = append(found, span{i, i + len(word)})
			}
		}
	}
	return found
}

// matcher finds secrets in text. It decodes the text rather than encode the secrets, because each language escapes
// a different set of characters. It does not change once it is built.
type matcher struct {
	values, credentials index
	// names are the public names that have a value inside them.
	names index
	// long holds the secrets whose base64 may be wrapped.
	long []string
}

func newMatcher(values, credentials, public []string) *matcher {
	m := &matcher{values: index{}, credentials: index{}, names: index{}}
	names := distinct(public)
	for _, value := range distinct(values) {
		if _, isName := slices.BinarySearch(names, value); !isName {
			m.add(m.values, value)
		}
	}
	for _, credential := range distinct(credentials) {
		m.add(m.credentials, credential)
	}
	for _, name := range names {
		if len(m.values.find(name)) > 0 {
			m.names.add(name)
		}
	}
	return m
}

func distinct(words []string) []string { return slices.Compact(slices.Sorted(slices.Values(words))) }

func (m *matcher) add(to index, secret string) {
	to.add(secret)
	if len(secret) >= shortestWrapped {
		m.long = append(m.long, secret)
	}
}

// redact replaces each secret in text, however it is spelled.
func (m *matcher) redact(text string) string {
	if len(m.values)+len(m.credentials) == 0 {
		return text
	}
	var found []span
	for _, reading := range readingsOf(text) {
		for _, secret := range slices.Concat(m.findPlain(reading.text), m.findBase64(reading.text)) {
			found = append(found, reading.inOriginal(secret))
		}
	}
	slices.SortFunc(found, func(a, b span) int { return a.start - b.start })
	var out strings.Builder
	done := 0
	for _, secret := range found {
		if secret.start >= done {
			out.WriteString(text[done:secret.start] + redacted)
		}
		done = max(done, secret.end)
	}
	return out.String() + text[done:]
}

func (m *matcher) findPlain(text string) []span {
	names := m.names.find(text)
	values := slices.DeleteFunc(m.values.find(text), func(value span) bool {
		return slices.ContainsFunc(names, func(name span) bool { return name.contains(value) })
	})
	return append(values, m.credentials.find(text)...)
}

// findBase64 returns the words that decode to something with a secret in it.
func (m *matcher) findBase64(text string) (found []span) {
	for _, at := range base64Word.FindAllStringIndex(text, -1) {
		word := text[at[0]:at[1]]
		digits := fromURLAlphabet.Replace(word)
		isWrappedLine := fillsLine(text, span{at[0], at[1]}) && m.isPieceOfSecret(decodeBase64(digits))
		if isWrappedLine || m.encodesSecret(digits) {
			found = append(found, span{at[0], at[1]})
		}
	}
	return found
}

// encodesSecret tries each alignment, since the word may begin with letters that are not part of the base64.
func (m *matcher) encodesSecret(digits string) bool {
	for skipped := range 4 {
		if len(m.findPlain(string(decodeBase64(digits[skipped:])))) > 0 {
			return true
		}
	}
	return false
}

func (m *matcher) isPieceOfSecret(decoded []byte) bool {
	decoded = bytes.TrimSpace(decoded)
	piece := string(decoded[max(0, len(decoded)-longestPiece):])
	return len(piece) >= shortestPiece && slices.ContainsFunc(m.long, func(secret string) bool { return strings.Contains(secret, piece) })
}

// fillsLine reports whether a word ends its line, and either starts it or is as long as a wrapped line.
func fillsLine(text string, word span) bool {
	const narrowestWrap = 60
	startsLine := word.start == 0 || text[word.start-1] == '\n'
	endsLine := word.end == len(text) || text[word.end] == '\n'
	return endsLine && (startsLine || word.end-word.start >= narrowestWrap)
}

// decodeBase64 returns as much as can be decoded.
func decodeBase64(digits string) []byte {
	decoded, _ := base64.RawStdEncoding.DecodeString(digits)
	return decoded
}
