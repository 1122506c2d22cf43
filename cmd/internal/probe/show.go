package probe

import (
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/redact"
)

// Show writes a value as `name: value`, the form in which a secret is known by its name and masked.
// Text that only its file or its task marks as one is left out.
func Show(v project.Value) string {
	const longest = 60
	if !v.Node.IsScalar() {
		return "`" + v.Label() + "`"
	}
	text := Written(v.Node)
	if len(text) > longest || v.Node.Kind() == checkout.Unknown || isWithheld(v) {
		return "`" + v.Label() + "`"
	}
	return "`" + strings.TrimSpace(v.Label()+": "+text) + "`"
}

func isWithheld(v project.Value) bool {
	if v.Node.Kind() == checkout.Boolean || v.Node.Value() == "" {
		return false
	}
	for t := range v.Scope.Task.Lineage() {
		if setting := t.Node.Get("no_log"); setting.Exists() && !project.IsFalse(setting.Value()) {
			return true
		}
	}
	return project.HoldsSecrets(v.Node.File) || isOneOfSeveralSecrets(v) || redact.Line(v.Label()+": "+v.Node.Value()) != v.Label()+": "+v.Node.Value()
}

func isOneOfSeveralSecrets(v project.Value) bool {
	if v.Definition == nil || len(v.Path) == 0 {
		return false
	}
	holders := append([]string{v.Definition.Name}, v.Path[:len(v.Path)-1]...)
	return redact.NamesSeveral(holders[len(holders)-1])
}

// Written is a node's source on one line.
func Written(node checkout.Node) string { return checkout.Squeeze(node.Span().Text()) }

// A puts the article before a kind of value.
func A(kind checkout.Kind) string {
	if kind == checkout.Null {
		return "an " + string(kind)
	}
	return "a " + string(kind)
}

// PlaceOf is the line that holds a value: for a whole variable, its name.
func PlaceOf(v project.Value) checkout.Span {
	if v.Definition != nil && len(v.Path) == 0 {
		return v.Definition.Key
	}
	if !v.Node.Exists() {
		return checkout.Span{}
	}
	return v.Node.File.Line(v.Node.Line())
}

// DefinedAt words where a value is: the line of a part, or the definition of a whole variable.
func DefinedAt(v project.Value) string {
	if len(v.Path) > 0 && v.Node.Exists() {
		return PlaceOf(v).String()
	}
	return v.Definition.Describe()
}

// Doubt words what could not be read, or returns "" for nothing.
func Doubt(gaps []project.Gap) string {
	if len(gaps) == 0 {
		return ""
	}
	what := make([]string, len(gaps))
	for i, gap := range gaps {
		what[i] = gap.What
	}
	return "playwhy cannot read " + List(what) + "."
}

// Sentence starts a text with a capital, unless it starts with a name.
func Sentence(text string) string {
	if strings.HasPrefix(text, "the ") || strings.HasPrefix(text, "a ") || strings.HasPrefix(text, "an ") {
		return strings.ToUpper(text[:1]) + text[1:]
	}
	return text
}
