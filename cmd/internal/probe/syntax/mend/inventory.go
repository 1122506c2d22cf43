package mend

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
)

var (
	soundHeader = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\[([^:\]\s]+)(?::(\w+))?\]\s*(?:#.*)?$`) })
	looseHeader = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\[+\s*([\w.-]+)\s*(?::+\s*([\w-]+)\s*)?[\])}]*:?(\s*[#;].*)?$`)
	})
	dashedRange = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[^\s\[]*\[\d+(-|\.\.)\d+\]`) })
	shellWord   = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`#.*|["']$|(?:"(?:[^"\\]|\\.)*"|'[^']*'|\\.|[^\s#"'])+|["']`)
	})
)

// entry is a line of an INI inventory, trimmed, with the section that it begins or is in.
type entry struct {
	checkout.Span
	isHeader    bool
	group, kind string // kind is hosts, vars or children
}

func readEntries(f *checkout.File) []entry {
	var entries []entry
	group, kind := "ungrouped", "hosts"
	for number := 1; number <= f.LineCount(); number++ {
		line := f.Line(number).Trimmed()
		if line.Text() == "" || line.Text()[0] == '#' || line.Text()[0] == ';' {
			continue
		}
		m := looseHeader().FindStringSubmatch(line.Text())
		if sound := soundHeader().FindStringSubmatch(line.Text()); sound != nil {
			m = sound
		}
		if m != nil {
			if group, kind = m[1], sectionKind(m[2]); m[2] == "" {
				kind = "hosts"
			}
		}
		entries = append(entries, entry{line, m != nil, group, kind})
	}
	return entries
}

// sectionKind is the suffix that a word stands for, or "".
func sectionKind(word string) string {
	word = strings.ToLower(word)
	for _, kind := range []string{"hosts", "vars", "children"} {
		if strings.HasPrefix(word, kind[:3]) || len(Nearest(word, []string{kind})) > 0 {
			return kind
		}
	}
	return ""
}

// Inventory returns the first line of an INI inventory that Ansible cannot read, or nil.
func Inventory(f *checkout.File) *Mistake {
	if m := Conflict(f); m != nil {
		return m
	}
	entries := readEntries(f)
	var found []*Mistake
	for _, e := range entries {
		if m := e.mistake(entries); m != nil {
			found = append(found, m)
		}
	}
	if len(found) == 0 {
		return nil
	}
	m := found[0].absorb(found[1:])
	if p := m.Patch(); !p.IsEmpty() {
		entries = readEntries(Apply(f, p.Edits))
		if slices.ContainsFunc(entries, func(e entry) bool { return e.mistake(entries) != nil }) {
			m.Unsettled()
		}
	}
	return m
}

func (e entry) mistake(all []entry) *Mistake {
	text := e.Text()
	switch {
	case e.isHeader:
		return e.badHeader()
	case text[0] == '[' && text[len(text)-1] == ']':
		return New(e.Span, code(text)+" is not a section's header: a group's name can hold no space.", "Write the name with underscores, here and wherever it is used.")
	case e.kind == "vars":
		return e.badVariable()
	case e.kind == "children":
		return e.badChild(all)
	}
	return e.badHost(all)
}

func (e entry) badHeader() *Mistake {
	text := e.Text()
	sound := soundHeader().FindStringSubmatch(text)
	if sound != nil && (sound[2] == "" || sound[2] == e.kind) {
		return nil
	}
	what := code(text) + " is not a section's header, which is a name in one pair of square brackets with no spaces."
	if sound != nil {
		what = "The section " + code(text) + " has the unknown suffix " + code(":"+sound[2]) + "; Ansible knows `:vars` and `:children`."
	}
	m := looseHeader().FindStringSubmatch(text)
	if m == nil || e.kind == "" {
		return New(e.Span, what, "Write `:vars` or `:children`, or nothing for a list of hosts.")
	}
	header := "[" + e.group + ":" + e.kind + "]"
	if m[2] == "" {
		header = "[" + e.group + "]"
	}
	comment := m[3]
	if strings.HasPrefix(strings.TrimSpace(comment), ";") {
		what, comment = "A comment after a section's header starts with `#`, not `;`.", strings.Replace(comment, ";", "#", 1)
	}
	return New(e.Span, what, "Write "+code(header+comment)+".", patch.Replace(e.Span, header+comment))
}

