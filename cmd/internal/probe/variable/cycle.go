package variable

import (
	"fmt"
	"slices"

	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// Cycle asks which of the task's variables is defined in terms of itself.
func Cycle(c *probe.Case) *probe.Answer {
	s := c.Scope()
	if s == nil {
		return nil
	}
	for _, r := range s.References() {
		if chain := cycleFrom(r.In.Scope, []project.Reference{r}); chain != nil {
			return circular(r.In.Scope, chain)
		}
	}
	return nil
}

// cycleFrom follows values from the last use until it meets the definition that the first is in.
func cycleFrom(s *project.Scope, chain []project.Reference) []project.Reference {
	const longest = 4
	d, home := s.Winner(chain[len(chain)-1].Text), chain[0].In.Via
	switch {
	case home == nil || !isCertain(d) || d.Source == project.SetFact: // that was evaluated when it was set
		return nil
	case d.Key == home.Key:
		return chain
	case len(chain) == longest:
		return nil
	}
	for _, next := range s.References() {
		if next.In.Via != nil && next.In.Via.Key == d.Key && next.In.Scope == s {
			if found := cycleFrom(s, append(slices.Clip(chain), next)); found != nil {
				return found
			}
		}
	}
	return nil
}

func circular(s *project.Scope, chain []project.Reference) *probe.Answer {
	use, d := chain[0], chain[0].In.Via
	answer := &probe.Answer{Settled: true, Culprit: use.Place()}
	if len(chain) > 1 {
		var steps []string
		for _, r := range chain {
			steps = append(steps, fmt.Sprintf("`%s` uses `%s` (%s)", r.In.Via.Name, r.Text, r.Place()))
		}
		answer.Reason, answer.Fix = probe.List(steps)+", so each needs itself.", probe.Do("Give one of them a value that does not depend on the others.")
		return answer
	}
	answer.Reason = fmt.Sprintf("`%s` is defined in terms of itself at %s.", d.Name, use.Place())
	answer.Fix = probe.Do("Keep the original under another name, and read that there.")
	beaten := s.Definitions(d.Name)[1:]
	if len(beaten) > 0 {
		answer.Reason += fmt.Sprintf(" That hides the definition at %s, and cannot read it.", beaten[0].Key)
	}
	switch only := use.In.Only; {
	case d.Value.IsMap():
		answer.Reason = fmt.Sprintf("A value in `%s` reads `%s` itself at %s, and Ansible expands a dictionary whole.", d.Name, d.Name, use.Place())
		answer.Fix = probe.Do("Move the shared value into a variable of its own, and use that in both places.")
	case len(beaten) > 0 && use.In.Node == d.Value && only != nil && only.Kind == jinja.Variable:
		answer.Fix = probe.Do("Delete that definition if the hidden value is the one to use. Otherwise give the outer variable another name.")
		if len(beaten) == 1 && d.Source == project.TaskVars && d.Task != nil && !d.Task.RoleName().Exists() { // a role has values of its own
			answer.Patch = withoutVariable(d.Task, d.Name)
		}
	}
	return answer
}

func withoutVariable(t *project.Task, name string) patch.Patch {
	if vars := t.Node.Get("vars"); len(vars.Keys()) > 1 {
		return patch.Of(probe.RemoveEntry(vars, name)...)
	}
	return patch.Of(probe.RemoveEntry(t.Node, "vars")...)
}
