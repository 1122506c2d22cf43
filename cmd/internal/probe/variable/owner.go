package variable

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/inventory"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// ownerPath is the path of a file in group_vars or host_vars, taken apart.
type ownerPath struct {
	dir, folder, entry string // entry is the file or folder that is named after the owner
}

func ownerPathOf(d *project.Definition) (ownerPath, bool) {
	parts := strings.Split(d.Key.File.Name, "/")
	at := slices.IndexFunc(parts, func(part string) bool { return part == "group_vars" || part == "host_vars" })
	if d.Source != project.GroupVars && d.Source != project.HostVars || at < 0 {
		return ownerPath{}, false
	}
	return ownerPath{path.Clean(path.Join(parts[:at]...)), parts[at], parts[at+1]}, true
}

func (o ownerPath) String() string { return path.Join(o.dir, o.folder, o.entry) }

// owners returns the names under which a folder gives the host variables.
func (a *absence) owners(folder string) []string {
	if folder == "host_vars" {
		return []string{a.scope.Host}
	}
	var names []string
	for _, g := range a.scope.Groups() {
		names = append(names, g.Name)
	}
	return names
}

// misnamedForOwner is for a file in the right folder that is named after none of the host's groups, nor the host.
func (a *absence) misnamedForOwner(d *project.Definition) *probe.Answer {
	o, isOwned := ownerPathOf(d)
	if !isOwned || !slices.Contains(a.scope.VariableDirs(), o.dir) || a.scope.Host == "" {
		return nil
	}
	owners, extension := a.owners(o.folder), strings.TrimPrefix(o.entry, d.Owner)
	if slices.Contains(owners, d.Owner) {
		return a.shadowed(d, o)
	}
	if a.isInSomeInventory(d.Owner, o.folder) || a.Project.MakerOfGroup(d.Owner) != nil || a.Project.MakerOfHost(d.Owner) != nil {
		return nil
	}
	other := map[string]string{"group_vars": "host_vars", "host_vars": "group_vars"}[o.folder]
	if slices.Contains(a.owners(other), d.Owner) {
		return a.moved(d, o.String(), path.Join(o.dir, other, o.entry), fmt.Sprintf("`%s` is a %s, and so belongs in %s", d.Owner, strings.TrimSuffix(other, "_vars"), other))
	}
	for _, owner := range owners {
		if ending, has := strings.CutPrefix(o.entry, owner+"."); has && (o.folder == "group_vars" || strings.Contains(strings.ToLower(ending), "ml")) {
			return a.wrongExtension(d, o, owner, ending)
		}
	}
	meant := likeOwners(d.Owner, owners)
	if len(meant) != 1 || len(a.Run.Inventories()) != 1 || len(a.Run.Inventory().Unread) > 0 || a.mayHaveUnseenOwners() && spelling.Compare(d.Owner, meant[0]) < spelling.Inflected {
		return nil
	}
	kind := strings.TrimSuffix(o.folder, "_vars")
	why := fmt.Sprintf("it is never loaded: the inventory has no %s `%s`, only `%s`", kind, d.Owner, meant[0])
	if g := a.Run.Inventory().Group(meant[0]); g != nil && kind == "group" && a.isGroupMisspelt(g, d.Owner) {
		return &probe.Answer{
			Reason: a.definedIn(d) + ", but " + why + ".", Culprit: g.At, Patch: renameGroup(a.Run.Inventory(), g, d.Owner),
			Fix: probe.Do(fmt.Sprintf("Call the group `%s` at %s.", d.Owner, g.At)),
		}
	}
	answer := a.moved(d, o.String(), path.Join(o.dir, o.folder, meant[0]+extension), why)
	if len(a.Project.OwnFiles(o.dir, d.Source, meant[0])) > 0 {
		answer.Patch, answer.Fix = patch.Patch{}, probe.Do(fmt.Sprintf("Merge %s into what %s has for `%s`.", o, o.folder, meant[0]))
	}
	return answer
}

// mayHaveUnseenOwners reports whether a task or a dynamic inventory may make groups or hosts of any name.
func (a *absence) mayHaveUnseenOwners() bool {
	return len(a.Project.TasksOf("group_by"))+len(a.Project.TasksOf("add_host")) > 0 ||
		slices.ContainsFunc(a.Project.Inventories(), func(inv *inventory.Inventory) bool { return len(inv.Unread) > 0 })
}

