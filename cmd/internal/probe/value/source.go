package value

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// Source asks which definition gave the task `value`, which the error rejects. Without that argument it is any value that the error names.
func Source(c *probe.Case) *probe.Answer {
	if c.Task == nil {
		return nil
	}
	rejected, isGiven := c.With["value"]
	if !isGiven {
		return namedInError(c)
	}
	if sources := usedLiterals(c, func(text string) bool { return text != "" && text == rejected }); len(sources) == 1 {
		return rejection(c, sources[0])
	}
	return nil
}

func usedLiterals(c *probe.Case, accepts func(string) bool) []project.Value {
	return slices.DeleteFunc(usedValues(c.Scope()), func(v project.Value) bool {
		text, isLiteral := v.Literal()
		return !isLiteral || !accepts(strings.TrimSpace(text))
	})
}

func namedInError(c *probe.Case) *probe.Answer {
	message := c.Failure.Message
	named := usedLiterals(c, func(text string) bool { return isNamedIn(message, text) })
	misspelt := slices.DeleteFunc(slices.Clone(named), func(v project.Value) bool { return meantFor(c.Project, v) == "" })
	switch {
	case len(misspelt) == 1 && (callsInvalid().MatchString(message) || callsMissing().MatchString(message)):
		return respelt(c, misspelt[0])
	case len(named) != 1:
		return nil
	case !callsInvalid().MatchString(message): // what is missing may be rightly named
		return &probe.Answer{Reason: fmt.Sprintf("The error names %s, from %s.", probe.Show(named[0]), origin(named[0])), Aside: true}
	}
	answer := rejection(c, named[0])
	answer.Doubt = "The error names that value, and may object to something else."
	return answer
}

var callsMissing = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:not|n't|unable to|failed to) (?:be )?(?:exist|found|find|match|locate|look ?up|defined|available|know)|\bno (?:such|match|package)|\bmissing\b`)
})

var callsInvalid = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)\b(?:invalid|illegal|unknown|unsupported|unrecogni[sz]ed|not (?:an? )?(?:valid|supported|allowed)|must be|out of range)\b`)
})

// isNamedIn passes over a path, which is more often where the error is, and a word so short that it may be the message's own.
func isNamedIn(message, text string) bool {
	const shortest = 3
	if len(text) < shortest || strings.HasPrefix(text, "/") || !utf8.ValidString(text) || !strings.Contains(message, text) {
		return false
	}
	return regexp.MustCompile(`(?:^|[\s'"‘“=:(\x60])` + regexp.QuoteMeta(text) + `(?:$|[\s'"’”:,;)\x60]|\.(?:\s|$))`).MatchString(message)
}

func rejection(c *probe.Case, v project.Value) *probe.Answer {
	return &probe.Answer{
		Reason: fmt.Sprintf("The value that is rejected on %s is %s, from %s.", c.Failure.Host, probe.Show(v), origin(v)), Settled: true,
		Culprit: probe.PlaceOf(v), Fix: probe.Do(fmt.Sprintf("Correct `%s` at %s.", v.Label(), probe.PlaceOf(v))),
	}
}

func respelt(c *probe.Case, v project.Value) *probe.Answer {
	text, meant, answer := v.Node.Value(), meantFor(c.Project, v), rejection(c, v)
	answer.Reason += fmt.Sprintf(" Nothing else has that spelling, and the project has `%s` at %s.", meant, probe.Places(mentions(c.Project, meant)...))
	answer.Patch, answer.Fix = probe.Rename([]checkout.Span{v.Node.Within(0, len(text))}, text, meant), probe.Do(fmt.Sprintf("Write `%s` at %s.", meant, probe.PlaceOf(v)))
	return answer
}

// meantFor returns the word, written more than once in the project, for which a value that is written only once is a slip, or "".
func meantFor(p *project.Project, v project.Value) string {
	text := v.Node.Value()
	if v.Kind() != checkout.String || !isShown(v) || spelling.IsWord(text) || len(mentions(p, text)) != 1 {
		return ""
	}
	var like []string
	for word := range p.Words() {
		if isSlipOfTheFingers(text, word) && len(mentions(p, word)) > 1 && !needsQuotes(word) {
			like = append(like, word)
		}
	}
	if len(like) != 1 {
		return ""
	}
	return like[0]
}

// mentions leaves out documents, logs and the files whose values are not shown.
func mentions(p *project.Project, word string) []checkout.Span {
	return slices.DeleteFunc(slices.Clone(p.Mentions(word)), func(at checkout.Span) bool { return project.IsProse(at.File.Name) || project.HoldsSecrets(at.File) })
}

// isSlipOfTheFingers is true of two letters that are swapped, or in a long word of one too many or too few inside it.
// Other differences make other names: mssql and mysql, httpd and http, nfs and ntfs.
func isSlipOfTheFingers(text, word string) bool {
	const shortest, long = 4, 6
	if len(word) < shortest || text[0] != word[0] || spelling.Distance(text, word) != 1 || spelling.Compare(text, word) != spelling.Misspelt {
		return false
	}
	if len(text) != len(word) {
		return len(word) >= long && text[len(text)-1] == word[len(word)-1]
	}
	return slices.Equal(slices.Sorted(slices.Values([]byte(text))), slices.Sorted(slices.Values([]byte(word))))
}
