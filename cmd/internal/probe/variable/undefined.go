// Package variable finds out why a variable or one of its keys is missing on a host.
package variable

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/probe/value"
	"playwhy/cmd/internal/project"
	"playwhy/parse"
)

// absence is a variable that a task needs and a host lacks.
type absence struct {
	*probe.Case
	name      string
	scope     *project.Scope // in which it is missing: the task's, or that of a host seen through hostvars
	reference project.Reference
	use       checkout.Span
	elsewhere []*project.Definition // all that the project has, none of which reaches the scope for certain
}

// Undefined asks why the variable `name` is not defined.
func Undefined(c *probe.Case) *probe.Answer {
	name, s := c.With["name"], sceneOf(c)
	if s == nil || name == "" {
		return cmp.Or(ofAnInstalledRole(c, name), fromTheLog(c))
	}
	references := slices.DeleteFunc(s.References(), func(r project.Reference) bool { return r.Text != name })
	if len(references) == 0 {
		if len(c.Project.Holding(name)) == 0 && len(s.Gaps()) == 0 && c.Project.IsIndexedWhole() {
			return probe.Stale("nothing in it uses `" + name + "`")
		}
		return fromTheLog(c)
	}
	origin := c.Origin()
	reference := slices.MinFunc(references, func(a, b project.Reference) int { return unlikeliness(a, origin) - unlikeliness(b, origin) })
	return explain(c, name, reference.In.Scope, reference, reference.Place())
}

// unlikeliness ranks the uses of a name by which of them failed.
func unlikeliness(r project.Reference, origin checkout.Span) int {
	rank := 0
	for _, isAgainst := range []bool{isCertain(r.In.Scope.Winner(r.Text)), r.Guarded, r.In.File != origin.File, r.Branch} {
		if rank *= 2; isAgainst {
			rank++
		}
	}
	return rank
}

func isCertain(d *project.Definition) bool { return d != nil && !d.Uncertain }

// sceneOf returns the scope of the failing task or, for an error in a play's own keywords, of that play.
func sceneOf(c *probe.Case) *project.Scope {
	if c.Project == nil {
		return nil
	}
	if c.Task != nil || c.Failure.Host != "" {
		return c.Scope()
	}
	origin := c.Origin()
	for _, book := range c.Project.Playbooks() {
		for _, play := range c.Project.PlaysIn(book.File) {
			if origin.IsZero() && len(c.Run.Plays()) > 0 && !slices.Contains(c.Run.Plays(), play) || !origin.IsZero() && origin.File != book.File {
				continue
			}
			s := c.Run.Scope(play.Header(), "")
			if slices.ContainsFunc(s.References(), func(r project.Reference) bool { return r.Text == c.With["name"] && s.Winner(r.Text) == nil }) {
				return s
			}
		}
	}
	return nil
}

func explain(c *probe.Case, name string, s *project.Scope, reference project.Reference, use checkout.Span) *probe.Answer {
	if d := s.Winner(name); isCertain(d) {
		return probe.Stale(fmt.Sprintf("%s defines `%s` for this task", d.Key, name))
	}
	if answer := value.RanByMistake(c); answer != nil {
		return answer
	}
	a := &absence{c, name, s, reference, use, c.Project.Definitions(name)}
	for _, why := range []func() *probe.Answer{
		a.misspeltFunction, a.loopVariable, a.notGathered, a.notInTheChosenFile, a.notYetSet, a.ofAddedHosts, a.misspelt, a.registeredTwice, a.unreadResult, a.unreadItem, a.unlikeItsTwin,
		a.neverRegistered, a.unquoted,
		a.misspeltInAFileToPass, a.notInEachFileToPass, a.unloaded, a.outOfScope, a.forOthers, a.hidden, a.gainedAWord, a.hasAWordTooMany, a.onlyInAFileToPass,
	} {
		if answer := why(); answer != nil {
			answer.Settled = true
			return answer
		}
	}
	return a.nowhere()
}

// uses returns each place that reads the name, the failing one first.
func (a *absence) uses() []checkout.Span {
	return append([]checkout.Span{a.use}, slices.DeleteFunc(a.Project.Uses(a.name), func(at checkout.Span) bool { return at == a.use || a.isNeverRendered(at.File) })...)
}

