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

// renamed looks for a file that nothing uses, where the missing one should be.
func (m *missing) renamed(beside []string) *probe.Answer {
	base, p := path.Base(m.name.String()), m.Project
	const most = 200
	if len(beside) > most {
		return nil
	}
	idle := where(beside, func(name string) bool {
		isInPlace := path.Dir(name) == path.Dir(m.home()) && (m.kind != playbookFile || len(p.PlaysIn(p.File(name))) > 0)
		return isInPlace && path.Base(name)[0] != '.' && !project.IsProse(name) && !spelling.AreSiblings(stem(base), stem(path.Base(name))) && m.usageOf(name) == unused
	})
	if strings.HasSuffix(m.name.String(), "/") { // a folder may be built from the other, so a like name proves nothing
		return m.perhaps(each(where(idle, m.isIdleFolder), folderName))
	}
	idle = where(idle, func(name string) bool { return !p.IsDir(name) && !m.isMentioned(name) })
	ofType := where(idle, func(name string) bool { return areOfOneType(base, path.Base(name)) })
	if tied := m.tied(ofType); len(tied) > 0 {
		return m.oneOf(tied, func(name string) *probe.Answer { return m.misnamed(name, spelling.Reworded) })
	}
	if len(ofType) == 0 && m.kind == templateFile {
		return m.perhaps(idle)
	}
	return m.perhaps(ofType)
}

// areOfOneType allows for vhost.j2 and shop.vhost.j2, where what follows the first dot is no type.
func areOfOneType(a, b string) bool {
	return path.Ext(stem(a)) == path.Ext(stem(b)) && (stem(a) == a) == (stem(b) == b) || strings.HasSuffix(a, "."+b) || strings.HasSuffix(b, "."+a)
}

// tied returns those of some unused files that something shows to be the missing one.
func (m *missing) tied(idle []string) []string {
	if len(m.mustBeAmong) > 0 {
		return idle
	}
	orphans := each(idle, func(name string) orphan { return orphan{stem(path.Base(name)), m.Project.File(name).Text} })
	named := namesOf(renamedTo(stem(path.Base(m.name.String())), m.asker(), orphans))
	return where(idle, func(name string) bool { return slices.Contains(named, stem(path.Base(name))) })
}

// isIdleFolder is true of a folder that holds nothing of Ansible's own, and that no path leads into.
func (m *missing) isIdleFolder(name string) bool {
	p := m.Project
	isOwn := slices.Contains([]string{"group_vars", "host_vars", "inventory", "inventories", "playbooks", "collections", "library", "docs", "tests", "molecule"}, path.Base(name))
	isNamed := slices.ContainsFunc(p.Saying(path.Base(name)+"/"), func(f *checkout.File) bool { return !isBelow(name, f.Name) })
	return p.IsDir(name) && !isOwn && !isNamed && !strings.HasSuffix(name, "_plugins")
}

// perhaps names the few unused files or folders that nothing ties to the missing one.
func (m *missing) perhaps(idle []string) *probe.Answer {
	const most = 3
	source := m.name.source()
	if len(idle) == 0 || len(idle) > most || m.kind == playbookFile || source.isValue && (len(m.name) > 1 || source.at.IsZero()) {
		return nil
	}
	culprit, step := m.at, "If that is the one, name "+code(strings.TrimPrefix(idle[0], path.Dir(m.home())+"/"))+"."
	if source.isValue {
		culprit = source.at
	}
	if len(idle) > 1 {
		step = "If it is one of those, name it."
	}
	return guess(culprit, m.opening()+", which is not there. Nothing uses "+strings.Replace(probe.List(idle), " and ", " or ", 1)+"."+source.provenance(), untied, step, "Otherwise add "+m.home()+".")
}
