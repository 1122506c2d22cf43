package value

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// The log does not show the command line, but a value that the checkout cannot have given came from there.

const unseenCommand = "The log does not show the command line, nor which revision ran."

// What Ansible itself or a module that gathers facts may define.
var setByAnsible = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:ansible|getent|facter|ohai|discovered)_|^(?:packages|services)$`)
})

// isOnlyPassed reports whether nothing but the command line can have defined a name.
func isOnlyPassed(s *project.Scope, name string) bool {
	return isAllRead(s) && s.Winner(name) == nil && !setByAnsible().MatchString(name) && !slices.Contains(project.MagicVariables, name) &&
		!slices.ContainsFunc(s.Run.Project().Definitions(name), func(d *project.Definition) bool { return d.Source != project.VarsFile })
}

// isAllRead reports whether the checkout shows every variable that it gives the task.
func isAllRead(s *project.Scope) bool {
	return s.IsPlaced() && len(s.Gaps()) == 0 && !slices.ContainsFunc(s.Run.Setters(s.Task.Play), makesUpNames)
}

func makesUpNames(t *project.Task) bool {
	return t.Is("set_fact") && slices.ContainsFunc(t.Arguments(), func(a project.Argument) bool { return project.IsTemplated(a.Name) })
}

// refusesWhatWasPassed is for a check that read a variable, and so had it, which the checkout does not give.
func refusesWhatWasPassed(c *probe.Case, check string, conditions []*project.Expression, bounds []project.Value) *probe.Answer {
	if len(conditions) > 1 && !c.Task.Is("fail") || factIn(conditions) != "" {
		return nil
	}
	var names []string
	for _, e := range conditions {
		for _, use := range e.Uses {
			if !use.Guarded && !use.Branch && isOnlyPassed(c.Scope(), use.Text) && !slices.Contains(names, use.Text) {
				names = append(names, use.Text)
			}
		}
	}
	if len(names) != 1 {
		return nil
	}
	var choices []project.Value
	if len(bounds) == 1 {
		choices = bounds[0].Items()
	}
	return &probe.Answer{
		Reason: fmt.Sprintf("%s refuses the value of `%s`. Nothing that the play loads defines it, so it came from outside the checkout, most likely from `-e`.%s",
			check, names[0], heldAgainst(project.Value{}, bounds, choices)),
		Settled: true, Doubt: unseenCommand, Fix: probe.Do(fmt.Sprintf("Correct the `%s` that the command or pipeline passes.", names[0])),
	}
}

// passesAsWritten reports whether a value surely satisfies an assertion that holds it against a pattern or a number.
func passesAsWritten(c *probe.Case, v project.Value, conditions []*project.Expression) bool {
	text, isLiteral := v.Literal()
	x := conditions[0].Only
	if !c.Task.Is("assert") || len(conditions) != 1 || len(conditions[0].Uses) != 1 || !isLiteral || v.Definition.Uncertain || x == nil || len(x.Args) != 2 {
		return false
	}
	if x.Kind == jinja.Test {
		return v.Kind() == checkout.String && fitsPattern(text, x)
	}
	return x.Kind == jinja.Binary && isWithinLimit(text, x)
}

func fitsPattern(text string, test jinja.Expr) bool {
	anchor, takesPattern := map[string]string{"match": "^", "search": ""}[test.Text]
	subject, source := test.Args[0], test.Args[1]
	isPlain := source.Kind == jinja.String && !strings.Contains(source.Text, `\\`) && !strings.Contains(source.Text, `\b`)
	pattern, err := regexp.Compile(anchor + "(?:" + source.Text + ")")
	return takesPattern && subject.Kind == jinja.Variable && isPlain && err == nil && pattern.MatchString(text)
}

func isWithinLimit(text string, comparison jinja.Expr) bool {
	subject, bound := comparison.Args[0], comparison.Args[1]
	if subject.IsFilter("int") {
		subject = subject.Args[0]
	}
	own, _ := strconv.Atoi(text)
	limit, err := strconv.Atoi(bound.Text)
	if subject.Kind != jinja.Variable || bound.Kind != jinja.Number || err != nil || strconv.Itoa(own) != text {
		return false
	}
	return map[string]bool{"<": own < limit, "<=": own <= limit, ">": own > limit, ">=": own >= limit}[comparison.Text]
}

var wantsNumber = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`concatenate str \(not \W*int|slice indices must be|(?:[sS]tr|Unicode|Text)' object cannot be interpreted as an integer`)
})

