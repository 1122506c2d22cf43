package variable

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// A name need not look like the one that was meant, where the use shows what it stands for and one such thing goes unread.

// unreadResult is for a name that is read as a task's result, beside a result that nothing reads.
func (a *absence) unreadResult() *probe.Answer {
	if len(a.elsewhere) > 0 || a.scope.HostOnly || len(a.scope.Gaps()) > len(a.vaults()) {
		return nil
	}
	var unread []*project.Definition
	for _, name := range a.scope.Names() {
		d := a.scope.Winner(name)
		if d.Source == project.Registered && (d.Task != a.scope.Task || a.judgesOwnResult()) && a.isOrphan(name) && a.isReadAsResultOf(d.Task) {
			unread = append(unread, d)
		}
	}
	if len(unread) != 1 || unread[0].Task.Role != a.scope.Task.Role || unread[0].Task.Play != a.scope.Task.Play {
		return nil
	}
	d := unread[0]
	answer := a.renameUses(d.Name, fmt.Sprintf("%s as a task's result, and nothing registers it. %s registers `%s`, which nothing uses.", a.needs(), probe.Sentence(d.Task.Title()), d.Name))
	if own, _ := spelling.Difference(a.name, d.Name+" "+d.Task.Name()); len(own) == len(spelling.Words(a.name)) {
		answer.Patch, answer.Doubt = patch.Patch{}, "The two names share no word, so the task that registered it may be gone instead."
	}
	return answer
}

// judgesOwnResult reports whether the failing use is in a condition that sees its own task's result.
func (a *absence) judgesOwnResult() bool {
	return slices.ContainsFunc([]string{"changed_when", "failed_when", "until"}, func(keyword string) bool { return a.scope.Task.Node.Get(keyword).Span().Contains(a.use) })
}

// isReadAsResultOf reports whether the failing use asks for what only a result has, and that of this task does.
func (a *absence) isReadAsResultOf(t *project.Task) bool {
	if len(a.reference.Path) == 0 {
		return slices.ContainsFunc(a.reference.In.Tests, func(test jinja.Name) bool {
			return test.Start > a.reference.End && slices.Contains([]string{"changed", "failed", "succeeded", "success", "skipped"}, test.Text) &&
				slices.Contains([]string{"is", "is not"}, strings.TrimSpace(a.reference.In.Source()[a.reference.End:test.Start]))
		})
	}
	switch key := a.reference.Path[0].Text; {
	case key == "changed" || key == "failed":
		return true
	case t.LoopVariable() != "" && t != a.scope.Task:
		return key == "results"
	default:
		return isOnlyOfResults(key) && slices.Contains(returns(t), key) || t.Is("uri") && (key == "json" || key == "status")
	}
}

// isOnlyOfResults is false of keys such as `path`, which any dictionary may have.
func isOnlyOfResults(key string) bool {
	return slices.Contains([]string{"stdout", "stdout_lines", "stderr", "stderr_lines", "rc", "stat", "content", "files", "checksum"}, key)
}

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
		if len(reads) > 0 && !a.onlyControls(t, reads) {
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

// registeredTwice finds a task that was copied with its `register`, where a new name was meant.
func (a *absence) registeredTwice() *probe.Answer {
	like, _ := a.likeNames()
	for _, name := range like {
		registers := slices.DeleteFunc(a.scope.Definitions(name), func(d *project.Definition) bool { return d.Source != project.Registered })
		ownWords, _ := spelling.Difference(a.name, name)
		meant := slices.DeleteFunc(slices.Clone(registers), func(d *project.Definition) bool {
			return len(ownWords) != 1 || !slices.Contains(spelling.Words(d.Task.Name()), ownWords[0])
		})
		if len(registers) == 2 && len(meant) == 1 && len(a.elsewhere) == 0 {
			answer := &probe.Answer{
				Reason: fmt.Sprintf("%s, and nothing sets it. %s and %s both register `%s`, so the second overwrites the first.",
					a.needs(), registers[1].Task.Title(), registers[0].Task.Title(), name),
				Culprit: meant[0].Key, Patch: probe.Rename(keysOf(meant), name, a.name),
				Fix: probe.Do(fmt.Sprintf("Register `%s` at %s.", a.name, meant[0].Key)),
			}
			if readers := a.readersOf(meant[0], registers[0]); len(readers) > 0 {
				answer.Patch = patch.Patch{}
				answer.Fix = probe.Do(fmt.Sprintf("Register `%s` at %s, and read it under that name at %s.", a.name, meant[0].Key, probe.Places(readers...)))
			}
			return answer
		}
	}
	return nil
}

// readersOf returns the uses that surely mean one result: in its own task, and before the last register replaces it.
func (a *absence) readersOf(d, last *project.Definition) []checkout.Span {
	var places []checkout.Span
	for _, t := range d.Task.Play.Tasks() {
		if t != d.Task && (!a.Run.IsBefore(d.Task, t) || !a.Run.IsBefore(t, last.Task)) {
			continue
		}
		for _, r := range a.Run.Scope(t, a.scope.Host).References() {
			if r.Text == d.Name {
				places = append(places, r.Place())
			}
		}
	}
	return places
}
