package value

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// SuggestChoice adds to an answer the choice that a refused value was meant to be, and reports whether there is one.
func SuggestChoice(p *project.Project, answer *probe.Answer, v project.Value, choices []project.Value) bool {
	text, isLiteral := v.Literal()
	texts := literals(choices)
	if !isLiteral || len(texts) == 0 || !isShown(v) {
		return false
	}
	if at := slices.Index(texts, text); at >= 0 {
		return suggestQuotes(p, answer, v, choices[at], choices)
	}
	best, likeness := spelling.Best(text, texts)
	if len(best) != 1 || likeness < spelling.Inflected || v.Kind() != checkout.String || !strings.ContainsFunc(text, unicode.IsLetter) {
		return false
	}
	answer.Reason += fmt.Sprintf(" The nearest choice is `%s`.", best[0])
	if isSlipFor(text, best[0], likeness) && !isReliedOn(p, v) && !needsQuotes(best[0]) {
		answer.Patch = probe.Rename([]checkout.Span{v.Node.Within(0, len(text))}, text, best[0])
		answer.Fix = probe.Do(fmt.Sprintf("Write `%s` at %s.", best[0], probe.PlaceOf(v)))
	}
	return true
}

func isOneOf(v project.Value, choices []project.Value) bool {
	text, isLiteral := v.Literal()
	return isLiteral && slices.ContainsFunc(choices, func(choice project.Value) bool {
		own, isKnown := choice.Literal()
		return isKnown && own == text && choice.Kind() == v.Kind()
	})
}

// literals returns the text of each value, or none if one is unknown or secret.
func literals(values []project.Value) []string {
	var texts []string
	for _, v := range values {
		text, isLiteral := v.Literal()
		if !isLiteral || v.Node.Exists() && !isShown(v) {
			return nil
		}
		texts = append(texts, text)
	}
	return texts
}

func isShown(v project.Value) bool { return probe.Show(v) != "`"+v.Label()+"`" }

// isSlipFor is false where the two may be different things, as mssql and mysql or zone-a and zone-b are.
func isSlipFor(text, choice string, likeness spelling.Likeness) bool {
	const shortest = 6
	if likeness == spelling.Reformatted {
		return strings.EqualFold(text, choice) || !strings.ContainsAny(text, "0123456789") && strings.Join(spelling.Words(text), "") == strings.Join(spelling.Words(choice), "")
	}
	_, meant := spelling.Difference(text, choice)
	return likeness == spelling.Misspelt && len(meant) == 1 && len(meant[0]) >= shortest && spelling.IsWord(meant[0]) && text[0] == choice[0]
}

// isReliedOn reports whether the project has a value's spelling elsewhere too, so that the list of choices may be what is wrong.
func isReliedOn(p *project.Project, v project.Value) bool {
	text := v.Node.Value()
	for _, f := range p.Saying(text) {
		for _, at := range (checkout.Span{File: f, End: len(f.Text)}).Names(text) {
			line := f.Line(at.Line()).Text()
			isValue := strings.Contains(line, nameOf(v)) || strings.ContainsAny(f.Text[max(at.Start-1, 0):at.Start], `'"`) || strings.HasPrefix(f.Text[at.End:], ":")
			if isValue && !v.Node.Span().Contains(at) && !strings.HasPrefix(strings.TrimSpace(line), "#") {
				return true
			}
		}
	}
	return slices.ContainsFunc(p.Files(), func(name string) bool {
		return slices.Contains(strings.Split(strings.TrimSuffix(name, path.Ext(name)), "/"), text)
	})
}

// nameOf is the name of a value's variable, or its own key.
func nameOf(v project.Value) string {
	name, _, _ := strings.Cut(v.Label()[strings.LastIndex(v.Label(), ".")+1:], "[")
	return name
}

// suggestQuotes is for a value and a choice that are written alike, of which YAML reads only one as a string.
func suggestQuotes(p *project.Project, answer *probe.Answer, v, twin project.Value, choices []project.Value) bool {
	strung := len(slices.DeleteFunc(slices.Clone(choices), func(choice project.Value) bool { return choice.Kind() != checkout.String }))
	bare, isSettled := v, strung == len(choices)
	switch {
	case v.Kind() == checkout.String && twin.Kind() != checkout.String && strung > 0 && twin.Definition != nil:
		bare, isSettled = twin, strung == len(choices)-1
	case v.Kind() == checkout.String || twin.Kind() != checkout.String:
		return false
	}
	text := bare.Node.Value()
	answer.Reason += fmt.Sprintf(" Without quotes, `%s` at %s is %s, which does not equal the string `\"%s\"`.", text, probe.PlaceOf(bare), probe.A(bare.Kind()), text)
	answer.Culprit, answer.Doubt, answer.Fix = probe.PlaceOf(bare), "", probe.Do(fmt.Sprintf("Write `\"%s\"` at %s.", text, probe.PlaceOf(bare)))
	if isSettled && !isInINI(bare.Node) && !isMeantAsItsKind(p, bare) {
		answer.Patch = patch.Of(patch.Replace(bare.Node.Span(), `"`+text+`"`))
	} else {
		answer.Fix = probe.Do("Give the value and the choices one type, or compare them with `| string`.")
	}
	return true
}

// isMeantAsItsKind reports whether another definition has a value's type, or some Jinja computes with it or tests its truth.
func isMeantAsItsKind(p *project.Project, v project.Value) bool {
	for _, d := range p.Definitions(v.Definition.Name) {
		if slices.ContainsFunc(d.At(v.Path), func(node checkout.Node) bool { return node != v.Node && node.Kind() == v.Kind() }) {
			return true
		}
	}
	isIt := func(x jinja.Expr) bool {
		return x != nil && (x.Text == nameOf(v) || x.Kind == jinja.Subscript && x.Args[1].Text == nameOf(v))
	}
	for _, f := range p.Holding(nameOf(v)) {
		for _, e := range p.ExpressionsIn(f) {
			if e.Bare && isIt(e.Only) || slices.ContainsFunc(e.Tags, func(tag jinja.Tag) bool { return strings.HasSuffix(tag.Keyword, "if") && isIt(tag.Value) }) {
				return true
			}
			for x := range e.All() {
				if slices.ContainsFunc(x.Args, isIt) && mindsTheKind(x) {
					return true
				}
			}
		}
	}
	return false
}

func mindsTheKind(x jinja.Expr) bool {
	if x.Kind != jinja.Binary {
		return x.Kind == jinja.Unary || x.Kind == jinja.Conditional || x.Kind == jinja.Filter && project.ShortName(x.Text) == "ternary"
	}
	operands := x.Args
	if x.Args[1].Kind == jinja.List {
		operands = x.Args[1].Args
	}
	return !slices.Contains([]string{"~", "in", "not in", "==", "!="}, x.Text) ||
		slices.ContainsFunc(operands, func(operand jinja.Expr) bool { return operand.Kind == jinja.Bool || operand.Kind == jinja.Number })
}
