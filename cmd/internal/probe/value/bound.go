package value

import (
	"slices"

	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// usesIn returns the uses in one part of an expression.
func usesIn(e *project.Expression, x jinja.Expr) []jinja.Use {
	return slices.DeleteFunc(slices.Clone(e.Uses), func(use jinja.Use) bool { return use.Start < x.Start || use.End > x.End })
}

// boundsIn returns the values that a check holds others against: a minimum, a pattern, a list of what is allowed.
func boundsIn(c *probe.Case, conditions []*project.Expression) []project.Value {
	var bounds []project.Value
	for _, e := range conditions {
		for x := range e.All() {
			for at, operand := range x.Args {
				if isBound(e, x, at) {
					bounds = withNew(bounds, checkedValues(c, usesIn(e, operand)))
				}
			}
		}
	}
	return bounds
}

func isBound(e *project.Expression, x jinja.Expr, at int) bool {
	isNamedAsOne := func(operand jinja.Expr) bool {
		return slices.ContainsFunc(spelling.Words(e.Source()[operand.Start:operand.End]), func(word string) bool {
			return slices.Contains([]string{"min", "minimum", "max", "maximum", "required", "expected", "supported", "allowed"}, word)
		})
	}
	switch {
	case x.Kind == jinja.Test, x.Kind == jinja.Binary && (x.Text == "in" || x.Text == "not in"):
		return at > 0 && len(usesIn(e, x.Args[0])) > 0
	case x.Kind == jinja.Binary && slices.Contains([]string{"<", "<=", ">", ">=", "==", "!="}, x.Text):
		other := x.Args[1-at]
		return isNamedAsOne(x.Args[at]) && !isNamedAsOne(other) && len(usesIn(e, other)) > 0
	}
	return false
}

// choicesFor returns all that a check allows a value to be, if it is a test of membership or equality.
func choicesFor(c *probe.Case, v project.Value, conditions []*project.Expression) []project.Value {
	operators := []string{"in", "=="}
	if c.Task.Is("fail") {
		operators = []string{"not in", "!="}
	}
	for _, e := range conditions {
		for _, x := range required(e.Only) {
			if x == nil || x.Kind != jinja.Binary || !slices.Contains(operators, x.Text) || !isAmong(operandValues(c, e, x.Args[0]), v) {
				continue
			}
			allowed := operandValues(c, e, x.Args[1])
			if x.Text == operators[1] || x.Args[1].Kind == jinja.List {
				return allowed
			}
			if len(allowed) == 1 {
				return allowed[0].Items()
			}
		}
	}
	return nil
}

// operandValues returns what a bare variable or a string stands for, or the strings of a list that has nothing else.
func operandValues(c *probe.Case, e *project.Expression, x jinja.Expr) []project.Value {
	var values []project.Value
	switch uses := usesIn(e, x); {
	case x.Kind == jinja.String:
		return c.Scope().Evaluate(x)
	case x.Kind == jinja.List && !slices.ContainsFunc(x.Args, func(item jinja.Expr) bool { return item.Kind != jinja.String }):
		for _, item := range x.Args {
			values = append(values, c.Scope().Evaluate(item)...)
		}
	case len(uses) == 1 && (x.Kind == jinja.Variable || x.Kind == jinja.Attribute || x.Kind == jinja.Subscript):
		return checkedValues(c, uses)
	}
	return values
}
