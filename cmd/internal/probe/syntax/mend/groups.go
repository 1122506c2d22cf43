package mend

import (
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/spelling"
)

// name is where an entry writes the group that it declares or refers to, or the host that it adds.
func (e entry) name() checkout.Span {
	if e.isHeader {
		start := strings.Index(e.Text(), e.group)
		return e.Slice(start, start+len(e.group))
	}
	return e.Slice(0, strings.IndexAny(e.Text()+" ", " \t#"))
}

func (e entry) declares() bool { return e.isHeader && e.kind != "vars" }

func (e entry) refers() bool {
	return e.isHeader && e.kind == "vars" || !e.isHeader && e.kind == "children"
}

func namesWhere(entries []entry, name string, keep func(entry) bool) []checkout.Span {
	var spans []checkout.Span
	for _, e := range entries {
		if keep(e) && e.name().Text() == name {
			spans = append(spans, e.name())
		}
	}
	return spans
}

func headersOf(entries []entry, group string) []checkout.Span {
	return namesWhere(entries, group, entry.declares)
}

// UndefinedGroup explains why an INI inventory refers to a group that it does not declare.
// Either end may be the misspelt one; isUsed tells which names the rest of the project knows.
func UndefinedGroup(f *checkout.File, group string, isUsed func(string) bool) *Mistake {
	entries := readEntries(f)
	references := namesWhere(entries, group, entry.refers)
	if len(references) == 0 || len(headersOf(entries, group)) > 0 {
		return nil
	}
	at := references[0]
	own := entryAt(entries, at)
	what := code("["+own.group+":"+own.kind+"]") + " refers to the group " + code(group) + ", which no section declares"
	if m := hostsAsChildren(entries, at); m != nil {
		return m
	}
	var declared []string
	for _, e := range entries {
		if e.declares() {
			declared = append(declared, e.group)
		}
	}
	near := Nearest(group, declared)
	if len(near) == 0 {
		near = slices.DeleteFunc(declared, func(name string) bool { return !strings.HasPrefix(name, group) && !strings.HasPrefix(group, name) })
		return New(at, what+".", "Declare it with "+code("["+group+"]")+", which may stay empty.").Or(correctTo(near))
	}
	meant := near[0]
	what += "; the file declares " + code(meant) + "."
	isKnown := isUsed(group) || len(references) > 1
	isMeantKnown := isUsed(meant) || len(namesWhere(entries, meant, entry.refers)) > 0
	switch {
	case len(near) > 1 || isKnown == isMeantKnown || spelling.AreSiblings(group, meant):
	case isMeantKnown && !wouldRepeat(entries, at, meant):
		return New(at, what, "Write "+code(meant)+".", renamed(references, meant)...)
	case isKnown:
		headers := headersOf(entries, meant)
		return New(headers[0], "The section is headed "+code(meant)+", which nothing uses, while the inventory refers to "+code(group)+", which no section declares.",
			"Write "+code(group)+".", renamed(headers, group)...)
	}
	return New(at, what, "Use one spelling in both places.").Or("If it is another group, declare it with " + code("["+group+"]") + ".")
}

func correctTo(names []string) string {
	if len(names) == 1 {
		return "If " + code(names[0]) + " is meant, write that."
	}
	return "If the group is gone, delete what refers to it."
}

func entryAt(entries []entry, at checkout.Span) entry {
	return entries[slices.IndexFunc(entries, func(e entry) bool { return e.Contains(at) })]
}

// wouldRepeat reports whether the place already has its like with the other name, so that this one is something else.
func wouldRepeat(entries []entry, at checkout.Span, name string) bool {
	own := entryAt(entries, at)
	return !own.isHeader && own.group == name ||
		len(namesWhere(entries, name, func(e entry) bool {
			return e.refers() && e.isHeader == own.isHeader && (e.isHeader || e.group == own.group)
		})) > 0
}

func renamed(places []checkout.Span, name string) []patch.Edit {
	var edits []patch.Edit
	for _, place := range places {
		edits = append(edits, patch.Replace(place, name))
	}
	return edits
}

func hostsAsChildren(entries []entry, at checkout.Span) *Mistake {
	own := entryAt(entries, at)
	isHost := func(name string) bool {
		return len(namesWhere(entries, name, func(e entry) bool { return !e.isHeader && e.kind == "hosts" })) > 0
	}
	if own.isHeader || !isHost(at.Text()) {
		return nil
	}
	section := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.group != own.group || e.kind != "children" })
	what := code(at.Text()) + " is a host, but " + code("["+own.group+":children]") + " lists groups."
	if slices.ContainsFunc(section[1:], func(e entry) bool { return e.isHeader || !isHost(e.name().Text()) }) {
		return New(at, what, "Move it to a section "+code("["+own.group+"]")+", or name its group instead.")
	}
	header := section[0].name()
	return New(section[0].Span, what, "Delete `:children` from the header.", patch.Replace(span(at.File, header.End, header.End+len(":children")), ""))
}

// ChildrenAsHosts is for a section that lists a group, and so makes a host of that name. It returns nil if there is none.
func ChildrenAsHosts(f *checkout.File, name string) *Mistake {
	entries := readEntries(f)
	listed := namesWhere(entries, name, func(e entry) bool { return !e.isHeader && e.kind == "hosts" })
	if len(listed) != 1 || len(headersOf(entries, name)) == 0 {
		return nil
	}
	own := entryAt(entries, listed[0])
	if own.group == name || own.Text() != name { // a host that is meant, and named like its group
		return nil
	}
	section := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.group != own.group || e.kind != "hosts" })
	what := code(name) + " is a group, but " + code("["+own.group+"]") + " lists hosts, so Ansible made a host of that name. Groups go under " + code("["+own.group+":children]") + "."
	if !section[0].isHeader || slices.ContainsFunc(section[1:], func(e entry) bool { return e.isHeader || len(headersOf(entries, e.Text())) == 0 }) {
		return New(listed[0], what, "Move it to such a section.")
	}
	m := New(section[0].Span, what, "Add `:children` to the header.", insert(f, section[0].name().End, ":children"))
	if len(section[1:]) == 1 { // one such name may be chance, and the edit changes which machines a play runs on
		m.Or("If " + code(name) + " is a real host, give it or the group another name.")
	}
	return m
}
