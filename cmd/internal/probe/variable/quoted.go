package variable

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/inventory"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// variableAsKey is for hostvars['host'], hostvars.host or hostvars['{{ host }}'], where `host` is a variable that holds one of the keys.
func (m *miss) variableAsKey(keys []string) *probe.Answer {
	in, name := m.reference.In, strings.Trim(m.key, "{} ")
	if m.indirect != nil || m.reference.Path[m.step].Text == "" || m.isKeyElsewhere() || !m.holdsKey(name, m.reference.Path[m.step].Start, keys) {
		return nil
	}
	answer := &probe.Answer{
		Reason:  fmt.Sprintf("%s looks up the literal text `%s` in `%s`. The variable `%s` was meant, which goes in brackets and without quotes.", m.place(), m.key, m.reference.Text, name),
		Culprit: m.place(), Fix: probe.Do(fmt.Sprintf("Write `[%s]` at %s.", name, m.place())),
	}
	for _, use := range in.Uses {
		for _, step := range use.Path {
			if use.Text != m.reference.Text || step.Text != m.key || !m.holdsKey(name, step.Start, keys) {
				continue
			}
			whole := withPunctuation(in.At(step.Name))
			if edit := patch.Replace(whole, "["+name+"]"); !whole.IsZero() && !slices.Contains(answer.Patch.Edits, edit) {
				answer.Patch.Edits = append(answer.Patch.Edits, edit)
			}
		}
	}
	return answer
}

// isKeyElsewhere reports whether another inventory or another dictionary has the key as it is written.
func (m *miss) isKeyElsewhere() bool {
	inventories := m.Project.Inventories()
	switch m.owner.Form {
	case project.AllHosts:
		return slices.ContainsFunc(inventories, func(inv *inventory.Inventory) bool { return inv.Host(m.key) != nil })
	case project.AllGroups:
		return slices.ContainsFunc(inventories, func(inv *inventory.Inventory) bool { return inv.Group(m.key) != nil })
	default:
		return len(having(m.counterparts(), m.key)) > 0
	}
}

// holdsKey reports whether an expression, at an offset of the failing text, stands for some of the keys.
func (m *miss) holdsKey(expression string, offset int, keys []string) bool {
	in, parsed := m.reference.In, jinja.ParseExpression(expression)
	if parsed.Err != nil || len(parsed.Uses) != 1 {
		return false
	}
	root, values := parsed.Uses[0].Text, in.Scope.Evaluate(parsed.Only)
	isOfLoop := in.Scope.Task.LoopVariable() == root
	if loop := loopBinding(in.Template, root, offset); loop != nil {
		isOfLoop, values = true, nil
		for _, list := range in.Scope.Evaluate(loop.Value) {
			if root == expression {
				values = append(values, rangeOf(list)...)
			}
		}
	}
	if len(values) == 0 { // a dictionary may well lack a key that a loop is named like, but nobody calls a host so
		return isOfLoop && m.owner.Form == project.AllHosts
	}
	return !slices.ContainsFunc(values, func(v project.Value) bool {
		text, _ := v.Literal()
		return !slices.Contains(keys, text)
	})
}

// rangeOf returns what a template's loop gives: a list's items, or a dictionary's keys.
func rangeOf(v project.Value) []project.Value {
	if v.Kind() == checkout.List {
		return v.Items()
	}
	var keys []project.Value
	for _, entry := range v.Entries() {
		keys = append(keys, entry.Get("key")...)
	}
	return keys
}

// loopBinding returns the innermost `for` around an offset that binds a name, or nil.
func loopBinding(t *jinja.Template, name string, offset int) *jinja.Tag {
	var open []jinja.Tag
	for _, tag := range t.Tags {
		switch {
		case tag.Start > offset:
		case tag.Keyword == "for":
			open = append(open, tag)
		case tag.Keyword == "endfor" && len(open) > 0:
			open = open[:len(open)-1]
		}
	}
	for _, tag := range slices.Backward(open) {
		if slices.ContainsFunc(tag.Targets, func(target jinja.Name) bool { return target.Text == name }) {
			return &tag
		}
	}
	return nil
}

// withPunctuation widens a key to its dot, or to its quotes and brackets. It is nowhere if those are escaped or spaced.
func withPunctuation(key checkout.Span) checkout.Span {
	before, after := key.File.Text[:key.Start], key.File.Text[key.End:]
	for _, pair := range [][2]string{{".", ""}, {"['", "']"}, {`["`, `"]`}} {
		if strings.HasSuffix(before, pair[0]) && strings.HasPrefix(after, pair[1]) {
			return checkout.Span{File: key.File, Start: key.Start - len(pair[0]), End: key.End + len(pair[1])}
		}
	}
	return checkout.Span{}
}
