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
	having := slices.DeleteFunc(slices.Clone(others), func(node checkout.Node) bool { return !node.Get(m.key).Exists() })
	like := slices.DeleteFunc(keysIn(m.owner.Node), func(key string) bool {
		if len(having) == 0 {
			return !isShortFor(key, m.key) && !isShortFor(m.key, key) || m.isRead(key)
		}
		return m.isRead(key) || !m.takesThePlace(key, having) || slices.ContainsFunc(others, func(node checkout.Node) bool { return node.Get(key).Exists() })
	})
	if len(like) != 1 {
		return nil
	}
	reason := fmt.Sprintf("%s, but %s has `%s` in its place.", m.reads(), m.subject(), like[0])
	if len(having) == 0 {
		return m.renameKey(m.sameSteps(), like[0], reason)
	}
	key, _ := m.owner.Node.Pair(like[0])
	at := key.Within(0, len(like[0]))
	return &probe.Answer{
		Reason: reason, Culprit: at, Patch: probe.Rename([]checkout.Span{at}, like[0], m.key),
		Fix: probe.Do(fmt.Sprintf("Rename `%s` to `%s` at %s.", like[0], m.key, at)),
	}
}

func (m *miss) isRead(key string) bool {
	return len(m.Project.KeyUses(key, anyUse)) > 0 || isQuotedInJinja(m.Project, key)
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
	label := spelling.Words(strings.SplitN(at.File.Line(at.Line()).Text(), "{", 2)[0])
	form := func(value checkout.Node) string { return digits().ReplaceAllString(value.Value(), "0") }
	return slices.ContainsFunc(others, func(other checkout.Node) bool {
		theirs := other.Get(m.key)
		isInPlace := slices.Index(keysIn(other), m.key) == slices.Index(keysIn(m.owner.Node), key)
		hasForm := own.Kind() == checkout.String && strings.Contains(form(own), "0") && form(own) == form(theirs)
		return own.Kind() == theirs.Kind() && (slices.Equal(label, spelling.Words(key)) || isInPlace && hasForm)
	})
}
