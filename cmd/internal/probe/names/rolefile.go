package names

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// entryPoint is a file of a role that an option such as tasks_from names, and that is not there.
type entryPoint struct {
	*probe.Case
	folder string
	name   spelt
	task   *project.Task
	role   *project.Role
}

func roleOf(p *project.Project, t *project.Task) *project.Role {
	return p.FindRole(t.RoleName().Value(), t.Play, p.RoleOf(t.Node.File.Name))
}

// RoleFile asks which of a role's files was meant by tasks_from, vars_from, defaults_from or handlers_from.
func RoleFile(c *probe.Case) *probe.Answer {
	folder, name, _ := strings.Cut(c.With["name"], "/")
	e := entryPoint{Case: c, folder: folder}
	asks := func(t *project.Task) bool {
		if !t.Argument(folder+"_from").Exists() || roleOf(c.Project, t) == nil {
			return false
		}
		e.task, e.role = t, roleOf(c.Project, t)
		e.name = firstAs(traced(c, t, t.Argument(folder+"_from")), name)
		return e.name != nil
	}
	t := findTask(c, func(t *project.Task) bool { return asks(t) && len(c.Project.RoleFiles(e.role, folder, name)) == 0 })
	if t != nil && asks(t) {
		return e.explain()
	}
	if t = findTask(c, asks); t != nil && asks(t) {
		return probe.Stale("it has " + path.Join(e.role.Dir, folder, name))
	}
	return nil
}

func (e entryPoint) at() checkout.Span { return content(e.task.Argument(e.folder + "_from")) }

func (e entryPoint) opening() string {
	return fmt.Sprintf("%s asks the role %s for %s", e.at(), code(e.role.Name), code(e.folder+"_from: "+e.name.String()))
}

func (e entryPoint) isUsed(name string) bool {
	m := missing{Case: e.Case, request: request{kind: kind{folder: e.folder}, at: e.at()}, requestsIn: map[*checkout.File][]request{}}
	return m.usageOf(name) == certainly
}

func (e entryPoint) explain() *probe.Answer {
	dir, wanted := path.Join(e.role.Dir, e.folder), stem(e.name.String())
	paths := map[string]string{}
	var have []string
	var orphans []orphan
	for _, name := range filesBelow(e.Project, dir) {
		own := stem(checkout.Relative(dir, name))
		if paths[own], have = name, append(have, own); !e.isUsed(name) {
			orphans = append(orphans, orphan{own, e.Project.File(name).Text})
		}
	}
	best, likeness := alike(wanted, have)
	if same := where(have, func(own string) bool {
		return path.Base(own) == path.Base(wanted) && !spelling.AreSiblings(wanted, own)
	}); len(same) > 0 {
		best, likeness = same, spelling.Reformatted
	} else if len(best) == 0 {
		best = namesOf(renamedTo(wanted, e.task.Name(), orphans))
	}
	source := e.name.source()
	add := "add " + path.Join(dir, wanted) + ".yml."
	switch {
	case len(best) == 1:
		return e.meant(paths[best[0]], likeness)
	case len(have) == 0:
		return finding(e.at(), e.opening()+", but the role has nothing in "+e.folder+"/.", "Name another role, or "+add)
	case len(orphans) == 1 && !source.isValue && !spelling.AreSiblings(wanted, orphans[0].name):
		return guess(e.at(), e.opening()+", which it lacks. Nothing uses its "+paths[orphans[0].name]+".", untied,
			"If that is the one, name "+code(orphans[0].name)+".", "Otherwise "+add)
	}
	culprit := e.at()
	if !source.at.IsZero() {
		culprit = source.at
	}
	return finding(culprit, e.opening()+", but in "+e.folder+"/ it has only "+probe.List(probe.Quoted(have))+"."+source.provenance(), "Name one of those, or "+add)
}

func (e entryPoint) meant(file string, likeness spelling.Likeness) *probe.Answer {
	asked, meant := e.name.String(), checkout.Relative(path.Join(e.role.Dir, e.folder), file)
	if stem(asked) == asked && project.IsYAML(meant) {
		meant = stem(meant)
	}
	edited, edit := e.name.respell(meant)
	places := spansOf(edit)
	if len(e.name) == 1 && !edited.isValue {
		for _, t := range tasksSaying(e.Project, asked) {
			if from := t.Argument(e.folder + "_from"); from.Value() == asked && t.RoleName().Value() == e.task.RoleName().Value() {
				places = distinct(append(places, content(from)))
			}
		}
		edit = rewrite(places, asked, meant)
	}
	ends := pair{used: stem(asked), defined: stem(meant), likeness: likeness, uses: len(places), isInUse: e.isUsed(file)}
	reason := e.opening() + ", but its file is " + file + "." + edited.provenance()
	target := path.Join(e.role.Dir, e.folder, asked)
	if stem(asked) == asked {
		target += path.Ext(file)
	}
	switch isShared := edited.isValue && !isOdd(ends.used, ends.defined); {
	case !ends.isInUse && ends.used != ends.defined && (ends.isDefinitionWrong(e.Project) || likeness >= spelling.Inflected && (edit.IsEmpty() || isShared)):
		f := e.Project.File(file)
		return repair(f.Whole(), reason, "Rename "+file+" to "+target+".", moveFile(f, target))
	case !ends.isProof(e.Project) || edit.IsEmpty() || isShared || slices.Contains(places, checkout.Span{}):
		return guess(e.at(), reason, "Only the spelling ties the two.", "If that is the one, name "+code(meant)+".", "Otherwise add "+target+".")
	}
	return repair(edited.at, reason, writeAt(edit.Edits[0].New, places), edit)
}
