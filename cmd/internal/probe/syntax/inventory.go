package syntax

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/probe/syntax/mend"
	"playwhy/cmd/internal/project"
	"playwhy/parse"
)

var (
	unparsedSource = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`Unable to parse (/.+?) as an inventory|Failed to parse (/.+?) with|failed to parse inventory source (\S+)|Attempted to read "([^"]+)"`)
	})
	undefinedGroup = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`undefined group:? '?([^\s']+)`) })
	missingName    = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`'([\w.-]+)'(?:\]"?)? is undefined|no attribute '([\w.-]+)'|hostvars\['([\w.-]+)'`)
	})
)

// FollowsInventoryWarning reports whether a task failed in a run that did not read all of its inventory.
func FollowsInventoryWarning(f *parse.Failure) bool {
	return f.Task != "" && f.Timeline() != nil && slices.ContainsFunc(f.Timeline().Warnings, func(w parse.Warning) bool {
		return strings.Contains(w.Message, "Unable to parse") || strings.Contains(w.Message, "Failed to parse") || strings.HasPrefix(w.Message, "Skipping ")
	})
}

// IsHostNamedLikeGroup reports whether Ansible warned that the failing host has a group's name.
func IsHostNamedLikeGroup(f *parse.Failure) bool {
	return f.Timeline() != nil && slices.ContainsFunc(f.Timeline().Warnings, func(w parse.Warning) bool {
		return checkout.Squeeze(w.Message) == "Found both group and host with same name: "+f.Host
	})
}

// GroupAsHost asks whether such a host exists only because an INI section lacks :children.
func GroupAsHost(c *probe.Case) *probe.Answer {
	inv := c.Run.Inventory()
	if inv == nil {
		return nil
	}
	names := slices.DeleteFunc(c.Hosts(), func(name string) bool { return inv.Host(name) == nil || inv.Group(name) == nil })
	if len(names) == 0 {
		return nil
	}
	host, members := inv.Host(names[0]), inv.Members(inv.Group(names[0]))
	membersHaveIt := slices.ContainsFunc(lacking(c), func(name string) bool {
		return slices.ContainsFunc(c.Project.Definitions(name), func(d *project.Definition) bool {
			return d.Source.IsOfHost() && (d.Owner == host.Name || slices.Contains(members, d.Owner))
		})
	})
	// A real host may have a group's name, and fail for its own reasons.
	if project.IsYAML(host.At.File.Name) || !membersHaveIt && !strings.Contains(c.Failure.Message, "resolve hostname") {
		return nil
	}
	return answer(mend.ChildrenAsHosts(host.At.File, host.Name))
}

// Inventory asks whether the run could not parse an inventory, and where the mistake is.
// Ansible only warns of that and goes on with what it had read, so a task may be what fails.
func Inventory(c *probe.Case) *probe.Answer {
	said := c.Text()
	for _, warning := range c.Run.Timeline.Warnings {
		said += "\n" + warning.Message
	}
	said = checkout.Squeeze(said)
	for _, f := range counterparts(c.Project, unparsedSource(), said) {
		m := inventoryMistake(c.Project, f, said)
		switch {
		case m == nil:
		case c.Failure.Task == "" && unparsedSource().MatchString(checkout.Squeeze(c.Text())):
			return answer(m)
		case lostWith(c, f, unreadPart(f, m)):
			m.What = "Ansible could not parse the inventory " + f.Name + ", warned, and went on without all of it. " + m.What
			return answer(m)
		}
	}
	return answer(skippedInInventory(c, said))
}

func inventoryMistake(p *project.Project, f *checkout.File, said string) *mend.Mistake {
	switch {
	case strings.HasPrefix(f.Text, "#!") || project.IsProse(f.Name) || slices.Contains([]string{".json", ".toml"}, path.Ext(f.Name)):
		return nil
	case project.IsYAML(f.Name) && !strings.HasPrefix(firstEntry(f), "["), path.Ext(f.Name) == "" && looksLikeYAML(f):
		if !mend.IsSound(f) {
			return mend.YAML(f)
		}
		root, _ := f.YAML()
		return listedMembers(root)
	}
	if m := mend.Inventory(f); m != nil {
		return m
	}
	for _, named := range undefinedGroup().FindAllStringSubmatch(said, -1) {
		if m := mend.UndefinedGroup(f, named[1], func(group string) bool { return isGroupUsed(p, f, group) }); m != nil {
			return m
		}
	}
	return nil
}

