package probe

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/project"
)

// Reordering puts one entry of a list before another. An entry is an import, play, role, block, include or task.
type Reordering struct {
	Entry            checkout.Node   // that moves
	Moved, Overtaken []*project.Task // all that it holds, and all that would then run after it
	IsSwap           bool            // it overtakes only one entry
}

// RunsLate returns the place and the fix, without a reason, for a task that runs after the scope's, which needs it.
// There is a patch if every task keeps the variables that it reads, and isSafe finds no other obstacle.
func RunsLate(s *project.Scope, late *project.Task, isSafe func(Reordering) bool) *Answer {
	user := s.Task
	answer := &Answer{Settled: true, Culprit: late.Start(), Fix: Do("Run " + late.Title() + " before the task that needs it.")}
	if late.Play != user.Play {
		answer.Fix = Do(fmt.Sprintf("Move %s before %s.", late.Play.Title(), user.Play.Title()))
	}
	// The two that must change places are the first at which the ways to the tasks part.
	toUser, toLate := wayTo(s.Run, user), wayTo(s.Run, late)
	depth := 0
	for depth+1 < min(len(toUser), len(toLate)) && toUser[depth] == toLate[depth] {
		depth++
	}
	first, second := toUser[depth], toLate[depth]
	var move patch.Patch
	switch at := second.node.File.Line(second.node.Line()); {
	case first.node.File != second.node.File:
	case first.section == "roles" && (second.section == "tasks" || second.section == "post_tasks"):
		answer.Culprit, answer.Fix = at, Do(fmt.Sprintf("Move the entry at %s to `pre_tasks`: a play runs its `roles` before its `%s`.", at, second.section))
		first.node, move = user.Play.Node.Get("roles").Items()[0], moveToPreTasks(second.node, user.Play)
	case first.section != second.section:
		answer.Culprit, answer.Fix = at, Do(fmt.Sprintf("Have the entry at %s run before the one at line %d, which is under `%s`.", at, first.node.Line(), first.section))
	case second.node.Line() > first.node.Line():
		answer.Culprit, move = at, moveBefore(second.node, first.node)
		if late.Play == user.Play && second.node != late.Node {
			answer.Fix = Do(fmt.Sprintf("Move the entry at %s before the one at line %d.", at, first.node.Line()))
		}
	}
	r := reordering(s.Run, first, second)
	if len(r.Moved) == 0 || len(r.Overtaken) == 0 {
		return answer
	}
	flushesEarly := first.section != second.section && slices.ContainsFunc(r.Moved, notifies) // handlers run at the end of pre_tasks
	losesHosts := late.Play != user.Play && slices.ContainsFunc(r.Overtaken, changesInventory)
	if !flushesEarly && !losesHosts && !r.needsVariable(s) && !r.replacesVariable(s) && isSafe(r) {
		answer.Patch = move
	}
	return answer
}

func notifies(t *project.Task) bool { return t.Node.Get("notify").Exists() }

func changesInventory(t *project.Task) bool { return t.Is("add_host", "group_by") }

type entry struct {
	node    checkout.Node
	section string
}

// wayTo returns the entries that lead from the playbook to a task.
func wayTo(run *project.Run, t *project.Task) []entry {
	var way []entry
	for holder := range t.Lineage() {
		way = append(way, entry{holder.Node, holder.Section})
	}
	way = append(way, entry{node: t.Play.Node})
	if run.Playbook != nil {
		for _, imported := range slices.Backward(run.Playbook.Imports[t.Play]) {
			way = append(way, entry{node: imported.Node})
		}
	}
	slices.Reverse(way)
	return way
}

func reordering(run *project.Run, first, second entry) Reordering {
	r := Reordering{Entry: second.node, IsSwap: true}
	for _, play := range run.Plays() {
		for _, t := range play.Tasks() {
			switch way := wayTo(run, t); {
			case slices.Contains(way, second):
				r.Moved = append(r.Moved, t)
			case len(r.Moved) > 0:
			case slices.Contains(way, first):
				r.Overtaken = append(r.Overtaken, t)
			case len(r.Overtaken) > 0:
				r.Overtaken, r.IsSwap = append(r.Overtaken, t), false
			}
		}
	}
	return r
}

