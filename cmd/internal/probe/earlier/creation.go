package earlier

import (
	"path"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/parse"
)

// creation is a task that makes a file or folder on the host.
type creation struct {
	task     *project.Task
	written  checkout.Node
	rendered string
	outcome  parse.HostResult
	shown    bool // the log has that outcome
}

func (made creation) passed() bool { return made.shown && made.outcome.State < parse.StateSkipped }

// writes reports whether the task puts a file at a path, by its name or by that of its folder.
func (made creation) writes(file string) bool {
	written := made.rendered
	if strings.HasSuffix(made.written.Value(), "/") {
		written += "/" + path.Base(made.task.Argument("src").Value())
	}
	return path.Base(written) == path.Base(file) && project.CouldRender(written, file)
}

func creations(c *probe.Case) []creation {
	var found []creation
	for _, t := range tasksOfHost(c) {
		if target := targetOf(t); makesPath(t) && target.Exists() && t != c.Task && isOnSameMachine(c, t) {
			found = append(found, madeBy(c, t, target)...)
		}
	}
	return found
}

// tasksOfHost returns the tasks of every play that has the failing host, its own play's first.
func tasksOfHost(c *probe.Case) []*project.Task {
	tasks, inv := slices.Clone(c.Task.Play.Tasks()), c.Run.Inventory()
	for _, play := range c.Run.Plays() {
		hasHost := play.Hosts() == c.Task.Play.Hosts() || inv != nil && !project.IsTemplated(play.Hosts()) && slices.Contains(inv.Match(play.Hosts()), c.Failure.Host)
		if hasHost && play != c.Task.Play {
			tasks = append(tasks, play.Tasks()...)
		}
	}
	return tasks
}

// isOnSameMachine is false where one of two tasks is delegated, unless the failing one may be reading from the controller.
func isOnSameMachine(c *probe.Case, t *project.Task) bool {
	return t.Delegate() == c.Task.Delegate() || c.Task.Is("copy", "template", "unarchive", "script") && c.Task.Delegate() == ""
}

func makesPath(t *project.Task) bool {
	return t.Is("template", "copy", "get_url", "assemble", "git") || project.IsTrue(t.Argument("create").Value()) ||
		t.Is("file") && slices.Contains([]string{"directory", "touch", "link"}, t.Argument("state").Value())
}

func makesFolder(t *project.Task) bool {
	return t.Is("file") && t.Argument("state").Value() == "directory"
}

func targetOf(t *project.Task) checkout.Node { return t.Argument("dest", "path") }

// madeBy gives a path that ends in the loop's variable, or a key of it, once for each item that is written out.
func madeBy(c *probe.Case, t *project.Task, target checkout.Node) []creation {
	outcome, shown := c.Run.Result(t, c.Failure.Host)
	s, written := c.Run.Scope(t, c.Failure.Host), strings.TrimSuffix(target.Value(), "/")
	last := strings.LastIndex(written, "{{")
	if t.LoopVariable() == "" || last < 0 || !strings.HasSuffix(written, "}}") || !strings.Contains(written[last:], t.LoopVariable()) {
		return []creation{{t, target, strings.TrimSuffix(s.Render(target), "/"), outcome, shown}}
	}
	start := s.Render(target.Within(0, last).AsString())
	var made []creation
	for _, item := range s.Values(target.Within(last, len(written)).AsString()) {
		if item.Node.IsScalar() {
			made = append(made, creation{t, item.Node, strings.TrimSuffix(start+s.Render(item.Node), "/"), outcome, shown})
		}
	}
	return made
}

// folderOf does not clean the path, since a .. may follow a variable.
func folderOf(name string) string {
	folder, _ := path.Split(name)
	return folder
}

func isWithin(name, folder string) bool { return strings.HasPrefix(name+"/", folder+"/") }
