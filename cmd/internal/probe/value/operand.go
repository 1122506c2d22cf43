package value

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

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
				Settled: true, Culprit: at,
				Fix: probe.Do("Add `| int` if the output is a bare whole number; anything else becomes 0. For a version, use the `version` test."),
			}
			if results := r.Scope.Evaluate(x.Args[0].Args[0]); len(results) == 1 && results[0].Form == project.Result && printsACount(results[0].Definition.Task) {
				answer.Patch, answer.Fix = patch.Of(patch.Replace(at, at.Text()+" | int")), probe.Do("Write `"+at.Text()+" | int`.")
			}
			return answer
		}
	}
	return nil
}

func printsACount(t *project.Task) bool {
	command := checkout.Squeeze(t.Command().Value())
	last := strings.TrimSpace(command[strings.LastIndex(command, "|")+1:])
	return last == "wc -l" || strings.HasPrefix(last, "grep -c ")
}

var mindsText = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`multiply sequence|(?:unsupported operand type|not supported between).*(?:[sS]tr|Unicode|Text)'`)
})

// textAsNumber returns the one operand of the task's arithmetic that starts like a number and is a string, such as 8GB.
func textAsNumber(s *project.Scope) (project.Value, bool) {
	var texts []project.Value
	for _, r := range s.Reach() {
		for x := range r.All() {
			if x.Kind != jinja.Binary || !slices.Contains(strings.Fields("- / // * ** < <= > >="), x.Text) {
				continue
			}
			onlyTakesNumbers := x.Text == "-" || x.Text[0] == '/'
			for i, operand := range x.Args {
				if onlyTakesNumbers || slices.ContainsFunc(r.Evaluate(x.Args[1-i]), func(v project.Value) bool { return v.Kind() == checkout.Number }) {
					texts = withNew(texts, r.Evaluate(operand))
				}
			}
		}
	}
	texts = slices.DeleteFunc(texts, func(v project.Value) bool {
		return !isPlaced(v) || v.Kind() != checkout.String || strings.IndexAny(v.Node.Value(), "0123456789") != 0
	})
	if len(texts) != 1 {
		return project.Value{}, false
	}
	return texts[0], true
}

// leftEmpty is for an error about None, where just one operand in the task is null.
func leftEmpty(s *project.Scope) *probe.Answer {
	var empty []project.Value
	for _, r := range s.Reach() {
		for x := range r.All() {
			if x.Kind != jinja.Binary || strings.IndexAny(x.Text, "+-*/<>") != 0 {
				continue
			}
			for _, operand := range x.Args {
				if operand.Kind == jinja.Variable || operand.Kind == jinja.Attribute { // a filter may replace a null
					empty = append(empty, r.Scope.Evaluate(operand)...)
				}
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
