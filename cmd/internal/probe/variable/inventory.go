package variable

import (
	"fmt"
	"slices"

	"playwhy/cmd/internal/inventory"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// group explains groups['name'] for a group that the inventory lacks.
func (m *miss) group() *probe.Answer {
	inv := m.Run.Inventory()
	if inv == nil || len(inv.Unread) > 0 {
		return nil
	}
	var names []string
	for _, g := range inv.Groups[2:] { // after all and ungrouped
		names = append(names, g.Name)
	}
	lacks := fmt.Sprintf("%s reads the group `%s`, which %s does not have", m.place(), m.key, inv.Name)
	if maker := m.Project.MakerOfGroup(m.key); maker != nil {
		return notYetMade(lacks, maker)
	}
	if answer := m.variableAsKey(names); answer != nil {
		return answer
	}
	answer := &probe.Answer{
		Reason: fmt.Sprintf("%s. Its groups are %s.", lacks, probe.List(probe.Quoted(names))),
		Fix:    probe.Do("Either use one of those.", fmt.Sprintf("Or add the group `%s` to %s; it may be empty.", m.key, inv.Name)),
	}
	if m.reference.Path[m.step].Text == "" {
		return m.orItsSource(answer, names)
	}
	answer.Culprit = m.place()
	otherAt := slices.IndexFunc(m.Project.Inventories(), func(other *inventory.Inventory) bool { return other.Group(m.key) != nil })
	like, likeness := spelling.Best(m.key, names)
	if likeness < spelling.Inflected {
		like = likeOwners(m.key, names)
	}
	switch {
	case len(like) == 1:
		g := inv.Group(like[0])
		reason := fmt.Sprintf("%s: it calls it `%s` (%s).", lacks, g.Name, g.At)
		mentions := m.Project.Mentions(g.Name)
		isOnlyInInventory := !isNamedOutside(m.Project, g) && !m.hasVariables(inv, g.Name)
		if isOnlyInInventory && len(mentions) > 0 && (otherAt >= 0 || m.hasVariables(inv, m.key) || probe.Slip(m.Project.Checkout, m.key, g.Name, len(m.Project.Mentions(m.key)), len(mentions)) == g.Name) {
			return &probe.Answer{Reason: reason, Culprit: g.At, Patch: renameGroup(inv, g, m.key), Fix: probe.Do(fmt.Sprintf("Call the group `%s` at %s.", m.key, g.At))}
		}
		if otherAt < 0 {
			return m.renameKey(m.Project.KeyUses(m.key, func(use jinja.Use) bool { return use.Text == "groups" }), g.Name, reason)
		}
	case otherAt >= 0:
		answer.Reason = fmt.Sprintf("%s. Only %s has it.", lacks, m.Project.Inventories()[otherAt].Name)
		answer.Culprit, answer.Fix = inv.Files[0].Whole(), probe.Do(fmt.Sprintf("Add the group `%s` to %s; it may be empty.", m.key, inv.Name))
	default:
		unused := slices.DeleteFunc(slices.Clone(inv.Groups[2:]), func(g *inventory.Group) bool {
			return spelling.Compare(m.key, g.Name) == spelling.Unrelated || isNamedOutside(m.Project, g) || m.hasVariables(inv, g.Name)
		})
		if len(unused) == 1 {
			answer.Reason += fmt.Sprintf(" Nothing uses `%s` (%s), which may be its new name.", unused[0].Name, unused[0].At)
		}
	}
	return answer
}

func (m *miss) hasVariables(inv *inventory.Inventory, group string) bool {
	return slices.ContainsFunc(append(slices.Clone(inv.Dirs), m.owner.Scope.VariableDirs()...), func(dir string) bool {
		return len(m.Project.OwnFiles(dir, project.GroupVars, group)) > 0
	})
}

// host explains hostvars['name'] for a host that the inventory lacks.
func (m *miss) host() *probe.Answer {
	inv := m.Run.Inventory()
	if len(inv.Unread) > 0 {
		return nil
	}
	if maker := m.Project.MakerOfHost(m.key); maker != nil {
		return notYetMade(fmt.Sprintf("%s reads the variables of `%s`, which %s does not have", m.place(), m.key, inv.Name), maker)
	}
	names := inv.Match("all")
	if answer := m.variableAsKey(append(slices.Clone(names), "localhost")); answer != nil {
		return answer
	}
	answer := &probe.Answer{
		Reason: fmt.Sprintf("%s reads the variables of `%s`, and %s has no such host, only %s.", m.place(), m.key, inv.Name, probe.List(names)),
		Fix:    probe.Do("Add the host to the inventory, if it has no other name there."),
	}
	if m.reference.Path[m.step].Text == "" {
		return m.orItsSource(answer, names)
	}
	isElsewhere := slices.ContainsFunc(m.Project.Inventories(), func(other *inventory.Inventory) bool { return other.Host(m.key) != nil })
	if like := likeOwners(m.key, names); len(like) == 1 && !isElsewhere {
		uses := m.Project.KeyUses(m.key, func(use jinja.Use) bool { return use.Text == "hostvars" })
		return m.renameKey(uses, like[0], fmt.Sprintf("%s reads the variables of `%s`, but %s calls that host `%s`.", m.place(), m.key, inv.Name, like[0]))
	}
	answer.Culprit = m.place()
	return answer
}

// notYetMade is for a group or host that only a task puts in the inventory.
func notYetMade(lacks string, maker *project.Task) *probe.Answer {
	return &probe.Answer{
		Reason: fmt.Sprintf("%s. %s makes it with `%s`, and had not done so in this run.", lacks, probe.Sentence(maker.Title()), project.ShortName(maker.Module)),
		Doubt:  "The log does not show what that task would have made.",
		Fix:    probe.Do("Either have that task run first.", "Or, if there may be none, read it with a `default`."),
	}
}

// ofAddedHosts is for a variable that only add_host gives.
func (a *absence) ofAddedHosts() *probe.Answer {
	for _, t := range a.Project.TasksOf("add_host") {
		if given := t.Argument(a.name); given.Exists() && len(a.elsewhere) == 0 && !slices.Contains([]string{"name", "host", "hostname", "group", "groupname"}, a.name) {
			return &probe.Answer{
				Reason: fmt.Sprintf("%s. Only `add_host` at %s defines it, for the hosts that it adds, and it had not added %s.", a.needs(), given.Span(), a.scope.Host),
				Fix:    probe.Do(fmt.Sprintf("Either have that task add %s first.", a.scope.Host), fmt.Sprintf("Or define `%s` for %s in the inventory.", a.name, a.scope.Host)),
			}
		}
	}
	return nil
}
