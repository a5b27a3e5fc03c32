package redact

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestLine(t *testing.T) {
	var f Filter
	f.Hide("hunter2", "hunter2 and more", "p@ss/word\n", "no", "true", "-----BEGIN KEY-----\nMIIEvQIBADANBg\n}")
	for text, want := range map[string]string{
		"login hunter2 failed, no true":                "login *** failed, no true",
		"hunter2 and more":                             "***",
		"aHVudGVyMg== p%40ss%2Fword cEBzcy93b3JkCg==":  "*** *** ***",
		"hun\x1b[31mter2 hun\u200bter2":                "*** ***",
		"key MIIEvQIBADANBg }":                         "key *** }",
		"postgres://app:s3cret@db/shop":                "postgres://***@db/shop",
		`Get "https://r/token?account=me&scope=pull"`:  `Get "https://r/token?account=***&scope=pull"`,
		"https://s3/b?X-Amz-Signature=abc&part=1":      "https://s3/b?X-Amz-Signature=***&part=1",
		"Authorization: Basic dXNlcg==":                "Authorization: Basic ***",
		"sent eyJhbGciOiJS.eyJzdWIiOiJ4.c2ln":          "sent ***",
		"pull busybox@sha256:ab from https://r/v2/a:1": "pull busybox@sha256:ab from https://r/v2/a:1",
		" ::error::x":                            " : :error::x",
		"a\r::stop-commands::x ##[group]y":       "a ::stop-commands::x ## [group]y",
		"std::vector \x1b[0Ksection_start":       "std::vector section_start",
		strings.Repeat("é", 56) + "hunter2 tail": strings.Repeat("é", 56) + "***…",
	} {
		if got := f.Line(text, 60); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestNoTextBecomesACommand(t *testing.T) {
	command := regexp.MustCompile(`(?m)^[\s\p{Z}]*::|##\w*\[|[\r\x1b\x00\x{2028}\x{85}]|hunter2`)
	pieces := []string{":", "::", "#", "##", "[", "vso", " ", "\u00a0", "\u2028", "\u200b", "\r", "\n", "\x1b[0m", "\x00", "\xff", "hun", "ter2", "x"}
	var f Filter
	f.Hide("hunter2")
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "pieces"), "")
		for _, got := range []string{f.Text(text), f.Line(text, 20), Name(strings.ReplaceAll(text, "hun", ""))} {
			if command.MatchString(got) || !utf8.ValidString(got) {
				t.Fatalf("%q gives %q", text, got)
			}
		}
	})
}
