package value

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// outputAsNumber is for `result.stdout > 0`.
func outputAsNumber(s *project.Scope) *probe.Answer {
	for _, r := range s.Reach() {
		for x := range r.All() {
			if x.Kind != jinja.Binary || strings.IndexAny(x.Text, "<>") != 0 || x.Args[0].Kind != jinja.Attribute || x.Args[0].Text != "stdout" || x.Args[1].Kind != jinja.Number {
				continue
			}
			at := r.Span(x.Args[0].Start, x.Args[0].End)
			answer := &probe.Answer{
				Reason:  fmt.Sprintf("%s compares `%s` with a number, but a command's output is text.", at, at.Text()),
				Settled: true, Culprit: at, Fix: probe.Do("Write `" + at.Text() + " | int`."), Patch: patch.Of(patch.Replace(at, at.Text()+" | int")),
			}
			if strings.Contains(x.Args[1].Text, ".") {
				answer.Patch, answer.Fix = patch.Patch{}, probe.Do("Add `| float` or, if it is a version, use the `version` test.")
			}
			return answer
		}
	}
	return nil
}

// leftEmpty is for an error about None, where just one operand in the task is null.
func leftEmpty(s *project.Scope) *probe.Answer {
	var empty []project.Value
	for _, r := range s.Reach() {
		for x := range r.All() {
			if x.Kind == jinja.Binary && strings.IndexAny(x.Text, "+-*/<>") == 0 {
				empty = slices.Concat(empty, r.Scope.Evaluate(x.Args[0]), r.Scope.Evaluate(x.Args[1]))
			}
		}
	}
	empty = slices.DeleteFunc(empty, func(v project.Value) bool { return v.Kind() != checkout.Null || v.Definition == nil })
	if len(empty) != 1 {
		return nil
	}
	v := empty[0]
	return &probe.Answer{
		Reason:  fmt.Sprintf("The task uses `%s`, which is null at %s. A key with nothing after it, or with all its entries commented out, is null.", v.Label(), probe.PlaceOf(v)),
		Settled: true, Culprit: probe.PlaceOf(v), Fix: probe.Do("Give it a value: `[]` for an empty list, `{}` for a dictionary, or `''` for text."),
	}
}
