package names

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
	"playwhy/kb"
)

// lostPlugin is a module, filter, test or lookup that Ansible did not find.
type lostPlugin struct {
	*probe.Case
	kind   kb.PluginKind
	name   string
	places []checkout.Span // the one that failed first
	play   *project.Play   // nil if unknown
}

// Module asks which module was meant, or why Ansible does not find it.
func Module(c *probe.Case) *probe.Answer {
	l := lostPlugin{Case: c, kind: kb.ModulePlugin, name: c.With["name"]}
	calls := func(t *project.Task) bool { return t.Module == l.name }
	if keyword, _ := alike(l.name, slices.Concat(project.TaskKeywords, project.BlockKeywords, project.PlayKeywords)); l.name == "" || len(keyword) > 0 && !l.isNearModule() {
		return nil
	}
	if c.Task == nil && c.IsElsewhere() {
		return nil
	}
	tasks := where(tasksSaying(c.Project, l.name), calls)
	if t := findTask(c, calls); t != nil {
		tasks, l.play = append([]*project.Task{t}, tasks...), t.Play
	}
	for _, t := range tasks {
		l.places = append(l.places, t.Action.Within(0, len(l.name)))
	}
	return l.explain()
}

// MisspeltModule is Module for an error that a module which exists may give too.
func MisspeltModule(c *probe.Case) *probe.Answer {
	if _, exists := kb.ResolvePlugin(kb.ModulePlugin, c.With["name"]); exists {
		return nil
	}
	if answer := Module(c); answer != nil && !answer.Patch.IsEmpty() {
		return answer
	}
	return nil
}

func (l lostPlugin) isNearModule() bool {
	best, _ := alike(l.name, l.builtIn())
	return len(best) > 0 || strings.Contains(l.name, ".")
}

func (l lostPlugin) short() string { return project.ShortName(l.name) }

func (l lostPlugin) prefix() string {
	return strings.TrimSuffix(strings.TrimSuffix(l.name, l.short()), ".")
}

func (l lostPlugin) opening() string {
	return fmt.Sprintf("%s uses the %s %s", l.places[0], l.kind, code(l.name))
}

func (l lostPlugin) rename(meant, reason string) *probe.Answer {
	return repair(l.places[0], reason, writeAt(meant, l.places), rewrite(l.places, l.name, meant))
}

func (l lostPlugin) explain() *probe.Answer {
	if l.places = distinct(l.places); len(l.places) == 0 {
		return nil
	}
	own := l.ownPlugins()
	if same := where(own, func(p ownPlugin) bool { return p.name == l.short() }); len(same) > 0 {
		return l.unreachable(same[0])
	}
	if known, found := kb.ResolvePlugin(l.kind, l.name); found && l.resolvesAsWritten() {
		return l.notInstalled(known)
	}
	if answer := l.inAnotherCollection(); answer != nil {
		return l.orOneOf(own, answer)
	}
	return l.misspelt(own)
}

// orOneOf withdraws the patch to a collection's plugin if the project has one of a like name, which may act otherwise.
func (l lostPlugin) orOneOf(own []ownPlugin, answer *probe.Answer) *probe.Answer {
	like := where(own, func(p ownPlugin) bool {
		return strings.HasPrefix(l.short(), p.name) || strings.HasPrefix(p.name, l.short()) || spelling.Compare(l.short(), p.name) >= spelling.Inflected
	})
	if len(like) == 0 || l.prefix() != "" {
		return answer
	}
	reason := fmt.Sprintf("%s The project's own is %s (%s).", answer.Reason, code(like[0].name), like[0].file)
	return finding(l.places[0], reason, "Write "+code(like[0].name)+", or the full name if you mean the collection's.")
}

// resolvesAsWritten is false of a short name that works only with its collection's.
func (l lostPlugin) resolvesAsWritten() bool {
	first := kb.Plugins(l.kind, l.name)[0]
	if strings.Contains(l.name, ".") || first.Collection == kb.Core {
		return true
	}
	return l.play != nil && slices.ContainsFunc(l.play.Node.Get("collections").Items(), func(n checkout.Node) bool { return n.Value() == first.Collection })
}

// notInstalled leaves removed plugins, and those of another core, to the signature.
func (l lostPlugin) notInstalled(known kb.Plugin) *probe.Answer {
	if known.Removed || known.Collection == kb.Core {
		return nil
	}
	if l.play != nil {
		if answer := unsearchedCollection(l.Project, l.play, known.Collection, l.places[0]); answer != nil {
			return answer
		}
	}
	reason := fmt.Sprintf("%s is spelt right, and comes with the collection %s, which is not installed where this run looked", code(l.name), code(known.Collection))
	if known.AddedIn != "" {
		reason += " or is older than " + known.AddedIn
	}
	for _, needed := range requirements(l.Project) {
		if needed.isCollection && needed.name == known.Collection {
			answer := needed.notInstalled()
			answer.Reason = reason + ". " + needed.at.String() + " lists it."
			return answer
		}
	}
	answer := finding(checkout.Span{}, reason+". No requirements file lists it.")
	answer.Fix = []probe.Step{{Text: "Install it, and add it to requirements.yml:", Code: "ansible-galaxy collection install --upgrade " + known.Collection, Language: "sh"}}
	return answer
}

