package variable

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/inventory"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// forOthers explains a variable that the inventories give only to other hosts, groups or environments.
func (a *absence) forOthers() *probe.Answer {
	var ours, theirs []*project.Definition
	for _, d := range a.elsewhere {
		o, isOwned := ownerPathOf(d)
		switch {
		case !d.Source.IsOfHost() || d.Source.IsSetWhileRunning():
		case a.scope.Host == "":
			return &probe.Answer{
				Reason:  fmt.Sprintf("%s before there is a host, so %s, like all of the inventory, does not apply.", a.needs(), d.Describe()),
				Culprit: a.use, Fix: probe.Do("Pass it with -e, or use an include, which is evaluated for each host."),
			}
		case a.Run.Inventory() == nil || !a.scope.IsPlaced():
			return nil
		case isOwned && slices.Contains(a.scope.VariableDirs(), o.dir) || slices.Contains(a.Run.Inventory().Files, d.Key.File):
			ours = append(ours, d)
		default:
			theirs = append(theirs, d)
		}
	}
	var answer *probe.Answer
	if own := slices.IndexFunc(theirs, func(d *project.Definition) bool { return slices.Contains(a.owners("group_vars"), d.Owner) }); own >= 0 {
		answer = a.inAnotherInventory(theirs[own])
	} else if ofGroups := slices.DeleteFunc(slices.Clone(ours), isForOneHost); len(ofGroups) > 0 {
		answer = a.forOtherGroups(ofGroups)
	} else if len(ours) > 0 {
		answer = a.forOtherHosts(ours)
	} else if len(theirs) > 0 {
		answer = a.inAnotherInventory(theirs[0])
	}
	if answer != nil && a.hidden() != nil {
		return a.hidden()
	}
	return answer
}

func isForOneHost(d *project.Definition) bool {
	return d.Source == project.HostVars || d.Source == project.InventoryHost
}

func (a *absence) inAnotherInventory(d *project.Definition) *probe.Answer {
	inv := a.Run.Inventory()
	var place checkout.Span
	if o, isOwned := ownerPathOf(d); isOwned {
		twin := a.Project.File(path.Join(inv.Dirs[0], strings.TrimPrefix(d.Key.File.Name, o.dir+"/")))
		for _, files := range [][]*checkout.File{{twin}, a.Project.OwnFiles(inv.Dirs[0], d.Source, d.Owner), a.Project.OwnFiles(inv.Dirs[0], project.GroupVars, "all")} {
			if place.IsZero() && len(files) > 0 && files[0] != nil && slices.Contains(a.scope.Files(), files[0]) {
				place = files[0].Whole()
			}
		}
	} else if g := inv.Group(d.Owner); g != nil && len(g.Settings) > 0 && d.Source == project.InventoryGroup {
		place = g.Settings[0].Key
	} else if host := inv.Host(a.scope.Host); host != nil && d.Source == project.InventoryHost {
		place = host.At
	}
	where := inv.Name
	if !place.IsZero() {
		where = place.File.Name
	}
	return &probe.Answer{
		Reason:  fmt.Sprintf("%s. It is defined only for another inventory, at %s, and this run had %s.", a.needs(), d.Key, inv.Name),
		Culprit: place, Fix: probe.Do(fmt.Sprintf("Define `%s` in %s, with this environment's value.", a.name, where)),
	}
}

// placeOfHost is where the host's own variables are: its host_vars, or else its line in the inventory.
func (a *absence) placeOfHost() checkout.Span {
	for _, dir := range a.scope.VariableDirs() {
		if files := a.Project.OwnFiles(dir, project.HostVars, a.scope.Host); len(files) > 0 {
			return files[0].Whole()
		}
	}
	if inv := a.Run.Inventory(); inv != nil && inv.Host(a.scope.Host) != nil {
		return inv.Host(a.scope.Host).At
	}
	return checkout.Span{}
}

