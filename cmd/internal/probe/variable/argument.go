package variable

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/parse"
)

var argumentError = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^(?:missing required arguments: (\w+)|value of (\w+) (must be one .+?)[,.] [Gg]ot|argument '?(\w+)'? is of type .*?unable to convert to (\w+))`)
})

// IsArgumentCheck reports whether a failure is in the task that Ansible makes of a role's argument_specs.
func IsArgumentCheck(f *parse.Failure) bool {
	return f.Role != "" && strings.HasPrefix(f.Task, "Validating arguments against arg spec")
}

// RoleArgument asks why a variable that a role's specification refuses is missing, or where its value comes from.
func RoleArgument(c *probe.Case) *probe.Answer {
	said, tasks := argumentError().FindStringSubmatch(c.Failure.Message), tasksOfTheRole(c)
	if said == nil || len(tasks) == 0 || strings.Contains(c.Failure.Message, " found in ") { // that is about a key of some variable
		return nil
	}
	if name := said[1]; name != "" {
		for _, t := range tasks {
			s := c.Run.Scope(t, c.Failure.Host)
			for _, r := range s.References() {
				if r.Text == name {
					return explain(c, name, s, r, r.Place())
				}
			}
		}
		return nil
	}
	name, demand := said[2], said[3]
	if name == "" {
		name, demand = said[4], "must be of type "+said[5]
	}
	values := c.Run.Scope(tasks[0], c.Failure.Host).Variable(name)
	if len(values) != 1 || !isCertain(values[0].Definition) || c.Project.IsPassedIn(name) {
		return nil
	}
	v := values[0]
	return &probe.Answer{
		Reason:  fmt.Sprintf("The role `%s` refuses %s, from %s: it %s.", c.Failure.Role, probe.Show(v), v.Definition.Describe(), demand),
		Settled: true, Culprit: probe.PlaceOf(v), Fix: probe.Do(fmt.Sprintf("Correct `%s` at %s.", name, probe.PlaceOf(v))),
	}
}

// tasksOfTheRole returns none if the play uses the role twice, since the log does not say which use failed.
func tasksOfTheRole(c *probe.Case) []*project.Task {
	batch, _ := project.Step(c.Run.Timeline, c.Failure)
	play := c.Run.PlayOf(batch)
	if play == nil {
		return nil
	}
	uses := slices.DeleteFunc(slices.Clone(play.Roles()), func(use *project.RoleUse) bool { return use.Name != project.ShortName(c.Failure.Role) })
	return slices.DeleteFunc(slices.Clone(play.Tasks()), func(t *project.Task) bool { return len(uses) != 1 || t.Role != uses[0] || !t.Action.Exists() })
}