func (l lostPlugin) isKnownCollection() bool {
	return l.prefix() == "ansible.legacy" || len(kb.PluginNames(kb.ModulePlugin, l.prefix())) > 0 || len(kb.PluginNames(l.kind, l.prefix())) > 0
}

// inAnotherCollection explains a name whose last part is right.
func (l lostPlugin) inAnotherCollection() *probe.Answer {
	var homes []string
	for _, p := range kb.Plugins(l.kind, l.short()) {
		if resolved, _ := kb.ResolvePlugin(l.kind, p.FullName()); p.Removed || resolved.Removed {
			continue
		}
		if p.Collection == kb.Core {
			homes = []string{p.FullName()}
			if p.Redirect != "" {
				homes[0] = p.Redirect
			}
			break
		} else if p.Redirect == "" {
			homes = append(homes, p.FullName())
		}
	}
	// A collection that the catalog does not know may be the team's own, with a plugin of the same name.
	if strings.Count(l.name, ".") > 1 && !l.isKnownCollection() {
		all := each(kb.Plugins(l.kind, l.short()), func(p kb.Plugin) string { return p.Collection })
		near, _ := alike(l.prefix(), all)
		if len(near) != 1 || slices.ContainsFunc(requirements(l.Project), func(r requirement) bool { return r.name == l.prefix() }) {
			return nil
		}
		return l.rename(near[0]+"."+l.short(), fmt.Sprintf("%s, but the collection is called %s.", l.opening(), code(near[0])))
	}
	if used := where(homes, func(home string) bool {
		return len(l.Project.Saying(strings.TrimSuffix(home, "."+l.short()))) > 0
	}); len(used) > 0 {
		homes = used
	}
	switch {
	case len(homes) == 0:
		return nil
	case len(homes) > 1:
		return finding(l.places[0], l.opening()+", which is not its full name. It could be "+either(homes)+".", "Write the full name of the one that you mean.")
	case l.kind != kb.ModulePlugin && l.kind != kb.LookupPlugin && strings.HasPrefix(homes[0], kb.Core+"."):
		homes[0] = l.short() // Jinja's own have no full name
	}
	if strings.Count(l.name, ".") < 2 {
		return l.rename(homes[0], fmt.Sprintf("%s, which Ansible knows only as %s.", l.opening(), code(homes[0])))
	}
	return l.rename(homes[0], fmt.Sprintf("%s, but %s has no %s. It is %s.", l.opening(), code(l.prefix()), code(l.short()), code(homes[0])))
}

// builtIn returns the names that core itself has, without those that it passes on to collections.
func (l lostPlugin) builtIn() []string {
	return where(kb.PluginNames(l.kind, kb.Core), func(name string) bool {
		return name[0] == l.short()[0] || len(name) == len(l.short()) || name[1:] == l.short() || name == l.short()[1:]
	})
}

func (l lostPlugin) misspelt(own []ownPlugin) *probe.Answer {
	collection := l.prefix()
	if collection == "" || collection == "ansible.legacy" {
		collection = kb.Core
	}
	own = where(own, func(p ownPlugin) bool { return p.collection == l.prefix() })
	names := append(kb.PluginNames(l.kind, collection), each(own, func(p ownPlugin) string { return p.name })...)
	best, _ := alike(l.short(), names)
	if len(best) > 1 {
		best = l.likeliest(best)
	}
	full := func(short string) string { return strings.TrimSuffix(l.name, l.short()) + short }
	switch {
	case len(best) > 1:
		return finding(l.places[0], l.opening()+", which does not exist. It could mean "+either(each(best, full))+".", "Write the one that you mean.")
	case len(best) == 0 && len(names) > 0 && l.prefix() == "":
		return ruledOut(fmt.Sprintf("Neither Ansible, its usual collections nor the checkout has a %s called %s or anything like it.", l.kind, code(l.name)))
	case len(best) == 0:
		return l.required()
	}
	if at := slices.IndexFunc(own, func(p ownPlugin) bool { return p.name == best[0] }); at >= 0 {
		return l.rename(full(best[0]), fmt.Sprintf("%s, but the project's own is %s (%s).", l.opening(), code(best[0]), own[at].file))
	}
	return l.rename(full(best[0]), fmt.Sprintf("%s, which does not exist. It is spelt %s.", l.opening(), code(full(best[0]))))
}

// likeliest prefers the names that the project uses, and then core's own.
func (l lostPlugin) likeliest(names []string) []string {
	isCore := func(name string) bool { p, _ := kb.ResolvePlugin(l.kind, name); return p.Collection == kb.Core }
	if core := where(names, isCore); len(core) > 0 {
		names = core
	}
	// Where one has the very same letters, two were swapped.
	letters := func(name string) string { return string(slices.Sorted(slices.Values([]byte(name)))) }
	if swapped := where(names, func(name string) bool { return letters(name) == letters(l.short()) }); len(swapped) > 0 {
		return swapped
	}
	return names
}

func (l lostPlugin) required() *probe.Answer {
	for _, needed := range requirements(l.Project) {
		if needed.isCollection && needed.name == l.prefix() && !l.isKnownCollection() && collectionDir(l.Project, needed.name) == "" {
			return needed.notInstalled()
		}
	}
	return nil
}
