package result

import (
	"bytes"
	"encoding/json"
	"strings"
	"unicode/utf8"

	"playwhy/parse/internal/txt"
)

// JSON collects a result that may be indented, hard-wrapped or cut off.
type JSON struct {
	span       Span
	text       txt.Clip
	wraps      []int // the width of each line that ended inside a string
	sinceBlank int   // lines since the first blank one
}

// NewJSON returns an empty collector.
func NewJSON() *JSON { return &JSON{text: txt.Clip{Limit: txt.MaxRecord}} }

// Add takes a line, which was raw on the screen, and reports whether it ends the body.
func (b *JSON) Add(line, raw []byte) bool {
	if end := b.span.Scan(line); end >= 0 {
		b.text.Add(line[:end])
		return true
	}
	b.text.Add(line)
	if b.span.InString && b.text.Cut == 0 {
		b.text.Add([]byte{'\n'})
		b.wraps = append(b.wraps, utf8.RuneCount(raw))
	}
	return false
}

// Continues guesses whether the line is still part of a body that may have been cut off.
func (b *JSON) Continues(line []byte) bool {
	const maxTextAfterBlank = 40
	text := bytes.TrimSpace(line)
	switch {
	case txt.HasPrefix(text, "```"):
		return false
	case len(text) == 0:
		b.sinceBlank = max(b.sinceBlank, 1)
		return true
	case b.sinceBlank == 0:
		return true
	case b.span.InString:
		b.sinceBlank++
		return b.sinceBlank < maxTextAfterBlank
	}
	b.sinceBlank = 0
	return bytes.IndexByte([]byte(`"{}[]`), text[0]) >= 0
}

// InString reports whether the text so far stops inside a string.
func (b *JSON) InString() bool { return b.span.InString }

// IsCut reports whether the result was too large to keep whole.
func (b *JSON) IsCut() bool { return b.text.Cut > 0 }

// Decode returns as much of the result as can be read.
func (b *JSON) Decode() Body {
	if len(b.wraps) == 0 {
		return DecodeJSON(b.text.Bytes())
	}
	return DecodeJSON(unwrapLines(b.text.Bytes(), b.wraps))
}

// DecodeJSON never fails: at worst the text itself is the message.
func DecodeJSON(text []byte) Body {
	var body Body
	if json.Unmarshal(text, &body) == nil && body != nil {
		return body
	}
	if txt.HasPrefix(text, `{\"`) { // quoted once more by whatever ran Ansible
		text = []byte((&looseParser{text: text}).unquoted())
	}
	if txt.HasPrefix(text, "{“") { // pasted through a forum or word processor
		text = []byte(strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'").Replace(string(text)))
	}
	if body = DecodeLoosely(text); len(body) == 0 {
		return Body{"msg": string(text)}
	}
	return body
}
