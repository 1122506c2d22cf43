package value

import (
	"fmt"
	"slices"

	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// offendingEntry is for a check of a whole list: that no value is there twice, or that a selection from it is empty.
func offendingEntry(c *probe.Case, check string, conditions []*project.Expression) *probe.Answer {
	if len(conditions) != 1 {
		return nil
	}
	e, s := conditions[0], c.Scope()
	x := e.Only
	if x == nil || x.Kind != jinja.Binary {
		return nil
	}
	passes := []string{"=="}
	if c.Task.Is("fail") {
		passes = []string{"!=", "<", ">"}
	}
	for i, side := range x.Args {
		list, other := counted(side), x.Args[1-i]
		values := s.Evaluate(list)
		switch {
		case len(values) != 1 || list.Kind != jinja.Filter && list.Kind != jinja.Variable || !slices.Contains(passes, x.Text):
		case list.Text == "unique" && len(usesIn(e, other)) > 0 && readSame(e, side, other):
			return twice(check, uniqueBy(s, values[0], list))
		case list != side && other.Text == "0" && values[0].Form == project.Sequence:
			return unwanted(check, values[0].Items())
		}
	}
	return nil
}

// counted returns the list of `list | length`.
func counted(x jinja.Expr) jinja.Expr {
	for x.IsFilter("length", "count", "list") {
		x = x.Args[0]
	}
	return x
}

func readSame(e *project.Expression, a, b jinja.Expr) bool {
	return slices.ContainsFunc(usesIn(e, a), func(use jinja.Use) bool { return use.Text == usesIn(e, b)[0].Text })
}

// uniqueBy returns what `unique` compares.
func uniqueBy(s *project.Scope, list project.Value, unique jinja.Expr) []project.Value {
	keys := s.Texts(unique.Argument("attribute"))
	if len(keys) != 1 {
		return list.Items()
	}
	var fields []project.Value
	for _, item := range list.Items() {
		fields = append(fields, item.Get(keys[0])...)
	}
	return fields
}

func isPlaced(v project.Value) bool { return v.Definition != nil && v.Node.Exists() }

// twice blames the later of two equal values, which is more often the copy.
func twice(check string, values []project.Value) *probe.Answer {
	seen := map[string]project.Value{}
	for _, v := range values {
		text, isLiteral := v.Literal()
		if !isLiteral || !isPlaced(v) {
			continue
		}
		text += string(v.Kind())
		if first, isRepeated := seen[text]; isRepeated {
			return &probe.Answer{
				Reason:  fmt.Sprintf("%s fails because %s repeats %s.", check, shownFor(v), shownFor(first)),
				Settled: true, Culprit: probe.PlaceOf(v), Fix: probe.Do(fmt.Sprintf("Give one of them a value of its own, at %s.", probe.Places(probe.PlaceOf(v), probe.PlaceOf(first)))),
			}
		}
		seen[text] = v
	}
	return nil
}

func shownFor(v project.Value) string {
	shown := probe.Show(v)
	if v.Scope.HostOnly {
		shown += " of " + v.Scope.Host
	}
	return fmt.Sprintf("%s (%s)", shown, probe.PlaceOf(v))
}

func unwanted(check string, entries []project.Value) *probe.Answer {
	var facts []string
	for _, v := range entries {
		if !isPlaced(v) {
			return nil
		}
		facts = append(facts, shownFor(v))
	}
	if len(facts) == 0 {
		return nil
	}
	return &probe.Answer{
		Reason:  fmt.Sprintf("%s wants to find nothing, and finds %s.", check, probe.List(facts)),
		Settled: true, Culprit: probe.PlaceOf(entries[0]), Fix: probe.Do(fmt.Sprintf("Correct `%s` at %s.", entries[0].Label(), probe.PlaceOf(entries[0]))),
	}
}
