package names

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/inventory"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// target is a name that is neither a group nor a host.
type target struct {
	*probe.Case
	name    string
	places  []checkout.Span // none if it is on the command line
	opening string
}

func bare(term string) string {
	name, _, _ := strings.Cut(strings.TrimLeft(term, "&!"), "[")
	return name
}

// termsIn returns where a play's pattern has a name, in it or in a variable's value.
func termsIn(c *probe.Case, play *project.Play, name string) []checkout.Span {
	var places []checkout.Span
	for _, node := range play.Node.Get("hosts").Items() {
		if !project.IsTemplated(node.Value()) {
			places = append(places, content(node).Names(name)...)
			continue
		}
		for _, pattern := range newTracer(c.Project, playScope(c.Run, play, "")).scalar(node) {
			for _, p := range where(pattern, func(p piece) bool { return !p.at.IsZero() }) {
				places = append(places, p.at.Names(name)...)
			}
		}
	}
	return places
}

// Hosts asks which group or host was meant by a pattern that matches none.
func Hosts(c *probe.Case) *probe.Answer {
	name := bare(c.With["name"])
	if name == "" {
		return emptyPlay(c)
	}
	t := target{Case: c, name: name, opening: "`--limit` names " + code(name)}
	if c.With["in"] != "limit" {
		for _, play := range distinct(playsOf(c)) {
			t.places = append(t.places, termsIn(c, play, name)...)
		}
	}
	if t.places = distinct(t.places); len(t.places) > 0 {
		t.opening = fmt.Sprintf("The play at %s is for %s", t.places[0], code(name))
	} else if c.With["in"] != "limit" {
		t.opening = "The run was asked for " + code(name)
	}
	return t.explain()
}

// emptyPlay explains a play without hosts of which Ansible gave no warning, so that its groups exist.
func emptyPlay(c *probe.Case) *probe.Answer {
	for _, seen := range c.Run.Timeline.Plays {
		if play := c.Run.PlayOf(seen); seen.NoHosts && play != nil && len(inventory.Terms(play.Hosts())) == 1 && !project.IsTemplated(play.Hosts()) {
			places := termsIn(c, play, play.Hosts())
			if len(places) > 0 {
				return target{c, play.Hosts(), places, fmt.Sprintf("The play at %s is for %s", places[0], code(play.Hosts()))}.explain()
			}
		}
	}
	return nil
}

// Delegate asks which host was meant by a delegate_to that the inventory lacks.
func Delegate(c *probe.Case) *probe.Answer {
	name := c.Failure.Delegate
	if c.Task == nil || name == "" {
		return nil
	}
	for holder := range c.Task.Lineage() {
		asked := firstAs(newTracer(c.Project, c.Scope()).scalar(holder.Node.Get("delegate_to")), name)
		if len(asked) != 1 || asked[0].at.IsZero() {
			continue
		}
		t := target{c, name, []checkout.Span{asked[0].at}, fmt.Sprintf("%s delegates to %s", asked[0].at, code(name))}
		for _, other := range tasksSaying(c.Project, name) {
			if to := other.Node.Get("delegate_to"); to.Value() == name {
				t.places = distinct(append(t.places, content(to)))
			}
		}
		return t.delegate()
	}
	return nil
}

func (t target) delegate() *probe.Answer {
	inv := t.Run.Inventory()
	if inv == nil || inv.Host(t.name) != nil {
		return nil
	}
	if inv.Group(t.name) != nil {
		return finding(t.places[0], t.opening+", which is a group. `delegate_to` takes one host.", "Delegate to "+code("{{ groups['"+t.name+"'][0] }}")+", or loop over the group.")
	}
	hosts := append(each(inv.Hosts, func(h *inventory.Host) string { return h.Name }), "localhost")
	best, likeness := alike(t.name, hosts)
	if len(best) == 0 {
		best = where(hosts, func(host string) bool { return withoutPadding(host) == withoutPadding(t.name) })
	}
	if len(best) != 1 || likeness == spelling.Inflected {
		return ruledOut(code(t.name) + " is not a host of " + inv.Name + ", so Ansible took it for an address.")
	}
	reason := fmt.Sprintf("%s, which is not in the inventory and does not resolve. The host is %s.", t.opening, code(best[0]))
	return doubting(repair(t.places[0], reason, writeAt(best[0], t.places), rewrite(t.places, t.name, best[0])), unreadIn(inv))
}

