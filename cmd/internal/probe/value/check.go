package value

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// FailedCheck returns the conditions that made an assert or fail task stop the run.
func FailedCheck(c *probe.Case) []*project.Expression {
	var nodes []checkout.Node
	switch t := c.Task; {
	case t == nil:
	case t.Is("assert"):
		nodes = t.Argument("that").Items()
		failed, _ := c.Failure.Result()["assertion"].(string)
		if at := slices.IndexFunc(nodes, func(n checkout.Node) bool { return project.CouldRender(n.Value(), failed) }); at >= 0 {
			nodes = nodes[at : at+1]
		}
	case t.Is("fail"):
		nodes = t.Node.Get("when").Items()
	}
	conditions := make([]*project.Expression, len(nodes))
	for i, node := range nodes {
		conditions[i] = c.Project.Condition(node)
	}
	return conditions
}

// Checked asks which value an assert or fail task objects to.
func Checked(c *probe.Case) *probe.Answer {
	conditions := FailedCheck(c)
	if len(conditions) == 0 {
		return nil
	}
	if answer := RanByMistake(c); answer != nil {
		return answer
	}
	s := c.Scope()
	check := "The check `" + checkout.Squeeze(conditions[0].Source()) + "`"
	if len(conditions) > 1 {
		check = "The check at " + conditions[0].Node.Span().String()
	}
	var values []project.Value
	for _, condition := range conditions {
		values = withNew(values, checkedValues(c, condition.Uses))
	}
	if answer := fromEnvironment(s, check, conditions); answer != nil {
		return answer
	}
	if answer := offendingEntry(c, check, conditions); answer != nil {
		return answer
	}
	if at := slices.IndexFunc(values, func(v project.Value) bool { return v.Form == project.Result }); at >= 0 {
		return &probe.Answer{Reason: fmt.Sprintf("%s tests the result of %s, so the cause is in what that found.", check, values[at].Definition.Task.Title()), Aside: true}
	}
	bounds := boundsIn(c, conditions)
	isOwnChecked := slices.ContainsFunc(values, func(v project.Value) bool { return !isAmong(bounds, v) })
	if answer := refusesWhatWasPassed(c, check, conditions, bounds); answer != nil && !isOwnChecked {
		return answer
	}
	suspects := suspectsAmong(c, slices.DeleteFunc(slices.Clone(values), isKey), bounds)
	if len(suspects) != 1 || !suspects[0].Node.Exists() || suspects[0].Kind() == checkout.Unknown {
		return describeAll(check, values)
	}
	v := suspects[0]
	if isAmong(bounds, v) && beaten(v) == nil && !differsFromPassed(c, v) && factIn(conditions) == "" { // what it checks came from elsewhere
		return describeAll(check, values)
	}
	choices := choicesFor(c, v, conditions)
	if isOneOf(v, choices) || passesAsWritten(c, v, conditions) {
		return &probe.Answer{Reason: fmt.Sprintf("%s allows %s, from %s, so it fails on something else, such as a value passed with `-e`.", check, probe.Show(v), origin(v)), Aside: true}
	}
	answer := &probe.Answer{
		Reason: fmt.Sprintf("%s fails on %s for %s, from %s.%s", check, s.Host, probe.Show(v), origin(v), heldAgainst(v, bounds, choices)), Settled: true, Culprit: probe.PlaceOf(v),
		Doubt: doubtOf(c, v, conditions), Fix: probe.Do(fmt.Sprintf("Give `%s` a value that passes, at %s.", v.Label(), probe.PlaceOf(v))),
	}
	if SuggestChoice(c.Project, answer, v, choices) {
		return answer
	}
	if wanted := usualKind(c.Project, v); wanted != checkout.Unknown && !onlyRefusesTheText(v, values, conditions) {
		return retyped(c, v, wanted, check+" tests")
	}
	return answer
}

// heldAgainst is a sentence, after a space, on the bounds of a checked value, or "".
func heldAgainst(v project.Value, bounds, choices []project.Value) string {
	var facts []string
	for _, bound := range bounds {
		if bound.Node != v.Node {
			facts = append(facts, fmt.Sprintf("%s (%s)", probe.Show(bound), probe.PlaceOf(bound)))
		}
	}
	switch texts := literals(choices); {
	case len(facts) == 0:
		return ""
	case len(facts) == 1 && len(texts) > 1 && isShown(v):
		facts[0] += ", which has " + probe.List(probe.Quoted(texts))
	}
	return " It is held against " + probe.List(facts) + "."
}