var loopedOverText = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`not 'str'|got this instead: [^{\s]`) })

// passedAsText is for arithmetic that met text, where all but one variable is surely a number, and the checkout does not make that one text.
func passedAsText(c *probe.Case, s *project.Scope) *probe.Answer {
	if !mindsText().MatchString(c.Text()) && !wantsNumber().MatchString(c.Text()) {
		return nil
	}
	var uses []checkout.Span
	for _, r := range s.Reach() {
		for _, x := range numericOperands(r.Expression) {
			at := r.At(x.Name())
			isUse := x.Kind == jinja.Variable && slices.ContainsFunc(r.Uses, func(use jinja.Use) bool { return use.Name == x.Name() })
			if !isUse || len(uses) > 0 && uses[0].Text() != x.Text {
				return nil
			}
			uses = append(uses, at)
		}
	}
	if len(uses) == 0 {
		return nil
	}
	return textFromOutside(s, uses[0], checkout.Number, fmt.Sprintf("Write `%s | int` at %s, and wherever else it has to be a number.", uses[0].Text(), probe.Places(uses...)))
}

// numericOperands returns what has to be a number, and is not one by its form.
func numericOperands(e *project.Expression) []jinja.Expr {
	var operands []jinja.Expr
	for x := range e.All() {
		switch {
		case isArithmetic(x), x.Kind == jinja.Slice, x.Kind == jinja.Binary && strings.IndexAny(x.Text, "<>") == 0:
			operands = append(operands, x.Args...)
		case x.IsFilter("sort", "min", "max", "sum", "select", "selectattr", "reject", "rejectattr"):
			operands = append(operands, x) // it compares or adds what cannot be seen
		case x.Kind == jinja.Call && x.Args[0].Text == "range":
			operands = append(operands, x.Args[1:]...)
		}
	}
	return slices.DeleteFunc(operands, func(x jinja.Expr) bool { return isNumberByForm(x) || isArithmetic(x) })
}

func isNumberByForm(x jinja.Expr) bool {
	return x.Kind == jinja.Number || x.IsFilter("int", "float", "length", "count")
}

func isArithmetic(x jinja.Expr) bool {
	return (x.Kind == jinja.Binary || x.Kind == jinja.Unary) && strings.IndexAny(x.Text, "+-*/") == 0
}

// textFromOutside explains a variable that was text in the run, if the checkout has it as the wanted kind or not at all.
func textFromOutside(s *project.Scope, use checkout.Span, wanted checkout.Kind, conversion string) *probe.Answer {
	name, written := use.Text(), "Nothing in the project defines it"
	switch d := s.Winner(name); {
	case d != nil && !d.Uncertain && d.Value.Kind() == wanted && isAllRead(s):
		written = fmt.Sprintf("%s makes it %s", d.Key, probe.A(wanted))
	case !isOnlyPassed(s, name) || len(s.Run.Project().Definitions(name)) > 0:
		return nil
	}
	example := map[checkout.Kind]string{checkout.Number: "3", checkout.List: `["a", "b"]`}[wanted]
	return &probe.Answer{
		Reason: fmt.Sprintf("%s needs `%s` to be %s, and it was text. %s, so the value most likely came from the command line, where `-e %s=...` always gives a string.",
			use, name, probe.A(wanted), written, name),
		Settled: true, Culprit: use, Doubt: unseenCommand,
		Fix: []probe.Step{{Text: conversion}, {Text: "Or pass it as JSON, which keeps its type, as in:", Code: fmt.Sprintf(`-e '{"%s": %s}'`, name, example), Language: "sh"}},
	}
}
