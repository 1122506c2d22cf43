package redact

import (
	"strings"
	"unicode"
)

// A setting is a line of YAML or INI. It may be a broken one, since that is what an error quotes.

// What a listing or a diff puts before a line, and a list before an item.
const gutter = " \t|>+-0123456789"

const tagsAndAnchors = `(?:(?:!unsafe|!!\w+|&\w+) +)*`

var (
	// The value of a setting, without its comment. It may be under a key called value.
	afterKey = lazy(`^['"]?(?::?\s+(?:\d+ +)?value:|[ \t]*=|:)[ \t]*` + tagsAndAnchors +
		`(?:(?:"((?:[^"\\\n]|\\.)*)"|'((?:[^'\n]|'')*)'),?|(\S.*?))(?: +#.*)?[ \t\r]*(?m:$)`)
	blockHeader = lazy(`^['"]?: +` + tagsAndAnchors + `[|>][\d+-]*(?: +#.*)?[ \t\r]*\n`)
	entry       = lazy(`^(?:- +|[^\s:#-][^:]*: +)(?:"((?:[^"\\]|\\.)*)"|'((?:[^']|'')*)'|([^\s|>\[{]\S*))(?: +#.*)?\s*$`)
	bareHeader  = lazy(`^['"]?:[ \t\r]*\n`)
)

func (m mention) startsLine() bool {
	lead := strings.TrimRight(m.lead(), " ")
	if m.inSource {
		lead = strings.TrimRight(lead, `#;'"`) // a secret stays one when it is commented out
	}
	return strings.Trim(strings.TrimSuffix(lead, "name:"), gutter) == "" || strings.HasSuffix(m.lead(), "- ")
}

func (m mention) setting() []span {
	if header := blockHeader().FindString(m.rest()); header != "" {
		return []span{m.block(len(header))}
	}
	if header := bareHeader().FindString(m.rest()); header != "" {
		// Below it stands its value, a list of them, or keys, which speak for themselves.
		if s := m.block(len(header)); s.end > s.start && !strings.Contains(m.text[s.start:s.end], ":") && !isComplaint(m.text[s.start:s.end]) {
			return []span{s}
		}
	}
	return []span{m.inline()}
}

// entries returns the values that stand directly under the name, as a list's or a dictionary's.
func (m mention) entries() []span {
	header := bareHeader().FindString(m.rest())
	if header == "" {
		if s := m.after(afterKey); s.end > s.start && strings.ContainsRune("[{", rune(m.text[s.start])) {
			return []span{s}
		}
		return nil
	}
	var values []span
	at, margin := m.end+len(header), -1
	for line := range strings.Lines(m.rest()[len(header):]) {
		content := strings.TrimLeft(line, " ")
		indent := len(line) - len(content)
		if content = strings.TrimSpace(content); content != "" && content[0] != '#' {
			if indent < len(m.lead()) || indent == len(m.lead()) && content[0] != '-' {
				break
			}
			if margin < 0 {
				margin = indent
			}
			if s := secretOf(entry().FindStringSubmatchIndex(content)); indent == margin {
				values = append(values, span{at + indent + s.start, at + indent + s.end})
			}
		}
		at += len(line)
	}
	return values
}

// inline is the rest of the line, unless that is what a program called passwd has to say, or a complaint.
func (m mention) inline() span {
	s := m.after(afterKey)
	value, name, lead := m.text[s.start:s.end], m.name(), m.lead()
	first, _, isSeveral := strings.Cut(value, " ")
	switch isNumbered := strings.ContainsFunc(lead, unicode.IsDigit) && strings.Trim(lead, gutter) == ""; {
	case strings.HasPrefix(m.rest(), "="):
		if !m.inSource || name != strings.ToLower(name) || strings.Contains(value, "=") {
			return span{} // a command or more settings follow its first word
		}
	case m.inSource || isNumbered:
	case name == "PASS", strings.HasPrefix(value, "=") || strings.HasPrefix(m.rest(), "::"):
		return span{}
	case lead == "" && isSeveral && strings.HasSuffix(name, "passwd") && !strings.Contains(name, "_"):
		return span{}
	case isComplaint(value) && looksGenerated(first):
		return span{s.start, s.start + len(first)}
	case isComplaint(value):
		return span{}
	}
	return s
}

// block returns the lines after a header of this length that are indented further than the name.
func (m mention) block(header int) span {
	lead := m.lead()
	margin := " \t"
	if strings.ContainsFunc(lead, unicode.IsDigit) {
		margin += "|0123456789" // a numbered listing
	}
	at := m.end + header
	s := span{at, at}
	for line := range strings.Lines(m.rest()[header:]) {
		content := strings.TrimLeft(line, margin)
		indent := len(line) - len(content)
		if content = strings.TrimSpace(content); content != "" {
			if indent <= len(lead) || strings.HasPrefix(content, "^ ") {
				break
			}
			if s.start == s.end {
				s.start = at + len(line) - len(strings.TrimLeft(line, " \t"))
			}
			s.end = at + indent + len(content)
		}
		at += len(line)
	}
	return s
}
