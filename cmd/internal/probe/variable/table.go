package variable

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// notInTable is for table[name], where the name is a variable's value.
func (m *miss) notInTable() *probe.Answer {
	keys := keysIn(m.owner.Node)
	if answer := m.misspeltInTable(keys); answer != nil {
		return answer
	}
	answer := &probe.Answer{
		Reason:  fmt.Sprintf("%s looks up `%s` in %s, which has only %s.", m.place(), m.key, m.subject(), probe.List(probe.Quoted(keys))),
		Culprit: probe.PlaceOf(m.owner), Fix: probe.Do(fmt.Sprintf("Add `%s` at %s.", m.key, probe.PlaceOf(m.owner))),
	}
	return m.orItsSource(answer, keys)
}

// misspeltInTable is for a table by host or group, where one key is nearly the missing name and is no such name itself.
func (m *miss) misspeltInTable(keys []string) *probe.Answer {
	inv := m.Run.Inventory()
	isOwner := func(name string) bool { return inv != nil && (inv.Host(name) != nil || inv.Group(name) != nil) }
	like, likeness := spelling.Best(m.key, slices.DeleteFunc(slices.Clone(keys), isOwner))
	if !isOwner(m.key) || len(like) != 1 || likeness < spelling.Misspelt || spelling.AreSiblings(m.key, like[0]) {
		return nil
	}
	if onlyWanted, onlyOther := spelling.Difference(m.key, like[0]); len(onlyWanted)+len(onlyOther) == 1 { // gateway and gateway-b
		return nil
	}
	key, _ := m.owner.Node.Pair(like[0])
	at := key.Within(0, len(like[0]))
	answer := &probe.Answer{
		Reason:  fmt.Sprintf("%s looks up `%s`, a name from the inventory, but %s spells it `%s`.", m.place(), m.key, m.subject(), like[0]),
		Culprit: at, Fix: probe.Do(fmt.Sprintf("Write `%s` at %s.", m.key, at)),
	}
	if len(m.Project.Saying(like[0])) == 1 { // no other environment has that name
		answer.Patch = probe.Rename([]checkout.Span{at}, like[0], m.key)
	}
	return answer
}

// orItsSource turns an answer to the definition that a computed key comes from, if that is a slip for one of the keys.
func (m *miss) orItsSource(answer *probe.Answer, keys []string) *probe.Answer {
	for _, source := range m.reference.In.Evaluate(m.reference.Path[m.step].Index) {
		if text, _ := source.Literal(); text != m.key || !source.Node.Exists() || source.Definition == nil {
			continue
		}
		at := source.Node.Within(0, len(m.key))
		answer.Reason += fmt.Sprintf(" That comes from `%s` at %s.", source.Label(), at)
		if like, likeness := spelling.Best(m.key, keys); len(like) == 1 && likeness >= spelling.Inflected {
			answer.Culprit, answer.Fix = at, probe.Do(fmt.Sprintf("Write `%s` at %s.", like[0], at))
			if probe.Slip(m.Project.Checkout, m.key, like[0], len(m.Project.Mentions(m.key)), len(m.Project.Mentions(like[0]))) != like[0] {
				answer.Patch = probe.Rename([]checkout.Span{at}, m.key, like[0])
			}
		} else if left := m.leftOver(keys); left.Exists() {
			answer.Reason += fmt.Sprintf(" No entry is called `%s`, so one of the two looks renamed.", left.Value())
			answer.Culprit = left.Span()
			answer.Fix = probe.Do(fmt.Sprintf("Either use one name at both %s and %s.", left.Span(), at), fmt.Sprintf("Or add `%s` at %s.", m.key, probe.PlaceOf(m.owner)))
		} else {
			if len(m.Project.Mentions(m.key)) == 1 { // nothing else knows that word, so either end may be the wrong one
				answer.Culprit = checkout.Span{}
			}
			otherwise := strings.TrimPrefix(answer.Fix[len(answer.Fix)-1].Text, "Or ")
			answer.Fix = probe.Do(fmt.Sprintf("Either use one of those at %s.", at), "Or "+strings.ToLower(otherwise[:1])+otherwise[1:])
		}
		break
	}
	return answer
}

// leftOver returns the one key of a table that a loop never looks up, where it looks up all the others.
func (m *miss) leftOver(keys []string) checkout.Node {
	asked := indexes(m.reference, m.reference.Path[m.step])
	left := slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return slices.Contains(asked, key) })
	if len(left) != 1 || len(keys) < 2 || len(asked) != len(keys) {
		return checkout.Node{}
	}
	key, _ := m.owner.Node.Pair(left[0])
	return key
}

// indexes returns what a computed step may come to.
func indexes(r project.Reference, step jinja.Step) []string {
	if step.Index == nil {
		return nil
	}
	var texts []string
	for _, v := range r.In.Evaluate(step.Index) {
		if text, isLiteral := v.Literal(); isLiteral && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts
}
