package variable

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// rawText is an expression that gives the text of a command or a file.
type rawText struct {
	in     *project.Expression
	x      jinja.Expr
	what   string
	parser string // the filter that gives the key; "" if the checkout does not show the format
}

// unparsed is for a key that is read of text: right there, or through a variable that holds it.
func unparsed(c *probe.Case, s *project.Scope, key string) *probe.Answer {
	if c.With["in"] != "other" {
		return nil
	}
	for _, r := range s.Reach() {
		for x := range r.All() {
			if x.Kind != jinja.Attribute && x.Kind != jinja.Subscript || x.Text != key && (x.Kind != jinja.Subscript || x.Args[1].Text != key) {
				continue
			}
			reads := fmt.Sprintf("%s reads the key `%s` of", r.Span(x.Start, x.End), key)
			if text := asRawText(r.Scope, r.Expression, x.Args[0], key); text != nil {
				return text.answer(reads, "(%s | %s)", true)
			}
			if answer := heldUnparsed(r.Scope, x.Args[0], key, reads); answer != nil {
				return answer
			}
		}
	}
	return nil
}

func heldUnparsed(s *project.Scope, owner jinja.Expr, key, reads string) *probe.Answer {
	p, d := s.Run.Project(), s.Winner(owner.Text)
	if owner.Kind != jinja.Variable || d == nil || !d.Value.IsScalar() {
		return nil
	}
	for _, e := range p.ExpressionsUnder(d.Value) {
		if text := asRawText(s, e, e.Only, key); text != nil {
			return text.answer(fmt.Sprintf("%s `%s`, which %s sets to", reads, d.Name, d.Key), "%s | %s", isOnlyReadByKeys(p, d.Name))
		}
	}
	return nil
}

// isOnlyReadByKeys is false if some use takes the variable whole, and so may need its text.
func isOnlyReadByKeys(p *project.Project, name string) bool {
	for _, f := range p.Holding(name) {
		for _, e := range p.ExpressionsIn(f) {
			if slices.ContainsFunc(e.Uses, func(use jinja.Use) bool { return use.Text == name && len(use.Path) == 0 && !use.Guarded }) {
				return false
			}
		}
	}
	return true
}

func asRawText(s *project.Scope, in *project.Expression, x jinja.Expr, key string) *rawText {
	if x == nil {
		return nil
	}
	if f := s.FileRead(x); f != nil {
		text := &rawText{in: in, x: x, what: "the text of " + f.Name}
		if root, _ := f.YAML(); root.Get(key).Exists() {
			text.parser = parserFor(f.Name)
		}
		return text
	}
	source := x
	for source.Kind == jinja.Filter && slices.Contains([]string{"b64decode", "trim"}, project.ShortName(source.Text)) {
		source = source.Args[0]
	}
	values := s.Evaluate(source)
	if source.Kind == jinja.Variable || len(values) != 1 || values[0].Form != project.Result || len(values[0].Path) == 0 {
		return nil
	}
	t := values[0].Definition.Task
	switch part := values[0].Path[len(values[0].Path)-1]; {
	case part == "stdout" && t.Is("command", "shell", "script", "raw"):
		return &rawText{in, x, "the output of " + t.Title(), parserOfOutput(s, t, key)}
	case part == "content" && t.Is("slurp") && source != x:
		return &rawText{in, x, "the file that " + t.Title() + " reads", parserFor(s.Render(t.Argument("src", "path")))}
	}
	return nil
}

func parserFor(name string) string {
	return map[string]string{".json": "from_json", ".yml": "from_yaml", ".yaml": "from_yaml"}[path.Ext(name)]
}

// parserOfOutput looks at the last command of a pipeline, and at the script in the checkout that it runs.
func parserOfOutput(s *project.Scope, t *project.Task, key string) string {
	command := s.Render(t.Body()) + s.Render(t.Argument("cmd"))
	command = command[strings.LastIndex(command, "|")+1:]
	words := strings.FieldsFunc(command, func(r rune) bool { return strings.ContainsRune(" =\n", r) })
	if len(words) == 0 {
		return ""
	}
	if t.Is("script") {
		for _, f := range s.Run.Project().FilesFor(t, "files", words[0]) {
			command += f.Text
		}
	}
	asksFor := func(format string) bool {
		return slices.ContainsFunc(words[1:], func(word string) bool { return strings.TrimLeft(word, "-o") == format })
	}
	switch {
	case words[0] == "cat" && !strings.ContainsAny(command, ";&>"):
		return parserFor(words[len(words)-1])
	case asksFor("json") || strings.Contains(strings.ReplaceAll(command, `\`, ""), `"`+key+`":`):
		return "from_json"
	case asksFor("yaml"):
		return "from_yaml"
	}
	return ""
}

func (t *rawText) answer(reads, notation string, mayChange bool) *probe.Answer {
	at, source := t.in.Span(t.x.Start, t.x.End), t.in.Source()[t.x.Start:t.x.End]
	answer := &probe.Answer{
		Reason:  fmt.Sprintf("%s `%s`. That is %s: a string, which nothing parses with `%s`.", reads, source, t.what, cmp.Or(t.parser, "from_json` or `from_yaml")),
		Settled: true, Culprit: at,
	}
	parsed := fmt.Sprintf(notation, source, cmp.Or(t.parser, "from_json"))
	if t.parser == "" {
		answer.Doubt, answer.Fix = "The checkout does not show the text's format.", probe.Do("If it is JSON, write `"+parsed+"`.")
		return answer
	}
	if answer.Fix = probe.Do("Write `" + parsed + "`."); mayChange && at.Text() == source {
		answer.Patch = patch.Of(patch.Replace(at, parsed))
	}
	return answer
}
