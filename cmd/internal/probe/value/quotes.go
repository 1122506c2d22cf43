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

// suggestQuotes is for a value and a choice that are written alike, of which YAML reads only one as a string.
func suggestQuotes(p *project.Project, answer *probe.Answer, v, twin project.Value, choices []project.Value) bool {
	strung := len(slices.DeleteFunc(slices.Clone(choices), func(choice project.Value) bool { return choice.Kind() != checkout.String }))
	bare, isSettled := v, strung == len(choices)
	switch {
	case v.Kind() == checkout.String && twin.Kind() != checkout.String && strung > 0 && twin.Definition != nil:
		bare, isSettled = twin, strung == len(choices)-1
	case v.Kind() == checkout.String || twin.Kind() != checkout.String:
		return false
	}
	text := bare.Node.Value()
	answer.Reason += fmt.Sprintf(" Without quotes, `%s` at %s is %s, which does not equal the string `\"%s\"`.", text, probe.PlaceOf(bare), probe.A(bare.Kind()), text)
	answer.Culprit, answer.Doubt, answer.Fix = probe.PlaceOf(bare), "", probe.Do(fmt.Sprintf("Write `\"%s\"` at %s.", text, probe.PlaceOf(bare)))
	if isSettled && !isInINI(bare.Node) && !isMeantAsItsKind(p, bare) {
		answer.Patch = patch.Of(patch.Replace(bare.Node.Span(), `"`+text+`"`))
	} else {
		answer.Fix = probe.Do("Give the value and the choices one type, or compare them with `| string`.")
	}
	return true
}

// isMeantAsItsKind reports whether another definition has a value's type or takes the value over, or some Jinja may tell it from a string.
func isMeantAsItsKind(p *project.Project, v project.Value) bool {
	for _, d := range p.Definitions(v.Definition.Name) {
		if slices.ContainsFunc(d.At(v.Path), func(node checkout.Node) bool { return node != v.Node && node.Kind() == v.Kind() }) {
			return true
		}
	}
	for _, f := range slices.Concat(p.Holding(nameOf(v)), p.Holding(v.Definition.Name)) {
		if slices.ContainsFunc(p.ExpressionsIn(f), func(e *project.Expression) bool { return tellsFromString(e, v) }) {
			return true
		}
	}
	return isTakenOver(p, v)
}

// isTakenOver reports whether another variable has a value as it is, by its name or through an alias.
func isTakenOver(p *project.Project, v project.Value) bool {
	isCopy := func(node checkout.Node) bool {
		return node == v.Node || strings.Contains(node.Value(), nameOf(v)) && mayHold(jinja.Parse(node.Value()).Only, v)
	}
	return slices.ContainsFunc(p.Variables(), func(name string) bool {
		return name != v.Definition.Name && slices.ContainsFunc(p.Definitions(name), func(d *project.Definition) bool { return slices.ContainsFunc(d.At(nil), isCopy) })
	})
}

// mayHold reports whether an expression has the name of a value or of its variable.
func mayHold(x jinja.Expr, v project.Value) bool {
	switch {
	case x == nil:
		return false
	case x.Kind == jinja.Subscript:
		return x.Args[1].Text == nameOf(v)
	case x.IsFilter("default"):
		return mayHold(x.Args[0], v)
	}
	return x.Kind == jinja.Attribute && x.Text == nameOf(v) || x.Kind == jinja.Variable && (x.Text == nameOf(v) || x.Text == v.Definition.Name)
}

// tellsFromString reports whether some Jinja tests a value's truth, or does anything with it that a string may not bear.
func tellsFromString(e *project.Expression, v project.Value) bool {
	isCondition := func(tag jinja.Tag) bool { return strings.HasSuffix(tag.Keyword, "if") && mayHold(tag.Value, v) }
	if e.Bare && mayHold(e.Only, v) || slices.ContainsFunc(e.Tags, isCondition) {
		return true
	}
	for x := range e.All() {
		for at, operand := range x.Args {
			if mayHold(operand, v) && !takesAnyKind(x, at) {
				return true
			}
		}
	}
	return false
}

// takesAnyKind reports whether an operation means the same if one of its operands gets quotes.
func takesAnyKind(x jinja.Expr, at int) bool {
	switch x.Kind {
	case jinja.Attribute, jinja.Subscript:
		return at == 0
	case jinja.Filter, jinja.Test:
		return slices.Contains(strings.Fields("string int float bool quote join length default mandatory lower upper replace regex_replace defined undefined version"), project.ShortName(x.Text))
	case jinja.Binary:
		operands := x.Args
		if x.Args[1].Kind == jinja.List {
			operands = x.Args[1].Args
		}
		isTyped := func(operand jinja.Expr) bool { return operand.Kind == jinja.Bool || operand.Kind == jinja.Number }
		return slices.Contains([]string{"~", "in", "not in", "==", "!="}, x.Text) && !slices.ContainsFunc(operands, isTyped)
	default:
		return false
	}
}