// needs starts a reason.
func (a *absence) needs() string {
	if a.use.IsZero() {
		return fmt.Sprintf("The role `%s` uses `%s`", a.Failure.Role, a.name)
	}
	if a.scope.HostOnly {
		return fmt.Sprintf("%s reads `%s` of %s", a.use, a.name, a.scope.Host)
	}
	return fmt.Sprintf("%s uses `%s`", a.use, a.name)
}

func (a *absence) nowhere() *probe.Answer {
	if isCalledAt(a.use) {
		return &probe.Answer{
			Reason: fmt.Sprintf("%s calls `%s`, which is neither a function of Jinja or Ansible nor a macro that it sees.", a.use, a.name), Settled: true,
			Culprit: a.use, Fix: probe.Do("If it is a macro, import it.", "If it is one of Python's functions, use a filter in its place."),
		}
	}
	if len(a.elsewhere) > 0 {
		return &probe.Answer{Reason: fmt.Sprintf("%s. It is defined at %s, which did not apply here; no like name is defined in its place.", a.needs(), placesOf(a.elsewhere))}
	}
	answer := &probe.Answer{
		Reason: a.needs() + ", and nothing in the project defines it, so it has to be passed in with -e.", Settled: true, Doubt: probe.Doubt(a.scope.Gaps()),
		Fix: []probe.Step{{Text: "Pass it, or define it in the inventory if every run has the same value.", Code: "-e " + a.name + "=VALUE", Language: "sh"}},
	}
	if !a.isDocumented() {
		answer.Reason = a.needs() + ", and nothing in the project defines it: it has to be passed in with -e, or its definition is missing."
		if home := a.home(); !home.IsZero() {
			answer.Fix[0].Text = fmt.Sprintf("Define it, most likely in %s, or pass it.", home.File.Name)
		}
	}
	if a.scope.HostOnly {
		answer.Reason = a.needs() + ", and nothing in the project defines it for any host."
		answer.Fix = probe.Do("Define `" + a.name + "` for " + a.scope.Host + " in the inventory, host_vars or group_vars.")
	}
	if like, _ := a.likeNames(); len(like) > 0 && len(like) <= 2 {
		answer.Doubt = strings.TrimSpace(fmt.Sprintf("The project defines %s, but nothing shows that this was meant. %s", probe.List(probe.Quoted(like)), answer.Doubt))
	}
	if vaults := a.vaults(); len(vaults) == 1 && strings.Contains(a.name, "vault") {
		answer.Reason = fmt.Sprintf("%s. No readable file defines it, and since the run failed, neither does the encrypted %s.", a.needs(), vaults[0].Name)
		answer.Fix = probe.Do(fmt.Sprintf("Run `ansible-vault edit %s`, and add `%s` or correct its spelling there.", vaults[0].Name, a.name))
		answer.Culprit = vaults[0].Whole()
	}
	return answer
}

func keysOf(definitions []*project.Definition) []checkout.Span {
	keys := make([]checkout.Span, len(definitions))
	for i, d := range definitions {
		keys[i] = d.Key
	}
	return keys
}

func placesOf(definitions []*project.Definition) string { return probe.Places(keysOf(definitions)...) }

// fromTheLog says what the log alone knows: where Ansible met the name, and what did not run before.
func fromTheLog(c *probe.Case) *probe.Answer {
	const mostTasks = 3
	f := c.Failure
	var sentences, passedOver []string
	if f.Origin != "" {
		sentences = append(sentences, "Ansible met it in "+f.Origin+".")
	}
	for _, step := range probe.Before(f) {
		switch {
		case len(passedOver) == mostTasks:
		case step.State == parse.StateSkipped:
			passedOver = append(passedOver, `"`+step.Task.Name+`" was skipped`)
		case step.Failure != nil:
			passedOver = append(passedOver, `"`+step.Task.Name+`" failed and was `+string(step.Failure.Status))
		}
	}
	if len(passedOver) > 0 {
		sentences = append(sentences, fmt.Sprintf("Earlier on %s, %s; such a task sets no fact, and registers no output.", f.Host, probe.List(passedOver)))
	}
	if len(sentences) == 0 {
		return nil
	}
	return &probe.Answer{Reason: strings.Join(sentences, " ")}
}