func (e entry) badVariable() *Mistake {
	text := e.Text()
	if strings.Contains(text, "=") {
		return nil
	}
	section := code("[" + e.group + ":vars]")
	size := strings.IndexAny(text+" ", ": \t")
	value := strings.TrimLeft(text[size:], ": \t")
	if value == "" || !isName(text[:size]) || strings.ContainsAny(text[:size], ".-") || value[0] == '#' {
		return New(e.Span, code(text[:size])+" stands in "+section+", where each line must be key=value.", "Give it a value.").
			Or("If it is a host, move it to " + code("["+e.group+"]") + ".")
	}
	return New(e.Span, code(text[:size])+" in "+section+" has no `=`; an INI inventory writes a variable as key=value.", "Write `=` between its name and value.",
		patch.Replace(e.Slice(size, len(text)-len(value)), "="))
}

func (e entry) badChild(all []entry) *Mistake {
	text, _, _ := strings.Cut(e.Text(), "#")
	if text = strings.TrimSpace(text); !strings.ContainsAny(text, " \t:]") {
		return nil
	}
	section := code("[" + e.group + ":children]")
	names := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,[]", r) })
	if len(names) == 0 || slices.ContainsFunc(names, func(name string) bool { return len(headersOf(all, name)) == 0 }) {
		return New(e.Span, "The line stands in "+section+", which takes only one group's name a line.", "Move hosts to "+code("["+e.group+"]")+", and variables to "+code("["+e.group+":vars]")+".")
	}
	return New(e.Span, section+" takes one group's name a line, and this line has "+code(text)+".", "Put each name on a line of its own.",
		patch.Replace(e.Slice(0, len(text)), strings.Join(names, e.File.Newline())))
}

func (e entry) words() []checkout.Span {
	var words []checkout.Span
	for _, at := range shellWord().FindAllStringIndex(e.Text(), -1) {
		if word := e.Slice(at[0], at[1]); word.Text()[0] != '#' {
			words = append(words, word)
		}
	}
	return words
}

func (e entry) badHost(all []entry) *Mistake {
	words := e.words()
	host := words[0].Text()
	if i := slices.IndexFunc(words, func(word checkout.Span) bool { return word.Text() == `"` || word.Text() == "'" }); i >= 0 {
		return e.unclosedQuote(words, i)
	}
	if at := dashedRange().FindStringSubmatchIndex(host); at != nil {
		return New(words[0], "The range in "+code(host)+" needs a colon between its ends.", "Write it as in `[01:03]`.", patch.Replace(e.Slice(at[2], at[3]), ":"))
	}
	switch {
	case strings.Count(host, "[") != strings.Count(host, "]") && strings.Contains(host, "["):
		return New(words[0], "The `[` in "+code(host)+" is never closed.", "Add the `]`.")
	case strings.HasSuffix(host, ":") && !strings.Contains(host, "::"):
		return New(words[0], code(host)+" ends in a colon, as in YAML, but this is an INI inventory.", "Write a host's name alone, and a group's in square brackets.")
	}
	i := 1 + slices.IndexFunc(words[1:], func(word checkout.Span) bool { return !strings.Contains(word.Text(), "=") })
	if i == 0 {
		return nil
	}
	return e.strayWord(words, i, all)
}

func (e entry) unclosedQuote(words []checkout.Span, i int) *Mistake {
	quote := words[i]
	m := New(quote, "The line of host "+code(words[0].Text())+" has a quote that is never closed.", "Close it, or put the whole value in the other kind of quote.")
	rest := e.File.Text[quote.End:e.End]
	if i > 0 && strings.HasSuffix(words[i-1].Text(), "=") && rest != "" && !strings.ContainsAny(rest, `=#"'`) {
		m.Repairs = []Repair{{"Add the closing quote.", []patch.Edit{insert(e.File, e.End, quote.Text())}}}
	}
	return m
}

