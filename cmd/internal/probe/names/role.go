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

// lostRole is a role that Ansible did not find.
type lostRole struct {
	*probe.Case
	name   string
	task   *project.Task // that asks for it
	places []checkout.Span
}

// Role asks which role was meant, or why Ansible does not find it.
func Role(c *probe.Case) *probe.Answer {
	r := lostRole{Case: c, name: c.With["name"]}
	var asked spelt
	asks := func(t *project.Task) bool {
		if asked = nil; t.RoleName().Exists() && project.CouldRender(t.RoleName().Value(), r.name) {
			asked = firstAs(traced(c, t, t.RoleName()), r.name)
		}
		return asked != nil && (!asked.isOpen() || t == running(c))
	}
	if r.task = findTask(c, asks); r.name == "" || r.task == nil || !asks(r.task) {
		return nil
	}
	r.places = []checkout.Span{content(r.task.RoleName())}
	if len(asked) == 1 && !asked[0].at.IsZero() {
		r.places = []checkout.Span{asked[0].at}
	}
	if found := r.find(r.name); found != nil {
		return r.present(found)
	}
	if answer := r.unreachable(); answer != nil {
		return answer
	}
	if answer := r.required(); answer != nil {
		return answer
	}
	return r.meant()
}

func (r lostRole) user() *project.Role { return r.Project.RoleOf(r.task.Node.File.Name) }

func (r lostRole) find(name string) *project.Role {
	if role := r.Project.FindRole(name, r.task.Play, r.user()); role != nil && exists(r.Project, role.Dir) {
		return role
	}
	return nil
}

func (r lostRole) opening() string {
	return fmt.Sprintf("%s asks for the role %s", r.places[0], code(r.name))
}

func (r lostRole) rolesPath() searchPath {
	return searchPath{r.Project, r.task.Play.Config, "roles_path", "~/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles"}
}

// present explains a role that the checkout has where the play should find it.
func (r lostRole) present(role *project.Role) *probe.Answer {
	if collection := r.Project.CollectionOf(role); collection != "" && strings.Contains(r.name, ".") {
		return unsearchedCollection(r.Project, r.task.Play, collection, r.places[0])
	}
	if r.ignoredConfig() {
		return ruledOut(fmt.Sprintf("The role is in %s, and `roles_path` in %s covers it, but the run searched the default folders: it did not read that file, or read an older one.", role.Dir, r.task.Play.Config.File.Name))
	}
	return probe.Stale("it has the role " + code(r.name) + " in " + role.Dir)
}

// ignoredConfig reports whether the log lists Ansible's default folders although ansible.cfg replaces them.
func (r lostRole) ignoredConfig() bool {
	configured := r.task.Play.Config.Default("roles_path")
	return configured != "" && !strings.Contains(configured, "/usr/share/ansible/roles") && strings.Contains(r.Text(), ":/usr/share/ansible/roles")
}

// unreachable explains a role that has this very name, where Ansible does not look.
func (r lostRole) unreachable() *probe.Answer {
	p := r.Project
	same := where(p.Roles(), func(role *project.Role) bool {
		return role.Name == path.Base(r.name) && role.Dir != "." && !spelling.AreSiblings(r.name, r.name+" "+spelling.WithoutDigits(path.Dir(role.Dir)))
	})
	if len(same) == 0 {
		return nil
	}
	role := same[0]
	reason := fmt.Sprintf("%s, which is in %s, where Ansible does not look for roles.", r.opening(), folderName(path.Dir(role.Dir)))
	if len(same) > 1 {
		dirs := each(same, func(role *project.Role) string { return path.Dir(role.Dir) + "/" })
		return finding(r.places[0], r.opening()+". "+probe.List(dirs)+" each have one, but Ansible looks in none of them.", "Add the one that you mean to `roles_path` in ansible.cfg.")
	}
	if collection := p.CollectionOf(role); collection != "" {
		return r.rename(collection+"."+role.Name, fmt.Sprintf("%s, which is in the collection %s and needs its full name.", r.opening(), code(collection)))
	}
	if r.find(role.Name) == role {
		return r.rename(role.Name, fmt.Sprintf("%s, but that role is %s.", r.opening(), role.Dir))
	}
	for _, dir := range p.RoleSearchPath(r.task.Play, nil) {
		if way := checkout.Relative(dir, role.Dir); isBelow(dir, role.Dir) && (dir != r.task.Play.Dir || strings.Contains(r.name, "/")) {
			return r.rename(way, fmt.Sprintf("%s, but it is %s, and Ansible does not look in subfolders.", r.opening(), role.Dir))
		}
	}
	if strings.Contains(r.name, "/") {
		return r.rename(checkout.Relative(r.task.Play.Dir, role.Dir), reason)
	}
	if r.ignoredConfig() {
		return ruledOut(reason + " The run did not read the `roles_path` of " + r.task.Play.Config.File.Name + ".")
	}
	return r.rolesPath().reach(path.Dir(role.Dir), path.Join(r.task.Play.Dir, "roles"), r.places[0], reason)
}

