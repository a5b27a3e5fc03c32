package manifest

import (
	"bytes"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

var (
	// chatter is what Helm and kubectl print ahead of their manifests.
	chatter = regexp.MustCompile(`^(?:(?:Pulled|Digest|WARNING|Warning|NAME|LAST DEPLOYED|NAMESPACE|STATUS|REVISION|TEST SUITE): |(?:HOOKS|MANIFEST):$|` +
		`Saving \d+ charts|Downloading \S+ from|Deleting outdated charts|Hang tight|\.\.\.Successfully got|Update Complete\.|Getting updates for|` +
		`[^\s"]+\.go:\d+:|level=\w+ |[IW]\d{4} \d\d:)`)
)

// Normalise gives UTF-8 with LF line ends, no byte-order marks and no chatter, and keeps every line in its place.
func Normalise(data []byte) []byte {
	// ToValidUTF8 would copy valid text too.
	if data = FromUTF16(data); !utf8.Valid(data) {
		data = bytes.ToValidUTF8(data, []byte("\uFFFD"))
	}
	data = bytes.TrimRight(bytes.TrimPrefix(data, []byte("\uFEFF")), "\x00\x1a")
	for _, pair := range [][2]string{{"\r\r\n", "\n"}, {"\r\n", "\n"}, {"\r", "\n"}, {"\n\uFEFF", "\n"}} {
		if bytes.Contains(data, []byte(pair[0])) {
			data = bytes.ReplaceAll(data, []byte(pair[0]), []byte(pair[1]))
		}
	}
	skipped, lines := 0, 0
	for line := range bytes.Lines(data) {
		if trimmed := bytes.TrimSpace(line); len(trimmed) > 0 && !chatter.Match(trimmed) {
			break
		}
		skipped, lines = skipped+len(line), lines+1
	}
	if skipped == 0 {
		return data
	}
	return append(bytes.Repeat([]byte("\n"), lines), data[skipped:]...)
}

// FromUTF16 converts text that is in UTF-16, and returns any other as it is.
func FromUTF16(data []byte) []byte {
	var order unicode.Endianness
	if len(data) < 2 {
		return data
	}
	// With no byte-order mark, the zero byte of the first ASCII character gives the order.
	zeroComesFirst, zeroComesSecond := data[0] == 0 && data[1] != 0, data[0] != 0 && data[1] == 0
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), zeroComesSecond:
		order = unicode.LittleEndian
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), zeroComesFirst:
		order = unicode.BigEndian
	default:
		return data
	}
	decoded, err := unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data)
	if err != nil {
		return data
	}
	return decoded
}
