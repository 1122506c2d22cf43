package txt

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

// Escape starts a terminal's control sequence.
const Escape = 0x1b

// AppendWithoutEscapes appends what a terminal would show of the line. Where the
// cursor goes back to draw over a line, it appends a carriage return.
func AppendWithoutEscapes(out, line []byte) []byte {
	for {
		text, rest, found := bytes.Cut(line, []byte{Escape})
		out = append(out, text...)
		if !found {
			return out
		}
		n := sequenceLength(rest)
		switch sequence := rest[:n]; {
		case string(sequence) == "[A", string(sequence) == "[u":
			out = append(out, '\r')
		case string(sequence) == "[8m" && HasPrefix(rest[n:], "ha:"):
			// Jenkins conceals a serialised annotation up to the next escape.
			n += max(0, bytes.IndexByte(rest[n:], Escape))
		case n > 2 && sequence[n-1] == 'D':
			// ansible-runner writes base64 events, then moves the cursor back over them.
			out = out[:max(0, len(out)-LeadingNumber(sequence[1:]))]
		}
		line = rest[n:]
	}
}

// sequenceLength measures the escape sequence whose ESC came just before rest.
func sequenceLength(rest []byte) int {
	if len(rest) == 0 {
		return 0
	}
	switch rest[0] {
	case '[':
		for i := 1; i < len(rest); i++ {
			if rest[i] < ' ' || rest[i] > '?' {
				return i + 1
			}
		}
		return len(rest)
	case ']':
		if end := bytes.IndexAny(rest, "\a\x1b"); end >= 0 && rest[end] == '\a' {
			return end + 1
		} else if end >= 0 {
			return end
		}
	case '(', ')':
		return min(2, len(rest))
	}
	return 1
}

// Plain cleans text that was decoded from a result.
func Plain(text string) string {
	text = strings.ReplaceAll(text, "\x00", "") // they follow each letter where a Windows program wrote UTF-16
	if strings.IndexByte(text, Escape) >= 0 {
		text = string(AppendWithoutEscapes(nil, []byte(text)))
	}
	if strings.IndexByte(text, '\r') >= 0 {
		text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	}
	if !utf8.ValidString(text) { // many times faster than repairing text that needs none
		text = strings.ToValidUTF8(text, "\uFFFD")
	}
	return strings.TrimSpace(text)
}
