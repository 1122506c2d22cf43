package mend

import (
	"strings"

	"playwhy/cmd/internal/checkout"
)

const (
	nbsp   = "\u00a0"
	blanks = " \t" + nbsp
)

// line is a line of YAML that is neither blank nor a comment, read without
// regard to whether the file parses.
type line struct {
	checkout.Span
	number  int
	margin  checkout.Span // the whitespace before it
	dashes  int           // the width of any "- " after the margin
	key     string
	value   checkout.Span // after any tag or anchor; it runs over the lines that a quote or bracket holds
	isText  bool          // it is in a | or > block
	follows bool          // it may go on with the unquoted value above it
}

// indent is the column of the line's first character.
func (l line) indent() int { return len([]rune(l.margin.Text())) }

// column is that of its key or value, after any dashes.
func (l line) column() int { return l.indent() + l.dashes }

// content is the line after any dashes.
func (l line) content() checkout.Span { return span(l.File, l.margin.End+l.dashes, l.End) }

func (l line) isBare() bool { return l.key == "" && l.dashes == 0 }

// hasKey is false where what stands before a colon is more likely a piece of a sentence.
func (l line) hasKey() bool {
	return l.key != "" && (isQuote(l.key[0]) || !strings.ContainsAny(l.key, ` "'`))
}

// isOpen reports whether the lines below are to hold its value.
func (l line) isOpen() bool { return l.value.Start == l.value.End }

func (l line) subject() string {
	switch {
	case l.dashes > 0:
		return "the list item"
	case l.key != "":
		return code(l.key)
	}
	return "the line"
}

func (l line) valueName() string {
	if l.key == "" {
		return "The value"
	}
	return "The value of " + code(l.key)
}

func readLines(f *checkout.File) []line {
	var lines []line
	owner, holder := -1, line{} // the column that the current value must stay to the right of, and its line
	for number := 1; number <= f.LineCount(); number++ {
		l, ok := readLine(f, number)
		if !ok {
			continue
		}
		deeper := holder.File != nil && (l.indent() > owner || strings.Contains(l.margin.Text(), "\t") && isBlockHeader(holder.value.Text()) && l.key == "")
		if deeper && isBlockHeader(holder.value.Text()) {
			lines = append(lines, line{Span: l.Span, number: number, margin: l.margin, isText: true})
			continue
		}
		if l.follows = deeper && isPlain(holder.value.Text()) && !holder.isBare(); !l.follows || l.hasKey() {
			if holder = l; l.key != "" {
				owner = l.column()
			} else if l.dashes > 0 {
				owner = l.indent() + strings.LastIndexByte(l.Text()[len(l.margin.Text()):][:l.dashes], '-')
			}
			l.value.End = valueEnd(l, owner)
			number = max(number, span(f, l.value.End-1, l.value.End).Line())
		}
		lines = append(lines, l)
	}
	return lines
}

func readLine(f *checkout.File, number int) (line, bool) {
	l := line{Span: f.Line(number), number: number}
	text := strings.TrimLeft(l.Text(), blanks)
	if text == "" || text[0] == '#' || isDocumentMark(l.Text()) {
		return l, false
	}
	l.margin = span(f, l.Start, l.End-len(text))
	rest := text
	for rest == "-" || strings.HasPrefix(rest, "- ") || strings.HasPrefix(rest, "-\t") {
		rest = strings.TrimLeft(rest[1:], " \t")
	}
	l.dashes = len(text) - len(rest)
	if size := keySize(rest); size > 0 {
		l.key, rest = strings.TrimSpace(rest[:size]), strings.TrimLeft(rest[size+1:], " \t")
	}
	for hasProperty(rest) {
		_, rest, _ = strings.Cut(rest, " ")
		rest = strings.TrimLeft(rest, " ")
	}
	start := l.End - len(rest)
	l.value = span(f, start, start+len(withoutComment(rest)))
	return l, true
}

func isDocumentMark(text string) bool {
	mark := withoutComment(text)
	return mark == "---" || mark == "..." || strings.HasPrefix(text, "%YAML ")
}

func hasProperty(text string) bool {
	word, _, _ := strings.Cut(text, " ")
	return isKnownTag(word) || strings.HasPrefix(word, "&") && isName(word[1:])
}

