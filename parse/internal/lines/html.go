package lines

import (
	"bytes"
	"html"

	"playwhy/parse/internal/txt"
)

// Terminals, CI pages and mail can save a log as HTML.

var formattingTag = txt.LazyPattern(`</?(?:pre|code|font|span|div|p|br|a|b|i|u|em|strong)(?: [^<>]*)?/?>`)

// isHTML goes by the arrow in a failure's header. Where that also stands plain, the HTML is some result's content.
// A JUnit report escapes in the same way, and has a reader that needs the escapes.
func isHTML(start []byte) bool {
	return (txt.Contains(start, "! =&gt;") || txt.Contains(start, ") =&gt; ")) && !txt.Contains(start, " => ") && !txt.Contains(start, "<testsuite")
}

func withoutHTML(line []byte) []byte {
	if bytes.ContainsAny(line, "<&") {
		line = []byte(html.UnescapeString(string(formattingTag().ReplaceAll(line, nil))))
	}
	return line
}