// withoutPadding makes db1 and db-01 the same.
func withoutPadding(name string) string {
	return regexp.MustCompile(`(\D)0+(\d)`).ReplaceAllString(strings.Join(spelling.Words(name), ""), "$1$2")
}

func unreadIn(inventories ...*inventory.Inventory) []project.Gap {
	var gaps []project.Gap
	for _, inv := range inventories {
		gaps = append(gaps, each(inv.Unread, func(f *checkout.File) project.Gap { return project.Gap{At: f.Whole(), What: f.Name} })...)
	}
	return gaps
}

// definitions returns where each group that has hosts, and each host, is first named.
func (t target) definitions(inventories []*inventory.Inventory) map[string]checkout.Span {
	defined := map[string]checkout.Span{}
	for _, inv := range slices.Backward(inventories) {
		for _, h := range inv.Hosts {
			defined[h.Name] = h.At
		}
		for _, g := range inv.Groups {
			if len(inv.Members(g)) > 0 && !g.At.IsZero() {
				defined[g.Name] = g.At
			}
		}
	}
	for _, task := range slices.Concat(tasksSaying(t.Project, "add_host"), tasksSaying(t.Project, "group_by")) {
		for _, node := range task.Argument("groups", "group", "groupname", "key").Items() {
			for name := range strings.SplitSeq(node.Value(), ",") {
				if task.Is("add_host", "group_by") {
					defined[strings.TrimSpace(name)] = inside(node, strings.TrimSpace(name))
				}
			}
		}
	}
	return defined
}

func (t target) explain() *probe.Answer {
	inventories := t.Run.Inventories()
	if len(inventories) == 0 || strings.ContainsAny(t.name, "*?~") {
		return nil
	}
	lacking := where(inventories, func(inv *inventory.Inventory) bool { return len(inv.Match(t.name)) == 0 })
	if len(lacking) == 0 {
		return ruledOut(fmt.Sprintf("%s has hosts in %s, so the run had another inventory or a `--limit` that leaves them out.", code(t.name), inventories[0].Name))
	}
	defined := t.definitions(lacking)
	var names []string
	for name, at := range defined {
		if project.CouldRender(name, t.name) && strings.Trim(name, "{} ") != "" && (name == t.name || !strings.HasPrefix(name, "{{")) {
			return ruledOut(fmt.Sprintf("%s is a group that %s makes during the run, so that task put no host in it.", code(t.name), at))
		}
		names = append(names, name)
	}
	slices.Sort(names)
	best, likeness := alike(t.name, append(names, "localhost"))
	if plural := t.name + "s"; slices.Contains(names, plural) { // rather than one of runner-a and runner-b
		best, likeness = []string{plural}, spelling.Inflected
	}
	if len(best) == 0 {
		best, likeness = t.renamed(names, lacking[0]), spelling.Reworded
	}
	if len(best) == 1 {
		return doubting(t.meant(best[0], defined[best[0]], likeness), unreadIn(lacking...))
	}
	return doubting(t.absent(lacking[0], best), unreadIn(lacking...))
}

func (t target) renamed(names []string, inv *inventory.Inventory) []string {
	if same := where(names, func(name string) bool { return withoutPadding(name) == withoutPadding(t.name) }); len(same) > 0 {
		return same
	}
	var orphans []orphan
	for _, name := range names {
		if inv.Group(name) != nil && inv.Group(t.name) == nil && len(t.playsFor(name)) == 0 && !t.isElsewhere(t.name) {
			orphans = append(orphans, orphan{name: name})
		}
	}
	if tied := renamedTo(t.name, "", orphans); len(tied) > 0 {
		return namesOf(tied)
	}
	return where(namesOf(orphans), func(name string) bool { // web, webservers
		return slices.ContainsFunc([]string{"servers", "hosts", "nodes"}, func(ending string) bool { return name == t.name+ending || t.name == name+ending })
	})
}

func (t target) playsFor(name string) []*project.Play {
	return where(playsOf(t.Case), func(play *project.Play) bool { return slices.Contains(each(inventory.Terms(play.Hosts()), bare), name) })
}

// isElsewhere reports whether any inventory of the project has hosts for a name.
func (t target) isElsewhere(name string) bool {
	return slices.ContainsFunc(t.Project.Inventories(), func(inv *inventory.Inventory) bool { return len(inv.Match(name)) > 0 })
}