// renameGroup spares the hosts that are named after a group, and has no patch if one has its very name.
func renameGroup(inv *inventory.Inventory, g *inventory.Group, name string) patch.Patch {
	if inv.Host(g.Name) != nil {
		return patch.Patch{}
	}
	f := g.At.File
	return probe.Rename(slices.DeleteFunc(f.All().Names(g.Name), func(at checkout.Span) bool {
		return strings.ContainsAny(f.Line(at.Line()).Text()[:at.Column()], "=:") // it is in a value
	}), g.Name, name)
}

// The words of each line name the same part in a cluster, or the same sort of machine.
var (
	clusterSynonyms = []string{"replica replicas standby standbys secondary secondaries slave slaves follower followers", "primary primaries master masters leader leaders"}
	machineSynonyms = []string{"lb lbs balancers loadbalancer loadbalancers", "bastion bastions jumphost jumphosts"}
)

// senseOf is the same for pg_replicas and pg_standbys. A bare `masters` does not say of what, so it has only its own.
func senseOf(name string) string {
	words, lines := spelling.Words(name), machineSynonyms
	if len(words) > 1 {
		lines = slices.Concat(lines, clusterSynonyms)
	}
	for i, word := range words {
		if at := slices.IndexFunc(lines, func(line string) bool { return slices.Contains(strings.Fields(line), word) }); at >= 0 {
			words[i] = lines[at]
		}
	}
	return strings.Join(words, "_")
}

// likeOwners also takes web for webservers, and web01 for web01.example.com. But web_canary is not web.
func likeOwners(name string, owners []string) []string {
	if like, likeness := spelling.Best(name, owners); likeness >= spelling.Inflected {
		return like
	}
	if same := slices.DeleteFunc(slices.Clone(owners), func(owner string) bool { return senseOf(owner) != senseOf(name) }); len(same) > 0 {
		return same
	}
	return slices.DeleteFunc(slices.Clone(owners), func(owner string) bool {
		short, long := name, owner
		if len(short) > len(long) {
			short, long = long, short
		}
		rest, starts := strings.CutPrefix(long, short)
		isPadded := strings.ReplaceAll(name, "0", "") == strings.ReplaceAll(owner, "0", "") && !strings.HasSuffix(long, "0")
		word := strings.IndexAny(rest, "_-.")
		isQualified := word >= 0 && rest[word] != '.' && !isLike(rest[word+1:], "servers", "hosts", "nodes", "group", "vars")
		return !isPadded && (!starts || owner == "all" || isQualified || strings.IndexAny(rest, "0123456789") == 0)
	})
}

// isGroupMisspelt reports whether only the inventory's own file has the group's spelling, and that is the slip.
func (a *absence) isGroupMisspelt(g *inventory.Group, fileOwner string) bool {
	mentions := a.Project.Mentions(g.Name)
	return len(mentions) > 0 && mentions[0].File == g.At.File && mentions[len(mentions)-1].File == g.At.File &&
		probe.Slip(a.Project.Checkout, g.Name, fileOwner, 1, 1+len(a.Project.Mentions(fileOwner))) == g.Name
}

func (a *absence) isInSomeInventory(owner, folder string) bool {
	inventories := a.Project.Inventories()
	return slices.ContainsFunc(inventories, func(inv *inventory.Inventory) bool {
		sharesVariables := slices.ContainsFunc(inv.Dirs, func(dir string) bool { return slices.Contains(a.scope.VariableDirs(), dir) }) || !a.hasOwnVariables(inv)
		return sharesVariables && (folder == "group_vars" && inv.Group(owner) != nil || folder == "host_vars" && inv.Host(owner) != nil)
	})
}

func (a *absence) hasOwnVariables(inv *inventory.Inventory) bool {
	return slices.ContainsFunc(inv.Dirs, func(dir string) bool { return a.Project.IsDir(path.Join(dir, "group_vars")) })
}

// shadowed is for all.yml beside a folder called all, or all.yaml beside all.yml: Ansible takes the first and stops.
func (a *absence) shadowed(d *project.Definition, o ownerPath) *probe.Answer {
	name, folder := d.Key.File.Name, path.Join(o.dir, o.folder, d.Owner)
	if strings.HasPrefix(name, folder+"/") {
		return a.wrongExtension(d, ownerPath{path.Dir(name), "", path.Base(name)}, strings.TrimSuffix(path.Base(name), path.Ext(name)), strings.TrimPrefix(path.Ext(name), "."))
	}
	winners := a.Project.OwnFiles(o.dir, d.Source, d.Owner)
	if a.Project.IsDir(folder) {
		return a.moved(d, name, path.Join(folder, o.entry), "it is never loaded: where the folder "+folder+" exists, Ansible reads only that")
	}
	if len(winners) == 0 {
		return nil
	}
	return a.moved(d, name, winners[0].Name, "it is never loaded: where "+winners[0].Name+" exists, Ansible reads only that")
}

