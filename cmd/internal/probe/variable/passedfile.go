package variable

import (
	"fmt"
	"path"
	"slices"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
	"playwhy/parse"
)

// Files of variables that are about the same things, and that no play loads, are there for `-e @file` to choose from.

// misspeltInAFileToPass is for a name that such a file has in another spelling, which nothing reads.
func (a *absence) misspeltInAFileToPass() *probe.Answer {
	if a.scope.HostOnly || !a.areToPass(a.elsewhere) {
		return nil
	}
	orphans := slices.DeleteFunc(slices.Clone(a.Project.Variables()), func(name string) bool {
		return spelling.Compare(a.name, name) < spelling.Misspelt || !a.isOrphan(name) || !a.standsIn(name)
	})
	if len(orphans) != 1 {
		return nil
	}
	answer := a.pairedWith(orphans[0])
	if answer != nil {
		answer.Reason += " No play loads that file, so it is taken to be the one that was passed with `-e @`."
	}
	return answer
}

// standsIn reports whether only files to pass define another name, and each of their alternatives has it or the missing one.
func (a *absence) standsIn(name string) bool {
	definitions := a.Project.Definitions(name)
	lacksBoth := func(f *checkout.File) bool { return !defines(f, name) && !defines(f, a.name) }
	return a.areToPass(definitions) && !slices.ContainsFunc(definitions, func(d *project.Definition) bool {
		others := a.alternativesTo(d.Key.File)
		return defines(d.Key.File, a.name) || len(others) == 0 || slices.ContainsFunc(others, lacksBoth)
	})
}

// notInEachFileToPass is for a name that only some of such files define. To load one of them in the play would take the choice away.
func (a *absence) notInEachFileToPass() *probe.Answer {
	if len(a.elsewhere) == 0 || a.scope.HostOnly || !a.areToPass(a.elsewhere) {
		return nil
	}
	f := a.elsewhere[0].Key.File
	lacking := slices.DeleteFunc(a.alternativesTo(f), func(other *checkout.File) bool { return defines(other, a.name) })
	if len(lacking) == 0 {
		return nil
	}
	answer := &probe.Answer{
		Reason: fmt.Sprintf("%s. It is defined at %s, but not seen in %s. No play loads these files, so one is most likely to be chosen with `-e @`.", a.needs(), placesOf(a.elsewhere), namesOf(lacking)),
		Doubt:  "The log does not show which file was passed, if any.",
		Fix:    probe.Do(fmt.Sprintf("Define `%s` in the file that the run is given, with the value that is right there.", a.name), fmt.Sprintf("If it was given none, pass one, as in `-e @%s`, or list it in the play's `vars_files`.", f.Name)),
	}
	if len(lacking) == 1 && a.wasPassed(lacking[0]) {
		answer.Culprit, answer.Doubt = lacking[0].Whole(), ""
		answer.Fix = probe.Do(fmt.Sprintf("Define `%s` in %s, with the value that is right there.", a.name, lacking[0].Name))
	}
	return answer
}

func (a *absence) areToPass(definitions []*project.Definition) bool {
	return !slices.ContainsFunc(definitions, func(d *project.Definition) bool { return d.Source != project.VarsFile || !a.isLoose(d.Key.File) })
}

func (a *absence) isLoose(f *checkout.File) bool {
	return !slices.Contains(a.scope.Files(), f) && a.Project.RoleOf(f.Name) == nil && a.playLoading(f) == nil
}

// alternativesTo returns the files that may be passed in the place of one.
func (a *absence) alternativesTo(f *checkout.File) []*checkout.File {
	var files []*checkout.File
	for _, name := range a.Project.Files() {
		if path.Ext(name) != path.Ext(f.Name) || name == f.Name || path.Dir(name) != path.Dir(f.Name) && path.Base(name) != path.Base(f.Name) {
			continue
		}
		if other := a.Project.File(name); other != nil && !other.StartsWithList() && areAlternatives(f, other) && a.isLoose(other) {
			files = append(files, other)
		}
	}
	return files
}

// wasPassed reports whether a task that succeeded needed a name which only this file and its alternatives can have given.
func (a *absence) wasPassed(f *checkout.File) bool {
	return a.scope.IsPlaced() && slices.ContainsFunc(a.Run.Plays(), func(play *project.Play) bool {
		return slices.ContainsFunc(play.Tasks(), func(t *project.Task) bool {
			return slices.ContainsFunc(a.Run.Seen(t), func(seen *parse.Task) bool {
				return slices.ContainsFunc(seen.Results, func(r parse.HostResult) bool {
					return r.State < parse.StateSkipped && needsFrom(a.Run.Scope(t, r.Host), f)
				})
			})
		})
	})
}

func needsFrom(s *project.Scope, f *checkout.File) bool {
	return slices.ContainsFunc(s.References(), func(r project.Reference) bool {
		return !r.Guarded && !r.Branch && defines(f, r.Text) && s.Winner(r.Text) == nil
	})
}

func defines(f *checkout.File, name string) bool {
	root, _ := f.YAML()
	return root.Get(name).Exists()
}
