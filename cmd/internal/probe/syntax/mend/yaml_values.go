package mend

import (
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/modules"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/project"
)

const quoteIt = "Quote the whole value."

func (d document) badValue(l line) *Mistake {
	value := l.value.Text()
	if isPlain(value) && isWordByte(value[0]) && !strings.Contains(value+" ", ": ") || isValue(value) ||
		value[0] == '*' && strings.Contains(d.Text, "&"+value[1:]) && len(value) > 1 {
		return nil
	}
	if m := curlyQuotes(l); m != nil {
		return m
	}
	switch first := value[:1]; {
	case lacksOpeningQuote(value):
		return New(l.value, l.valueName()+" ends with a quote but does not start with one.", "Add the opening quote.",
			insert(d.File, l.value.Start, value[len(value)-1:]))
	case isQuote(value[0]):
		return badQuotes(l)
	case project.IsTemplated(value[:min(2, len(value))]):
		return unquotedTemplate(l)
	case first == "[" || first == "{":
		return badFlow(l)
	case first == "*" && isName(value[1:]) && slices.ContainsFunc(d.lines, hasAnchor):
		return New(l.value, "The file has no anchor for the alias "+code(value)+".", "Correct its name, or define the anchor above it.").Or("If it is text, quote it.")
	case first == "-" && l.key != "":
		return New(l.value, "A list starts on the same line as its key "+code(l.key)+".", "Move the item to the next line.").Or("If the dash is text, quote the whole value.")
	case (first == "|" || first == ">") && !strings.HasPrefix(value, ">="):
		return New(l.value, "Text follows the "+code(first)+" that starts a block, on the same line.", "Move the text to the next line, indented.").Or("If the sign is text, quote the whole value.")
	case first == "!":
		return d.unknownTag(l)
	case strings.ContainsAny(first, "*&@%`,]}>?"):
		return quoted(l, l.valueName()+" starts with "+code(first)+" and is not quoted, so YAML does not read it as text.")
	}
	return d.colonInValue(l)
}

func hasAnchor(l line) bool {
	return !l.isText && strings.Contains(l.File.Text[l.Start:l.value.Start], "&")
}

// Quoted writes text as a YAML string, in the quotes that leave it as it is.
func Quoted(text string) string {
	if !strings.ContainsAny(text, `"\`) {
		return `"` + text + `"`
	}
	return "'" + strings.ReplaceAll(text, "'", "''") + "'"
}

// quoted is the mistake of a value that lacks quotes and nothing else.
func quoted(l line, what string) *Mistake {
	value := l.value
	if l.key != "" {
		value.End = max(value.End, continuedEnd(l, l.column()))
	}
	m := New(l.value, what, quoteIt, patch.Replace(value, Quoted(value.Text())))
	// People put a space after the # of a comment, and none in "issue #4".
	if after := strings.TrimSpace(l.File.Text[value.End:l.File.Line(span(l.File, value.End-1, value.End).Line()).End]); len(after) > 1 && isWordByte(after[1]) {
		m.Or("Quote it with the text after `#`, if that is no comment.")
	}
	return m
}

func curlyQuotes(l line) *Mistake {
	value := []rune(l.value.Text())
	first, last := string(value[0]), string(value[len(value)-1])
	mark := straightQuotes.Replace(first)
	if len(value) < 2 || !isQuote(mark[0]) || mark != straightQuotes.Replace(last) || first == mark && last == mark {
		return nil
	}
	inside := string(value[1 : len(value)-1])
	m := New(l.value, l.valueName()+" is in typographic (curly) quotes, which YAML reads as part of the text.", "Write straight quotes.",
		patch.Replace(l.value, mark+inside+mark))
	if straightQuotes.Replace(inside) != inside {
		return m.Unsettled()
	}
	return m
}

func lacksOpeningQuote(value string) bool {
	mark := value[len(value)-1]
	if len(value) == 1 || isQuote(value[0]) && strings.Count(value, value[:1])%2 == 1 {
		return false
	}
	return isQuote(mark) && strings.Count(value, string(mark)) == 1 && (mark == '"' || strings.HasSuffix(value, "}}'"))
}

func unquotedTemplate(l line) *Mistake {
	value := l.value.Text()
	m := quoted(l, l.valueName()+" starts with "+code(value[:2])+" and is not quoted, so YAML reads it as a dictionary.")
	if l.key == "" && strings.Contains(outsideTags(value)+" ", ": ") {
		return m.Or("If the part before the colon is a key, quote that and the value apart.")
	}
	return m
}

func outsideTags(text string) string {
	var outside strings.Builder
	for text != "" {
		before, rest, _ := strings.Cut(text, "{{")
		outside.WriteString(before)
		_, text, _ = strings.Cut(rest, "}}")
	}
	return outside.String()
}

// Keys whose values are sentences or commands, in which a word and a colon is no second key.
var proseKeys = []string{"msg", "fail_msg", "success_msg", "line", "content", "description", "summary", "comment", "prompt", "cmd", "replace", "regexp"}

