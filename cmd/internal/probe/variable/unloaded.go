package variable

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// unloaded explains a definition that was meant for the task, in a file that Ansible does not read.
func (a *absence) unloaded() *probe.Answer {
	definitions := slices.Clone(a.elsewhere)
	if len(definitions) == 0 && strings.Contains(a.name, "vault") {
		definitions = a.inUnloadedVaults()
	}
	for _, why := range []func(*project.Definition) *probe.Answer{a.misnamedForOwner, a.misplacedForOwner, a.misnamedFolder, a.misnamedInRole, a.notListed} {
		for _, d := range definitions {
			if slices.Contains(a.scope.Files(), d.Key.File) {
				continue
			}
			if answer := why(d); answer != nil {
				if d.Key.File.IsEncrypted() {
					answer.Doubt = "playwhy cannot read " + d.Key.File.Name + ", and only supposes that it defines `" + a.name + "`."
				}
				return answer
			}
		}
	}
	return nil
}

func (a *absence) definedIn(d *project.Definition) string {
	if d.Key.File.IsEncrypted() {
		return fmt.Sprintf("%s. The vault %s may define it", a.needs(), d.Key.File.Name)
	}
	return fmt.Sprintf("%s. %s defines it", a.needs(), d.Key.File.Name)
}

// moved is the answer that a file or folder should have another name. It has no patch if that name is taken.
func (a *absence) moved(d *project.Definition, from, to, why string) *probe.Answer {
	answer := &probe.Answer{Reason: a.definedIn(d) + ", but " + why + ".", Culprit: d.Key.File.Whole(), Fix: probe.Do(fmt.Sprintf("Move %s to %s.", from, to))}
	answer.Patch = probe.Move(a.Project.Checkout, from, to)
	if slices.ContainsFunc(answer.Patch.Moves, func(m patch.Move) bool { return a.Project.Exists(m.To) }) {
		answer.Patch, answer.Fix = patch.Patch{}, probe.Do(fmt.Sprintf("Merge %s into %s.", from, to))
	}
	return answer
}

var mainExtensions = []string{".yml", ".yaml"}

// misnamedFolder is for group_var, groupvars and the like.
func (a *absence) misnamedFolder(d *project.Definition) *probe.Answer {
	for _, dir := range a.scope.VariableDirs() {
		folder, _, isBelow := strings.Cut(checkout.Relative(dir, d.Key.File.Name), "/")
		meant, likeness := spelling.Best(folder, []string{"group_vars", "host_vars"})
		if isBelow && d.Source == project.VarsFile && likeness >= spelling.Inflected {
			return a.moved(d, path.Join(dir, folder), path.Join(dir, meant[0]), fmt.Sprintf("Ansible reads only a folder called `%s`, not `%s`", meant[0], folder))
		}
	}
	return nil
}

// misnamedInRole is for a role's defaults or vars that are not in main.yml.
func (a *absence) misnamedInRole(d *project.Definition) *probe.Answer {
	name := d.Key.File.Name
	for _, use := range a.scope.Roles() {
		folder, file := path.Split(strings.TrimPrefix(name, use.Dir+"/"))
		folder = strings.TrimSuffix(folder, "/")
		if !strings.HasPrefix(name, use.Dir+"/") || a.scope.HostOnly || strings.Contains(folder, "/") {
			continue
		}
		if meant, likeness := spelling.Best(folder, []string{"defaults", "vars"}); likeness >= spelling.Inflected {
			return a.moved(d, path.Join(use.Dir, folder), path.Join(use.Dir, meant[0]), fmt.Sprintf("a role's folder has to be called `%s`, not `%s`", meant[0], folder))
		}
		if d.Source != project.RoleDefaults && d.Source != project.RoleVars {
			continue
		}
		answer := a.moved(d, name, path.Join(use.Dir, folder, "main.yml"), fmt.Sprintf("a role loads only %s/main.yml by itself, and no task included this file", folder))
		if len(a.Project.Entries(path.Dir(name))) > 1 || d.Source == project.RoleVars && !isLike(strings.TrimSuffix(file, path.Ext(file)), "main", "vars", use.Name) {
			answer.Patch = patch.Patch{}
			answer.Fix = probe.Do(fmt.Sprintf("Load it with `ansible.builtin.include_vars: %s` before the task, or move what it defines to main.yml.", file))
		}
		return answer
	}
	return nil
}

