package matchers

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A fix gets pasted, and the values in it come from a log, so they must stay data.

// quoter writes a value so that it is data after the code before it, or reports that it cannot.
type quoter func(before, value string) (string, bool)

func quoterFor(language string) quoter {
	switch language {
	case "sh":
		return quoteForShell
	case "yaml":
		return quoteForYAML
	case "jinja":
		return quoteForJinja
	case "powershell":
		return quoteForPowerShell
	case "sql":
		return quoteForSQL
	}
	return quoteForAnything
}

func onlyWordAnd(value, others string) bool {
	return !strings.ContainsFunc(value, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(others, r)
	})
}

// openQuote returns the quote that is still open at the end of the text, or 0.
// The escape character does not count between single quotes.
func openQuote(text string, escape byte) byte {
	var quote byte
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == escape && quote != '\'':
			i++
		case quote == 0 && (c == '\'' || c == '"'):
			quote = c
		case c == quote:
			quote = 0
		}
	}
	return quote
}

func lastLine(text string) string { return text[strings.LastIndexByte(text, '\n')+1:] }

func hasJinja(value string) bool {
	return strings.Contains(value, "{{") || strings.Contains(value, "{%")
}

// smugglesOption is true of a host called -oProxyCommand=x, which no quotes disarm.
func smugglesOption(before, value string) bool {
	before = strings.TrimRight(before, `'"`)
	return strings.HasPrefix(value, "-") && !onlyWordAnd(value, "-_.") && strings.HasSuffix(before, " ") && !strings.Contains(lastLine(before), " -- ")
}

const (
	shellWord   = "_@%+=:,./-"
	curlyQuotes = "‘’‚‛" // PowerShell takes them for straight ones, and so may a change of encoding
)

// quoteForAnything lets through only what no language would obey.
func quoteForAnything(before, value string) (string, bool) {
	allowed := shellWord
	if openQuote(lastLine(before), '\\') != 0 {
		allowed += " "
	}
	return value, onlyWordAnd(value, allowed) && !smugglesOption(" ", value)
}

func quoteForShell(before, value string) (string, bool) {
	switch {
	case smugglesOption(before, value), hasJinja(value) && strings.Contains(lastLine(before), "ansible"):
		return "", false
	case onlyWordAnd(strings.TrimPrefix(value, "~/"), shellWord):
		return value, true
	case inQuotedSubstitution(before):
		return "", false
	case openQuote(before, '\\') != 0:
		// Quoted text is often run by a second shell, as with ssh or ansible -a, so escaping once is not enough.
		return value, onlyWordAnd(value, shellWord+" ~*?[]^#")
	}
	return "'" + strings.ReplaceAll(value, "'", `'\''`) + "'", !strings.ContainsFunc(value, unicode.IsControl)
}

// inQuotedSubstitution is true after `"$(dirname `, where quoting starts afresh and counting quotes misleads.
func inQuotedSubstitution(before string) bool {
	var open []int // where each parenthesis is
	for at, c := range before {
		if c == '(' {
			open = append(open, at)
		} else if c == ')' && len(open) > 0 {
			open = open[:len(open)-1]
		}
	}
	return slices.ContainsFunc(open, func(at int) bool { return strings.HasSuffix(before[:at], "$") && openQuote(before[:at], '\\') == '"' })
}

func quoteForPowerShell(before, value string) (string, bool) {
	if strings.ContainsAny(value, curlyQuotes) || strings.ContainsFunc(value, unicode.IsControl) {
		return "", false
	}
	doubled := strings.ReplaceAll(value, "'", "''")
	switch quote := openQuote(before, '`'); {
	case quote == '\'':
		return doubled, true
	case quote == '"':
		return value, onlyWordAnd(value, shellWord+` \`)
	case onlyWordAnd(value, `_:./\-`) && value[0] != '-':
		return value, true
	}
	return "'" + doubled + "'", strings.HasSuffix(before, " ")
}

func quoteForSQL(before, value string) (string, bool) {
	if openQuote(before, 0) == '\'' { // a backslash escapes in MySQL, and not in PostgreSQL
		return strings.ReplaceAll(value, "'", "''"), !strings.ContainsAny(value, `\`+curlyQuotes)
	}
	return value, onlyWordAnd(value, "_.")
}

// quoteForJinja admits the text of a string, or else a variable with its attributes and subscripts.
func quoteForJinja(before, value string) (string, bool) {
	expression := lastLine(before)
	expression = expression[max(0, strings.LastIndex(expression, "{{")):]
	if openQuote(expression, '\\') != 0 {
		return value, onlyWordAnd(value, shellWord+" []")
	}
	return value, onlyWordAnd(value, "_.-[]'") && strings.Count(value, "'")%2 == 0
}

func quoteForYAML(before, value string) (string, bool) {
	line := lastLine(before)
	inFlow := strings.Count(line, "[")+strings.Count(line, "{") > strings.Count(line, "]")+strings.Count(line, "}")
	startsScalar := strings.HasSuffix(line, ": ") || strings.HasSuffix(line, "- ") || strings.TrimSpace(line) == "" ||
		inFlow && (strings.HasSuffix(line, "[") || strings.HasSuffix(line, ", "))
	quote := openQuote(line, '\\')
	condition, isCondition := afterAnyOf(line, "when: ", "until: ", "that: ")
	_, isCommand := afterAnyOf(before, "shell:", "command:", "raw:", "cmd:", "validate:", "_args:")
	switch {
	case hasJinja(value):
		return "", false // Ansible would run it as a template
	case isCondition || strings.Count(line, "{{") > strings.Count(line, "}}"):
		if isCondition {
			line = strings.TrimPrefix(condition, `"`)
		}
		_, ok := quoteForJinja(line, value)
		return value, ok && (quote == '"' || isPlainScalar(value, startsScalar) && !strings.Contains(value, "'"))
	case isCommand && (!onlyWordAnd(value, shellWord) || smugglesOption(before, value)):
		return "", false // a shell reads it next
	case quote == '"':
		quoted := strconv.Quote(value)
		return quoted[1 : len(quoted)-1], true
	case quote == '\'':
		return strings.ReplaceAll(value, "'", "''"), true
	case isPlainScalar(value, startsScalar) && (!inFlow || !strings.ContainsAny(value, ",[]{}")):
		return value, true
	}
	return strconv.Quote(value), startsScalar
}

func afterAnyOf(text string, keys ...string) (string, bool) {
	at := slices.IndexFunc(keys, func(key string) bool { return strings.Contains(text, key) })
	if at < 0 {
		return "", false
	}
	_, after, _ := strings.Cut(text, keys[at])
	return after, true
}

func isPlainScalar(value string, atStart bool) bool {
	if atStart && strings.ContainsAny(value[:1], "-?:,[]{}#&*!|>'\"%@`") {
		return false
	}
	return !strings.Contains(value, ": ") && !strings.Contains(value, " #") && !strings.HasSuffix(value, ":") && !strings.ContainsFunc(value, unicode.IsControl)
}
