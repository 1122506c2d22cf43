package variable

import (
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/project"
)

// addKeyword inserts lines into a play, before its first list of tasks or roles.
func addKeyword(play *project.Play, lines ...string) patch.Patch {
	for key := range play.Node.Pairs() {
		at := key.Span()
		if !slices.Contains([]string{"pre_tasks", "roles", "tasks", "post_tasks", "handlers"}, key.Value()) || play.Node.IsFlow() || at.Line() == play.Node.Line() {
			continue
		}
		line := at.Line()
		for text := at.File.Line(line - 1).Trimmed().Text(); text == "" || text[0] == '#'; text = at.File.Line(line - 1).Trimmed().Text() {
			line--
		}
		var text strings.Builder
		for _, added := range lines {
			text.WriteString(strings.Repeat(" ", at.Column()) + added + at.File.Newline())
		}
		return patch.Of(patch.Replace(at.File.Line(line).Slice(0, 0), text.String()))
	}
	return patch.Patch{}
}

// addToTask puts a line below a task's module and its options.
func addToTask(t *project.Task, line string) patch.Patch {
	if t.Node.IsFlow() || t.Body().IsBlock() || t.Body().Span().Start < t.Action.Span().Start { // the last is an alias
		return patch.Patch{}
	}
	return patch.Of(patch.Below(t.Body().Span(), strings.Repeat(" ", t.Action.Span().Column()), line))
}

// appendItem adds a word to a list that has at least one.
func appendItem(list checkout.Node, word string) patch.Patch {
	items := list.Items()
	if !list.IsList() || len(items) == 0 || !items[len(items)-1].IsScalar() {
		return patch.Patch{}
	}
	last := items[len(items)-1].Span()
	if list.IsFlow() {
		return patch.Of(patch.Replace(checkout.Span{File: last.File, Start: last.End, End: last.End}, ", "+word))
	}
	return patch.Of(patch.Below(last, last.File.Line(last.Line()).Text()[:last.Column()], word))
}

// outdent makes the last option of a module a keyword of its task.
func outdent(t *project.Task, key, value checkout.Node) patch.Patch {
	lines := checkout.Span{File: key.File, Start: key.Span().Start, End: value.Span().End}.Lines()
	excess := key.Span().Column() - t.Action.Span().Column()
	if t.Body().IsFlow() || t.Body().Span().End != value.Span().End || excess <= 0 {
		return patch.Patch{}
	}
	var p patch.Patch
	for number := lines.Line(); lines.File.Line(number).Start < lines.End; number++ {
		if line := lines.File.Line(number); strings.HasPrefix(line.Text(), strings.Repeat(" ", excess)) {
			p.Edits = append(p.Edits, patch.Replace(line.Slice(0, excess), ""))
		}
	}
	return p
}

func nameLoopVariable(t *project.Task, name string) patch.Patch {
	key, after := t.Loop()
	lines := []string{"loop_control:", "  loop_var: " + name}
	if control := t.Node.Get("loop_control"); control.Exists() {
		for key, after = range control.Pairs() {
			lines = []string{"loop_var: " + name}
		}
		if control.IsFlow() || !control.IsMap() {
			return patch.Patch{}
		}
	}
	if t.Node.IsFlow() {
		return patch.Patch{}
	}
	return patch.Of(patch.Below(after.Span(), strings.Repeat(" ", key.Span().Column()), lines...))
}
