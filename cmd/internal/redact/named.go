package redact

import (
	"strings"
	"unicode"
)

// What may follow a secret's name.
var (
	afterAnyName = lazy(`^(?:` +
		`\\?['"]: *(?:\{\s*u?\\?['"](?i:value)\\?['"]: *)?u?(?:` + quoted + `|(\d+))` + // "password": "x"
		`|\\?['"](?:,\s*u?\\?['"]value\\?['"]: *u?| value=)(?:` + quoted + `)` + // "name": "PASSWORD", "value": "x"
		`|(?:=| =>? | [=!]= |: )u?(?:` + quoted + `)` + // password="x"
		`|\x60 (?:is|was) (?:set to )?(?:\x60([^\x60\n]+)|` + quoted + `))`) // `password` is `x`
	// A quote or a backslash belongs to the value unless it ends a string around it, and ; unless another setting follows.
	afterEquals    = lazy(`^=(\{\{|[^\s'"\\;,)=\x60](?:[^\s'"\\;\x60]|['";\x60]\w|\\[^\s"'nr])*)`)
	nextSetting    = lazy(`[&;]\w[\w ]*=`)
	afterFlowStart = lazy(`^: +([^\s,'"{}]+) *[,}]`)
	afterTag       = lazy(`^>(?:<!\[CDATA\[([^\]\n]*)\]\]>|([^<\n]+))</`)
	afterBacktick  = lazy("^(?::| =) +([^`\n]+)`")
	afterFlag      = lazy(`^` + nextArgument + `(?:` + quoted + `|(\{\{|[^\s'"\\\x60-][^\s'"\\\x60]*))`)
)

// mention is a secret's name in a text.
type mention struct {
	text       string
	start, end int
	inSource   bool // the text is YAML or INI, so that nothing in it is a sentence
}

func (m mention) name() string { return m.text[m.start:m.end] }

// lead is what stands before the name on its line.
func (m mention) lead() string {
	const longest = 80
	lead := m.text[max(0, m.start-longest):m.start]
	return lead[strings.LastIndexByte(lead, '\n')+1:]
}

func (m mention) rest() string {
	const longest = 16 << 10
	return m.text[m.end:min(len(m.text), m.end+longest)]
}

func (m mention) after(p pattern) span {
	s := secretOf(p().FindStringSubmatchIndex(m.rest()))
	return span{m.end + s.start, m.end + s.end}
}

// findNamed finds the names first: a pattern that starts with one would be tried at every letter.
func findNamed(text string, isSource bool) []span {
	const deepInside = 100
	var found []span
	quotesSource := strings.Index(text, "offending line appears to be")
	end, hiddenTo := 0, 0
	for name := range strings.FieldsFuncSeq(text, isNotInName) {
		start := end + strings.Index(text[end:], name)
		// To read on from each name deep inside a secret would take quadratic time.
		if end = start + len(name); end+deepInside < hiddenTo {
			continue
		}
		var values []span
		m := mention{text, start, end, isSource || quotesSource >= 0 && start > quotesSource}
		if isSecretName(name) {
			values = m.values()
		}
		if m.inSource && NamesSeveral(name) {
			values = append(values, m.entries()...)
		}
		for _, s := range values {
			if isSecret(name, text[s.start:s.end]) {
				found, hiddenTo = append(found, s), max(hiddenTo, s.end)
			}
		}
	}
	return found
}

func isNotInName(r rune) bool {
	return r != '_' && r != '-' && r != '.' && (r < '0' || r > '9') && (r|0x20 < 'a' || r|0x20 > 'z')
}

func (m mention) values() []span {
	values := []span{m.after(afterAnyName), m.assigned()}
	switch lead := strings.TrimRight(m.lead(), " "); {
	case m.startsLine():
		values = append(values, m.setting()...)
	case strings.HasSuffix(lead, ",") || strings.HasSuffix(lead, "{"):
		values = append(values, m.after(afterFlowStart))
	case strings.HasSuffix(strings.TrimRightFunc(strings.TrimSuffix(lead, ":"), unicode.IsLetter), "<"): // perhaps with a namespace
		values = append(values, m.after(afterTag))
	case strings.HasSuffix(m.lead(), "`"):
		values = append(values, m.after(afterBacktick))
	}
	if strings.HasPrefix(m.name(), "-") {
		values = append(values, m.argument())
	}
	return values
}

// assigned is the x of password=x. An ampersand ends it in a query, but not in an environment variable.
func (m mention) assigned() span {
	s := m.after(afterEquals)
	value, lead := m.text[s.start:s.end], m.lead()
	if inQuery := strings.HasSuffix(lead, "?") || strings.HasSuffix(lead, "&"); inQuery {
		value, _, _ = strings.Cut(value, "&")
	} else if m.name() != strings.ToUpper(m.name()) || strings.HasSuffix(lead, ";") {
		value = nextSetting().Split(value, 2)[0]
	}
	return span{s.start, s.start + len(value)}
}

// argument is the x of --password x, and nothing in "--token must be provided" or a usage text's "--token TOKEN".
func (m mention) argument() span {
	s := m.after(afterFlag)
	value := m.text[s.start:s.end]
	isUsage := strings.Trim(value, "[]") == strings.ToUpper(strings.ReplaceAll(strings.TrimLeft(m.name(), "-"), "-", "_"))
	if isBare := m.text[s.start-1] == ' '; isBare && (isUsage || isAmong(connectives, value) || isAmong(complaints, value)) {
		return span{}
	}
	return s
}
