package variable

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/probe/value"
	"playwhy/cmd/internal/project"
	"playwhy/parse"
)

var argumentError = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^(?:missing required arguments: (?P<missing>\w+).*?` +
		`|value of (?P<chosen>\w+) (?P<demand>must be one (?:or more )?of: (?P<choices>.+?))[,.] [Gg]ot(?: no match for)?: (?P<got>.*?)` +
		`|argument '?(?P<typed>\w+)'? is of type .*?(?: found in '(?P<typedIn>[^']+)'.*?)?unable to convert to (?P<type>\w+).*?)(?: found in (?P<in>\w+(?: -> \w+)*))?$`)
})

// IsArgumentCheck reports whether a failure is in the task that Ansible makes of a role's argument_specs.
func IsArgumentCheck(f *parse.Failure) bool {
	return f.Role != "" && strings.HasPrefix(f.Task, "Validating arguments against arg spec")
}

// RoleArgument asks why a variable that a role's specification refuses is missing, or where its value comes from.
func RoleArgument(c *probe.Case) *probe.Answer {
	match, tasks := argumentError().FindStringSubmatch(c.Failure.Message), tasksOfTheRole(c)
	if match == nil || len(tasks) == 0 {
		return nil
	}
	said := func(part string) string { return match[argumentError().SubexpIndex(part)] }
	if name := said("missing"); name != "" && said("in") == "" {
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
	path := strings.Fields(strings.ReplaceAll(said("in")+said("typedIn"), "->", "") + " " + said("chosen") + said("typed"))
	values := argumentsAt(c.Run.Scope(tasks[0], c.Failure.Host), path)
	demand := cmp.Or(said("demand"), "must be of type "+said("type"))
	if name := said("missing"); name != "" {
		values, demand = slices.DeleteFunc(project.Spread(values), func(v project.Value) bool { return !v.Node.IsMap() || v.Node.Get(name).Exists() }), "must have `"+name+"`"
	} else if said("chosen") != "" {
		values = slices.DeleteFunc(project.Spread(values), func(v project.Value) bool {
			return v.Kind() == checkout.String && !project.CouldRender(v.Node.Value(), said("got"))
		})
	}
	if len(values) != 1 || !isCertain(values[0].Definition) || c.Project.IsPassedIn(path[0]) {
		return nil
	}
	v := values[0]
	answer := &probe.Answer{
		Reason:  fmt.Sprintf("The role `%s` refuses %s, from %s: it %s.", c.Failure.Role, probe.Show(v), probe.DefinedAt(v), demand),
		Settled: true, Culprit: probe.PlaceOf(v), Fix: probe.Do(fmt.Sprintf("Correct `%s` at %s.", v.Label(), probe.PlaceOf(v))),
	}
	value.SuggestChoice(c.Project, answer, v, choicesOf(c, tasks[0], said("choices")))
	return answer
}

// argumentsAt returns the values of an argument, or of a key in it or in each of its entries.
func argumentsAt(s *project.Scope, path []string) []project.Value {
	values := s.Variable(path[0])
	for _, key := range path[1:] {
		var next []project.Value
		for _, v := range project.Spread(values) {
			next = append(next, v.Get(key)...)
		}
		values = next
	}
	return values
}

// choicesOf returns the choices that the log lists, as the role's specification has them: a patch takes no text from a log.
func choicesOf(c *probe.Case, t *project.Task, listed string) []project.Value {
	for _, name := range []string{"argument_specs", "main"} {
		for _, f := range c.Project.RoleFiles(t.Role.Role, "meta", name) {
			root, _ := f.YAML()
			if choices := choicesUnder(root.Get("argument_specs"), listed); choices.Exists() {
				return project.Value{Node: choices, Scope: c.Run.Scope(t, c.Failure.Host)}.Items()
			}
		}
	}
	return nil
}

func choicesUnder(spec checkout.Node, listed string) checkout.Node {
	var texts []string
	for _, choice := range spec.Get("choices").Items() {
		texts = append(texts, choice.Value())
	}
	if len(texts) > 0 && strings.Join(texts, ", ") == listed {
		return spec.Get("choices")
	}
	for key, inner := range spec.Pairs() {
		if inner.Span().Start < key.Span().Start { // an alias, whose anchor has been seen
			continue
		}
		if choices := choicesUnder(inner, listed); choices.Exists() {
			return choices
		}
	}
	return checkout.Node{}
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
