package names

import (
	"path"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// meant returns the answer that names the file that was meant, or nil if the checkout has none that could be.
func (m *missing) meant() *probe.Answer {
	base := path.Base(m.name.String())
	beside := m.beside()
	same := where(m.Project.Files(), func(name string) bool { return stem(path.Base(name)) == stem(base) && m.couldBe(name) })
	if dirs := where(distinct(each(m.Project.Files(), path.Dir)), func(dir string) bool { return path.Base(dir) == base }); m.kind == plainFile && len(same) == 0 {
		same = dirs
	}
	near := where(same, func(name string) bool { return m.isSameOwner(name, m.home()) || m.Project.RoleOf(name) == nil })
	if own := where(near, func(name string) bool { return m.isSameOwner(name, m.home()) }); len(own) > 0 {
		near = own
	}
	if exact := where(near, func(name string) bool { return path.Base(name) == base }); len(exact) > 0 {
		near = exact
	}
	near = where(near, m.isPlausiblyMoved)

	variants := where(beside, func(name string) bool { return strings.EqualFold(stem(path.Base(name)), stem(base)) })
	if len(variants) == 0 {
		variants = where(beside, func(name string) bool { return differInType(base, path.Base(name)) && m.usageOf(name) == unused })
	}
	slips, likeness := m.slips(beside)
	switch {
	case len(variants) > 0:
		return m.oneOf(variants, func(name string) *probe.Answer { return m.misnamed(name, spelling.Reformatted) })
	case len(near) > 0 && (len(slips) == 0 || m.usageOf(near[0]) != certainly):
		return m.oneOf(near, m.misplaced)
	case len(slips) > 0:
		return m.oneOf(slips, func(name string) *probe.Answer { return m.misnamed(name, likeness) })
	}
	foreign := where(same, func(name string) bool { return path.Base(name) == base && m.isPlausiblyMoved(name) })
	if stray := where(foreign, func(name string) bool { return m.usageOf(name) == unused }); len(stray) > 0 {
		return m.oneOf(stray, m.misplaced)
	}
	if answer := m.renamed(beside); answer != nil || len(foreign) != 1 || len(m.kin()) > 0 {
		return answer
	}
	return m.misplaced(foreign[0])
}

func (m *missing) oneOf(names []string, explain func(string) *probe.Answer) *probe.Answer {
	if idle := where(names, func(name string) bool { return len(names) > 1 && m.usageOf(name) != certainly }); len(idle) == 1 {
		names = idle
	}
	if len(names) == 1 {
		return explain(names[0])
	}
	return finding(m.at, m.opening()+", which is not there. It could mean "+strings.Replace(probe.List(names), " and ", " or ", 1)+".", "Name the one that you mean.")
}

// beside returns what lies where the file was looked for.
func (m *missing) beside() []string {
	var names []string
	for _, dir := range m.dirs {
		dir = path.Dir(path.Join(dir, m.name.String()))
		for _, entry := range m.Project.Entries(dir) {
			names = append(names, path.Join(dir, entry))
		}
	}
	return where(distinct(names), m.couldBe)
}

// couldBe rules out a file of the wrong shape, and one that Ansible loads for another purpose.
func (m *missing) couldBe(name string) bool {
	p := m.Project
	if m.mustBeAmong != nil && !slices.Contains(m.mustBeAmong, name) || name == m.at.File.Name {
		return false
	}
	if p.IsDir(name) {
		return m.kind == plainFile && path.Ext(strings.TrimSuffix(m.name.String(), "/")) == path.Ext(name) && !slices.Contains([]string{"files", "templates", "tasks", "vars", "roles"}, path.Base(name))
	}
	f := p.File(name)
	if f == nil {
		return false
	}
	isUnder := func(folders ...string) bool {
		return slices.ContainsFunc(folders, func(folder string) bool {
			return strings.Contains("/"+name, "/"+folder+"/") && !strings.Contains("/"+m.name.String(), "/"+folder+"/") && !strings.Contains("/"+m.at.File.Name, "/"+folder+"/")
		})
	}
	isYAML := project.IsYAML(name) || path.Ext(name) == "" || path.Ext(name) == ".json"
	switch {
	case isUnder("group_vars", "host_vars", "meta", "molecule", "tests", "defaults", "handlers"):
		return false
	case m.kind == playbookFile:
		return isYAML && f.StartsWithList() && (len(p.PlaysIn(f)) > 0 || strings.Contains(f.Text, "import_playbook"))
	case m.kind == taskFile:
		return isYAML && f.StartsWithList() && len(p.PlaysIn(f)) == 0
	case m.kind == varsFile:
		return isYAML && !f.StartsWithList() && !isUnder("templates")
	}
	return len(p.PlaysIn(f)) == 0 && (!project.IsYAML(name) || len(p.TasksIn(f)) == 0 && !strings.Contains("/"+name, "/vars/"))
}

// slips returns the files whose names are a slip away from the missing one's.
func (m *missing) slips(beside []string) ([]string, spelling.Likeness) {
	base := path.Base(m.name.String())
	for _, form := range []func(string) string{stem, func(name string) string { return name }} {
		if best, likeness := alike(form(base), each(beside, func(name string) string { return form(path.Base(name)) })); len(best) > 0 {
			return where(beside, func(name string) bool { return slices.Contains(best, form(path.Base(name))) }), likeness
		}
	}
	return nil, spelling.Unrelated
}

// isPlausiblyMoved is false where the folders are what tells two files apart, as in prod/db.yml and staging/db.yml.
func (m *missing) isPlausiblyMoved(name string) bool {
	wanted, other := path.Dir(m.name.String()), path.Dir(name)
	if role := m.Project.RoleOf(name); role != nil {
		other = checkout.Relative(role.Dir, other)
	}
	onlyWanted, onlyOther := spelling.Difference(wanted, other)
	isMark := func(word string) bool {
		return spelling.IsContrasting(word) && !slices.Contains(spelling.Words(m.home()), word) || spelling.IsLeftover(word)
	}
	if len(onlyWanted) == 1 && slices.ContainsFunc(onlyOther, func(word string) bool { best, _ := alike(onlyWanted[0], []string{word}); return len(best) > 0 }) {
		return true
	}
	isChosen := slices.ContainsFunc(m.name, func(p piece) bool { return p.isValue && len(m.name) > 1 && len(saidIn(p.text, onlyWanted)) > 0 })
	return !isChosen && !spelling.AreSiblings(wanted, other) && !slices.ContainsFunc(onlyOther, isMark)
}

// isMentioned covers the ways of using a file that are no request, such as a command or a variable that nothing traces.
func (m *missing) isMentioned(name string) bool {
	base := path.Base(name)
	return slices.ContainsFunc(m.Project.Saying(base), func(f *checkout.File) bool {
		if f.Name == name || m.Project.RoleOf(f.Name) != nil && !m.isSameOwner(f.Name, name) {
			return false
		}
		for line := range strings.Lines(f.Text) {
			if line = strings.TrimSpace(line); strings.Contains(line, base) && line[0] != '#' && !strings.Contains(line, "dest") && !strings.Contains(line, "path") && !strings.Contains(line, "name:") {
				return true
			}
		}
		return false
	})
}

// asker is what the task says of the file besides its name: its own name, and where it puts the file.
func (m *missing) asker() string {
	if m.task == nil || m.task.Node.File != m.at.File {
		return ""
	}
	return m.task.Name() + " " + path.Base(m.task.Argument("dest").Value())
}