func firstEntry(f *checkout.File) string {
	for number := 1; number <= f.LineCount(); number++ {
		if text := f.Line(number).Trimmed().Text(); text != "" && text[0] != '#' {
			return text
		}
	}
	return ""
}

func looksLikeYAML(f *checkout.File) bool {
	return firstEntry(f) == "---" || strings.HasSuffix(firstEntry(f), ":") && !strings.Contains(f.Text, "\n[")
}

// isGroupUsed reports whether a play, an expression or a file of group variables names the group.
func isGroupUsed(p *project.Project, inventory *checkout.File, group string) bool {
	for _, name := range p.Files() {
		if _, rest, found := strings.Cut("/"+name, "/group_vars/"+group); found && (rest == "" || rest[0] == '/' || rest[0] == '.') {
			return true
		}
	}
	name := regexp.QuoteMeta(group)
	use := regexp.MustCompile(`(?m)(?:hosts:.*[\s:,&!'"]|groups\.|groups\[['"])` + name + `(?:[^\w-]|$)|['"]` + name + `['"] (?:not )?in group_names`)
	for _, word := range checkout.Words(group) {
		return slices.ContainsFunc(p.Holding(word), func(f *checkout.File) bool {
			return f != inventory && !project.IsProse(f.Name) && use.MatchString(f.Text)
		})
	}
	return false
}

// unreadPart is all of a YAML inventory, but an INI file is read up to the mistake.
func unreadPart(f *checkout.File, m *mend.Mistake) string {
	if project.IsYAML(f.Name) || m.At.IsZero() {
		return f.Text
	}
	return f.Text[m.At.Lines().Start:]
}

// lostWith reports whether a failure is about something that the unread part of an inventory
// would have given. A folder of inventories often holds a file that is none, and does no harm.
func lostWith(c *probe.Case, f *checkout.File, unread string) bool {
	mentions := func(text, name string) bool {
		return name != "" && regexp.MustCompile(`(?:^|[^\w.-])`+regexp.QuoteMeta(name)+`(?:$|[^\w.-])`).MatchString(text)
	}
	isOfHost := func(d *project.Definition) bool { return d.Source.IsOfHost() && !d.Source.IsSetWhileRunning() }
	for _, name := range lacking(c) {
		if mentions(unread, name) || mentions(unread, c.Failure.Host) && slices.ContainsFunc(c.Project.Definitions(name), isOfHost) {
			return true
		}
	}
	return c.Failure.Status == parse.StatusUnreachable && mentions(f.Text, c.Failure.Host) && strings.Contains(unread, "ansible_")
}

// lacking returns the name that the error says is missing or, where a list is too short, the groups that the task reads.
func lacking(c *probe.Case) []string {
	var names []string
	for _, m := range missingName().FindAllStringSubmatch(c.Failure.Message, -1) {
		names = append(names, strings.Join(m[1:], ""))
	}
	if len(names) > 0 || c.Task == nil || !c.Task.Is("assert", "fail") && !strings.Contains(c.Failure.Message, "no element") && !strings.Contains(c.Failure.Message, "empty") {
		return names
	}
	for _, reference := range c.Scope().References() {
		if reference.Text == "groups" && len(reference.Path) > 0 {
			names = append(names, reference.Path[0].Text)
		}
	}
	return names
}

// listedMembers finds hosts or children written as a list, where a YAML inventory needs a mapping.
func listedMembers(groups checkout.Node) *mend.Mistake {
	var m *mend.Mistake
	var visit func(groups checkout.Node)
	visit = func(groups checkout.Node) {
		for name, group := range groups.Pairs() {
			for _, section := range groupSections {
				key, list := group.Pair(section)
				if !list.IsList() {
					continue
				}
				if m == nil {
					m = mend.New(list.Span(), "`"+section+"` of the group `"+name.Value()+"` is a list, and a YAML inventory needs a mapping there.",
						"Drop each dash, and end each name with a colon.", []patch.Edit{}...)
				}
				if edits := undashed(key, list, true); edits == nil {
					m.Unsettled()
				} else if m.Repairs[0].Edits != nil {
					m.Repairs[0].Edits = append(m.Repairs[0].Edits, edits...)
				}
			}
			visit(group.Get("children"))
		}
	}
	visit(groups)
	return m
}
