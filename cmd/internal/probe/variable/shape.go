package variable

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
)

func (m *miss) lacksMethod() *probe.Answer {
	place := probe.PlaceOf(m.owner)
	answer := &probe.Answer{
		Reason:  fmt.Sprintf("%s calls `.%s()`, which needs a dictionary, but %s is %s.", m.place(), m.key, m.subject(), probe.A(m.owner.Kind())),
		Culprit: place, Fix: probe.Do(fmt.Sprintf("Write it as a dictionary at %s.", place)),
	}
	if m.owner.Kind() == checkout.Null {
		answer.Fix = probe.Do(fmt.Sprintf("Give it its entries at %s or, if it is to have none, `{}`.", place))
	}
	return answer
}

// outdented is for a key that stands right after its dictionary, at that dictionary's own depth, where nothing reads it.
func (m *miss) outdented() *probe.Answer {
	d := m.owner.Definition
	if d == nil || len(m.owner.Path) > 0 || m.owner.Node.IsFlow() || len(m.Project.Uses(m.key)) > 0 {
		return nil
	}
	stray := m.owner.Scope.Winner(m.key)
	end := m.owner.Node.Span().Lines().End
	if stray == nil || stray.Key.File != d.Key.File || stray.Key.Start < end || strings.TrimSpace(d.Key.File.Text[end:stray.Key.Start]) != "" {
		return nil
	}
	answer := &probe.Answer{
		Reason:  fmt.Sprintf("%s of %s. At %s it is not indented under that, so it is a variable of its own, which nothing uses.", m.reads(), m.subject(), stray.Key),
		Culprit: stray.Key, Fix: probe.Do(fmt.Sprintf("Indent `%s` under `%s`.", m.key, d.Name)),
	}
	// Keys that were its siblings would now be inside it, and only their reader knows.
	depth := m.owner.Node.Span().Column()
	if slices.ContainsFunc(keysIn(stray.Value), func(key string) bool {
		return len(m.Project.KeyUses(key, func(use jinja.Use) bool { return use.Text == d.Name && use.Path[0].Text == key })) > 0
	}) {
		return answer
	}
	lines := checkout.Span{File: d.Key.File, Start: stray.Key.Start, End: max(stray.Key.End, stray.Value.Span().End)}.Lines()
	for number := lines.Line(); lines.File.Line(number).Start < lines.End; number++ {
		if line := lines.File.Line(number); line.Text() != "" {
			answer.Patch.Edits = append(answer.Patch.Edits, patch.Replace(line.Slice(0, 0), strings.Repeat(" ", depth-stray.Key.Column())))
		}
	}
	return answer
}

// isReadOnlyByKey reports whether each use of the owner, a whole variable, names one of the items' keys, of which each has one.
func (m *miss) isReadOnlyByKey(items []checkout.Node) bool {
	d, byKey := m.owner.Definition, 0
	if d == nil || len(m.owner.Path) > 0 || strings.Contains(d.Key.File.Line(d.Key.Line()).Text(), "&") { // an alias is a use too
		return false
	}
	for _, item := range items {
		if len(item.Keys()) != 1 {
			return false
		}
		key := item.Keys()[0].Value()
		byKey += len(m.Project.KeyUses(key, func(use jinja.Use) bool { return use.Text == d.Name && use.Path[0].Text == key }))
	}
	return byKey == len(m.Project.Uses(d.Name))
}
