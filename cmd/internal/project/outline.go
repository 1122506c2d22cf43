package project

import (
	"path"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
)

// outline is what one file holds, without following its includes or knowing who uses it.
type outline struct {
	plays []checkout.Node
	tasks []*Task
}

var (
	playSections  = []string{"pre_tasks", "roles", "tasks", "post_tasks", "handlers"}
	blockSections = []string{"block", "rescue", "always"}
)

func (p *Project) outline(f *checkout.File) *outline {
	if p.outlines[f] != nil {
		return p.outlines[f]
	}
	o := &outline{}
	p.outlines[f] = o
	switch {
	case !IsYAML(f.Name) && path.Ext(f.Name) != "" || isContent(f.Name):
	case f.StartsWithList():
		root, _ := f.YAML()
		for _, entry := range root.Items() {
			o.addEntry(entry)
		}
	case path.Base(path.Dir(f.Name)) == "meta":
		root, _ := f.YAML()
		o.addTasks(root.Get("dependencies"), "dependencies", nil)
	}
	return o
}

// isContent is true of files that are sent to hosts, which may be YAML but are not Ansible's.
func isContent(name string) bool {
	parts := strings.Split(path.Dir(name), "/")
	for i := len(parts) - 1; i >= 0; i-- {
		switch {
		case i > 0 && parts[i-1] == "roles": // a role may be called files
		case parts[i] == "templates" || parts[i] == "files":
			return !isUnder(path.Join(parts[:i+1]...), "tasks", "vars", "group_vars", "host_vars")
		case parts[i] == "tasks" || parts[i] == "handlers" || parts[i] == "defaults" || parts[i] == "vars":
			return false
		}
	}
	return false
}

func isPlay(entry checkout.Node) bool { return entry.Get("hosts").Exists() }

func (o *outline) addEntry(entry checkout.Node) {
	if !isPlay(entry) {
		o.addTask(entry, "", nil)
		return
	}
	o.plays = append(o.plays, entry)
	for _, section := range playSections {
		o.addTasks(entry.Get(section), section, nil)
	}
}

func (o *outline) addTasks(list checkout.Node, section string, parent *Task) {
	for _, entry := range list.Items() {
		o.addTask(entry, section, parent)
	}
}

func (o *outline) addTask(entry checkout.Node, section string, parent *Task) {
	t := newTask(entry, section, parent)
	if !entry.IsMap() && !t.IsRoleEntry() {
		return
	}
	o.tasks = append(o.tasks, t)
	for _, inner := range blockSections {
		o.addTasks(entry.Get(inner), inner, t)
	}
}

// TasksIn returns the tasks, blocks and role entries that a file holds itself. They belong to no Play.
func (p *Project) TasksIn(f *checkout.File) []*Task { return p.outline(f).tasks }

// PlaysIn returns the plays that a file holds itself.
func (p *Project) PlaysIn(f *checkout.File) []*Play {
	var plays []*Play
	for _, node := range p.outline(f).plays {
		if p.plays[node] == nil {
			p.plays[node] = p.newPlay(node)
		}
		plays = append(plays, p.plays[node])
	}
	return plays
}

// YAMLFiles returns the files that Ansible may load as YAML, parsed.
func (p *Project) YAMLFiles() []*checkout.File {
	var files []*checkout.File
	for _, name := range p.Files() {
		if !isAnsibleYAML(name) {
			continue
		}
		if f := p.File(name); f != nil {
			files = append(files, f)
		}
	}
	checkout.ParseAll(files)
	return files
}

func isAnsibleYAML(name string) bool {
	if isUnder(name, "group_vars", "host_vars") {
		return true
	}
	return !isContent(name) && (IsYAML(name) || isUnder(name, "vars", "defaults", "tasks", "handlers") && (path.Ext(name) == "" || path.Ext(name) == ".json"))
}

// HoldsSecrets reports whether a file of variables is named as one of secrets. A pipeline may have decrypted it in place.
func HoldsSecrets(f *checkout.File) bool {
	return isAnsibleYAML(f.Name) && !f.StartsWithList() && IsNamedForSecrets(f)
}

// IsNamedForSecrets is that test of the name alone, for any kind of file.
func IsNamedForSecrets(f *checkout.File) bool {
	isNamed := func(word string) bool { return strings.Contains(strings.ToLower(path.Base(f.Name)), word) }
	return slices.ContainsFunc([]string{"vault", "secret", "credential"}, isNamed)
}

// MayBeRendered reports whether a file's name and folder say that its braces are Ansible's.
func MayBeRendered(name string) bool {
	return isAnsibleYAML(name) || isUnder(name, "templates") || strings.Contains(path.Base(name), ".j2") || strings.HasPrefix(path.Ext(name), ".jinja")
}
