package fleet

import (
	"cmp"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/project"
)

// keyword returns the value that a task has or inherits. A dynamic include passes on only what is under `apply`.
func keyword(t *project.Task, name string) checkout.Node {
	for holder := range t.Lineage() {
		node := holder.Node
		if holder != t && holder.IsDynamic() {
			node = holder.Argument("apply")
		}
		if value := node.Get(name); value.Exists() {
			return value
		}
	}
	return checkout.Node{}
}

func isIncluded(t *project.Task) bool {
	for holder := range t.Parent.Lineage() {
		if holder.IsDynamic() && holder.Handler == t.Handler {
			return true
		}
	}
	return false
}

// isUnder reports whether a task, which may be nil, is in this section of some block or play.
func isUnder(t *project.Task, section string) bool {
	for holder := range t.Lineage() {
		if holder.Section == section {
			return true
		}
	}
	return false
}

// runsOnce includes the two modules that bypass the loop over hosts.
func runsOnce(t *project.Task) bool {
	value := keyword(t, "run_once")
	if !value.Exists() {
		value = t.Play.Node.Get("run_once")
	}
	return project.IsTrue(value.Value()) || t.Is("pause", "add_host")
}

func isFree(play *project.Play) bool {
	strategy := cmp.Or(play.Node.Get("strategy").Value(), play.Config.Default("strategy"))
	return strings.HasSuffix(strategy, "free") || strings.HasSuffix(strategy, "host_pinned")
}

// render fills in what a play's own variables settle in one of its keywords.
func (s *survey) render(play *project.Play, value checkout.Node) string {
	if !project.IsTemplated(value.Value()) || len(play.Tasks()) == 0 {
		return value.Value()
	}
	return s.run.Scope(play.Tasks()[0], "").Render(value)
}
