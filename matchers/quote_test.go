package matchers

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
	"mvdan.cc/sh/v3/syntax"

	"playwhy/kb"
	"playwhy/parse"
)

// Each tries to get "calc" out of the place where a value stands.
var hostileValues = []string{
	"x;calc", "x && calc", "x|calc", "$(calc)", "`calc`", "x > calc", "x calc", "x';calc;'", `x";calc;"`, `x\';calc`, "x’;calc;’",
	"{{ calc() }}", "{% calc %}", "x') ~ calc('", "x or calc()", "x: calc", "x, calc", "x] #calc", "&calc x", "!calc x", "-oProxyCommand=calc",
}

func TestNoValueOfAnySignatureBecomesCode(t *testing.T) {
	catalog, _ := kb.Load()
	reference := regexp.MustCompile(`%\{[?!]?(\w+)`)
	for _, s := range catalog.All() {
		steps := slices.Clone(s.Fix)
		for _, cause := range s.Causes {
			steps = append(steps, cause.Fix...)
		}
		for _, step := range steps {
			names := reference.FindAllStringSubmatch(string(step.Run+step.YAML+step.Code), -1)
			render := func(target, value string) Step {
				d := &Diagnosis{Signature: s, Values: map[string]string{}}
				for _, name := range names {
					d.Values[name[1]] = "x" + name[1]
				}
				d.Values[target] = value
				return d.step(step)
			}
			for _, name := range names {
				want := structureOf(render(name[1], "x"))
				for _, value := range hostileValues {
					if got := render(name[1], value); structureOf(got) != want {
						t.Errorf("%s: with %s as %%{%s} it offers\n%s", s.File, value, name[1], got.Code)
					}
				}
			}
		}
	}
}

// structureOf describes what a step would do, without its data.
func structureOf(step Step) string {
	var parts []string
	switch step.Language {
	case "sh":
		file, err := syntax.NewParser().Parse(strings.NewReader(step.Code), "")
		if err != nil {
			return err.Error()
		}
		for node := range syntax.Preorder(file) {
			switch node.(type) {
			case *syntax.Lit, *syntax.SglQuoted:
			default:
				parts = append(parts, fmt.Sprintf("%T", node))
			}
		}
	case "yaml":
		var document yaml.Node
		if err := yaml.Unmarshal([]byte(step.Code), &document); err != nil {
			return err.Error()
		}
		parts = append(parts, structureOfYAML(&document), fmt.Sprint(strings.Contains(step.Code, "{{ calc") || strings.Contains(step.Code, "{% calc")))
	default:
		unquoted := regexp.MustCompile(`['’][^'’]*['’]|"[\w ]*"`).ReplaceAllString(step.Code, "")
		parts = append(parts, fmt.Sprint(strings.Contains(unquoted, "calc")))
	}
	return strings.Join(parts, " ")
}

func structureOfYAML(node *yaml.Node) string {
	structure := fmt.Sprint(node.Kind, node.Anchor, node.Style&yaml.TaggedStyle, node.LineComment, "(")
	for _, child := range node.Content {
		structure += structureOfYAML(child)
	}
	return structure + ")"
}

func TestAValueIsQuotedForItsLanguage(t *testing.T) {
	for _, c := range []struct{ step, value, want string }{
		{`{language: powershell, code: "Install-Module %{v}"}`, "x;calc", "Install-Module 'x;calc'"},
		{`{language: powershell, code: "Get-Item %{v} '%{v}' \"%{v}\""}`, `C:\it's $x`, `Get-Item 'C:\it''s $x' 'C:\it''s $x' "V"`},
		{`{language: sql, code: "SELECT %{v} WHERE a = '%{v}'"}`, "o'hara", "SELECT V WHERE a = 'o''hara'"},
		{`{language: jinja, code: "{{ %{v} }} {{ a['%{v}'] }}"}`, "a['b'].c", "{{ a['b'].c }} {{ a['V'] }}"},
		{`{code: "tool %{v}"}`, "x;calc", "tool V"},
		{`{code: "tool %{v} '%{v}'"}`, "two words", "tool V 'two words'"},
		{`{code: "%{own}"}`, "a", `eval "$(a)"`},
		{`{run: "ssh %{v}; grep -- %{v}"}`, "-oProxyCommand=calc", "ssh V; grep -- -oProxyCommand=calc"},
		{`{run: "ansible -m debug -a msg=%{v}"}`, "{{ calc() }}", "ansible -m debug -a msg=V"},
		{`{run: 'ls "$(dirname "%{v}")" %{v}'}`, "$(calc)", `ls "$(dirname "V")" '$(calc)'`},
		{`{run: 'ls "$(dirname %{v})" $(dirname %{v})'}`, "x calc", `ls "$(dirname V)" $(dirname 'x calc')`},
		{`{yaml: "msg: %{v}"}`, "{{ calc() }}", "msg: V"},
		{`{yaml: "when: a is %{v}"}`, "x or calc()", "when: a is V"},
		{`{yaml: "shell: ls %{v}"}`, "x;calc", "shell: ls V"},
	} {
		m := matcherOf(t, map[string]string{"jam": "match: {pattern: 'gizmo (?P<v>.+) jammed'}\nvalues: {own: {of: v, table: {a: 'eval \"$(a)\"'}}}\ncause: x\nfix: [" + c.step + "]"})
		if got := m.Diagnose(&parse.Failure{Message: "gizmo " + c.value + " jammed"}).Fix[0].Code; got != c.want {
			t.Errorf("%s with %s\ngives %s\nwant  %s", c.step, c.value, got, c.want)
		}
	}
}
