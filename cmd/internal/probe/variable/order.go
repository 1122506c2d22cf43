package variable

import (
	"fmt"

	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

func (a *absence) setTooLate(d *project.Definition) *probe.Answer {
	user, setter := a.scope.Task, d.Task
	answer := probe.RunsLate(a.scope, setter, func(r probe.Reordering) bool {
		// A lone task must be one that changes nothing, or else the very next.
		return r.Entry != setter.Node || setter.Is("set_fact", "include_vars") || setter.Order == user.Order+1
	})
	answer.Reason = a.setBy(d) + ", but runs later."
	if setter.Play != user.Play {
		answer.Reason = fmt.Sprintf("%s, but in %s, which runs after %s.", a.setBy(d), setter.Play.Title(), user.Play.Title())
	}
	return answer
}