func isLike(name string, others ...string) bool {
	_, likeness := spelling.Best(name, others)
	return slices.Contains(others, name) || likeness >= spelling.Inflected
}

// notListed is for a file of variables that the play does not name.
func (a *absence) notListed(d *project.Definition) *probe.Answer {
	play, f := a.scope.Task.Play, d.Key.File
	if d.Source != project.VarsFile || play == nil || a.scope.HostOnly || !slices.Contains(mainExtensions, path.Ext(f.Name)) {
		return nil
	}
	others := slices.DeleteFunc(slices.Clone(a.elsewhere), func(other *project.Definition) bool { return other.Key.File == f })
	loader := a.playLoading(f)
	if loader == nil && (len(others) > 0 || !a.holdsVariables(f)) {
		return nil
	}
	relative := checkout.Relative(play.Dir, f.Name)
	answer := &probe.Answer{
		Reason: fmt.Sprintf("%s, but %s does not load that file.", a.definedIn(d), play.Title()), Culprit: play.Start(),
		Fix: probe.Do(fmt.Sprintf("Add `%s` to the play's `vars_files`.", relative)),
	}
	if loader != nil {
		answer.Reason += fmt.Sprintf(" The `vars_files` of %s last only for that play.", loader.Title())
	} else if a.isPassedAsFile(f) {
		answer.Culprit = checkout.Span{}
		answer.Fix = append(answer.Fix, probe.Do(fmt.Sprintf("Or, if it is meant to be given on the command line, pass `-e @%s`.", f.Name))...)
		return answer
	}
	if beaten := a.overriddenBy(f); beaten != nil {
		answer.Reason += fmt.Sprintf(" Loading it would also replace `%s` of %s.", beaten.Name, beaten.Key)
		answer.Culprit, answer.Fix = beaten.Key.File.Whole(), probe.Do(fmt.Sprintf("Define `%s` in %s, with the value that is right there.", a.name, beaten.Key.File.Name))
		return answer
	}
	if key, list := play.Node.Pair("vars_files"); key.Exists() {
		answer.Culprit, answer.Patch = key.Span(), appendItem(list, relative)
	} else {
		answer.Patch = addKeyword(play, "vars_files:", "  - "+relative)
	}
	if len(others) > 0 || strings.ContainsAny(relative, " :#,[]{}") {
		answer.Patch = patch.Patch{}
	}
	return answer
}

// holdsVariables tells such a file from other YAML, like a Compose file with its `version`: by its name, or as most of its keys are used.
func (a *absence) holdsVariables(f *checkout.File) bool {
	root, _ := f.YAML()
	unused := slices.DeleteFunc(root.Keys(), func(key checkout.Node) bool { return len(a.Project.Uses(key.Value())) > 0 })
	return strings.Contains(f.Name, "var") || strings.Contains(f.Name, "secret") || 2*len(unused) < len(root.Keys())
}

// overriddenBy returns a definition, other than a role's default, whose value one more vars file would change, or nil.
func (a *absence) overriddenBy(f *checkout.File) *project.Definition {
	root, _ := f.YAML()
	for key, value := range root.Pairs() {
		if d := a.scope.Winner(key.Value()); d != nil && d.Source > project.RoleDefaults && d.Source <= project.VarsFile && (!d.Value.Exists() || probe.Written(d.Value) != probe.Written(value)) {
			return d
		}
	}
	return nil
}

func (a *absence) playLoading(f *checkout.File) *project.Play {
	for _, book := range a.Project.Playbooks() {
		for _, play := range book.Plays {
			for entry := range play.Node.Get("vars_files").Scalars() {
				if slices.Equal(a.Project.VarsFiles(play, entry.Value()), []*checkout.File{f}) {
					return play
				}
			}
		}
	}
	return nil
}
