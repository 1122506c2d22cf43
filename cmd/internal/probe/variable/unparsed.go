package variable

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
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

// Keys that people ask of text for other reasons: those of the result itself, and of strings in other languages.
var notOfParsedText = strings.Fields("rc stdout stdout_lines stderr stderr_lines json lines length")

// isCalled reports whether the Jinja that follows a name makes it a method.
func isCalled(rest string) bool { return strings.HasPrefix(rest, "(") }

// unparsed is for a key that is read of text: right there, or through a variable that holds it.
func unparsed(c *probe.Case, s *project.Scope, key string) *probe.Answer {
	if c.With["in"] != "other" || slices.Contains(notOfParsedText, key) || isReadOfAWord(s, key) {
		return nil
	}
	if answer := undecoded(s); answer != nil {
		return answer
	}
	for _, r := range s.Reach() {
		for x := range r.All() {
			if project.KeyRead(x).Text != key || isCalled(r.Source()[x.End:]) {
				continue
			}
			reads := fmt.Sprintf("%s reads the key `%s` of", r.Span(x.Start, x.End), key)
			answer := heldUnparsed(r.Scope, x.Args[0], key, reads)
			if text := asRawText(r.Scope, r.Expression, x.Args[0], key); text != nil {
				answer = text.answer(reads, "(%s | %s)", true)
			}
			if answer == nil {
				continue
			}
			if x.Kind == jinja.Attribute && slices.Contains([]string{"items", "keys", "values"}, key) {
				answer.Patch = patch.Patch{}
				answer.Fix = append(answer.Fix, probe.Do(fmt.Sprintf("Then read `['%s']`, since `.%s` is a dictionary's method.", key, key))...)
			}
			return answer
		}
	}
	return nil
}

// isReadOfAWord reports whether the task reads the key of a string that the project writes, which fails in the same words.
func isReadOfAWord(s *project.Scope, key string) bool {
	return slices.ContainsFunc(s.Reads(key), func(read project.Read) bool {
		return slices.ContainsFunc(read.Owners, func(v project.Value) bool { _, isLiteral := v.Literal(); return isLiteral })
	})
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
	if files := s.FilesRead(x); len(files) == 1 {
		return &rawText{in, x, "the text of " + files[0].Name, parserFor(files[0].Name, key, files)}
	}
	source := x
	for source.IsFilter("b64decode", "trim") {
		source = source.Args[0]
	}
	if source.Kind == jinja.Variable {
		return nil
	}
	switch t, part := probe.ResultPart(s, source); {
	case part == "stdout" && t.Is("command", "shell", "script", "raw"):
		return &rawText{in, x, "the output of " + t.Title(), parserOfOutput(s, t, key)}
	case part == "content" && t.Is("slurp") && source != x:
		name := s.Render(t.Argument("src", "path"))
		return &rawText{in, x, "the file that " + t.Title() + " reads", parserFor(name, key, s.Run.Project().FilesFor(t, "files", name))}
	}
	return nil
}

// parserFor goes by a file's name, unless the checkout has the file and parsing would not give the key.
func parserFor(name, key string, copies []*checkout.File) string {
	for _, f := range copies {
		isBrokenJSON := path.Ext(name) == ".json" && !json.Valid([]byte(f.Text))
		if root, _ := f.YAML(); isBrokenJSON || !root.Get(key).Exists() {
			return ""
		}
	}
	return map[string]string{".json": "from_json", ".yml": "from_yaml", ".yaml": "from_yaml"}[path.Ext(name)]
}

// parserOfOutput looks at the last command of a pipeline, and at the script in the checkout that it runs.
func parserOfOutput(s *project.Scope, t *project.Task, key string) string {
	command := s.Render(t.Command())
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
	sendsData := slices.ContainsFunc(words, func(word string) bool { return word == "-d" || strings.HasPrefix(word, "--data") })
	switch {
	case words[0] == "cat" && !strings.ContainsAny(command, ";&>*"):
		name := strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(command), "cat"))
		return parserFor(name, key, s.Run.Project().FilesFor(t, "files", name))
	case asksFor(words, "json"), !sendsData && strings.Contains(strings.ReplaceAll(command, `\`, ""), `"`+key+`":`):
		return "from_json"
	case asksFor(words, "yaml"):
		return "from_yaml"
	}
	return ""
}

// asksFor reports whether a command has an option such as --json or --format json.
func asksFor(words []string, format string) bool {
	for i, word := range words[1:] {
		isValue := word == format && (words[i] == "-o" || words[i] == "-f" || strings.HasPrefix(words[i], "--") || words[i] == "-format")
		if isValue || slices.Contains([]string{"--" + format, "-" + format, "-o" + format}, word) {
			return true
		}
	}
	return false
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
