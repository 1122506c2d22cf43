package variable

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// notSelected is for a setter that only the command line can have left out.
func (a *absence) notSelected(d *project.Definition) *probe.Answer {
	own, users := tagsOf(d.Task), tagsOf(a.scope.Task)
	answer := &probe.Answer{
		Reason: fmt.Sprintf("%s, but the log does not show it: --tags, --skip-tags or --start-at-task left it out (%s).", a.setBy(d), describeTags(own)),
		Fix:    probe.Do("Run it too, or give it `tags: always`."),
	}
	slip := slices.IndexFunc(own, func(tag checkout.Node) bool { return tag.Value() != "always" && isLike(tag.Value(), "always") })
	switch {
	case describeTags(own) == describeTags(users):
		answer.Doubt = "The task that failed has the same tags, and the log does not show the command line."
	case slip >= 0:
		at := own[slip].Within(0, len(own[slip].Value()))
		answer.Culprit, answer.Patch, answer.Fix = at, probe.Rename([]checkout.Span{at}, own[slip].Value(), "always"), probe.Do(fmt.Sprintf("Write `always` at %s.", at))
	case len(own) == 0 && a.ranByTags():
		return a.untagged(d)
	}
	return answer
}

// untagged is for a setter that no --tags can select, although they select what needs it.
func (a *absence) untagged(d *project.Definition) *probe.Answer {
	t := d.Task
	answer := &probe.Answer{
		Reason:  fmt.Sprintf("%s, but has no tags, and only tasks with tags ran: --tags left it out.", a.setBy(d)),
		Culprit: t.Start(), Fix: probe.Do("Give it `tags: always`."),
	}
	for holder := range t.Parent.Lineage() {
		if holder.IsDynamic() {
			answer.Reason += fmt.Sprintf(" It comes from the include at %s, which passes no tags on.", holder.Start())
			answer.Culprit, answer.Fix = holder.Start(), probe.Do("Tag both the include and that task, or import it with the tags.")
			return answer
		}
	}
	if !t.Is("set_fact", "include_vars", "stat") || !a.standsAlone(t) {
		answer.Fix = probe.Do("Give it, and any task that it needs, the tags of the task that failed.")
	} else if len(a.scope.Setters(a.name)) == 1 && !t.Node.Get("tags").Exists() {
		answer.Patch = addToTask(t, "tags: always")
	}
	return answer
}

// standsAlone reports whether a task does the same under any tags: it reads nothing that another task sets or a run has to pass.
func (a *absence) standsAlone(t *project.Task) bool {
	return !slices.ContainsFunc(a.Run.Scope(t, a.scope.Host).References(), func(r project.Reference) bool {
		isPassed := r.In.Scope.Winner(r.Text) == nil && !r.Guarded && !project.IsBuiltIn(r.Text)
		return r.Text != a.name && (isPassed || len(a.scope.Setters(r.Text)) > 0)
	})
}

// ranByTags tells --tags from --start-at-task: all that ran has tags, and no earlier task with the same tags is missing.
func (a *absence) ranByTags() bool {
	wanted := describeTags(tagsOf(a.scope.Task))
	for _, play := range a.Run.Plays() {
		for _, t := range play.Tasks() {
			isDue := isAlwaysLogged(t) && play == a.scope.Task.Play && a.Run.IsBefore(t, a.scope.Task) && describeTags(tagsOf(t)) == wanted
			if ran := len(a.Run.Seen(t)) > 0; ran && len(tagsOf(t)) == 0 || isDue && !ran {
				return false
			}
		}
	}
	return true
}

// isAlwaysLogged is true of a task that the log shows whenever it is selected.
func isAlwaysLogged(t *project.Task) bool {
	return t.Action.Exists() && !t.Is("import_tasks", "import_role", "meta") && t.Section != "rescue" && !t.Uncertain && len(t.Conditions()) == 0
}

// tagsOf returns a task's own tags and those that it inherits. An include passes on only what it is told to apply.
func tagsOf(t *project.Task) []checkout.Node {
	var tags []checkout.Node
	for holder := range t.Lineage() {
		keywords := holder.Node
		if holder != t && holder.IsDynamic() {
			keywords = holder.Argument("apply")
		}
		tags = append(tags, keywords.Get("tags").Items()...)
	}
	return append(tags, t.Play.Node.Get("tags").Items()...)
}

func describeTags(tags []checkout.Node) string {
	if len(tags) == 0 {
		return "it has no tags"
	}
	names := make([]string, len(tags))
	for i, tag := range tags {
		names[i] = tag.Value()
	}
	return "its tags: " + strings.Join(names, ", ")
}
