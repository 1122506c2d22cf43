package syntax

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/probe/syntax/mend"
	"playwhy/cmd/internal/project"
)

// Data asks which file of the checkout `filter` could not parse, and where its mistake is. The parser gave up at `line`.
func Data(c *probe.Case) *probe.Answer {
	line, _ := strconv.Atoi(c.With["line"])
	return answer(givenTo(c, c.With["filter"], line))
}

func givenTo(c *probe.Case, filter string, line int) *mend.Mistake {
	if c.Task == nil {
		return nil
	}
	found := map[*checkout.File]*mend.Mistake{}
	for _, r := range c.Scope().Reach() {
		for x := range r.All() {
			if x.Kind != jinja.Filter || project.ShortName(x.Text) != filter {
				continue
			}
			for _, f := range filesRead(r.Scope, r.Source(), x.Args[0], 0) {
				if m := unparsable(f, filter, r.At(x.Name())); m != nil && isNear(m, f, line) {
					found[f] = m
				}
			}
		}
	}
	if len(found) != 1 {
		return nil
	}
	return slices.Collect(maps.Values(found))[0]
}

func unparsable(f *checkout.File, filter string, at checkout.Span) *mend.Mistake {
	if filter == "from_yaml" {
		return mend.YAML(f)
	}
	m := mend.JSON(f)
	if m != nil && slices.Contains([]string{".yml", ".yaml"}, path.Ext(f.Name)) && mend.IsSound(f) {
		return mend.New(at, fmt.Sprintf("%s is YAML, but %s reads it with `from_json`.", f.Name, at), "Write `from_yaml`.",
			patch.Replace(at, strings.Replace(at.Text(), filter, "from_yaml", 1)))
	}
	return m
}

// isNear reports whether the log's line fits a mistake. A parser notices a wrong comma only at the next word.
func isNear(m *mend.Mistake, f *checkout.File, line int) bool {
	if m.At.File != f || line == 0 {
		return true
	}
	next := checkout.Span{File: f, Start: m.At.End, End: len(f.Text)}.Trimmed()
	return m.At.Line() <= line && line <= next.Line()
}

// filesRead returns the files whose text an expression may be, unchanged.
func filesRead(s *project.Scope, source string, x jinja.Expr, depth int) []*checkout.File {
	const deepest = 10
	switch {
	case x == nil || depth > deepest:
		return nil
	case x.Kind == jinja.Filter && (x.Text == "string" || x.Text == "trim"):
		return filesRead(s, source, x.Args[0], depth+1)
	case x.Kind == jinja.Call && x.Args[0].Text == "lookup" && len(x.Positional()) == 2:
		return lookedUp(s, project.ShortName(x.Positional()[0].Text), asTemplate(source, x.Positional()[1]))
	}
	var files []*checkout.File
	for _, v := range s.Evaluate(x) {
		files = append(files, filesRead(v.Scope, v.Node.Value(), jinja.Parse(v.Node.Value()).Only, depth+1)...)
	}
	return files
}

// lookedUp passes over a template with Jinja in it, whose output is unknown.
func lookedUp(s *project.Scope, plugin, name string) []*checkout.File {
	if plugin != "file" && plugin != "template" {
		return nil
	}
	name = s.Render(checkout.Span{File: checkout.NewFile("", name), End: len(name)}.AsString())
	return slices.DeleteFunc(s.Run.Project().FilesFor(s.Task, plugin+"s", name), func(f *checkout.File) bool {
		return f.Err != nil || f.IsEncrypted() || plugin == "template" && project.IsTemplated(f.Text)
	})
}

// asTemplate writes role_path ~ '/a' as {{ role_path }}/a.
func asTemplate(source string, x jinja.Expr) string {
	switch {
	case x.Kind == jinja.String:
		return x.Text
	case x.Kind == jinja.Binary && (x.Text == "~" || x.Text == "+"):
		return asTemplate(source, x.Args[0]) + asTemplate(source, x.Args[1])
	}
	return "{{ " + source[x.Start:x.End] + " }}"
}
