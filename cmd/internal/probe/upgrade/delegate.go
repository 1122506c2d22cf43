package upgrade

import (
	"slices"

	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// SkippedDelegate gives a stand-in to each `delegate_to` that is empty only when its task is skipped.
// Newer cores work the delegate out before the condition.
func SkippedDelegate(c *probe.Case) *probe.Answer {
	s := newSurvey(c)
	var sites []site
	for _, t := range s.tasks("delegate_to") {
		for _, e := range s.ExpressionsUnder(scalarOnly(t.Node.Get("delegate_to"))) {
			if x := e.Only; x != nil && x.Kind == jinja.Variable && s.isSkippedWithout(t, x.Text) {
				reason := "`" + x.Text + "` is empty where the condition skips this task, and newer cores refuse an empty `delegate_to` even then."
				fix := "Add `| default(inventory_hostname, true)`, which no task that runs will use."
				sites = append(sites, siteIn(e, x.Start, x.End, reason, fix, suffix(x, " | default(inventory_hostname, true)")...))
			}
		}
	}
	return answer(c, sites)
}

// isSkippedWithout reports whether a task runs only if a variable is not empty.
func (s *survey) isSkippedWithout(t *project.Task, name string) bool {
	for holder := range t.Lineage() {
		for _, node := range holder.Node.Get("when").Items() {
			if x := s.Condition(node).Only; x != nil && requiresValue(x, name) {
				return true
			}
		}
	}
	return false
}

func requiresValue(x jinja.Expr, name string) bool {
	isName := func(x jinja.Expr) bool { return x.Kind == jinja.Variable && x.Text == name }
	isLength := func(x jinja.Expr) bool { return x.IsFilter("length") && isName(x.Args[0]) }
	switch {
	case x.Kind == jinja.Test:
		return x.Text == "truthy" && isName(x.Args[0])
	case x.Kind != jinja.Binary:
		return isName(x) || isLength(x)
	case x.Text == "and":
		return slices.ContainsFunc(x.Args, func(part jinja.Expr) bool { return requiresValue(part, name) })
	case isLength(x.Args[0]):
		return isOneOf(x.Text, "> !=") && x.Args[1].Kind == jinja.Number && x.Args[1].Text == "0"
	}
	return x.Text == "!=" && isName(x.Args[0]) && x.Args[1].Kind == jinja.String && x.Args[1].Text == ""
}
