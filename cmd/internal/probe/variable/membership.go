package variable

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/inventory"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// leftOutOf is for a group's variable, where the inventory suggests that the host was meant to be in the group.
func (a *absence) leftOutOf(g *inventory.Group, reason string) *probe.Answer {
	inv, host := a.Run.Inventory(), a.scope.Host
	members, own := inv.Members(g), slices.DeleteFunc(a.owners("group_vars"), func(name string) bool { return name == "all" || name == "ungrouped" })
	needed, optional := a.wantedOf(g)
	isNamedAlike := func(member string) bool { return withoutDigits(member) == withoutDigits(host) }
	hasOneChild := slices.ContainsFunc(inv.Groups[2:], func(other *inventory.Group) bool {
		return other != g && slices.Equal(inv.Members(other), members)
	})
	switch isParent := len(g.Listed) == 0 && len(members) > 0; {
	case g.At.IsZero():
		return nil
	case len(own) == 0 && !inventory.IsLocalhost(host), !isParent && slices.ContainsFunc(members, isNamedAlike) && len(needed) > 1:
		return &probe.Answer{Reason: reason, Culprit: g.At, Fix: probe.Do(fmt.Sprintf("Add %s to `%s` at %s, if it belongs there.", host, g.Name, g.At))}
	case !isParent || len(own) != 1 || !hasOneChild && len(needed) < 2:
		return nil
	}
	answer := &probe.Answer{
		Reason:  fmt.Sprintf("%s Its group `%s` is not among the children of `%s` (%s).", reason, own[0], g.Name, g.At),
		Culprit: g.At, Fix: probe.Do(fmt.Sprintf("Add `%s` to the children of `%s`, if its hosts belong there.", own[0], g.Name)),
	}
	header := g.At.File.Line(g.At.Line()).Trimmed()
	if !a.scope.HostOnly && header.Text() == "["+g.Name+":children]" && len(optional) == 0 && a.onlyGainsVariables(inv.Group(own[0]), g) {
		answer.Patch = patch.Of(patch.Below(header, "", own[0]))
	}
	return answer
}

func withoutDigits(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return '0' <= r && r <= '9' }), "")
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

// wantedOf returns the variables of a group that the play reads and the host lacks: those that it needs, and those that it can do without.
func (a *absence) wantedOf(g *inventory.Group) (needed, optional []string) {
	names := a.variablesOf(g)
	for _, t := range a.scope.Task.Play.Tasks() {
		for _, r := range a.Run.Scope(t, a.scope.Host).References() {
			switch {
			case !slices.Contains(names, r.Text) || r.In.Scope.Winner(r.Text) != nil || slices.Contains(needed, r.Text):
			case r.Guarded:
				optional = append(optional, r.Text)
			default:
				needed = append(needed, r.Text)
			}
		}
	}
	return needed, optional
}

// onlyGainsVariables reports whether a group, as one more child, would complete a parent that is there only to
// share variables: that is no environment, no play or expression names it, and it replaces no value of the host's.
func (a *absence) onlyGainsVariables(child, parent *inventory.Group) bool {
	inv := a.Run.Inventory()
	return len(inv.Members(child))+len(inv.Members(parent)) == len(inv.Hosts) && len(inv.Unread) == 0 && len(a.vaults()) == 0 &&
		!slices.ContainsFunc(spelling.Words(child.Name+" "+parent.Name), spelling.IsContrasting) && !spelling.AreSiblings(child.Name, parent.Name) &&
		!isNamedOutside(a.Project, parent) &&
		!slices.ContainsFunc(a.variablesOf(parent), func(name string) bool { return a.scope.Winner(name) != nil })
}

// isNamedOutside reports whether anything but documents and the inventory's own file has a group's name.
func isNamedOutside(p *project.Project, g *inventory.Group) bool {
	return slices.ContainsFunc(p.Saying(g.Name), func(f *checkout.File) bool { return f != g.At.File })
}
