package mend

import (
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
)

// onlyEnd inserts the missing end tag if there is one line after which it can stand. Mostly
// there are several, and nothing says how much of the text the block was meant to hold.
func (d draft) onlyEnd(word checkout.Span) (edit patch.Edit, ok bool) {
	const mostLines = 300
	tag := d.tag()
	opening := d.Line(tag.Line())
	if strings.TrimSpace(opening.Text()) != tag.Text() || strings.Contains(d.Text, "-%}") || strings.Contains(d.Text, "{%-") || d.LineCount()-tag.Line() > mostLines {
		return edit, false
	}
	endTag := d.Text[opening.Start:word.Start] + d.err.Needs + " %}" + d.Newline()
	var places []patch.Edit
	fewestUses, last := len(d.Text), ""
	for number := tag.Line() + 2; number <= d.LineCount()+1; number++ {
		edit := insert(d.File, d.Line(number).Start, endTag)
		text := Apply(d.File, []patch.Edit{edit}).Text
		t := jinja.Parse(text)
		if t.Err != nil || text == last || !strings.HasSuffix(d.Text[:edit.Start], "\n") || strings.Contains(d.Line(number-1).Text(), "else %}") {
			continue
		}
		last = text // before and after a like end tag are one place
		// A loop that ends too soon leaves its variable to be looked for outside.
		if uses := outsideUses(t); uses < fewestUses {
			places, fewestUses = []patch.Edit{edit}, uses
		} else if uses == fewestUses {
			places = append(places, edit)
		}
	}
	if len(places) > 1 {
		outside := d.firstOutside(opening)
		places = slices.DeleteFunc(places, func(e patch.Edit) bool { return e.Start > outside })
	}
	if len(places) != 1 || !strings.HasSuffix(d.Text, "\n") {
		return edit, false
	}
	return places[0], true
}

// firstOutside returns the start of the first line that the layout shows to be no part of a block, or the text's end.
func (d draft) firstOutside(opening checkout.Span) int {
	first := d.Line(opening.Line() + 1)
	if !isOutput(first) {
		return len(d.Text)
	}
	if next := d.Line(first.Line() + 1); loopTarget(opening) != "" && loopTarget(opening) == loopTarget(next) {
		return next.Start // nobody nests two loops under one name
	}
	for number := first.Line() + 1; number <= d.LineCount(); number++ {
		line := d.Line(number)
		if strings.Contains(line.Text(), "else %}") { // an end before it would give it to a loop further out
			break
		}
		if isOutput(line) && depthOf(line) < depthOf(first) && !printsWhatIsTested(d.Text[line.Start:], opening) {
			return line.Start
		}
	}
	return len(d.Text)
}

// printsWhatIsTested reports whether a text prints a variable of a line's `if`, and so may need that to hold.
func printsWhatIsTested(text string, opening checkout.Span) bool {
	uses := jinja.Parse(opening.Text() + "{% endif %}").Uses
	return strings.HasPrefix(opening.Trimmed().Text(), "{% if ") && slices.ContainsFunc(uses, func(use jinja.Use) bool { return strings.Contains(text, "{{ "+use.Text) })
}

// loopTarget returns the names that a line's `for` binds, or "".
func loopTarget(line checkout.Span) string {
	rest, isLoop := strings.CutPrefix(line.Trimmed().Text(), "{% for ")
	if !isLoop {
		return ""
	}
	target, _, _ := strings.Cut(rest, " in ")
	return target
}

// isOutput is false of blank lines, statements and comments, which people indent as they like.
func isOutput(line checkout.Span) bool {
	text := line.Trimmed().Text()
	return text != "" && !slices.ContainsFunc([]string{"{%", "{#", "#", ";", "//"}, func(mark string) bool { return strings.HasPrefix(text, mark) })
}

func depthOf(line checkout.Span) int { return line.Trimmed().Column() }

func outsideUses(t *jinja.Template) int {
	count := 0
	for _, use := range t.Uses {
		if use.Text == "loop" || slices.ContainsFunc(t.Bound, func(bound jinja.Name) bool { return bound.Text == use.Text }) {
			count++
		}
	}
	return count
}
