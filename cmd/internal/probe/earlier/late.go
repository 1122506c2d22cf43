package earlier

import (
	"path"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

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

// parentMadeLater is for a folder that only comes with a deeper one, or whose name only the run knows.
func parentMadeLater(c *probe.Case, all []creation, missing string) *probe.Answer {
	folder := c.Scope().Render(targetOf(c.Task))
	if !c.Task.Is("unarchive") {
		folder = folderOf(folder)
	}
	folder = strings.TrimSuffix(folder, "/")
	isDestination := strings.Contains(c.Failure.Message, "Destination directory") || strings.Contains(c.Failure.Message, "must be an existing dir")
	if folder == "" || path.Base(folder) != path.Base(missing) && !isDestination {
		return nil
	}
	for _, made := range all {
		if isWithin(made.rendered, folder) && makesFolder(made.task) && sharesConditions(c.Task, made.task) && c.Run.IsBefore(c.Task, made.task) {
			return notMade(c, made, missing)
		}
	}
	return nil
}

func isWithin(name, folder string) bool { return strings.HasPrefix(name+"/", folder+"/") }

func makesFolder(t *project.Task) bool {
	return t.Is("file") && t.Argument("state").Value() == "directory"
}

// sharesConditions reports whether another task runs wherever the failing one did.
func sharesConditions(failing, other *project.Task) bool {
	return !other.Uncertain && !slices.ContainsFunc(other.Conditions(), func(own checkout.Node) bool {
		return !slices.ContainsFunc(failing.Conditions(), func(met checkout.Node) bool { return met.Value() == own.Value() })
	})
}

// canRunFirst reports whether a reordering mends the failure and keeps the meaning of all that moves.
// Anything but folders may only change places with its neighbour.
func canRunFirst(c *probe.Case, made creation, r probe.Reordering) bool {
	if !sharesConditions(c.Task, made.task) || len(c.Task.Play.Gaps())+len(made.task.Play.Gaps()) > 0 || !makesFolder(made.task) && wantsFormerState(c.Task) {
		return false
	}
	for _, moved := range r.Moved {
		holdsTasks := !moved.Action.Exists() || moved.Is("import_tasks", "include_tasks", "import_role", "include_role")
		if !r.IsSwap && !holdsTasks && !makesFolder(moved) && moved != made.task {
			return false
		}
		if !holdsTasks && slices.ContainsFunc(r.Overtaken, func(t *project.Task) bool { return mayNeed(c, made, moved, t) }) {
			return false
		}
	}
	return true
}

// wantsFormerState is true of a task that reads or saves a file before it is replaced.
func wantsFormerState(t *project.Task) bool {
	return t.Is("slurp", "fetch") || slices.ContainsFunc(spelling.Words(t.Node.Span().Text()), func(word string) bool {
		return spelling.IsLeftover(word) || slices.Contains([]string{"back", "backup", "previous", "current", "existing", "before"}, word)
	})
}

// mayNeed reports whether a task that would move may rely on one that it would overtake.
func mayNeed(c *probe.Case, made creation, moved, overtaken *project.Task) bool {
	target := strings.TrimSuffix(c.Run.Scope(overtaken, c.Failure.Host).Render(targetOf(overtaken)), "/")
	if overtaken == c.Task && isWithin(made.rendered, target) { // it works on what is missing
		target = ""
	}
	switch {
	case target != "" && mentions(c.Run.Scope(moved, c.Failure.Host), target):
		return true
	case overtaken.Is("user", "group", "package", "apt", "dnf", "yum", "command", "shell", "script", "mount"): // it may bring an account, a program or a disk
		return overtaken != c.Task && (!makesFolder(moved) || overtaken.Is("mount") || moved.Argument("owner", "group").Exists())
	}
	// Within one role, a program may read any file that was written before it.
	return moved.Role == overtaken.Role && moved.Is("service", "systemd", "systemd_service", "command", "shell", "script", "uri", "wait_for", "meta")
}

func mentions(s *project.Scope, name string) bool {
	for value := range s.Task.Node.Scalars() {
		if strings.Contains(s.Render(value), name) {
			return true
		}
	}
	return false
}