// usesOf returns the places that name a role.
func (r lostRole) usesOf(name string) []checkout.Span {
	tasks := where(tasksSaying(r.Project, name), func(t *project.Task) bool { return t.RoleName().Value() == name })
	return each(tasks, func(t *project.Task) checkout.Span { return content(t.RoleName()) })
}

// everyPlace leaves out the uses for which the name resolves, as it may from a playbook in another folder.
func (r lostRole) everyPlace(meant string) []checkout.Span {
	places := slices.Clone(r.places)
	for _, at := range r.usesOf(r.name) {
		plays := r.Project.PlaysIn(at.File)
		if len(plays) == 0 || r.Project.FindRole(r.name, plays[0], nil) == nil && r.Project.FindRole(meant, plays[0], nil) != nil {
			places = append(places, at)
		}
	}
	return distinct(places)
}

func (r lostRole) rename(meant, reason string) *probe.Answer {
	places := r.everyPlace(meant)
	return repair(places[0], reason, writeAt(meant, places), rewrite(places, r.name, meant))
}

// required explains a role that is to come from Galaxy or a repository.
func (r lostRole) required() *probe.Answer {
	for _, needed := range requirements(r.Project) {
		isIn := needed.isCollection && strings.HasPrefix(r.name, needed.name+".") && len(r.candidates()) == 0
		if needed.name == r.name && !needed.isCollection || isIn {
			return needed.notInstalled()
		}
	}
	return nil
}

// candidates returns the roles that the play can reach, by the names that would find them.
func (r lostRole) candidates() map[string]*project.Role {
	roles := map[string]*project.Role{}
	for _, role := range r.Project.Roles() {
		name := path.Join(path.Dir(r.name), role.Name)
		if collection := r.Project.CollectionOf(role); collection != "" && strings.Count(r.name, ".") == 2 {
			name = collection + "." + role.Name
		}
		if role.Dir != "." && r.find(name) == role && (strings.Count(r.name, ".") == 2) == (strings.Count(name, ".") == 2) {
			roles[name] = role
		}
	}
	return roles
}

func (r lostRole) isUsed(role *project.Role) bool {
	return slices.ContainsFunc(tasksSaying(r.Project, role.Name), func(t *project.Task) bool {
		name := t.RoleName().Value()
		return path.Base(name) == role.Name || name == r.Project.CollectionOf(role)+"."+role.Name
	})
}

// isListedBeside reports whether the same play or list asks for both names, which makes them two roles.
func (r lostRole) isListedBeside(name string) bool {
	return slices.ContainsFunc(r.task.Play.Tasks(), func(t *project.Task) bool {
		return t.RoleName().Value() == name && t.IsRoleEntry() && t.Parent == r.task.Parent && t.Section == r.task.Section
	})
}

