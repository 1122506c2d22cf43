package syntax

import (
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
)

// step is how much deeper than its key a new mapping goes.
const step = 2

func margin(width int) string { return strings.Repeat(" ", width) }

func indentOf(line checkout.Span) int {
	return len(line.Text()) - len(strings.TrimLeft(line.Text(), " "))
}

func columnOf(n checkout.Node) int { return n.Span().Column() }

// startsLine is false of a key that follows a dash or is in braces.
func startsLine(key checkout.Node) bool { return indentOf(key.File.Line(key.Line())) == columnOf(key) }

// linesOf returns the whole lines of a key and its value.
func linesOf(key checkout.Node) checkout.Span {
	f, column, last := key.File, columnOf(key), key.Line()
	for number := last + 1; number <= f.LineCount(); number++ {
		line := f.Line(number)
		text := line.Trimmed().Text()
		if text == "" || text[0] == '#' && indentOf(line) <= column {
			continue
		}
		if indentOf(line) < column || indentOf(line) == column && !strings.HasPrefix(text+" ", "- ") {
			break
		}
		last = number
	}
	return checkout.Span{File: f, Start: f.Line(key.Line()).Start, End: f.Line(last + 1).Start}
}

// shifted moves whole lines sideways.
func shifted(lines checkout.Span, by int) []patch.Edit {
	var edits []patch.Edit
	for number := lines.Line(); lines.File.Line(number).Start < lines.End; number++ {
		if line := lines.File.Line(number); line.Trimmed().Text() != "" {
			edits = append(edits, patch.Replace(line.Slice(0, indentOf(line)), margin(max(0, indentOf(line)+by))))
		}
	}
	return edits
}

// moved puts keys in a column, right after the lines of another key. Those that are there already only shift.
func moved(keys []checkout.Node, column int, after checkout.Span) []patch.Edit {
	f := after.File
	var edits []patch.Edit
	var text strings.Builder
	end := after.End
	for _, key := range keys {
		lines, by := linesOf(key), column-columnOf(key)
		if !startsLine(key) {
			return nil
		}
		if isNext := lines.Start >= end && isBlank(f.Text[end:lines.Start]); isNext && text.Len() == 0 {
			edits, end = append(edits, shifted(lines, by)...), lines.End
			continue
		}
		edits = append(edits, patch.Replace(lines, ""))
		for line := range strings.Lines(lines.Text()) {
			if rest := strings.TrimLeft(line, " "); strings.TrimSpace(rest) != "" {
				line = margin(max(0, len(line)-len(rest)+by)) + rest
			}
			text.WriteString(strings.TrimRight(line, "\r\n") + f.Newline())
		}
	}
	if text.Len() == 0 {
		return edits
	}
	added := text.String()
	if !strings.HasSuffix(f.Text[:end], "\n") {
		added = f.Newline() + strings.TrimSuffix(added, f.Newline())
	}
	return append([]patch.Edit{patch.Replace(checkout.Span{File: f, Start: end, End: end}, added)}, edits...)
}

// isBlank is true of lines that are empty or comments.
func isBlank(lines string) bool {
	for line := range strings.Lines(lines) {
		if text := strings.TrimSpace(line); text != "" && text[0] != '#' {
			return false
		}
	}
	return true
}

// dashed makes a key the first of a list item, in the list whose dashes are in a column.
func dashed(key checkout.Node, dashColumn int) []patch.Edit {
	column := columnOf(key)
	if !startsLine(key) || dashColumn < 0 || dashColumn > column-len("- ") {
		return nil
	}
	return []patch.Edit{patch.Replace(key.File.Line(key.Line()).Slice(dashColumn, dashColumn+1), "-")}
}

// undashed makes a mapping of a list of mappings and, if names are allowed, of names. It is nil if that cannot be done.
func undashed(key, list checkout.Node, allowsNames bool) []patch.Edit {
	var edits []patch.Edit
	for i, at := range probe.Dashes(list) {
		item, line, dash := list.Items()[i], at.File.Line(at.Line()), at.Column()
		if !item.IsMap() && (!allowsNames || strings.ContainsAny(item.Value(), " =")) {
			return nil
		}
		// Only a lone line can move left; an item's further lines stay where they are.
		width := columnOf(item)
		if dash > columnOf(key) && strings.Count(linesOf(key).Text(), "\n") <= len(list.Items())+1 {
			width = dash
		}
		edits = append(edits, patch.Replace(line.Slice(0, columnOf(item)), margin(width)))
		if end := item.Span(); !item.IsMap() {
			edits = append(edits, patch.Replace(checkout.Span{File: end.File, Start: end.End, End: end.End}, ":"))
		}
	}
	return edits
}
