package project

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/inventory"
)

// Scope is the variables that one task sees on one host.
type Scope struct {
	Run      *Run
	Task     *Task
	Host     string
	HostOnly bool // it is another host as `hostvars` shows it: without the variables of plays and roles

	layers     []layer // the weakest first
	gaps       []Gap
	names      []string
	reached    []*Reached
	evaluating map[checkout.Span]bool
	facts      map[factKey][]Value // what set_fact has left
	bound      map[string][]Value  // names that hide all definitions, such as one item of a loop
}

type scopeKey struct {
	task     *Task
	host     string
	hostOnly bool
}

// Scope returns what a task sees on a host, in the order of Ansible's VariableManager.get_vars.
func (r *Run) Scope(t *Task, host string) *Scope { return r.scope(scopeKey{t, host, false}) }

// Of returns what the scope's task sees of a host through `hostvars`.
func (s *Scope) Of(host string) *Scope { return s.Run.scope(scopeKey{s.Task, host, true}) }

func (r *Run) scope(key scopeKey) *Scope {
	if r.scopes[key] != nil {
		return r.scopes[key]
	}
	s := &Scope{Run: r, Task: key.task, Host: key.host, HostOnly: key.hostOnly, evaluating: map[checkout.Span]bool{}, facts: map[factKey][]Value{}}
	r.scopes[key] = s
	if s.HostOnly {
		s.addInventory()
		s.addRunning()
		return s
	}
	roles := s.Roles()
	for _, use := range roles {
		s.add(fileLayers(Definition{Source: RoleDefaults, Owner: use.Name}, use.Defaults)...)
	}
	s.addInventory()
	s.addPlay()
	for _, use := range roles {
		if s.isInheritedEntry(use.Entry) {
			vars, _, _ := lexicalLayers(use.Entry)
			s.add(vars)
		}
		s.add(fileLayers(Definition{Source: RoleVars, Owner: use.Name}, use.Vars)...)
	}
	s.addLexical()
	return s
}

// isInheritedEntry is true of the entry of a role that depends on the task's. Its `vars` lose to any role's vars folder.
func (s *Scope) isInheritedEntry(t *Task) bool {
	return s.Task.Role != nil && t.IsRoleEntry() && t != s.Task.Role.Entry && slices.Contains(slices.Collect(s.Task.Parent.Lineage()), t)
}

func (s *Scope) add(layers ...layer) { s.layers = append(s.layers, layers...) }

// Roles returns the roles whose defaults and vars the task sees, the weakest first.
func (s *Scope) Roles() []*RoleUse {
	t, p := s.Task, s.Run.project
	if t.Play == nil {
		role := p.RoleOf(t.Node.File.Name)
		if role == nil {
			return nil
		}
		return []*RoleUse{{Role: role, Defaults: p.RoleFiles(role, "defaults", ""), Vars: p.RoleFiles(role, "vars", "")}}
	}
	var visible, own []*RoleUse
	for _, use := range t.Play.Roles() {
		needer := use
		for needer != t.Role && needer.Entry.Section == "dependencies" {
			needer = needer.Parent
		}
		if needer == t.Role && use != t.Role {
			own = append(own, use)
		} else if use.Public && (use.From <= t.Order || t.Handler) {
			visible = append(visible, use)
		}
	}
	var chain []*RoleUse
	for use := t.Role; use != nil; use = use.Parent {
		chain = append(chain, use)
	}
	slices.Reverse(chain)
	return slices.Concat(visible, own, chain)
}

// VariableDirs returns the folders whose group_vars and host_vars are read: the inventory's, then the playbook's.
func (s *Scope) VariableDirs() []string {
	var dirs []string
	if inv := s.Run.Inventory(); inv != nil {
		dirs = append(dirs, inv.Dirs...)
	}
	if play := s.Task.Play; play != nil {
		dirs = append(dirs, play.Dir)
	}
	return slices.Compact(dirs)
}

// Groups returns the host's groups, the weakest first. Of a host that no readable
// inventory has, only `all` is known, and the group that its play is for.
func (s *Scope) Groups() []*inventory.Group {
	inv := cmp.Or(s.Run.Inventory(), inventory.Load(s.Run.project.Checkout))
	groups := inv.GroupsOf(s.Host)
	if play := s.Task.Play; inv.Host(s.Host) == nil && play != nil && !s.HostOnly && !inventory.IsLocalhost(s.Host) {
		if name := play.Hosts(); name != "all" && name != s.Host && !strings.ContainsAny(name, ",:*?~[!&{ ") {
			groups = append(groups, cmp.Or(inv.Group(name), &inventory.Group{Name: name}))
		}
	}
	return groups
}

// IsPlaced reports whether the task's play and the host's groups are known. If not, any definition in the project may reach it.
func (s *Scope) IsPlaced() bool {
	inv := s.Run.Inventory()
	return s.Task.Play != nil && (s.Host == "" || inventory.IsLocalhost(s.Host) || inv != nil && inv.Host(s.Host) != nil)
}

// OwnFiles returns what Ansible loads for a group or host from a folder's group_vars or host_vars.
func (p *Project) OwnFiles(dir string, source Source, owner string) []*checkout.File {
	return p.firstOf(path.Join(dir, map[Source]string{GroupVars: "group_vars", HostVars: "host_vars"}[source], owner), variableExtensions)
}