func (r lostRole) meant() *probe.Answer {
	p, roles := r.Project, r.candidates()
	var names []string
	var orphans []orphan
	for name, role := range roles {
		// geerlingguy.nginx is somebody's role, not another name for a local nginx.
		if strings.Contains(r.name, ".") && !strings.Contains(name, ".") && spelling.Compare(r.name, name) != spelling.Reformatted || role == r.user() || r.isListedBeside(name) {
			continue
		}
		if names = append(names, name); !r.isUsed(role) {
			orphans = append(orphans, orphan{name, r.ownNames(role)})
		}
	}
	slices.SortFunc(orphans, func(a, b orphan) int { return strings.Compare(a.name, b.name) })
	best, likeness := alike(r.name, names)
	if len(best) == 0 {
		best = namesOf(renamedTo(r.name, r.asker(), orphans))
	}
	if len(best) == 0 { // bind9 is bind with its version
		best = where(namesOf(orphans), func(name string) bool { return spelling.WithoutDigits(name) == r.name })
	}
	listed, _ := alike(r.name, each(requirements(p), func(needed requirement) string { return needed.name }))
	reworded := where(names, func(name string) bool { return differInPrefix(r.name, name) })
	called := where(names, func(name string) bool { return r.takesParameters(roles[name]) && !spelling.AreSiblings(r.name, name) })
	switch {
	case len(best) == 1:
		return r.meantFor(best[0], roles[best[0]], likeness)
	case len(best) > 1:
		return finding(r.places[0], r.opening()+", which is not there. It could mean "+either(best)+".", "Name the one that you mean.")
	case len(listed) == 1:
		return r.rename(listed[0], r.opening()+", but the requirements list it as "+code(listed[0])+".")
	case len(called) == 1:
		evidence := "Only the role " + code(called[0]) + " reads " + probe.List(probe.Quoted(r.parameters())) + ", which that place gives it."
		return r.mayMean(called[0], evidence, "Another role may take the same variables.")
	case len(reworded) == 1 && len(requirements(p)) == 0:
		return r.mayMean(reworded[0], "The nearest is "+code(reworded[0])+", so it looks renamed.", untied)
	case len(orphans) == 1 && !strings.Contains(r.name, ".") && !spelling.AreSiblings(r.name, orphans[0].name):
		return r.mayMean(orphans[0].name, "Nothing uses "+roles[orphans[0].name].Dir+".", untied)
	}
	return ruledOut("The checkout has no role called " + code(r.name) + " or anything like it, and no requirements file lists it.")
}

// mayMean is the answer for a role that the checkout suggests and does not prove.
func (r lostRole) mayMean(name, evidence, doubt string) *probe.Answer {
	return guess(r.places[0], r.opening()+", which is not there. "+evidence, doubt,
		"If that is the one, name "+code(name)+".", "Otherwise add the role, or list it in requirements.yml and install it.")
}

// asker is what the place says of the role besides its name.
func (r lostRole) asker() string {
	if r.task.IsRoleEntry() {
		return strings.Join(each(r.task.Node.Get("tags").Items(), checkout.Node.Value), " ")
	}
	return r.task.Name()
}

// ownNames returns what keeps a role's former name when its folder is renamed: its variables' prefix, and its meta.
func (r lostRole) ownNames(role *project.Role) string {
	var names []string
	for _, f := range slices.Concat(r.Project.RoleFiles(role, "defaults", ""), r.Project.RoleFiles(role, "vars", ""), r.Project.RoleFiles(role, "meta", "")) {
		root, _ := f.YAML()
		for key, value := range root.Pairs() {
			if strings.HasPrefix(key.Value(), strings.ReplaceAll(project.ShortName(path.Base(r.name)), "-", "_")+"_") {
				names = append(names, r.name)
			}
			names = append(names, value.Get("role_name").Value())
		}
	}
	return strings.Join(names, " ")
}

func (r lostRole) meantFor(meant string, role *project.Role, likeness spelling.Likeness) *probe.Answer {
	ends := pair{used: r.name, defined: meant, likeness: likeness, uses: len(r.everyPlace(meant)), isInUse: r.isUsed(role)}
	reason := r.opening() + ", but the role is " + code(meant) + " (" + role.Dir + ")"
	if !ends.isInUse {
		reason += ", which nothing uses"
	}
	switch reason += "."; {
	case !ends.isProof(r.Project):
		return r.mayMean(meant, "The nearest is "+code(meant)+".", "That one is used elsewhere, so this may be another.")
	case ends.isDefinitionWrong(r.Project) && project.IsTemplated(r.task.RoleName().Value()):
		return r.mayMean(meant, "The nearest is "+code(meant)+".", "A variable chooses the role, so another host or inventory may ask for that one.")
	case ends.isDefinitionWrong(r.Project) && len(r.Project.Saying(role.Dir)) == 0 && strings.Count(r.name, ".") < 2:
		target := path.Join(path.Dir(role.Dir), path.Base(r.name))
		moves, culprit := probe.Move(r.Project.Checkout, role.Dir, target), r.places[0]
		if main := r.Project.RoleFiles(role, "tasks", ""); len(main) > 0 {
			culprit = main[0].Whole()
		}
		return repair(culprit, reason, "Rename the folder "+role.Dir+" to "+target+".", moves)
	}
	return r.rename(meant, reason)
}

// differInPrefix is true of layout and node_layout, which name one thing more often than nginx and nginx_exporter do.
func differInPrefix(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	return strings.HasSuffix(b, "_"+a) || strings.HasSuffix(b, "-"+a)
}
