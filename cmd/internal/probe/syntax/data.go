package syntax

import (
	"fmt"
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
	found, parsesMore := map[*checkout.File]*mend.Mistake{}, false
	for _, r := range c.Scope().Reach() {
		for x := range r.All() {
			if !x.IsFilter(filter) {
				continue
			}
			files := filesRead(r.Scope, x.Args[0], 0)
			parsesMore = parsesMore || len(files) == 0
			for _, f := range files {
				if m := unparsable(f, filter, r.At(x.Name())); m != nil && isNear(m, f, line) {
					found[f] = m
				}
			}
		}
	}
	for f, m := range found {
		// Where other text is parsed too, only the log's line ties the error to this file.
		if isTied := line > 0 && m.At.File == f; len(found) == 1 && (isTied || !parsesMore) {
			return withoutSecrets(f, m)
		}
	}
	return nil
}

// withoutSecrets keeps only the line's number, for a data file of secrets. Reports mask those only in files of variables.
func withoutSecrets(f *checkout.File, m *mend.Mistake) *mend.Mistake {
	if m.At.File != f || project.HoldsSecrets(f) || !project.IsNamedForSecrets(f) {
		return m
	}
	return mend.New(f.Whole(), fmt.Sprintf("%s cannot be parsed at its line %d, which is not shown since it may hold a secret.", f.Name, m.At.Line()), "Correct that line.")
}

// unparsable returns why the filter at a place cannot read a file. The file may be sound, and read in the wrong way.
func unparsable(f *checkout.File, filter string, at checkout.Span) *mend.Mistake {
	find := mend.JSON
	if filter == "from_yaml" {
		find = mend.YAML
	}
	switch m := find(f); {
	case m == nil:
		return nil
	case filter == "from_yaml" && mend.HasSeveralDocuments(f):
		return mend.New(at, fmt.Sprintf("%s holds several YAML documents, but %s reads it with `from_yaml`, which takes one.", f.Name, at),
			"Write `from_yaml_all | list`, which gives a list of them.").Or(fmt.Sprintf("If they are meant as one, delete the line at %s.", m.At))
	case project.IsYAML(f.Name) && mend.IsSound(f):
		return mend.New(at, fmt.Sprintf("%s is YAML, but %s reads it with `from_json`.", f.Name, at), "Write `from_yaml`.",
			patch.Replace(at, strings.Replace(at.Text(), filter, "from_yaml", 1)))
	case project.IsTemplated(m.At.Lines().Text()):
		return m.Or("If the file is a template, read it with `lookup('template', ...)`: the `file` lookup leaves its Jinja as it is.")
	default:
		return m
	}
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
func filesRead(s *project.Scope, x jinja.Expr, depth int) []*checkout.File {
	const deepest = 10
	switch {
	case x == nil || depth > deepest:
		return nil
	case x.IsFilter("string", "trim"):
		return filesRead(s, x.Args[0], depth+1)
	case x.Kind == jinja.Call && x.Args[0].Text == "lookup":
		return s.FilesRead(x)
	}
	if f := readOnHost(s, x); f != nil {
		return []*checkout.File{f}
	}
	var files []*checkout.File
	for _, v := range s.Evaluate(x) {
		files = append(files, filesRead(v.Scope, jinja.Parse(v.Node.Value()).Only, depth+1)...)
	}
	return files
}

// readOnHost returns the checkout's file whose copy an expression is the text of, by `slurp` or `cat`.
func readOnHost(s *project.Scope, x jinja.Expr) *checkout.File {
	isDecoded := x.IsFilter("b64decode")
	if isDecoded {
		x = x.Args[0]
	}
	switch t, part := probe.ResultPart(s, x); {
	case part == "content" && isDecoded && t.Is("slurp"):
		reader := s.Run.Scope(t, s.Host)
		return probe.Original(reader, reader.Render(t.Argument("src", "path")))
	case part == "stdout" && !isDecoded && t.Is("command", "shell"):
		reader := s.Run.Scope(t, s.Host)
		if name, isCat := strings.CutPrefix(reader.Render(t.Command()), "cat "); isCat {
			return probe.Original(reader, strings.TrimSpace(name))
		}
	}
	return nil
}