func (a *absence) wrongExtension(d *project.Definition, o ownerPath, stem, ending string) *probe.Answer {
	stem = strings.TrimSuffix(strings.TrimSuffix(stem, ".yml"), ".yaml")
	answer := a.moved(d, o.String(), path.Join(o.dir, o.folder, stem+".yml"), "it is never loaded: Ansible reads only names that end in .yml, .yaml, .json or nothing, not ."+ending)
	for _, mark := range []string{"bak", "old", "orig", "example", "sample", "dist", "template", "disabled", "off", "j2", "~"} {
		if strings.Contains(ending, mark) { // it was set aside on purpose
			answer.Patch, answer.Fix = patch.Patch{}, probe.Do(fmt.Sprintf("Check its values, and copy them to %s.", path.Join(o.dir, o.folder, stem+".yml")))
		}
	}
	return answer
}

// misplacedForOwner is for group_vars or host_vars that are beside neither the inventory nor the playbook.
func (a *absence) misplacedForOwner(d *project.Definition) *probe.Answer {
	o, isOwned := ownerPathOf(d)
	dirs := a.scope.VariableDirs()
	if !isOwned || slices.Contains(dirs, o.dir) || !slices.Contains(a.owners(o.folder), d.Owner) || a.Run.Inventory() == nil || a.scope.Task.Play == nil || a.inventoryIn(o.dir) != nil {
		return nil
	}
	if role := a.Project.RoleOf(d.Key.File.Name); role != nil || a.isAnotherEnvironment(o.dir) {
		return nil
	}
	home := dirs[0]
	if !a.Project.IsDir(path.Join(home, o.folder)) && (len(a.Project.Inventories()) > 1 || a.Project.IsDir(path.Join(dirs[len(dirs)-1], o.folder))) {
		home = dirs[len(dirs)-1] // beside the playbook it serves every inventory
	}
	from, to := o.String(), path.Join(home, o.folder, o.entry)
	if !a.Project.IsDir(path.Join(home, o.folder)) {
		from, to = path.Dir(from), path.Dir(to)
	}
	answer := a.moved(d, from, to, fmt.Sprintf("it is never loaded: Ansible reads %s only beside the inventory or the playbook, here in %s", o.folder, probe.List(foldersIn(dirs, o.folder))))
	servesOthers := slices.ContainsFunc(a.Project.Playbooks(), func(book *project.Playbook) bool {
		return slices.ContainsFunc(book.Plays, func(play *project.Play) bool { return play.Dir == o.dir })
	})
	if servesOthers || len(a.Project.OwnFiles(home, d.Source, d.Owner)) > 0 && !a.Project.IsDir(path.Join(home, o.folder, o.entry)) {
		answer.Patch, answer.Fix = patch.Patch{}, probe.Do(fmt.Sprintf("Move what it defines to %s, beside the inventory, where every playbook sees it.", path.Join(dirs[0], o.folder)))
	}
	return answer
}

// isAnotherEnvironment is true of a folder that is an inventory but for its hosts, or that is for tests or an example.
func (a *absence) isAnotherEnvironment(dir string) bool {
	inv := a.Run.Inventory()
	isSibling := func(own string) bool {
		return own != "." && dir != "." && path.Dir(own) == path.Dir(dir) && (path.Dir(dir) != "." || a.hasOwnVariables(inv))
	}
	return slices.ContainsFunc(inv.Dirs, isSibling) || slices.ContainsFunc(spelling.Words(dir), func(word string) bool { return isLike(word, "molecule", "tests", "examples", "samples") })
}

func foldersIn(dirs []string, folder string) []string {
	folders := make([]string, len(dirs))
	for i, dir := range dirs {
		folders[i] = path.Join(dir, folder)
	}
	return folders
}

// inventoryIn returns an inventory that reads a folder's group_vars, or nil.
func (a *absence) inventoryIn(dir string) *inventory.Inventory {
	for _, inv := range a.Project.Inventories() {
		if slices.Contains(inv.Dirs, dir) {
			return inv
		}
	}
	return nil
}
