package upgrade

import (
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// edits returns none for a form that cannot be rewritten line by line.
func (in inclusion) edits(keyword string) []patch.Edit {
	t := in.task
	if t.Action.Value() != t.Module || !t.Node.Get(t.Module).Exists() {
		return nil
	}
	edits := []patch.Edit{renameKey(t.Action, strings.TrimSuffix(t.Module, "include")+keyword)}
	var steps [][]patch.Edit
	if len(in.parameters) > 0 {
		steps = append(steps, in.moveParameters())
	}
	if keyword == "include_tasks" && in.needsAlways() {
		steps = append(steps, in.tagAlways())
	}
	if t.Node.Get("static").Exists() {
		steps = append(steps, probe.RemoveEntry(t.Node, "static"))
	}
	for _, step := range steps {
		if len(step) == 0 {
			return nil
		}
		edits = append(edits, step...)
	}
	return edits
}

func (in inclusion) moveParameters() []patch.Edit {
	t := in.task
	body, vars := t.Body(), t.Node.Get("vars")
	if !body.IsScalar() || t.Node.IsFlow() || t.Node.Get("args").Exists() || !t.IncludedFile().Exists() || t.Argument("file").Exists() {
		return nil
	}
	var entries []string
	for _, parameter := range in.parameters {
		// These two were keywords on some cores and variables on others.
		if isOneOf(parameter.Name, "tags when") || vars.Get(parameter.Name).Exists() || strings.Contains(parameter.Value.Value(), `\`) {
			return nil
		}
		entries = append(entries, parameter.Name+": "+yamlString(parameter.Value.Value()))
	}
	edits := []patch.Edit{patch.Replace(body.Span(), yamlString(in.name))}
	if !vars.Exists() {
		return append(edits, addEntries(t.Node, t.Action, "vars:"+indented(t.Action, 2, entries)))
	}
	key, _ := t.Node.Pair("vars")
	if !vars.IsMap() || vars.IsFlow() || vars.Line() <= key.Line() {
		return nil
	}
	return append(edits, patch.Replace(after(key.File.Line(key.Line())), indented(key, vars.Span().Column()-key.Span().Column(), entries)))
}

// indented starts a line for each entry, further in than a key.
func indented(key checkout.Node, by int, entries []string) string {
	margin := key.File.Newline() + strings.Repeat(" ", key.Span().Column()+by)
	return margin + strings.Join(entries, margin)
}

// yamlString writes a text so that YAML reads it as one, which every key=value parameter was.
func yamlString(text string) string {
	root, _ := checkout.NewFile("", "key: "+text).YAML()
	// YAML 1.1 also takes 12:30 for a number.
	if value := root.Get("key"); value.Kind() == checkout.String && value.Value() == text && strings.Trim(text, "0123456789:._") != "" {
		return text
	}
	return `"` + escaped(text, `"`) + `"`
}

// needsAlways reports whether --tags reached a task inside that it would not under include_tasks, since `include` ran whatever the tags.
func (in inclusion) needsAlways() bool {
	own := tagsOf(in.task)
	if slices.Contains(own, "always") || slices.Contains(own, "never") || in.isNotified() {
		return false
	}
	return slices.ContainsFunc(in.inner, func(t *project.Task) bool {
		return slices.ContainsFunc(tagsOf(t), func(tag string) bool { return !slices.Contains(own, tag) })
	})
}

func tagsOf(t *project.Task) (tags []string) {
	for _, item := range t.Node.Get("tags").Items() {
		for tag := range strings.SplitSeq(item.Value(), ",") {
			tags = append(tags, strings.TrimSpace(tag))
		}
	}
	return tags
}

func (in inclusion) tagAlways() []patch.Edit {
	t := in.task
	key, tags := t.Node.Pair("tags")
	switch {
	case !tags.Exists() && t.Body().IsScalar():
		return []patch.Edit{addEntries(t.Node, t.Action, "tags: always")}
	case len(tags.Items()) == 0 || tags.Line() < key.Line() || project.IsTemplated(tags.Value()):
		return nil
	case tags.IsScalar():
		return []patch.Edit{patch.Replace(tags.Span(), "[always, "+strings.Join(tagsOf(t), ", ")+"]")}
	}
	first := tags.Items()[0].Span()
	if tags.IsFlow() {
		return []patch.Edit{patch.Replace(before(first), "always, ")}
	}
	return []patch.Edit{patch.Replace(before(first), "always"+first.File.Newline()+first.Lines().Text()[:first.Column()])}
}