func (d document) colonInValue(l line) *Mistake {
	value := l.value.Text()
	before, after, found := strings.Cut(value+" ", ": ")
	if !found {
		return nil
	}
	if after == "" && d.hasDeeperLine(l) {
		return New(l.value, "Two keys share this line, so YAML meets a second colon in "+strings.ToLower(l.valueName()[:1])+l.valueName()[1:]+".",
			"Put the second key on a line of its own.")
	}
	m := quoted(l, l.valueName()+" holds a colon followed by a space, and is not quoted, so YAML takes it for a second key.")
	if after == "" {
		m = quoted(l, l.valueName()+" ends with a colon and is not quoted, so YAML takes it for a second key.")
	}
	words := strings.Fields(before)
	if len(words) == 0 || slices.Contains(proseKeys, l.key) || TakesText(l.key) {
		return m
	}
	word := words[len(words)-1]
	looksLikeKey := isName(word) && (d.hasKey(word) || project.IsTaskKeyword(word) || modules.IsOptionOfAny(word) && len(words) <= 2 && len(strings.Fields(after)) <= 1 || len(words) <= 2 && strings.Contains(word, "_"))
	if looksLikeKey || after == "" && len(words) == 1 || modules.IsBuiltIn(l.key) && !strings.Contains(before, "=") {
		m.Or("If " + code(word) + " is a key, put it on a line of its own.")
	}
	return m
}

func (d document) hasDeeperLine(l line) bool {
	i := slices.IndexFunc(d.lines, func(other line) bool { return other.number > l.number })
	return i >= 0 && d.lines[i].indent() > l.column()
}

func badFlow(l line) *Mistake {
	value := l.value.Text()
	closing := map[byte]string{'[': "]", '{': "}"}[value[0]]
	if edits := unquotedInFlow(l.value); len(edits) > 0 {
		start, reading := edits[0].Text()[:1], "does not read it as text"
		if start == "{" {
			start, reading = "{{", "reads it as a dictionary"
		}
		return New(l.value, "A value in the brackets starts with "+code(start)+" and is not quoted, so YAML "+reading+".", "Quote that value.", edits...)
	}
	size := flowSize(value)
	switch {
	case size == 0 && isValue(value+closing):
		if strings.HasPrefix(value[1:], " ") {
			closing = " " + closing
		}
		m := New(l.value, "The "+code(value[:1])+" on this line is never closed.", "Add the "+code(closing)+".", insert(l.File, l.value.End, closing))
		if strings.HasSuffix(value, ",") || len(value) == 1 || strings.ContainsAny(value[1:], "[{") && !project.IsTemplated(value) {
			return m.Unsettled() // the rest may be lost, or it may be an inner bracket that is open
		}
		return m
	case size == len(value) && !strings.HasSuffix(value, closing):
		return New(l.value, "The "+code(value[:1])+" on this line is closed by the wrong kind of bracket.", "Close it with "+code(closing)+".",
			patch.Replace(span(l.File, l.value.End-1, l.value.End), closing))
	case size > 0 && size < len(value) && !strings.Contains(value, "\n"):
		m := quoted(l, l.valueName()+" starts with "+code(value[:1])+" and goes on after the closing bracket, but is not quoted.")
		if strings.ContainsAny(strings.TrimSpace(value[size:])[:1], ",]}+|") {
			return m.Or("If it is meant as a list or dictionary, remove what follows the bracket.")
		}
		return m
	case size == len(value) && !strings.Contains(value, "\n"):
		return New(l.value, "What stands between the brackets on this line is not valid YAML.", "Put a comma between the items, and quote those that hold punctuation.")
	}
	return nil
}

// unquotedInFlow quotes the items in brackets that start with {{, or with a sign that YAML keeps for itself.
func unquotedInFlow(flow checkout.Span) []patch.Edit {
	var edits []patch.Edit
	text := flow.Text()
	for i := 1; i < len(text); i++ {
		before := strings.TrimRight(text[:i], " \r\n")
		if !strings.ContainsAny(before[len(before)-1:], "[{,:") {
			continue
		}
		if isQuote(text[i]) {
			i += max(0, quotedSize(text[i:])-1)
		} else if strings.HasPrefix(text[i:], "{{") || startsReserved(text[i:]) && (len(before) < i || !strings.HasSuffix(before, ":")) {
			item := strings.TrimRight(text[i:i+flowItemSize(text[i:])], " ")
			edits = append(edits, patch.Replace(span(flow.File, flow.Start+i, flow.Start+i+len(item)), Quoted(item)))
			i += len(item)
		}
	}
	return edits
}

// startsReserved spares what may be an alias.
func startsReserved(text string) bool {
	return strings.ContainsAny(text[:1], "@%`") || text[0] == '*' && (len(text) == 1 || !isWordByte(text[1]))
}

func flowItemSize(text string) int {
	for i := 0; i < len(text); i++ {
		if end := strings.Index(text[i:], "}}"); strings.HasPrefix(text[i:], "{{") && end > 0 {
			i += end + 1
		} else if strings.ContainsAny(text[i:i+1], ",]}\r\n") {
			return i
		}
	}
	return len(text)
}
