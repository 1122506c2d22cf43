package variable

import (
	"fmt"
	"slices"

	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// Encoded asks whether the task parses what `slurp` returned without decoding it.
func Encoded(c *probe.Case) *probe.Answer {
	if c.Task == nil {
		return nil
	}
	return undecoded(c.Scope())
}

func undecoded(s *project.Scope) *probe.Answer {
	reach := slices.Clone(s.Reach())
	for _, r := range s.References() { // base64 is valid YAML, so the fact that holds it fails only where it is used
		if d := r.In.Scope.Winner(r.Text); d != nil && d.Source == project.SetFact {
			reach = append(reach, s.Run.Scope(d.Task, r.In.Scope.Host).ReachFrom(s.Run.Project().ExpressionsUnder(d.Value)...)...)
		}
	}
	for _, r := range reach {
		for x := range r.All() {
			if !x.IsFilter("from_json", "from_yaml", "from_yaml_all") {
				continue
			}
			text := x.Args[0]
			for text.IsFilter("trim", "string") {
				text = text.Args[0]
			}
			if t, part := probe.ResultPart(r.Scope, text); part == "content" && t.Is("slurp") {
				return stillEncoded(r, x, text, t, slices.ContainsFunc(reach, decodesLate))
			}
		}
	}
	return nil
}

// decodesLate reports whether a b64decode is given anything but a task's result.
func decodesLate(r *project.Reached) bool {
	for x := range r.All() {
		if x.IsFilter("b64decode") {
			if t, _ := probe.ResultPart(r.Scope, x.Args[0]); t == nil {
				return true
			}
		}
	}
	return false
}

func stillEncoded(r *project.Reached, parser, text jinja.Expr, slurp *project.Task, isDecodedLate bool) *probe.Answer {
	at, source := r.Span(text.Start, text.End), r.Source()[text.Start:text.End]
	answer := &probe.Answer{
		Reason:  fmt.Sprintf("%s gives `%s` to `%s`, but %s returns the file in base64, and no `b64decode` comes first.", at, source, parser.Text, slurp.Title()),
		Settled: true, Culprit: at, Fix: probe.Do("Write `" + source + " | b64decode | " + parser.Text + "`."),
	}
	if at.Text() == source && !isDecodedLate { // that b64decode would have to go
		answer.Patch = patch.Of(patch.Replace(at, source+" | b64decode"))
	}
	return answer
}
