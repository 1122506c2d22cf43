package names

import (
	"slices"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/project"
)

// importedFile is "" for a tag that is no import, or whose file is computed.
func importedFile(tag jinja.Tag) string {
	if tag.Keyword != "import" && tag.Keyword != "from" || len(tag.Targets) == 0 || tag.Value.Kind != jinja.String {
		return ""
	}
	return tag.Value.Text
}

// takenBy returns where a template writes a name that it gets through one of its imports.
func takenBy(e *project.Expression, tag jinja.Tag, name string) []checkout.Span {
	if tag.Keyword == "import" {
		return readAs(e, func(x jinja.Expr) bool {
			return x.Kind == jinja.Attribute && x.Text == name && x.Args[0].Kind == jinja.Variable && x.Args[0].Text == tag.Targets[0].Text
		})
	}
	i := slices.IndexFunc(tag.Imported, func(n jinja.Name) bool { return n.Text == name })
	if i < 0 {
		return nil
	}
	hasAlias := tag.Targets[i] != tag.Imported[i]
	return slices.Insert(readAs(e, func(x jinja.Expr) bool { return !hasAlias && x.Kind == jinja.Variable && x.Text == name }), 0, e.At(tag.Imported[i]))
}

// readAs returns the names of the variables and attributes that fit.
func readAs(e *project.Expression, fits func(jinja.Expr) bool) []checkout.Span {
	var places []checkout.Span
	for x := range e.All() {
		if (x.Kind == jinja.Variable || x.Kind == jinja.Attribute) && fits(x) {
			places = append(places, e.At(x.Name()))
		}
	}
	return places
}

// boundBy returns the names that a template's tags of some kinds bind.
func boundBy(e *project.Expression, keywords ...string) []string {
	var names []string
	for _, tag := range where(e.Tags, func(tag jinja.Tag) bool { return slices.Contains(keywords, tag.Keyword) }) {
		names = append(names, each(tag.Targets, func(n jinja.Name) string { return n.Text })...)
	}
	return distinct(names)
}

// boundAs returns each place where a template binds a name.
func boundAs(e *project.Expression, name string) []checkout.Span {
	return each(where(e.Bound, func(n jinja.Name) bool { return n.Text == name }), e.At)
}
