package value

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"playwhy/cmd/internal/checkout"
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
	isAnotherSetting := len(choices) == 1 && choices[0].Definition != nil // which may be the wrong one
	if isSlipFor(text, best[0], likeness) && !isAnotherSetting && !isReliedOn(p, v) && !needsQuotes(best[0]) {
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
		for _, at := range f.All().Names(text) {
			line := f.Line(at.Line()).Text()
			isValue := strings.Contains(line, nameOf(v)) || !isInProse(at)
			if isValue && !v.Node.Span().Contains(at) && !strings.HasPrefix(strings.TrimSpace(line), "#") {
				return true
			}
		}
	}
	return slices.ContainsFunc(p.Files(), func(name string) bool {
		return slices.Contains(strings.Split(strings.TrimSuffix(name, path.Ext(name)), "/"), text)
	})
}

// isInProse is true of a word that has another beside it, and is neither quoted nor a key.
func isInProse(word checkout.Span) bool {
	before, after := word.File.Text[:word.Start], word.File.Text[word.End:]
	if strings.HasSuffix(before, "'") || strings.HasSuffix(before, `"`) || strings.HasPrefix(after, ":") {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(before, " "))
	next, _ := utf8.DecodeRuneInString(strings.TrimLeft(after, " "))
	return unicode.IsLetter(last) || unicode.IsLetter(next)
}

// nameOf is the name of a value's variable, or its own key.
func nameOf(v project.Value) string {
	name, _, _ := strings.Cut(v.Label()[strings.LastIndex(v.Label(), ".")+1:], "[")
	return name
}
