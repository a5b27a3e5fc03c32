package redact

import (
	"encoding/hex"
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
)

var (
	backslashEscape = regexp.MustCompile(`\\u[dD][89abAB][[:xdigit:]]{2}\\u[[:xdigit:]]{4}|\\u[[:xdigit:]]{4}|\\x[[:xdigit:]]{2}|\\["'\\/bfnrt]`)
	pathEscape      = regexp.MustCompile(`%[[:xdigit:]]{2}`)
	queryEscape     = regexp.MustCompile(`%[[:xdigit:]]{2}|\+`)
)

// reading is a text with one kind of escape undone.
type reading struct {
	text string
	// offsets gives, for each byte of text and for its end, the place in the original. It is nil for the original.
	offsets []int
}

// readingsOf returns the text itself, and what it says as JSON and as part of a URL. Each kind of escape is undone
// twice, since a logger quotes an error that has quoted a value already.
func readingsOf(text string) []reading {
	all := []reading{{text: text}}
	for start, round := 0, 0; round < 2; round++ {
		previous := all[start:]
		start = len(all)
		for _, each := range previous {
			all = append(all, each.unescaped(backslashEscape, undoBackslash)...)
			all = append(all, each.unescaped(pathEscape, undoPercent)...)
			if strings.Contains(each.text, "+") {
				all = append(all, each.unescaped(queryEscape, undoPercent)...)
			}
		}
	}
	return all
}

// unescaped returns one more reading, or none if the text has no such escape.
func (r reading) unescaped(escape *regexp.Regexp, undo func(string) string) []reading {
	matches := escape.FindAllStringIndex(r.text, -1)
	if matches == nil {
		return nil
	}
	var text strings.Builder
	offsets, done := make([]int, 0, len(r.text)+1), 0
	copyUpTo := func(end int) {
		for ; done < end; done++ {
			text.WriteByte(r.text[done])
			offsets = append(offsets, r.offset(done))
		}
	}
	for _, match := range matches {
		copyUpTo(match[0])
		plain := undo(r.text[match[0]:match[1]])
		text.WriteString(plain)
		for range len(plain) {
			offsets = append(offsets, r.offset(match[0]))
		}
		done = match[1]
	}
	copyUpTo(len(r.text))
	return []reading{{text: text.String(), offsets: append(offsets, r.offset(len(r.text)))}}
}

func (r reading) offset(i int) int {
	if r.offsets == nil {
		return i
	}
	return r.offsets[i]
}

func (r reading) inOriginal(s span) span { return span{r.offset(s.start), r.offset(s.end)} }

func undoBackslash(escape string) string {
	var plain string
	if json.Unmarshal([]byte(`"`+escape+`"`), &plain) == nil {
		return plain
	}
	// JSON lacks \x41 and \', which Go and Python write.
	if plain, err := strconv.Unquote(`"` + escape + `"`); err == nil {
		return plain
	}
	return escape[1:]
}

func undoPercent(escape string) string {
	if escape == "+" {
		return " "
	}
	plain, _ := hex.DecodeString(escape[1:])
	return string(plain)
}
