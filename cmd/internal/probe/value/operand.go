package value

import (
	"cmp"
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

// runTextAsNumber is for `result.stdout > 0` and `ansible_distribution_major_version >= 8`.
func runTextAsNumber(s *project.Scope) *probe.Answer {
	var answer *probe.Answer
	var edits []patch.Edit
	allAreWhole := true
	for _, r := range s.Reach() {
		for _, text := range comparedWithNumbers(r) {
			at := r.Span(text.Start, text.End)
			what, isWhole := runText(r, text)
			edit := patch.Replace(at, at.Text()+" | int")
			if what == "" || slices.Contains(edits, edit) {
				continue
			}
			edits, allAreWhole = append(edits, edit), allAreWhole && isWhole
			answer = cmp.Or(answer, &probe.Answer{
				Reason:  fmt.Sprintf("%s compares `%s` with a number, but %s is text.", at, at.Text(), what),
				Settled: true, Culprit: at,
				Fix: probe.Do("Add `| int` if the output is a bare whole number; anything else becomes 0. For a version, use the `version` test."),
			})
		}
	}
	if answer != nil && allAreWhole {
		answer.Patch, answer.Fix = patch.Of(edits...), probe.Do("Write `"+answer.Culprit.Text()+" | int`.")
	}
	return answer
}

func comparedWithNumbers(r *project.Reached) []jinja.Expr {
	var operands []jinja.Expr
	for x := range r.All() {
		if x.Kind != jinja.Binary || strings.IndexAny(x.Text, "<>") != 0 {
			continue
		}
		for i, other := range x.Args {
			values := r.Evaluate(other)
			if isNumberByForm(other) || len(values) == 1 && values[0].Kind() == checkout.Number {
				operands = append(operands, x.Args[1-i])
			}
		}
	}
	return operands
}

// runText names a value that Ansible always gives as text, and says whether it surely spells a whole number.
func runText(r *project.Reached, x jinja.Expr) (what string, isWhole bool) {
	const majorVersion = "distribution_major_version"
	switch {
	case x.Kind == jinja.Attribute && x.Text == "stdout":
		results := r.Evaluate(x.Args[0])
		return "a command's output", len(results) == 1 && results[0].Form == project.Result && printsACount(results[0].Definition.Task)
	case x.Kind == jinja.Variable && x.Text == "ansible_"+majorVersion && r.Scope.Winner(x.Text) == nil,
		x.Kind == jinja.Attribute && x.Args[0].Text == "ansible_facts" && x.Text == majorVersion,
		x.Kind == jinja.Subscript && x.Args[0].Text == "ansible_facts" && x.Args[1].Text == majorVersion:
		return "that fact", true
	}
	return "", false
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
		Settled: true, Culprit: probe.PlaceOf(v), Fix: probe.Do("Give it a value: a number, `[]` for an empty list, `{}` for a dictionary, or `''` for text."),
	}
}
