package variable

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
	"playwhy/parse"
)

// choice is a place that loads one of several files of variables, as by platform or environment.
type choice struct {
	title string
	files []*checkout.File // the one that the host got or, if that cannot be told, each that it may have got
}

// notInTheChosenFile is for a name that only the files of other platforms or environments have.
func (a *absence) notInTheChosenFile() *probe.Answer {
	for _, c := range a.choices() {
		having, lacking := a.filesWithName(c), a.filesWithoutName(c)
		if len(having) == 0 || len(lacking) == 0 {
			continue
		}
		answer := &probe.Answer{
			Reason: fmt.Sprintf("%s. %s chooses one file for the host; %s defines it, and %s does not.", a.needs(), probe.Sentence(c.title), namesOf(having), namesOf(lacking)),
			Fix:    probe.Do(fmt.Sprintf("Define `%s` in the file that %s gets.", a.name, a.scope.Host)),
		}
		if len(c.files) == 1 {
			answer.Reason = fmt.Sprintf("%s. %s gives %s the file %s, which lacks it, unlike %s.", a.needs(), probe.Sentence(c.title), a.scope.Host, namesOf(lacking), namesOf(having))
		}
		if len(lacking) == 1 {
			answer.Culprit, answer.Fix = lacking[0].Whole(), probe.Do(fmt.Sprintf("Define `%s` in %s, with the value that is right there.", a.name, lacking[0].Name))
		}
		return cmp.Or(a.misspelt(), a.hidden(), answer)
	}
	return nil
}

// choices returns the play's vars_files, and the include_vars that ran, whose file depends on a variable or a condition.
func (a *absence) choices() []choice {
	play := a.scope.Task.Play
	if play == nil {
		return nil
	}
	var found []choice
	for entry := range play.Node.Get("vars_files").Scalars() {
		if project.IsTemplated(entry.Value()) && !a.scope.HostOnly {
			found = append(found, choice{"`vars_files` at " + entry.Span().String(), a.Project.VarsFiles(play, a.scope.Render(entry))})
		}
	}
	for _, t := range a.Run.Setters(play) {
		result, shown := a.Run.Result(t, a.scope.Host)
		isChosen := project.IsTemplated(t.IncludedFile().Value()) || len(t.Conditions()) > 0
		if t.Is("include_vars") && isChosen && shown && result.State < parse.StateSkipped && !t.Argument("name", "dir").Exists() {
			found = append(found, choice{t.Title(), a.scope.IncludedVariables(t)})
		}
	}
	return found
}

// filesWithName returns those that define the name among the files of a choice, and those that it passed over.
func (a *absence) filesWithName(c choice) []*checkout.File {
	var files []*checkout.File
	for _, d := range a.elsewhere {
		if f := d.Key.File; slices.Contains(c.files, f) || len(c.files) == 1 && areAlternatives(c.files[0], f) {
			files = append(files, f)
		}
	}
	return slices.Compact(files)
}

// filesWithoutName leaves out a role's vars/main.yml, which every host gets.
func (a *absence) filesWithoutName(c choice) []*checkout.File {
	return slices.DeleteFunc(slices.Clone(c.files), func(f *checkout.File) bool {
		root, err := f.YAML()
		role := a.Project.RoleOf(f.Name)
		return err != nil || root.Get(a.name).Exists() || role != nil && slices.Contains(a.Project.RoleFiles(role, "vars", ""), f)
	})
}

// areAlternatives is true of vars/Debian.yml and vars/RedHat.yml, or eu/db.yml and us/db.yml, if they are about the same things.
func areAlternatives(a, b *checkout.File) bool {
	dirA, dirB := path.Dir(a.Name), path.Dir(b.Name)
	if dirA != dirB && (path.Dir(dirA) != path.Dir(dirB) || path.Base(a.Name) != path.Base(b.Name)) {
		return false
	}
	rootA, _ := a.YAML()
	rootB, _ := b.YAML()
	return spelling.AreSiblings(a.Name, b.Name) || slices.ContainsFunc(keysIn(rootA), func(key string) bool { return rootB.Get(key).Exists() })
}

func namesOf(files []*checkout.File) string {
	names := make([]string, len(files))
	for i, f := range files {
		names[i] = f.Name
	}
	return probe.List(names)
}
