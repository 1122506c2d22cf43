// Package value finds out where a wrong value comes from: which definition won on a host, and which it beat.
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

// RanByMistake asks whether the task ran only because a condition took the string "false" for true, as cores before 2.19 do.
func RanByMistake(c *probe.Case) *probe.Answer {
	s := c.Scope()
	if s == nil {
		return nil
	}
	for _, condition := range s.Task.Conditions() {
		for _, operand := range required(c.Project.Condition(condition).Only) {
			values := s.Evaluate(operand)
			if len(values) != 1 || values[0].Kind() != checkout.String || !project.IsFalse(values[0].Node.Value()) || values[0].Definition == nil {
				continue
			}
			v := values[0]
			answer := &probe.Answer{
				Reason: fmt.Sprintf("The task should have been skipped on %s: its condition at %s tests %s from %s, which is %s, and any string that is not empty counts as true.",
					s.Host, condition.Span(), probe.Show(v), probe.PlaceOf(v), asString(v.Node)),
				Settled: true, Culprit: probe.PlaceOf(v), Patch: asBoolean(v.Node),
				Fix: probe.Do(fmt.Sprintf("Make it a boolean at %s: `false` without quotes in YAML, `False` in an INI inventory.", probe.PlaceOf(v))),
			}
			if others := textUses(c.Project, v, checkout.Boolean); len(others) > 0 && !isDefinedAs(c.Project, v, checkout.Boolean) {
				answer.Culprit, answer.Patch = condition.Span(), patch.Patch{}
				answer.Fix = probe.Do(fmt.Sprintf("Add `| bool` in each condition that tests it. Leave it a string, for it is read as text at %s.", probe.Places(others...)))
			}
			if c.Project.IsPassedIn(v.Definition.Name) {
				answer.Patch, answer.Doubt = patch.Patch{}, fmt.Sprintf("The project also passes `%s` with -e, so this run may have asked for the task.", v.Definition.Name)
			}
			return answer
		}
	}
	return nil
}

// required returns the operands that must all be true for an expression to be.
func required(x jinja.Expr) []jinja.Expr {
	if x != nil && x.Kind == jinja.Binary && x.Text == "and" {
		return append(required(x.Args[0]), required(x.Args[1])...)
	}
	return []jinja.Expr{x}
}

func isInINI(node checkout.Node) bool {
	return !project.IsYAML(node.File.Name) && !strings.Contains(node.File.Name, "_vars/")
}

func asString(node checkout.Node) string {
	if node.Quote() == "" && isInINI(node) {
		return "a string in an INI inventory"
	}
	return "a quoted string"
}

func asBoolean(node checkout.Node) patch.Patch {
	switch {
	case isInINI(node):
		return patch.Of(patch.Replace(node.Span(), "False"))
	case node.Quote() != "" && node.Value() != "0":
		return patch.Of(patch.Replace(node.Span(), node.Value()))
	}
	return patch.Patch{}
}

// WhySkipped returns the end of a sentence that says why the scope's task may have been skipped, and the place of that.
func WhySkipped(s *project.Scope) (string, checkout.Span) {
	conditions := s.Task.Conditions()
	if key, loop := s.Task.Loop(); len(conditions) == 0 && key.Exists() {
		return ", where its loop over `" + probe.Written(loop) + "` had no items", key.Span()
	} else if len(conditions) == 0 {
		return ", as such a task is under --check", s.Task.Start()
	}
	var texts, values []string
	for _, condition := range conditions {
		texts = append(texts, condition.Value())
		for _, v := range valuesIn(s, s.Run.Project().Condition(condition)) {
			if _, isLiteral := v.Literal(); isLiteral {
				values = append(values, probe.Show(v)+" at "+probe.PlaceOf(v).String())
			}
		}
	}
	why := " by `when: " + checkout.Squeeze(strings.Join(texts, " and ")) + "`"
	if len(values) > 0 {
		why += ", with " + probe.List(values)
	}
	return why, conditions[0].Span()
}

// valuesIn returns what the project's variables in an expression stand for, each once.
func valuesIn(s *project.Scope, e *project.Expression) []project.Value {
	var values []project.Value
	for _, use := range e.Uses {
		values = withNew(values, s.Follow(use, len(use.Path)))
	}
	return values
}

// withNew adds those of more values that the project defines and that are not there yet.
func withNew(values, more []project.Value) []project.Value {
	for _, v := range more {
		if v.Definition != nil && !isAmong(values, v) {
			values = append(values, v)
		}
	}
	return values
}

func isAmong(values []project.Value, v project.Value) bool {
	return slices.ContainsFunc(values, func(other project.Value) bool { return other.Node == v.Node && other.Label() == v.Label() })
}

// origin says where a value is defined, and what that beat.
func origin(v project.Value) string {
	text := probe.DefinedAt(v)
	if beaten := beaten(v); beaten != nil {
		text += ", which wins over " + beaten.Describe()
	}
	return text
}

func beaten(v project.Value) *project.Definition {
	if all := v.Scope.Definitions(v.Definition.Name); len(all) > 1 && all[0].Key == v.Definition.Key {
		return all[1]
	}
	return nil
}
