package mend

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/project"
)

func isKnownTag(tag string) bool {
	return strings.HasPrefix(tag, "!!") || tag == "!vault" || tag == "!vault-encrypted" || tag == "!unsafe"
}

func hasUnknownTag(node *yaml.Node) bool {
	return len(node.Tag) > 1 && node.Tag[0] == '!' && !isKnownTag(node.Tag) || slices.ContainsFunc(node.Content, hasUnknownTag)
}

// unknownTag is the mistake of a value that starts with an exclamation mark.
func (d document) unknownTag(l line) *Mistake {
	value := l.value.Text()
	what := l.valueName() + " starts with `!`, which YAML reads as a tag"
	switch key := d.keyOver(l); {
	case key == "that" || slices.Contains(project.ConditionKeywords, key):
		m := New(l.value, what+". Jinja's word for it is `not`.", "Write `not` in place of `!`.", patch.Replace(l.value.Slice(0, 1), "not "))
		if strings.ContainsAny(value[1:], "!&=<>{") || strings.Contains(value, "||") {
			return m.Unsettled() // `not` binds less tightly, and other operators may be foreign too
		}
		return m
	case strings.HasPrefix(value, "!unsafe"):
		return New(l.value, l.valueName()+" has no space after the tag `!unsafe`.", "Put a space after it, and quote the rest.")
	case strings.Contains(value, " ") || d.hasDeeperLine(l):
		return New(l.value, what+", and Ansible knows only `!vault` and `!unsafe`.", "Correct or remove the tag.").Or("If it is text, quote the whole value.")
	}
	return quoted(l, what+".")
}

// keyOver is a line's own key, or that of the list which it is an item of.
func (d document) keyOver(l line) string {
	if l.key != "" {
		return l.key
	}
	for _, above := range slices.Backward(d.lines) {
		if above.number < l.number && above.column() <= l.indent() {
			return above.key
		}
	}
	return ""
}
