package variable

import (
	"fmt"
	"slices"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/inventory"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// leftOutOf is for a group's variable, where the inventory suggests that the host was meant to be in the group.
// It has no patch: the host may just as well be reading the settings of other machines.
func (a *absence) leftOutOf(g *inventory.Group, reason string, needsSeveral bool) *probe.Answer {
	inv, host := a.Run.Inventory(), a.scope.Host
	members := inv.Members(g)
	own := slices.DeleteFunc(a.owners("group_vars"), func(name string) bool { return name == "all" || name == "ungrouped" })
	isParent := len(g.Listed) == 0 && len(members) > 0
	isInNoGroup := len(own) == 0 && !inventory.IsLocalhost(host)
	isNamedAlike := slices.ContainsFunc(members, func(member string) bool { return spelling.WithoutDigits(member) == spelling.WithoutDigits(host) })
	hasOneChild := slices.ContainsFunc(inv.Groups[2:], func(other *inventory.Group) bool {
		return other != g && slices.Equal(inv.Members(other), members)
	})
	switch {
	case g.At.IsZero():
	case isInNoGroup, !isParent && isNamedAlike && needsSeveral:
		return &probe.Answer{Reason: reason, Culprit: g.At, Fix: probe.Do(fmt.Sprintf("Add %s to `%s` at %s, if it belongs there.", host, g.Name, g.At))}
	case isParent && len(own) == 1 && (hasOneChild || needsSeveral):
		return &probe.Answer{
			Reason:  fmt.Sprintf("%s Its group `%s` is not among the children of `%s` (%s).", reason, own[0], g.Name, g.At),
			Culprit: g.At, Fix: probe.Do(fmt.Sprintf("Add `%s` to the children of `%s`, if its hosts belong there.", own[0], g.Name)),
		}
	}
	return nil
}

// variablesOf returns the names that a group gives its hosts.
func (a *absence) variablesOf(g *inventory.Group) []string {
	var names []string
	for _, setting := range g.Settings {
		names = append(names, setting.Name)
	}
	for _, dir := range a.scope.VariableDirs() {
		for _, f := range a.Project.OwnFiles(dir, project.GroupVars, g.Name) {
			root, _ := f.YAML()
			names = append(names, keysIn(root)...)
		}
	}
	return names
}

// neededOf returns the variables of a group that the play cannot do without, and the host lacks.
func (a *absence) neededOf(g *inventory.Group) []string {
	var needed []string
	names := a.variablesOf(g)
	for _, t := range a.scope.Task.Play.Tasks() {
		for _, r := range a.Run.Scope(t, a.scope.Host).References() {
			if slices.Contains(names, r.Text) && !r.Guarded && r.In.Scope.Winner(r.Text) == nil && !slices.Contains(needed, r.Text) {
				needed = append(needed, r.Text)
			}
		}
	}
	return needed
}

// isNamedOutside reports whether anything but documents and the inventory's own file has a group's name.
func isNamedOutside(p *project.Project, g *inventory.Group) bool {
	return slices.ContainsFunc(p.Saying(g.Name), func(f *checkout.File) bool { return f != g.At.File })
}
