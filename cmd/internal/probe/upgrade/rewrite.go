package upgrade

import (
	"cmp"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/project"
)

// change replaces a range of some Jinja, as it reads once YAML has decoded it.
type change struct {
	start, end int
	text       string
}

func insert(at int, text string) change { return change{at, at, text} }

func rename(name jinja.Name, text string) change { return change{name.Start, name.End, text} }

// suffix puts a filter or test after an expression, which gets parentheses if it binds more loosely.
func suffix(x jinja.Expr, text string) []change {
	if isOperand(x) {
		return []change{insert(x.End, text)}
	}
	return []change{insert(x.Start, "("), insert(x.End, ")"+text)}
}

func isOperand(x jinja.Expr) bool {
	return x.Grouped || x.Kind != jinja.Unary && x.Kind != jinja.Binary && x.Kind != jinja.Conditional && x.Kind != jinja.Test
}

// ordered puts an insertion before a replacement that starts at its place, and otherwise keeps the given order.
func ordered(changes []change) []change {
	return slices.SortedStableFunc(slices.Values(changes), func(a, b change) int { return cmp.Or(a.start-b.start, a.end-b.end) })
}

// apply returns "" if the changes overlap.
func apply(text string, changes []change) string {
	var out strings.Builder
	done := 0
	for _, c := range ordered(changes) {
		if c.start < done {
			return ""
		}
		out.WriteString(text[done:c.start] + c.text)
		done = c.end
	}
	return out.String() + text[done:]
}

// rewrite returns the edits that make the changes, or none if the file would then read as anything else.
func rewrite(e *project.Expression, changes []change) []patch.Edit {
	wanted := apply(e.Source(), changes)
	if wanted == "" || len(changes) == 0 {
		return nil
	}
	var edits []patch.Edit
	for _, c := range ordered(changes) {
		edit := patch.Replace(spanOf(e, c), escaped(c.text, e.Node.Quote()))
		if last := len(edits) - 1; last >= 0 && edits[last].End == edit.Start { // a patch takes equal insertions for one
			edits[last].End, edits[last].New = edit.End, edits[last].New+edit.New
		} else {
			edits = append(edits, edit)
		}
	}
	if !e.Node.Exists() {
		return edits
	}
	isYAML, inFlow := placement(e.Node)
	if !isYAML { // a key=value argument, which may itself be in quotes
		if slices.ContainsFunc(changes, func(c change) bool {
			return strings.ContainsAny(c.text, `'"`) || e.Node.Quote() == "" && strings.Contains(c.text, " ")
		}) {
			return nil
		}
		return edits
	}
	span := e.Node.Span()
	var within []change
	for _, edit := range edits {
		within = append(within, change{edit.Start - span.Start, edit.End - span.Start, edit.New})
		if !span.Contains(edit.Span) {
			return nil
		}
	}
	if readsAs(apply(span.Text(), within), wanted, inFlow) {
		return edits
	}
	if quoted := `"` + escaped(wanted, `"`) + `"`; !strings.Contains(wanted, "\n") && !e.Node.IsBlock() && readsAs(quoted, wanted, inFlow) {
		return []patch.Edit{patch.Replace(span, quoted)}
	}
	return nil
}

// spanOf measures from the nearest bytes that are not white space, since folding changes the rest.
func spanOf(e *project.Expression, c change) checkout.Span {
	source := e.Source()
	isSolid := func(at int) bool { return at >= 0 && at < len(source) && strings.TrimSpace(source[at:at+1]) != "" }
	span := e.Span(c.start, c.end)
	if isSolid(c.start-1) && (c.start == c.end || !isSolid(c.start)) {
		span.Start = e.Span(c.start-1, c.start).End
	}
	if c.start == c.end {
		return before(span)
	}
	if isSolid(c.end) && !isSolid(c.end-1) {
		span.End = e.Span(c.end, c.end+1).Start
	}
	return span
}

func before(s checkout.Span) checkout.Span { return s.Slice(0, 0) }

func after(s checkout.Span) checkout.Span { return s.Slice(s.End-s.Start, s.End-s.Start) }

func escaped(text, quote string) string {
	switch quote {
	case `"`:
		return strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text)
	case "'":
		return strings.ReplaceAll(text, "'", "''")
	}
	return text
}

func readsAs(written, value string, inFlow bool) bool {
	if inFlow {
		written = "[" + written + "]"
	}
	root, _ := checkout.NewFile("", "key: "+written).YAML()
	items := root.Get("key").Items()
	return len(items) == 1 && root.Get("key").IsList() == inFlow && items[0].Kind() == checkout.String && checkout.Squeeze(items[0].Value()) == checkout.Squeeze(value)
}

// placement reports whether a scalar is one of its file's own, and whether it stands in brackets.
func placement(scalar checkout.Node) (isYAML, inFlow bool) {
	var find func(node checkout.Node) bool
	find = func(node checkout.Node) bool {
		var children []checkout.Node
		if node.IsList() {
			children = node.Items()
		}
		for _, value := range node.Pairs() {
			children = append(children, value)
		}
		found := slices.Contains(children, scalar)
		inFlow = found && node.IsFlow()
		return found || slices.ContainsFunc(children, find)
	}
	root, _ := scalar.File.YAML()
	isYAML = find(root)
	return isYAML, inFlow
}

// siteIn returns the site of some changes to an expression, or to none of one that has no settled repair.
func siteIn(e *project.Expression, start, end int, reason, fix string, changes ...change) site {
	return site{at: e.Span(start, end), holder: e.Node.Span(), reason: reason, fix: []string{fix}, edits: rewrite(e, changes)}
}

// addEntries returns the edit that puts `name: value` entries after a key of a mapping whose value is a scalar.
func addEntries(mapping checkout.Node, key checkout.Node, lines ...string) patch.Edit {
	end := mapping.Get(key.Value()).Span()
	if mapping.IsFlow() {
		return patch.Replace(after(end), ", "+strings.Join(lines, ", "))
	}
	return patch.Below(end, strings.Repeat(" ", key.Span().Column()), lines...)
}

func renameKey(key checkout.Node, name string) patch.Edit {
	return patch.Replace(key.Within(0, len(key.Value())), name)
}