func (t target) hasVariables(name string) bool {
	return slices.ContainsFunc(t.Project.Files(), func(file string) bool {
		own := "/" + stem(file) + "/"
		return strings.Contains(own, "/group_vars/"+name+"/") || strings.Contains(own, "/host_vars/"+name+"/")
	})
}

// isReadOutside reports whether a play, an expression or a file of variables goes by a name.
func (t target) isReadOutside(name string, own *checkout.File) bool {
	return len(t.playsFor(name)) > 0 || t.hasVariables(name) || slices.ContainsFunc(t.Project.Saying(name), func(f *checkout.File) bool {
		return f != own && slices.ContainsFunc(t.Project.ExpressionsIn(f), func(e *project.Expression) bool {
			return slices.ContainsFunc([]string{"'" + name + "'", `"` + name + `"`, "groups." + name}, func(form string) bool {
				_, rest, found := strings.Cut(e.Source(), form)
				return found && (rest == "" || !strings.ContainsAny(rest[:1], "abcdefghijklmnopqrstuvwxyz_"))
			})
		})
	})
}

func (t target) meant(meant string, at checkout.Span, likeness spelling.Likeness) *probe.Answer {
	reason := t.opening + ", which matches no host. The name is " + code(meant) + "."
	if !at.IsZero() {
		reason = fmt.Sprintf("%s, which matches no host. %s has %s.", t.opening, at, code(meant))
	}
	ends := pair{used: t.name, defined: meant, likeness: likeness, uses: len(t.places), isInUse: at.IsZero() || t.isReadOutside(meant, at.File)}
	isAttested := t.hasVariables(t.name) || t.isElsewhere(t.name)
	switch {
	case !ends.isInUse && (isAttested || ends.isDefinitionWrong(t.Project)):
		places := t.writtenIn(at, meant)
		return repair(at, reason, writeAt(t.name, places), rewrite(places, meant, t.name))
	case len(t.places) == 0:
		return finding(checkout.Span{}, reason, "Run it for "+code(meant)+".")
	case isAttested || !ends.isProof(t.Project):
		return guess(t.places[0], reason, "Both names are in use.", "If the two are the same, keep one name throughout.", "Otherwise add "+code(t.name)+" to the inventory.")
	}
	return repair(t.places[0], reason, writeAt(meant, t.places), rewrite(t.places, t.name, meant))
}

// writtenIn returns each place where the file that defines a group or host names it as one.
func (t target) writtenIn(first checkout.Span, name string) []checkout.Span {
	f := first.File
	if len(t.Project.TasksIn(f)) > 0 {
		return []checkout.Span{first}
	}
	return where(f.All().Names(name), func(at checkout.Span) bool {
		return strings.Trim(f.Line(at.Line()).Text()[:at.Column()], " \t[\"'\uFEFF") == ""
	})
}

func (t target) absent(inv *inventory.Inventory, near []string) *probe.Answer {
	var culprit checkout.Span
	if len(t.places) > 0 {
		culprit = t.places[0]
	}
	if g := inv.Group(t.name); g != nil {
		return finding(g.At, fmt.Sprintf("%s, a group that has no hosts in %s.", t.opening, inv.Name), "Add its hosts to the inventory.")
	}
	if len(near) > 1 {
		return finding(culprit, t.opening+", which matches no host. It could mean "+either(near)+".", "Name the one that you mean.")
	}
	if others := where(t.Project.Inventories(), func(other *inventory.Inventory) bool { return len(other.Match(t.name)) > 0 }); len(others) > 0 {
		return finding(checkout.Span{}, fmt.Sprintf("%s, which %s has and %s lacks.", t.opening, others[0].Name, inv.Name), "Run with "+code("-i "+others[0].Name)+", or add it to "+path.Clean(inv.Name)+".")
	}
	groups := each(where(inv.Groups, func(g *inventory.Group) bool { return !g.At.IsZero() && g.Name != "all" }), func(g *inventory.Group) string { return g.Name })
	if len(groups) == 0 {
		return ruledOut(fmt.Sprintf("%s has no groups, and no host like %s.", inv.Name, code(t.name)))
	}
	return ruledOut(fmt.Sprintf("%s has no group or host like %s; its groups are %s.", inv.Name, code(t.name), probe.List(probe.Quoted(groups))))
}
