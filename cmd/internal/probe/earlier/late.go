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

// parentMadeLater is for a folder that only comes with a deeper one, or whose name only the run knows.
func parentMadeLater(c *probe.Case, all []creation, missing string) *probe.Answer {
	folder := lackingFolder(c, missing)
	for _, made := range all {
		if folder != "" && isWithin(made.rendered, folder) && makesFolder(made.task) && sharesConditions(c.Task, made.task) && c.Run.IsBefore(c.Task, made.task) {
			return notMade(c, made, missing)
		}
	}
	return nil
}

// lackingFolder returns the folder that the task writes into, as far as the checkout renders it, if that is what is missing.
func lackingFolder(c *probe.Case, missing string) string {
	folder := c.Scope().Render(targetOf(c.Task))
	if !c.Task.Is("unarchive") {
		folder = folderOf(folder)
	}
	folder = strings.TrimSuffix(folder, "/")
	isDestination := strings.Contains(c.Failure.Message, "Destination directory") || strings.Contains(c.Failure.Message, "must be an existing dir")
	if path.Base(folder) != path.Base(missing) && !isDestination {
		return ""
	}
	return folder
}

// sharesConditions reports whether another task runs wherever the failing one did.
func sharesConditions(failing, other *project.Task) bool {
	return !other.Uncertain && !slices.ContainsFunc(other.Conditions(), func(own checkout.Node) bool {
		return !slices.ContainsFunc(failing.Conditions(), func(met checkout.Node) bool { return met.Value() == own.Value() })
	})
}

// isOnStandby is true of a task that runs only after a failure, or on request.
func isOnStandby(t *project.Task) bool {
	for holder := range t.Lineage() {
		if holder.Section == "rescue" || slices.ContainsFunc(holder.Node.Get("tags").Items(), func(tag checkout.Node) bool { return tag.Value() == "never" }) {
			return true
		}
	}
	return false
}

// canRunFirst reports whether a reordering mends the failure and keeps the meaning of all that moves.
// Anything but folders may only change places with its neighbour.
func canRunFirst(c *probe.Case, made creation, r probe.Reordering) bool {
	isAllKnown := len(c.Task.Play.Gaps())+len(made.task.Play.Gaps()) == 0
	if !isAllKnown || !sharesConditions(c.Task, made.task) || wantsFormerState(c, made) {
		return false
	}
	if slices.ContainsFunc(r.Overtaken, func(t *project.Task) bool { return mustComeFirst(c, t, made) }) {
		return false
	}
	for _, moved := range r.Moved {
		switch {
		case !moved.Action.Exists() || moved.Is("import_tasks", "include_tasks", "import_role", "include_role"): // its tasks are judged
		case !r.IsSwap && !makesFolder(moved) && moved != made.task,
			actsOnContents(c, moved),
			slices.ContainsFunc(r.Overtaken, func(t *project.Task) bool { return mayNeed(c, made, moved, t) }):
			return false
		}
	}
	return true
}

// wantsFormerState reports whether the failing task reads or saves a file before it is replaced.
func wantsFormerState(c *probe.Case, made creation) bool {
	if makesFolder(made.task) {
		return false
	}
	suffix, isNamedAfterIt := strings.CutPrefix(path.Base(c.Scope().Render(targetOf(c.Task))), path.Base(made.rendered))
	return isNamedAfterIt && suffix != "" || c.Task.Is("slurp", "fetch") || slices.ContainsFunc(spelling.Words(c.Task.Node.Span().Text()), func(word string) bool {
		return spelling.IsLeftover(word) || slices.Contains([]string{"back", "backup", "previous", "current", "existing", "before"}, word)
	})
}

// mustComeFirst is true of a task that may end the play, or that would act otherwise if a path had been made already.
func mustComeFirst(c *probe.Case, t *project.Task, made creation) bool {
	s := c.Run.Scope(t, c.Failure.Host)
	asksFor := func(name checkout.Node) bool { return name.Exists() && isWithin(made.rendered, s.Render(name)) }
	switch {
	case t.Is("meta"):
		return strings.HasPrefix(t.Body().Value(), "end_")
	case t.Is("stat"):
		return asksFor(targetOf(t))
	}
	rearranges := slices.ContainsFunc(strings.Fields(t.Command().Value()), func(word string) bool {
		return slices.Contains([]string{"clone", "mkdir", "mv", "rm", "ln"}, word)
	})
	return asksFor(t.Argument("creates", "removes")) || rearranges && probe.Mentions(s, strings.TrimSuffix(folderOf(made.rendered), "/"))
}

// actsOnContents reports whether a task may read, remove or seal what the failing one puts in its folder.
func actsOnContents(c *probe.Case, t *project.Task) bool {
	folder := strings.TrimSuffix(folderOf(c.Scope().Render(targetOf(c.Task))), "/")
	switch {
	case makesFolder(t):
		mode := strings.TrimPrefix(t.Argument("mode").Value(), "0")
		isReadOnly := len(mode) == len("555") && mode[0] == '5'
		return isReadOnly || project.IsTrue(t.Argument("recurse").Value()) && t.Argument("mode", "owner", "group").Exists()
	case t.Is("copy", "template", "get_url", "lineinfile", "blockinfile", "set_fact", "debug"):
		return false
	}
	return folder != "" && probe.Mentions(c.Run.Scope(t, c.Failure.Host), folder)
}

// mayNeed reports whether a task that would move may rely on one that it would overtake.
func mayNeed(c *probe.Case, made creation, moved, overtaken *project.Task) bool {
	target := strings.TrimSuffix(c.Run.Scope(overtaken, c.Failure.Host).Render(targetOf(overtaken)), "/")
	isWhatIsMissing := overtaken == c.Task && isWithin(made.rendered, target)
	switch {
	case target != "" && !isWhatIsMissing && probe.Mentions(c.Run.Scope(moved, c.Failure.Host), target):
		return true
	case overtaken.Is("user", "group", "package", "apt", "dnf", "yum", "command", "shell", "script", "mount"): // it may bring an account, a program or a disk
		needsAccount := moved.Argument("owner", "group").Exists() || moved.Node.Get("become_user").Exists()
		return overtaken != c.Task && (!makesFolder(moved) || overtaken.Is("mount") || needsAccount)
	}
	// Within one role, a program may read any file that was written before it.
	return moved.Role == overtaken.Role && moved.Is("service", "systemd", "systemd_service", "command", "shell", "script", "uri", "wait_for", "meta")
}