func (s *Scope) addInventory() {
	if s.Host == "" {
		return
	}
	groups := s.Groups()
	for _, g := range groups {
		s.add(layer{Definition: Definition{Source: InventoryGroup, Owner: g.Name}, settings: g.Settings})
	}
	for _, tier := range [][]*inventory.Group{groups[:1], groups[1:]} {
		for _, dir := range s.VariableDirs() {
			for _, g := range tier {
				s.add(fileLayers(Definition{Source: GroupVars, Owner: g.Name}, s.Run.project.OwnFiles(dir, GroupVars, g.Name))...)
			}
		}
	}
	inv := cmp.Or(s.Run.Inventory(), &inventory.Inventory{})
	if host := inv.Host(s.Host); host != nil {
		s.add(layer{Definition: Definition{Source: InventoryHost, Owner: s.Host}, settings: host.Settings})
	} else if !inventory.IsLocalhost(s.Host) {
		s.gaps = append(s.gaps, Gap{What: "the inventory that has " + s.Host})
	}
	for _, f := range inv.Unread {
		s.gaps = append(s.gaps, unreadable(f))
	}
	for _, dir := range s.VariableDirs() {
		s.add(fileLayers(Definition{Source: HostVars, Owner: s.Host}, s.Run.project.OwnFiles(dir, HostVars, s.Host))...)
	}
}

func (s *Scope) addPlay() {
	play := s.Task.Play
	if play == nil {
		s.gaps = append(s.gaps, Gap{What: "the play that ran this task"})
		return
	}
	s.gaps = append(s.gaps, play.Gaps()...)
	s.add(playLayers(play.Node)...)
	if s.Run.Playbook != nil {
		for _, imported := range s.Run.Playbook.Imports[play] {
			s.add(layer{Definition: Definition{Source: PlayVars}, mapping: imported.Node.Get("vars")})
		}
	}
	for _, entry := range play.Node.Get("vars_files").Items() {
		var files []*checkout.File
		for _, choice := range entry.Items() { // of a nested list, the first that exists
			if len(files) == 0 {
				files = s.Run.project.VarsFiles(play, s.Render(choice))
			}
		}
		if len(files) == 0 {
			s.gaps = append(s.gaps, Gap{entry.Span(), "the vars file " + entry.Value()})
		}
		s.add(fileLayers(Definition{Source: VarsFile, Uncertain: len(files) > 1}, files)...)
	}
}

// VarsFiles returns the file that an entry of vars_files means or, if it is templated, each that it could mean.
func (p *Project) VarsFiles(play *Play, name string) []*checkout.File {
	return p.filesIn([]string{path.Join(play.Dir, "vars"), play.Dir}, knownBase().ReplaceAllString(name, ""))
}

// addLexical adds the rest. An include's `vars` and a role's parameters beat even set_fact.
func (s *Scope) addLexical() {
	var strongest, loops []layer
	holders := slices.Collect(s.Task.Lineage())
	for _, t := range slices.Backward(holders) {
		vars, params, loop := lexicalLayers(t)
		if !s.isInheritedEntry(t) {
			s.add(vars)
		}
		if strongest = append(strongest, params); t.Is("include_tasks", "include_role", "include") {
			strongest = append(strongest, vars)
		}
		loops = append(loops, loop)
	}
	s.addRunning()
	s.add(append(strongest, loops...)...)
}

// Definitions returns those of a name that reach the task: first the one that wins, then those that it beat.
func (s *Scope) Definitions(name string) []*Definition {
	var weakestFirst, found []*Definition
	for _, l := range s.layers {
		l.each(name, func(d *Definition) { weakestFirst = append(weakestFirst, d) })
	}
	for _, d := range slices.Backward(weakestFirst) {
		if !slices.ContainsFunc(found, func(other *Definition) bool { return other.Key == d.Key }) {
			found = append(found, d)
		}
	}
	return found
}

// Winner returns the definition that gives a name its value, or nil. Extra variables, which no checkout shows, would beat it.
func (s *Scope) Winner(name string) *Definition {
	if found := s.Definitions(name); name != "" && len(found) > 0 {
		return found[0]
	}
	return nil
}

// Names returns the variables that reach the task, sorted.
func (s *Scope) Names() []string {
	if s.names == nil {
		for _, l := range s.layers {
			l.each("", func(d *Definition) { s.names = append(s.names, d.Name) })
		}
		slices.Sort(s.names)
		s.names = slices.Compact(s.names)
	}
	return slices.Clone(s.names)
}

// Files returns the files of variables that reach the task.
func (s *Scope) Files() []*checkout.File {
	var files []*checkout.File
	for _, l := range s.layers {
		if l.file != nil {
			files = append(files, l.file)
		}
	}
	return files
}

// Gaps returns whatever may give the task more variables and cannot be read.
func (s *Scope) Gaps() []Gap {
	gaps := slices.Clone(s.gaps)
	for _, f := range s.Files() {
		if _, err := f.YAML(); err != nil && !slices.Contains(gaps, unreadable(f)) {
			gaps = append(gaps, unreadable(f))
		}
	}
	return gaps
}
