package earlier

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/parse"
)

// neverMade is for a path that no task makes, in a run that has brought no software that could.
func neverMade(c *probe.Case, all []creation, missing string) *probe.Answer {
	mayMake := func(made creation) bool {
		return project.CouldRender(made.rendered, missing) || strings.Contains(made.rendered+"/", "/"+path.Base(missing)+"/") && makesFolder(made.task)
	}
	mayInstall := func(t *project.Task) bool {
		return c.Run.IsBefore(t, c.Task) && t.Is("package", "apt", "dnf", "yum", "pip", "git", "unarchive", "synchronize", "command", "shell", "script")
	}
	if len(c.Task.Play.Gaps()) > 0 || slices.ContainsFunc(tasksOfHost(c), mayInstall) || slices.ContainsFunc(all, mayMake) || isSystemPath(missing) {
		return nil
	}
	target := c.Scope().Render(targetOf(c.Task))
	done := slices.DeleteFunc(slices.Clone(all), func(made creation) bool { return !made.passed() })
	switch {
	case path.Base(target) == path.Base(missing):
		return lostCreate(c, done, target)
	case path.Base(folderOf(target)) == path.Base(missing):
		return unusedSibling(c, done, strings.TrimSuffix(folderOf(target), "/"))
	}
	return nil
}

// isSystemPath is true where the system and its packages keep files of their own.
func isSystemPath(name string) bool {
	return slices.ContainsFunc([]string{"/etc", "/usr", "/var", "/lib", "/boot", "/opt"}, func(top string) bool { return isWithin(name, top) })
}

// lostCreate is for a task that gives a mode to a file in a new, empty folder, and needs nothing to be in that file already.
func lostCreate(c *probe.Case, done []creation, target string) *probe.Answer {
	t, name := c.Task, path.Base(target)
	at := slices.IndexFunc(done, func(made creation) bool {
		return makesFolder(made.task) && made.rendered+"/" == folderOf(target) && made.outcome.State == parse.StateChanged
	})
	expectsText := t.Argument("insertafter", "insertbefore", "backrefs", "backup").Exists() || strings.Contains(t.Argument("regexp").Value(), "#")
	couldCreate := t.Is("lineinfile", "blockinfile") && t.Argument("mode").Exists() && !t.Argument("create").Exists()
	hasSource := slices.ContainsFunc(c.Project.Files(), func(file string) bool { return strings.HasPrefix(path.Base(file), name) })
	isFilled := slices.ContainsFunc(done, func(made creation) bool {
		return !makesFolder(made.task) && slices.Contains([]string{folderOf(made.rendered), made.rendered + "/"}, folderOf(target))
	})
	if at < 0 || !couldCreate || expectsText || hasSource || isFilled || isWrittenElsewhere(c, name) {
		return nil
	}
	return &probe.Answer{
		Reason: fmt.Sprintf("No task creates `%s` in the folder that %s has just made, and `%s` does so only with `create: true`.",
			name, done[at].task.Title(), project.ShortName(t.Module)),
		Settled: true, Culprit: t.Action.Span(), Patch: probe.AddOption(t, "mode", "create", "true"), Fix: probe.Do("Give the task `create: true`."),
	}
}

// isWrittenElsewhere reports whether any task of the project, in this run or not, may be the one to make a file.
func isWrittenElsewhere(c *probe.Case, name string) bool {
	mayWrite := func(t *project.Task) bool {
		text := t.Node.Span().Text()
		_, redirected, _ := strings.Cut(t.Command().Value(), ">")
		return makesPath(t) && strings.Contains(text, "/"+name) || strings.Contains(redirected, name) || path.Base(t.Argument("creates").Value()) == name
	}
	return slices.ContainsFunc(c.Project.Saying(name), func(f *checkout.File) bool { return slices.ContainsFunc(c.Project.TasksIn(f), mayWrite) })
}

// unusedSibling is for a folder beside which the run made one that nothing else names.
func unusedSibling(c *probe.Case, done []creation, wanted string) *probe.Answer {
	siblings := slices.DeleteFunc(done, func(made creation) bool {
		return !makesFolder(made.task) || folderOf(made.rendered) != folderOf(wanted) || len(otherMentions(c.Project, made, path.Base(made.rendered))) > 0
	})
	if len(siblings) != 1 {
		return nil
	}
	made, here := siblings[0], targetOf(c.Task).Span()
	name, other := path.Base(wanted), path.Base(made.rendered)
	return &probe.Answer{
		Reason: fmt.Sprintf("%s needs the folder `%s`, which no task creates. Beside it %s creates `%s` (%s), which nothing uses.",
			here, name, made.task.Title(), other, made.written.Span()),
		Settled: true, Doubt: "Nothing else shows that the two are the same.", Culprit: here,
		Fix: probe.Do("If they are one folder, give it one name at both places.", "Otherwise create `"+name+"` as well."),
	}
}