// CheckedSetting is Checked, unless the check reads a fact: then the host is more likely at fault than any setting.
func CheckedSetting(c *probe.Case) *probe.Answer {
	if factIn(FailedCheck(c)) != "" {
		return nil
	}
	return Checked(c)
}

func factIn(conditions []*project.Expression) string {
	for _, condition := range conditions {
		for _, use := range condition.Uses {
			if strings.HasPrefix(use.Text, "ansible_") {
				return use.Text
			}
		}
	}
	return ""
}

// onlyRefusesTheText is true of a quoted number that would fail the check without its quotes too:
// no condition tests a type, and none of them, nor what they read, has that number.
func onlyRefusesTheText(v project.Value, values []project.Value, conditions []*project.Expression) bool {
	number := v.Node.Value()
	if _, err := strconv.Atoi(number); err != nil {
		return false
	}
	minds := regexp.MustCompile(`\b(?:number|integer|string|sequence|iterable|mapping|type_debug)\b|(?:^|[^\w'".])` + number + `\b`)
	return !slices.ContainsFunc(conditions, func(e *project.Expression) bool { return minds.MatchString(e.Source()) }) &&
		!slices.ContainsFunc(values, func(other project.Value) bool {
			return slices.ContainsFunc(slices.Collect(other.Node.Scalars()), func(n checkout.Node) bool { return n.Kind() == checkout.Number && n.Value() == number })
		})
}

// doubtOf knows that where every host fails, the value may have come from the command line.
func doubtOf(c *probe.Case, v project.Value, conditions []*project.Expression) string {
	if fact := factIn(conditions); fact != "" {
		return "The check also depends on `" + fact + "`, which only the run knows."
	}
	if len(passedHosts(c)) == 0 && v.Definition.Source != project.SetFact {
		return "An extra variable would beat that definition, and the log does not show the command line."
	}
	return ""
}

// suspectsAmong narrows values down: to those that differ on the hosts that passed, that override another, that are no bound, and that are not a role's own.
func suspectsAmong(c *probe.Case, values, bounds []project.Value) []project.Value {
	for _, isSuspect := range []func(project.Value) bool{
		func(v project.Value) bool { return differsFromPassed(c, v) },
		func(v project.Value) bool { return beaten(v) != nil },
		func(v project.Value) bool { return !isAmong(bounds, v) },
		func(v project.Value) bool {
			return v.Definition.Source != project.RoleVars && v.Definition.Source != project.RoleDefaults
		},
	} {
		if narrowed := slices.DeleteFunc(slices.Clone(values), func(v project.Value) bool { return !isSuspect(v) }); len(narrowed) > 0 {
			values = narrowed
		}
	}
	return values
}

func describeAll(check string, values []project.Value) *probe.Answer {
	var facts []string
	for _, v := range values {
		facts = append(facts, probe.Show(v)+" from "+probe.DefinedAt(v))
	}
	if len(facts) == 0 {
		return nil
	}
	return &probe.Answer{Reason: check + " sees " + probe.List(facts) + ".", Aside: true}
}

// fromEnvironment is for a value that is read from the controller's environment, where one that is not set is empty.
func fromEnvironment(s *project.Scope, check string, conditions []*project.Expression) *probe.Answer {
	if len(conditions) != 1 || len(conditions[0].Uses) > 1 {
		return nil
	}
	for _, r := range s.ReachFrom(conditions...) {
		if r.From != nil && (r.From.From != nil || r.Only == nil) || len(r.Lookups) != 1 {
			continue
		}
		lookup := r.Lookups[0]
		if project.ShortName(lookup.Plugin.Text) != "env" || len(lookup.Terms) != 1 || lookup.Terms[0].Kind != jinja.String {
			continue
		}
		name, via := lookup.Terms[0].Text, ""
		if r.Via != nil {
			via = fmt.Sprintf(" `%s`, which %s reads from", r.Via.Name, r.Via.Key)
		}
		return &probe.Answer{
			Reason:  fmt.Sprintf("%s fails for%s the environment variable `%s`. Where Ansible runs, that is not set or has a value that the check refuses.", check, via, name),
			Settled: true, Fix: probe.Do("Export `" + name + "` for the command that runs Ansible."),
		}
	}
	return nil
}