func (a *absence) forOtherHosts(definitions []*project.Definition) *probe.Answer {
	var hosts []string
	for _, d := range definitions {
		hosts = append(hosts, d.Owner)
	}
	host, inv := a.scope.Host, a.Run.Inventory()
	answer := &probe.Answer{
		Reason:  fmt.Sprintf("%s. It is defined for %s (%s), but not for %s.", a.needs(), probe.List(slices.Compact(hosts)), placesOf(definitions), host),
		Culprit: a.placeOfHost(), Fix: probe.Do(fmt.Sprintf("Give %s its own `%s`, or give its group one.", host, a.name)),
	}
	stale := slices.DeleteFunc(slices.Clone(definitions), func(d *project.Definition) bool {
		return d.Source != project.HostVars || len(inv.Unread) > 0 || inventory.IsLocalhost(d.Owner) || a.isInSomeInventory(d.Owner, "host_vars") || a.Project.MakerOfHost(d.Owner) != nil
	})
	play := a.scope.Task.Play
	isForOtherPlays := !a.scope.HostOnly && play != nil && !slices.ContainsFunc(hosts, func(other string) bool { return slices.Contains(inv.Match(play.Hosts()), other) })
	switch {
	case len(stale) == 1 && slices.Contains(inv.Files, answer.Culprit.File):
		o, _ := ownerPathOf(stale[0])
		answer.Reason = fmt.Sprintf("%s, but it is never loaded: %s has no host `%s`, and %s has no host_vars.", a.definedIn(stale[0]), inv.Name, stale[0].Owner, host)
		answer.Culprit = stale[0].Key.File.Whole()
		answer.Fix = probe.Do(fmt.Sprintf("If `%s` is now %s, give %s that name.", stale[0].Owner, host, o), fmt.Sprintf("Otherwise give %s its own `%s`.", host, a.name))
	case len(stale) == 0 && isForOtherPlays:
		answer.Reason = strings.TrimSuffix(answer.Reason, ".") + " or any other host of this play."
		answer.Culprit, answer.Fix = a.use, probe.Do(fmt.Sprintf("Either read `hostvars['%s'].%s`.", hosts[0], a.name), fmt.Sprintf("Or define `%s` for a group that %s is in.", a.name, host))
	case definitions[0].Source == project.InventoryHost && inv.Host(host) != nil:
		answer.Culprit = inv.Host(host).At
	}
	return answer
}

func (a *absence) forOtherGroups(definitions []*project.Definition) *probe.Answer {
	var groups []string
	for _, d := range definitions {
		groups = append(groups, d.Owner)
	}
	d, host, inv := definitions[0], a.scope.Host, a.Run.Inventory()
	groups = slices.Compact(groups)
	answer := &probe.Answer{
		Reason: fmt.Sprintf("%s. It is defined only for the group %s (%s), and %s is not in that.", a.needs(), probe.List(probe.Quoted(groups)), placesOf(definitions), host),
		Fix: probe.Do(
			fmt.Sprintf("Either define `%s` for a group that %s is in: %s.", a.name, host, probe.List(probe.Quoted(a.owners("group_vars")))),
			fmt.Sprintf("Or, if %s belongs in `%s`, add it there.", host, groups[0]),
		),
	}
	if len(definitions) == 1 {
		answer.Culprit = d.Key
	}
	if g := inv.Group(groups[0]); g != nil && len(groups) == 1 {
		needsSeveral := len(a.neededOf(g)) > 1
		if needsSeveral { // no one definition is in the wrong place
			answer.Culprit = a.use
		}
		return cmp.Or(a.leftOutOf(g, answer.Reason, needsSeveral), answer)
	}
	if inv.Group(groups[0]) == nil {
		answer.Reason = fmt.Sprintf("%s. It is defined only for the group `%s` (%s), which %s does not have.", a.needs(), groups[0], placesOf(definitions), inv.Name)
		if maker := a.Project.MakerOfGroup(groups[0]); maker != nil {
			answer.Reason += fmt.Sprintf(" %s makes that group, and had not put %s in it.", probe.Sentence(maker.Title()), host)
		} else if o, isOwned := ownerPathOf(d); isOwned && !a.isInSomeInventory(d.Owner, o.folder) {
			answer.Reason += fmt.Sprintf(" So %s is never loaded; %s is in %s.", o, host, probe.List(probe.Quoted(a.owners("group_vars"))))
			answer.Fix = probe.Do(fmt.Sprintf("If the group was renamed, give %s its new name.", o), fmt.Sprintf("Otherwise add the group `%s` to %s, with %s in it.", d.Owner, inv.Name, host))
		}
	}
	return answer
}
