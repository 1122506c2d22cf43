package variable

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// unreadItem is for a name in a loop whose own variable nothing reads.
func (a *absence) unreadItem() *probe.Answer {
	if a.scope.HostOnly || a.scope.Task.Play == nil || slices.ContainsFunc(a.elsewhere, func(d *project.Definition) bool { return d.Source != project.LoopVariable }) || a.isDocumented() {
		return nil
	}
	for t := range a.scope.Task.Lineage() {
		own := t.LoopVariable()
		if own == "" || onlyCounts(t) || hidesTasks(t) || a.isInList(t) || !a.fits(own) {
			continue
		}
		reads := a.readsUnder(t, own)
		if len(reads) > 0 && (!a.onlyControls(t, reads) || a.isComparedWithItem()) {
			continue
		}
		key, _ := t.Loop()
		answer := &probe.Answer{
			Reason:  fmt.Sprintf("%s, and nothing defines it. It is in the loop at %s, whose variable is called `%s` and is never used in its body.", a.needs(), key.Span(), own),
			Culprit: key.Span(), Fix: probe.Do(fmt.Sprintf("Give that loop a `loop_control` with `loop_var: %s`.", a.name)),
		}
		if setting := t.Node.Get("loop_control").Get("loop_var"); setting.Exists() {
			if len(a.elsewhere) > 0 { // in the loops that have this name it is right
				return a.renameAt(a.unboundUnder(t), own, answer.Reason)
			}
			return a.renameUses(own, answer.Reason)
		}
		answer.Reason += " That loop has no `loop_var`."
		if named, renamed := nameLoopVariable(t, a.name), probe.Rename(reads, own, a.name); len(named.Edits) > 0 && len(renamed.Edits) == len(reads) {
			answer.Patch = patch.Of(append(renamed.Edits, named.Edits...)...)
		}
		return answer
	}
	return nil
}

// hidesTasks is true of a loop over tasks that cannot all be read, and that may use its variable.
func hidesTasks(loop *project.Task) bool {
	return slices.ContainsFunc(loop.Play.Tasks(), func(t *project.Task) bool {
		return slices.Contains(slices.Collect(t.Lineage()), loop) && slices.ContainsFunc(t.Play.Gaps(), func(gap project.Gap) bool { return gap.At == t.Start() })
	})
}

// onlyCounts is true of a loop that is there to repeat its body.
func onlyCounts(t *project.Task) bool {
	key, list := t.Loop()
	return key.Value() == "with_sequence" || strings.Contains(list.Value(), "range(")
}

// isInList reports whether the failing use is in the loop's own list, which cannot see the loop's variable.
func (a *absence) isInList(t *project.Task) bool {
	_, list := t.Loop()
	return slices.ContainsFunc(a.scope.ReachFrom(a.Project.ExpressionsUnder(list)...), func(r *project.Reached) bool { return r.Expression == a.reference.In.Expression })
}

// readsUnder returns where a loop's variable is read.
func (a *absence) readsUnder(loop *project.Task, name string) []checkout.Span {
	// The loop's own `vars` are not among its references.
	reads := slices.DeleteFunc(slices.Clone(a.Project.Uses(name)), func(at checkout.Span) bool { return !loop.Node.Span().Contains(at) })
	for _, t := range loop.Play.Tasks() {
		if !slices.Contains(slices.Collect(t.Lineage()), loop) {
			continue
		}
		_, list := t.Loop()
		for _, r := range a.Run.Scope(t, a.scope.Host).References() {
			isOfInnerLoop := t != loop && t.LoopVariable() == name && !list.Span().Contains(r.Place())
			if r.Text == name && !isOfInnerLoop && !slices.Contains(reads, r.Place()) {
				reads = append(reads, r.Place())
			}
		}
	}
	return reads
}

// onlyControls reports whether a loop's variable is read only in its `label` and `when`, and the missing name
// looks like the same thing: it is named after the list, or is asked for the same key.
func (a *absence) onlyControls(loop *project.Task, reads []checkout.Span) bool {
	if a.asksItemsTooMuch(loop) {
		return false
	}
	_, list := loop.Loop()
	isSame := slices.ContainsFunc(spelling.Words(list.Value()), func(word string) bool { return spelling.Compare(a.name, word) == spelling.Inflected })
	for _, at := range reads {
		if !loop.Node.Get("loop_control").Span().Contains(at) && !loop.Node.Get("when").Span().Contains(at) {
			return false
		}
		isSame = isSame || len(a.reference.Path) > 0 && strings.HasPrefix(at.File.Text[at.End:], "."+a.reference.Path[0].Text)
	}
	return isSame
}

// asksItemsTooMuch reports whether the task reads a key of the missing name that none of the loop's items has.
func (a *absence) asksItemsTooMuch(loop *project.Task) bool {
	items := a.scope.LoopItems(loop)
	return len(items) > 0 && slices.ContainsFunc(a.scope.References(), func(r project.Reference) bool {
		if r.Text != a.name || r.PathGuarded || len(r.Path) == 0 || r.Path[0].Text == "" {
			return false
		}
		return !slices.ContainsFunc(items, func(item project.Value) bool { return !item.Node.IsMap() || item.Node.Get(r.Path[0].Text).Exists() })
	})
}
