package probe

import (
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/project"
)

// QuoteFor returns the quotation mark that needs no escape in some Jinja.
func QuoteFor(e *project.Expression) string {
	if e.Node.Quote() == "'" {
		return `"`
	}
	return "'"
}

// RemoveEntry returns the edits that delete a key of a mapping with its value, or none if it is merged in or the only one.
func RemoveEntry(mapping checkout.Node, name string) []patch.Edit {
	key, value := mapping.Pair(name)
	entry := key.Span()
	if !mapping.Span().Contains(entry) || len(mapping.Keys()) < 2 {
		return nil
	}
	text := key.File.Text
	switch written := value.Span(); {
	case written.Start < entry.Start: // an alias
		if mapping.IsFlow() {
			return nil
		}
		entry.End = key.File.Line(key.Line()).End
	case value.Value() != "" || value.Kind() != checkout.Null:
		entry.End = written.End
	default:
		entry.End += strings.Index(text[entry.End:], ":") + 1
	}
	leading := text[entry.Lines().Start:entry.Start]
	switch previous := strings.TrimRight(text[:entry.Start], " \t\r\n"); {
	case mapping.IsFlow() && strings.HasSuffix(previous, ","):
		entry.Start = len(previous) - 1
	case mapping.IsFlow():
		entry.End = len(text) - len(strings.TrimLeft(text[entry.End:], ", "))
	case strings.TrimSpace(leading) == "":
		entry = entry.Lines()
	default: // the next key moves up to the dash
		entry.End = len(text) - len(strings.TrimLeft(text[entry.Lines().End:], " \r\n"))
	}
	return []patch.Edit{patch.Replace(entry, "")}
}

// Dashes returns the dash of each item, or none if the list cannot become a mapping by losing them:
// an item is in brackets or does not follow its dash, or two have the same key.
func Dashes(list checkout.Node) []checkout.Span {
	var dashes []checkout.Span
	seen := map[string]bool{}
	for _, item := range list.Items() {
		dash := dashOf(item)
		if dash.IsZero() || item.IsFlow() {
			return nil
		}
		for key := range item.Pairs() {
			if seen[key.Value()] {
				return nil
			}
			seen[key.Value()] = true
		}
		dashes = append(dashes, dash)
	}
	return dashes
}

// dashOf is nowhere for an item that has anything else before it on its line.
func dashOf(item checkout.Node) checkout.Span {
	if before := item.File.Line(item.Line()).Slice(0, item.Span().Column()).Trimmed(); before.Text() == "-" {
		return before
	}
	return checkout.Span{}
}

// AddOption returns the patch that gives a task one more option, in the style of one that it has.
func AddOption(t *project.Task, beside, name, value string) patch.Patch {
	for _, argument := range t.Arguments() {
		if argument.Name != beside {
			continue
		}
		f, end := argument.Key.File, argument.Value.Span().End
		after := checkout.Span{File: f, Start: end, End: end}
		switch {
		case t.Body().IsScalar() && t.Body().Span().Contains(argument.Key):
			return patch.Of(patch.Replace(after, " "+name+"="+value))
		case t.Body().IsFlow() || t.Node.Get("args").IsFlow():
			return patch.Of(patch.Replace(after, ", "+name+": "+value))
		}
		indent := f.Line(argument.Key.Line()).Text()
		indent = indent[:len(indent)-len(strings.TrimLeft(indent, " "))]
		return patch.Of(patch.Below(after, indent, name+": "+value))
	}
	return patch.Patch{}
}