// strayWord explains a word on a host's line that is not key=value.
func (e entry) strayWord(words []checkout.Span, i int, all []entry) *Mistake {
	word, previous := words[i], words[i-1]
	name := strings.TrimSuffix(word.Text(), ":")
	next := e.Slice(len(e.Text()), len(e.Text()))
	if i+1 < len(words) {
		next = words[i+1]
	}
	isKnownKey := func(key string) bool {
		return strings.HasPrefix(key, "ansible_") || slices.ContainsFunc(all, func(other entry) bool { return strings.Contains(other.Text(), " "+key+"=") })
	}
	key, value, hasColon := strings.Cut(name, ":")
	isKey := !hasColon && isKnownKey(name)
	between := func(a, b checkout.Span) checkout.Span { return span(e.File, a.End, b.Start) }
	const spaced = "A host's line is split at spaces, so there can be none around the `=` of "
	switch {
	case word.Text()[0] == ';':
		return New(word, "A comment after a host starts with `#`, not `;`.", "Write `#`.", patch.Replace(word.Slice(0, 1), "#"))
	case next.Text() == "=" && i+2 < len(words):
		return New(word, spaced+code(name)+".", "Remove the spaces.", patch.Replace(between(word, words[i+2]), "="))
	case strings.HasPrefix(next.Text(), "="):
		return New(word, spaced+code(name)+".", "Remove the space.", patch.Replace(between(word, next), ""))
	case i > 1 && strings.HasSuffix(previous.Text(), "=") && !isKey:
		return New(previous, spaced+code(strings.TrimSuffix(previous.Text(), "="))+".", "Remove the space.", patch.Replace(between(previous, word), ""))
	case isKey && next.Text() != "" && !strings.Contains(next.Text(), "="):
		return New(word, code(name)+" has no `=` before its value.", "Write it as key=value.", patch.Replace(span(e.File, word.Start+len(name), next.Start), "="))
	case hasColon && value != "" && isKnownKey(key):
		return New(word, code(key)+" has a colon before its value, where an INI inventory takes `=`.", "Write it as key=value.", patch.Replace(word.Slice(len(key), len(key)+1), "="))
	case i == 1 || isKey || strings.HasPrefix(name, "ansible_") || strings.Contains(name, ":") && strings.Contains(name, "_"):
		return New(word, code(name)+" follows the host "+code(words[0].Text())+", where only key=value pairs can stand.", "Write it as key=value; an address goes in `ansible_host=`.").
			Or("If it is another host, put it on a line of its own.")
	}
	return spacedValue(words, i)
}

func spacedValue(words []checkout.Span, i int) *Mistake {
	key, _, _ := strings.Cut(words[i-1].Text(), "=")
	last := i
	for last+1 < len(words) {
		if name, _, isPair := strings.Cut(words[last+1].Text(), "="); isPair && isName(name) {
			break
		}
		last++
	}
	value := span(words[i].File, words[i-1].Start+len(key)+1, words[last].End)
	m := New(value, "The value of "+code(key)+" on the line of host "+code(words[0].Text())+" holds a space and is not quoted, so Ansible takes the next word for another variable.",
		"Put the value in quotes.", patch.Replace(value, Quoted(value.Text())))
	text := value.Text()
	isSingleWord := slices.Contains([]string{"ansible_host", "ansible_port", "ansible_user", "ansible_connection"}, key)
	// In ssh's -o Name=value, what looks like the next variable is part of the value.
	if isSingleWord || text == "" || isQuote(text[0]) || strings.Contains(text, `"`) && strings.Contains(text, "'") || strings.HasPrefix(words[last].Text(), "-") && last+1 < len(words) {
		return m.Unsettled()
	}
	return m
}
