package value

import (
	"slices"
	"strconv"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// checkedValues is valuesIn for a check, in which the loop's variable stands for the item that failed.
func checkedValues(c *probe.Case, uses []jinja.Use) []project.Value {
	var values []project.Value
	for _, use := range uses {
		found := failedItem(c, use)
		if len(found) == 0 {
			found = c.Scope().Follow(use, len(use.Path))
		}
		values = withNew(values, found)
	}
	return values
}

// failedItem finds the item that the log shows among all that the loop reads, so it need not know how the loop picks and pairs them.
func failedItem(c *probe.Case, use jinja.Use) []project.Value {
	if use.Text != c.Task.LoopVariable() {
		return nil
	}
	var parts []project.Value
	_, loop := c.Task.Loop()
	for _, r := range c.Scope().ReachFrom(c.Project.ExpressionsUnder(loop)...) {
		for _, v := range valuesIn(r.Scope, r.Expression) {
			parts = withParts(parts, v)
		}
	}
	for logged, path := c.Failure.Result()[use.Text], use.Path; logged != nil; logged, path = loggedAt(logged, path[0].Text), path[1:] {
		matches := withNew(nil, slices.DeleteFunc(slices.Clone(parts), func(v project.Value) bool { return !isLoggedAs(v, logged) }))
		if len(matches) == 1 {
			return below(matches, path)
		}
		if len(path) == 0 {
			break
		}
	}
	return nil
}

// withParts adds a value and all that is in it, with a dictionary's entries as dict2items gives them.
func withParts(parts []project.Value, v project.Value) []project.Value {
	const most = 5000 // aliases may double each other
	if len(parts) > most {
		return parts
	}
	parts = append(append(parts, v), v.Entries()...)
	for _, member := range v.Members() {
		if member.Form != project.Result {
			parts = withParts(parts, member)
		}
	}
	return parts
}

func loggedAt(logged any, key string) any {
	if list, isList := logged.([]any); isList {
		if at, err := strconv.Atoi(key); err == nil && at >= 0 && at < len(list) {
			return list[at]
		}
	}
	dictionary, _ := logged.(map[string]any)
	return dictionary[key]
}

// isLoggedAs reports whether a value may have come out as the log has it. A dictionary may have lost a key to with_subelements.
func isLoggedAs(v project.Value, logged any) bool {
	holds := func(key string, part any) bool {
		return slices.ContainsFunc(v.Get(key), func(own project.Value) bool { return own.Kind() == checkout.Unknown || isLoggedAs(own, part) })
	}
	switch text := v.Node.Value(); logged := logged.(type) {
	case map[string]any:
		for key, part := range logged {
			if !holds(key, part) {
				return false
			}
		}
		return v.Kind() == checkout.Dictionary
	case []any:
		for at, part := range logged {
			if !holds(strconv.Itoa(at), part) {
				return false
			}
		}
		return v.Kind() == checkout.List && len(v.Items()) == len(logged)
	case string:
		return v.Kind() == checkout.String && project.CouldRender(text, logged)
	case float64:
		number, err := strconv.ParseFloat(text, 64)
		return v.Kind() == checkout.Number && (err != nil || number == logged || text[0] == '0') // it may be octal
	case bool:
		return v.Kind() == checkout.Boolean && project.IsTrue(text) == logged
	}
	return v.Kind() == checkout.Null
}

func below(values []project.Value, path []jinja.Step) []project.Value {
	for _, step := range path {
		if len(values) != 1 {
			return nil
		}
		values = values[0].Get(step.Text)
	}
	return values
}

// isKey is true of the `key` of a dictionary's entry, which picks the entries to check more often than it is checked.
func isKey(v project.Value) bool {
	return slices.ContainsFunc(v.Definition.At(v.Path), func(node checkout.Node) bool { return slices.Contains(node.Keys(), v.Node) })
}
