package earlier

import (
	"fmt"
	"path"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// runInCheckout is for a script that is run where it lies in the project.
func runInCheckout(c *probe.Case, program, started string) *probe.Answer {
	names := probe.OwnPaths(c.Task, started)
	for value := range c.Task.Node.Scalars() {
		names = append(names, probe.OwnPaths(c.Task, c.Scope().Render(value))...)
	}
	if !path.IsAbs(program) && strings.Contains(program, "/") && !c.Task.Argument("chdir").Exists() { // a local task starts in the playbook's folder
		names = append(names, path.Join(c.Task.Play.Dir, program))
	}
	for _, name := range names {
		if f := c.Project.File(name); path.Base(name) == path.Base(program) && isIdleScript(f) && !isChmodded(c, name) {
			return lacksBit(f, probe.Sentence(c.Task.Title())+" runs "+name)
		}
	}
	return nil
}

// preservedMode is for a copy that has the mode of its source.
func preservedMode(c *probe.Case, t *project.Task, program string) *probe.Answer {
	files := c.Project.FilesFor(t, t.SourceFolder(), c.Run.Scope(t, c.Failure.Host).Render(t.Argument("src")))
	if len(files) != 1 || !isIdleScript(files[0]) || project.IsTrue(t.Argument("remote_src").Value()) {
		return nil
	}
	return lacksBit(files[0], fmt.Sprintf("%s gives %s the mode of %s", probe.Sentence(t.Title()), program, files[0].Name))
}

func isIdleScript(f *checkout.File) bool {
	return f != nil && f.Err == nil && !f.Executable && strings.HasPrefix(f.Text, "#!")
}

// isChmodded reports whether an earlier task sets a file's mode, so that the checkout's says nothing.
func isChmodded(c *probe.Case, name string) bool {
	for _, t := range tasksOfHost(c) {
		s := c.Run.Scope(t, c.Failure.Host)
		setsMode := t.Is("file") && t.Argument("mode").Exists() || t.Is("command", "shell") && probe.Mentions(s, "chmod ")
		if setsMode && c.Run.IsBefore(t, c.Task) && probe.Mentions(s, path.Base(name)) {
			return true
		}
	}
	return false
}

// lacksBit gives no patch, since one only edits and moves files.
func lacksBit(f *checkout.File, opening string) *probe.Answer {
	return &probe.Answer{
		Reason: opening + ", which is not executable in the checkout.", Settled: true, Culprit: f.Whole(),
		Fix: probe.Do("Run `chmod +x` on " + f.Name + ", and commit that. Where git ignores modes, as on Windows, use `git update-index --chmod=+x`."),
	}
}