// needsVariable reports whether what moves reads a variable that it would no longer have.
func (r Reordering) needsVariable(s *project.Scope) bool {
	return anyReads(s, r.Moved, func(t *project.Task, name string) bool {
		isFact := name == "ansible_facts" || strings.HasPrefix(name, "ansible_") && project.FactSubset(strings.TrimPrefix(name, "ansible_")) != ""
		inheritsFacts := t.Play != s.Task.Play && project.IsFalse(t.Play.Node.Get("gather_facts").Value())
		return isFact && inheritsFacts || slices.ContainsFunc(s.Setters(name), setIn(r.Overtaken))
	})
}

// replacesVariable reports whether what moves sets a variable that the overtaken tasks have from another task.
func (r Reordering) replacesVariable(s *project.Scope) bool {
	return anyReads(s, r.Overtaken, func(_ *project.Task, name string) bool {
		setters := s.Setters(name)
		return slices.ContainsFunc(setters, setIn(r.Moved)) && slices.ContainsFunc(setters, func(d *project.Definition) bool { return s.Run.IsBefore(d.Task, r.Overtaken[0]) })
	})
}

func setIn(tasks []*project.Task) func(*project.Definition) bool {
	return func(d *project.Definition) bool { return slices.Contains(tasks, d.Task) }
}

func anyReads(s *project.Scope, tasks []*project.Task, fits func(t *project.Task, name string) bool) bool {
	return slices.ContainsFunc(tasks, func(t *project.Task) bool {
		return slices.ContainsFunc(s.Run.Scope(t, s.Host).References(), func(read project.Reference) bool { return fits(t, nameRead(read)) })
	})
}

func nameRead(r project.Reference) string {
	if r.Text == "hostvars" && len(r.Path) > 1 && r.Path[1].Text != "" {
		return r.Path[1].Text
	}
	return r.Text
}

// moveBefore moves an entry of a list, with the comment above it, before another.
func moveBefore(moved, other checkout.Node) patch.Patch {
	block, target := withComment(moved), withComment(other)
	if block.IsZero() || target.IsZero() {
		return patch.Patch{}
	}
	f := block.File
	text := strings.TrimSuffix(block.Text(), f.Newline()) + f.Newline()
	if above := f.Line(block.Line() - 1); above.Trimmed().Text() == "" {
		block.Start, text = above.Start, text+f.Newline()
	}
	return patch.Of(patch.Replace(target.Slice(0, 0), text), patch.Replace(block, ""))
}

// moveToPreTasks makes an entry the last of a play's pre_tasks, which it starts if there are none.
func moveToPreTasks(moved checkout.Node, play *project.Play) patch.Patch {
	block := withComment(moved)
	roles, _ := play.Node.Pair("roles")
	key, list := play.Node.Pair("pre_tasks")
	if block.IsZero() || roles.Line() == play.Node.Line() {
		return patch.Patch{}
	}
	f := block.File
	at, text := roles.Span().Lines().Start, strings.TrimSuffix(block.Text(), f.Newline())+f.Newline()
	if !key.Exists() {
		text = strings.Repeat(" ", roles.Span().Column()) + "pre_tasks:" + f.Newline() + text
	} else if at = list.Span().Lines().End; !list.IsList() || list.IsFlow() || list.Span().Column() != dashOf(moved).Column() || f.Text[at-1] != '\n' {
		return patch.Patch{}
	}
	return patch.Of(patch.Replace(checkout.Span{File: f, Start: at, End: at}, text), patch.Replace(block, ""))
}

// withComment is nowhere for an entry that does not have its lines to itself.
func withComment(node checkout.Node) checkout.Span {
	lines, dash := node.Span().Lines(), dashOf(node)
	if dash.IsZero() {
		return dash
	}
	comment := strings.Repeat(" ", dash.Column()) + "#"
	for above := lines.Line() - 1; above > 1 && strings.HasPrefix(node.File.Line(above).Text(), comment); above-- {
		lines.Start = node.File.Line(above).Start
	}
	return lines
}
