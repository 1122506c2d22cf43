package variable

import (
	"fmt"
	"slices"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// unreadResult is for a name that is read as a task's result, beside a result that nothing reads.
func (a *absence) unreadResult() *probe.Answer {
	isReadWhole := len(a.reference.Path) == 0 && !a.asksForOutcome() // the usual case, which must not cost a look at every variable
	if isReadWhole || len(a.elsewhere) > 0 || a.scope.HostOnly || len(a.scope.Gaps()) > len(a.vaults()) {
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
		if a.asksForOutcome() { // which says nothing of whose result it is
			return &probe.Answer{
				Reason: a.needs() + " as a task's result, and nothing registers it.",
				Fix:    probe.Do(fmt.Sprintf("Give `register: %s` to the task that it asks about.", a.name)),
			}
		}
		answer.Patch, answer.Doubt = patch.Patch{}, "The two names share no word, so the task that registered it may be gone instead."
	}
	return answer
}

// judgesOwnResult reports whether the failing use is in a condition that sees its own task's result.
func (a *absence) judgesOwnResult() bool {
	return slices.ContainsFunc([]string{"changed_when", "failed_when", "until"}, func(keyword string) bool { return a.scope.Task.Node.Get(keyword).Span().Contains(a.use) })
}

// asksForOutcome reports whether the failing use asks what every result tells, as `is changed` and `.failed` do.
func (a *absence) asksForOutcome() bool {
	if path := a.reference.Path; len(path) > 0 {
		return path[0].Text == "changed" || path[0].Text == "failed"
	}
	for x := range a.reference.In.All() {
		if x.Kind == jinja.Test && x.Args[0].Kind == jinja.Variable && x.Args[0].Start == a.reference.Start {
			return slices.Contains([]string{"changed", "failed", "succeeded", "success", "skipped"}, x.Text)
		}
	}
	return false
}

// isReadAsResultOf reports whether the failing use asks for what only a result has, and that of this task does.
func (a *absence) isReadAsResultOf(t *project.Task) bool {
	if a.asksForOutcome() {
		return true
	}
	switch key := a.reference.Path[0].Text; {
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