// keySize is the length of the key at the start of text, or 0.
func keySize(text string) int {
	from := 0
	switch {
	case text == "" || strings.ContainsAny(text[:1], "{[#|>@%`"):
		return 0
	case isQuote(text[0]):
		if from = quotedSize(text); from == 0 || !strings.HasPrefix(strings.TrimLeft(text[from:], " "), ":") {
			return 0
		}
	}
	for i := from; i < len(text) && !strings.HasPrefix(text[i:], " #"); i++ {
		if text[i] == ':' && (i+1 == len(text) || text[i+1] == ' ' || text[i+1] == '\t') {
			return i
		}
	}
	return 0
}

func isQuote(b byte) bool { return b == '"' || b == '\'' }

func isPlain(value string) bool { return value != "" && !strings.ContainsAny(value[:1], `"'[{|>`) }

func isBlockHeader(value string) bool {
	return value != "" && (value[0] == '|' || value[0] == '>') && len(value) <= 3 && strings.Trim(value[1:], "+-123456789") == ""
}

// quotedSize is the length of the quoted scalar at the start of text, or 0 if it never ends.
func quotedSize(text string) int {
	for i := 1; i < len(text); i++ {
		switch {
		case text[0] == '"' && text[i] == '\\', text[0] == '\'' && strings.HasPrefix(text[i:], "''"):
			i++
		case text[i] == text[0]:
			return i + 1
		}
	}
	return 0
}

// withoutComment cuts a line at a # that follows a space and is in no pair of quotes or braces.
func withoutComment(text string) string {
	for i := 0; i < len(text); i++ {
		switch opens := i == 0 || !isWordByte(text[i-1]); {
		case isQuote(text[i]) && opens:
			i += max(0, quotedSize(text[i:])-1)
		case strings.HasPrefix(text[i:], "{{"):
			i += max(0, strings.Index(text[i:], "}}"))
		case text[i] == '#' && (i == 0 || text[i-1] == ' ' || text[i-1] == '\t'):
			return strings.TrimRight(text[:i], " \t")
		}
	}
	return strings.TrimRight(text, " \t")
}

// valueEnd is where a value in quotes or brackets ends, which may be on a later line.
func valueEnd(l line, owner int) int {
	text := l.File.Text[l.value.Start:]
	if l.isOpen() || !strings.ContainsAny(text[:1], `"'[{`) {
		return l.value.End
	}
	size := quotedSize(text)
	if !isQuote(text[0]) {
		size = flowSize(text)
	}
	rest, _, _ := strings.Cut(text[size:], "\n")
	whole := span(l.File, l.value.Start, l.value.Start+size)
	if size == 0 || withoutComment(strings.TrimSuffix(rest, "\r")) != "" || swallowsEntry(whole, owner) && (isQuote(text[0]) || !isValue(whole.Text())) {
		return continuedEnd(l, owner)
	}
	return whole.End
}

// swallowsEntry reports whether a value runs over a key or item that is no deeper than its own.
func swallowsEntry(value checkout.Span, owner int) bool {
	for number := value.Line() + 1; value.File.Line(number).Start < value.End; number++ {
		if l, ok := readLine(value.File, number); ok && l.indent() <= owner && (isName(l.key) || l.dashes > 0) {
			return true
		}
	}
	return false
}

// continuedEnd is the end of the deeper lines below a value, up to one that has a key of its own.
func continuedEnd(l line, owner int) int {
	end := l.value.End
	for number := l.number + 1; number <= l.File.LineCount(); number++ {
		next, ok := readLine(l.File, number)
		if !ok || next.indent() <= owner || next.hasKey() || next.dashes > 0 {
			break
		}
		end = next.margin.End + len(withoutComment(next.content().Text()))
	}
	return end
}

// flowSize is the length of the list or mapping in brackets at the start of text, or 0.
func flowSize(text string) int {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '[' || c == '{':
			depth++
		case c == ']' || c == '}':
			if depth--; depth == 0 {
				return i + 1
			}
		case isQuote(c) && !isWordByte(text[i-1]):
			i += max(0, quotedSize(text[i:])-1)
		case c == '#' && (text[i-1] == ' ' || text[i-1] == '\n'):
			i += max(0, strings.IndexByte(text[i:], '\n'))
		}
	}
	return 0
}
