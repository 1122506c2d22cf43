package variable

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/spelling"
)

// underAnotherName is for a key that nothing reads, and that is the missing one by more than its spelling.
func (m *miss) underAnotherName() *probe.Answer {
	if !m.owner.Node.IsMap() || m.isMethod || m.reference.Path[m.step].Text == "" {
		return nil
	}
	others := m.counterparts()
	withKey := having(others, m.key)
	like := slices.DeleteFunc(keysIn(m.owner.Node), func(key string) bool {
		if len(withKey) == 0 {
			return !isShortFor(key, m.key) && !isShortFor(m.key, key) || m.isRead(key)
		}
		return m.isRead(key) || len(having(others, key)) > 0 || areOpposites(key, m.key) || !m.takesThePlace(key, withKey)
	})
	if len(like) != 1 {
		return nil
	}
	reason := fmt.Sprintf("%s, but %s has `%s` in its place.", m.reads(), m.subject(), like[0])
	if len(withKey) == 0 {
		return m.renameKey(m.sameSteps(), like[0], reason)
	}
	if m.isWrittenOutWhole() {
		return nil
	}
	key, _ := m.owner.Node.Pair(like[0])
	at := key.Within(0, len(like[0]))
	return &probe.Answer{
		Reason: reason, Culprit: at, Patch: probe.Rename([]checkout.Span{at}, like[0], m.key),
		Fix: probe.Do(fmt.Sprintf("Rename `%s` to `%s` at %s.", like[0], m.key, at)),
	}
}

// isWrittenOutWhole reports whether all of the owner's keys go somewhere: its variable is serialised, or a template ranges over it.
func (m *miss) isWrittenOutWhole() bool {
	isFollowedBy := func(at checkout.Span, pattern *regexp.Regexp) bool { return pattern.MatchString(at.File.Text[at.End:]) }
	if d := m.owner.Definition; d != nil && slices.ContainsFunc(m.Project.Uses(d.Name), func(at checkout.Span) bool { return isFollowedBy(at, serialises()) }) {
		return true
	}
	return m.step == 0 && slices.ContainsFunc(m.Project.Uses(m.reference.Text), func(at checkout.Span) bool {
		return at.File == m.place().File && (isFollowedBy(at, serialises()) || isFollowedBy(at, rangesOver()))
	})
}

var (
	serialises = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*\|\s*[\w.]*to_?(?:nice_)?(?:json|yaml)`) })
	rangesOver = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:\.items\(|\s*\|\s*[\w.]*dict(?:2items|sort))`) })
)

// areOpposites is true of keys whose values have one form and two meanings.
func areOpposites(a, b string) bool {
	onlyA, onlyB := spelling.Difference(a, b)
	return spelling.AreSiblings(a, b) || slices.ContainsFunc([]string{"min max", "soft hard", "start end", "from to", "src dest", "read write", "warn crit", "warning critical"}, func(pair string) bool {
		first, second, _ := strings.Cut(pair, " ")
		return slices.Contains(onlyA, first) && slices.Contains(onlyB, second) || slices.Contains(onlyA, second) && slices.Contains(onlyB, first)
	})
}

// isShortFor is true of proto and protocol, user and username, or mail and email. Two words in one, such as namespace, are another thing.
func isShortFor(short, long string) bool {
	const shortest, longestEnding = 4, 3
	rest, isStart := strings.CutPrefix(long, short)
	isEnding := len(rest) > 1 && len(rest) <= longestEnding && !spelling.IsWord(rest) && spelling.IsWord(long)
	return len(short) >= shortest && (isStart && (isEnding || rest == "name") || long == "e"+short)
}

var digits = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d+`) })

// takesThePlace reports whether a key is what the reading line calls the value, as in `for: {{ alert.duration }}`,
// or else stands where another entry has the missing key, with a value of the same form, such as 2m and 15m.
func (m *miss) takesThePlace(key string, others []checkout.Node) bool {
	own, at := m.owner.Node.Get(key), m.place()
	line := at.File.Line(at.Line()).Text()
	label, _, _ := strings.Cut(line, "{")
	_, rest, _ := strings.Cut(line, "}}")
	isLabel := slices.Equal(spelling.Words(label), spelling.Words(key)) && strings.Trim(rest, `"';, `) == ""
	form := func(value checkout.Node) string { return digits().ReplaceAllString(value.Value(), "0") }
	return slices.ContainsFunc(others, func(other checkout.Node) bool {
		theirs := other.Get(m.key)
		isInPlace := slices.Index(keysIn(other), m.key) == slices.Index(keysIn(m.owner.Node), key)
		hasForm := own.Kind() == checkout.String && strings.Contains(form(own), "0") && form(own) == form(theirs)
		return own.Kind() == theirs.Kind() && (isLabel || isInPlace && hasForm)
	})
}
