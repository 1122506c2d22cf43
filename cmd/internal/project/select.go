package project

import (
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
)

// selected returns the entries for which the test of a selectattr comes out as wanted, or nothing unless that is known of each.
func (s *Scope) selected(list Value, arguments []jinja.Expr, wanted bool) []Value {
	if len(arguments) == 0 || slices.ContainsFunc(arguments, func(x jinja.Expr) bool { return x.Kind != jinja.String }) {
		return nil
	}
	var kept []Value
	for _, entry := range list.Items() {
		holds, known := passes(entry, arguments[0].Text, arguments[1:])
		if !known {
			return nil
		}
		if holds == wanted {
			kept = append(kept, entry)
		}
	}
	return []Value{{Form: Sequence, Elements: kept, Definition: list.Definition, Scope: s}}
}

func passes(entry Value, key string, test []jinja.Expr) (holds, known bool) {
	field := entry.Node.Get(key)
	switch kind := (Value{Node: field}).Kind(); {
	case len(test) == 1 && test[0].Text == "defined":
		return field.Exists(), entry.Node.IsMap() && !strings.Contains(key, ".") && !IsTemplated(field.Value())
	case !field.Exists():
		return false, false
	case len(test) == 0:
		return IsTrue(field.Value()), kind == checkout.Boolean
	case len(test) == 2 && slices.Contains([]string{"equalto", "eq", "=="}, test[0].Text):
		return field.Value() == test[1].Text, kind == checkout.String && !IsTemplated(field.Value())
	}
	return false, false
}
