package value

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// Overridden asks whether the missing file `name` was chosen by a variable whose value came from outside the checkout.
func Overridden(c *probe.Case) *probe.Answer {
	if c.Task == nil || !c.Scope().IsPlaced() || len(c.Scope().Gaps()) > 0 {
		return nil
	}
	folder, node := fileOf(c.Task)
	variable, given := chooser(node.Value(), c.With["name"])
	values := c.Scope().Variable(variable)
	if given == "" || len(values) != 1 || values[0].Definition == nil || values[0].Definition.Uncertain {
		return nil
	}
	v := values[0]
	own, isLiteral := v.Literal()
	if !isLiteral || v.Kind() != checkout.String || own == given || isEverDefinedAs(c.Project, v.Definition.Name, given) {
		return nil
	}
	answer := &probe.Answer{
		Reason: fmt.Sprintf("%s picks its file by `%s`, which was `%s` in this run. The checkout has %s (%s), so the value came from outside it, most likely from `-e`.",
			node.Span(), variable, given, probe.Show(v), probe.PlaceOf(v)),
		Settled: true, Doubt: unseenCommand,
		Fix: probe.Do(fmt.Sprintf("Correct or drop the `%s` that the command or pipeline passes.", variable), fmt.Sprintf("Or add `%s`.", path.Base(c.With["name"]))),
	}
	var others []string
	for _, f := range c.Project.FilesFor(c.Task, folder, node.Value()) {
		if f != node.File && !slices.Contains(others, f.Name) && path.Base(path.Dir(f.Name)) == path.Base(path.Dir(path.Join(folder, node.Value()))) {
			others = append(others, f.Name)
		}
	}
	if len(others) > 0 {
		answer.Reason += " There is only " + probe.List(others) + "."
	}
	return answer
}

// fileOf returns what names a task's file, and the folder for its kind.
func fileOf(t *project.Task) (string, checkout.Node) {
	switch {
	case t.Is("include_vars"):
		return "vars", t.IncludedFile()
	case t.Is("include_tasks"):
		return "tasks", t.IncludedFile()
	}
	return t.SourceFolder(), t.Argument("src")
}

// chooser returns the last variable in a file's written name, and what it must have been to give the logged one.
func chooser(written, logged string) (variable, given string) {
	tags := jinja.Parse(written).Tags
	if len(tags) == 0 {
		return "", ""
	}
	last, from := tags[len(tags)-1], 0
	if len(tags) > 1 {
		from = tags[len(tags)-2].End
	}
	before := written[from:last.Start]
	if last.Keyword != "" || last.Value == nil || last.Value.Kind != jinja.Variable || from > 0 && !strings.Contains(before, "/") {
		return "", ""
	}
	before = before[strings.LastIndex(before, "/")+1:]
	pattern, err := regexp.Compile(`(?:^|/)` + regexp.QuoteMeta(before) + `([^/]+)` + regexp.QuoteMeta(written[last.End:]) + `$`)
	if err != nil || !pattern.MatchString(logged) {
		return "", ""
	}
	return last.Value.Text, pattern.FindStringSubmatch(logged)[1]
}

// isEverDefinedAs reports whether any definition in the project may give a name this text, or a path that holds it.
func isEverDefinedAs(p *project.Project, name, text string) bool {
	return slices.ContainsFunc(p.Definitions(name), func(d *project.Definition) bool {
		return !d.Value.Exists() || project.CouldRender(d.Value.Value(), text) || path.Base(d.Value.Value()) == text
	})
}
