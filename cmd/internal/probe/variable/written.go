package variable

import (
	"fmt"
	"slices"
	"strconv"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// written explains a key that a value in the project's YAML lacks.
func (m *miss) written() *probe.Answer {
	if !m.owner.Node.Exists() {
		return nil
	}
	if m.isMethod {
		return m.lacksMethod()
	}
	if !m.owner.Node.IsMap() {
		return m.notADictionary()
	}
	if m.reference.Path[m.step].Text == "" {
		return m.notInTable()
	}
	if answer := m.variableAsKey(keysIn(m.owner.Node)); answer != nil {
		return answer
	}
	for _, why := range []func() *probe.Answer{m.misspeltKey, m.replacedWhole, m.atAnotherDepth, m.outdented} {
		if answer := why(); answer != nil {
			return answer
		}
	}
	answer := &probe.Answer{
		Reason:  fmt.Sprintf("%s, but %s has only %s.", m.reads(), m.subject(), probe.List(probe.Quoted(keysIn(m.owner.Node)))),
		Culprit: probe.PlaceOf(m.owner), Fix: probe.Do(fmt.Sprintf("Add `%s` at %s.", m.key, probe.PlaceOf(m.owner))),
	}
	if len(m.peers) > 0 {
		answer.Reason = fmt.Sprintf("%s, and %s lacks it, unlike the other entries.", m.reads(), m.subject())
	} else if len(having(m.counterparts(), m.key)) == 0 {
		answer.Culprit = m.place()
		answer.Fix = probe.Do("Either read one of those keys.", fmt.Sprintf("Or add `%s` at %s.", m.key, probe.PlaceOf(m.owner)))
	}
	return answer
}

func (m *miss) reads() string { return fmt.Sprintf("%s reads the key `%s`", m.place(), m.key) }

// subject names the value, and for an entry of a list what it is called.
func (m *miss) subject() string {
	name := "the loop's item"
	if label := m.owner.Label(); label != "" {
		name = "`" + label + "`"
	}
	if called := m.owner.Node.Get("name").Value(); called != "" && len(m.owner.Path) > 0 {
		name += ", `" + called + "`"
		return fmt.Sprintf("%s at %s,", name, probe.PlaceOf(m.owner))
	}
	return fmt.Sprintf("%s at %s", name, probe.PlaceOf(m.owner))
}

func keysIn(mapping checkout.Node) []string {
	var keys []string
	for key := range mapping.Pairs() {
		keys = append(keys, key.Value())
	}
	return keys
}

// counterparts returns the values that play the owner's part elsewhere: other entries, and other definitions.
func (m *miss) counterparts() []checkout.Node {
	var nodes []checkout.Node
	for _, peer := range m.peers {
		nodes = append(nodes, peer.Node)
	}
	if m.owner.Definition != nil {
		for _, d := range m.Project.Definitions(m.owner.Definition.Name) {
			nodes = append(nodes, d.At(m.owner.Path)...)
		}
	}
	var distinct []checkout.Node
	for _, node := range nodes {
		if node.Exists() && node != m.owner.Node && !slices.Contains(distinct, node) {
			distinct = append(distinct, node)
		}
	}
	return distinct
}

func having(mappings []checkout.Node, key string) []checkout.Node {
	return slices.DeleteFunc(slices.Clone(mappings), func(node checkout.Node) bool { return !node.Get(key).Exists() })
}

func (m *miss) isRead(key string) bool {
	return len(m.Project.KeyUses(key, anyUse)) > 0 || isQuotedInJinja(m.Project, key)
}

func (m *miss) misspeltKey() *probe.Answer {
	others := m.counterparts()
	withKey := having(others, m.key)
	// A key that stands beside the missing one anywhere is another thing.
	keys := slices.DeleteFunc(keysIn(m.owner.Node), func(key string) bool { return len(having(withKey, key)) > 0 })
	like, likeness := spelling.Best(m.key, keys)
	unread := slices.DeleteFunc(keys, func(key string) bool { return m.isRead(key) || len(having(others, key)) > 0 })
	isOddOneOut := len(unread) == 1 && len(withKey) > 0 && len(keysIn(withKey[0])) == len(keysIn(m.owner.Node))
	if likeness < spelling.Inflected && isOddOneOut && m.mayStandIn(unread[0], withKey) && !m.isWrittenOutWhole() {
		like = unread
	} else if len(like) != 1 || likeness == spelling.Reworded && m.isRead(like[0]) {
		return nil
	}
	other := like[0]
	if len(withKey) > 0 && withKey[0].Get(m.key).IsScalar() != m.owner.Node.Get(other).IsScalar() {
		return nil // ssh_keys, a list, is not ssh_key
	}
	var written []checkout.Span
	for _, node := range append(having(others, other), m.owner.Node) {
		key, _ := node.Pair(other)
		written = append(written, key.Within(0, len(other)))
	}
	own, uses, otherUses := written[len(written)-1], m.sameSteps(), m.Project.KeyUses(other, anyUse)
	reason := fmt.Sprintf("%s, but %s has `%s` in its place.", m.reads(), m.subject(), other)
	slip := probe.Slip(m.Project.Checkout, m.key, other, len(uses)+len(withKey), len(written)+len(otherUses))
	if isQuotedInJinja(m.Project, other) { // a filter reads it as it is written
		slip = m.key
	}
	switch {
	case len(withKey) > 0 && (!m.isRead(other) || slip == other), slip == other && len(otherUses) == 0:
		return &probe.Answer{Reason: reason, Culprit: own, Patch: probe.Rename(written, other, m.key), Fix: probe.Do(fmt.Sprintf("Rename `%s` to `%s` at %s.", other, m.key, probe.Places(written...)))}
	case len(withKey) == 0 && (slip == m.key || likeness != spelling.Misspelt):
		return m.renameKey(uses, other, reason)
	}
	return &probe.Answer{Reason: reason, Fix: probe.Do(fmt.Sprintf("Either write `%s` at %s.", other, m.place()), fmt.Sprintf("Or write `%s` at %s.", m.key, own))}
}

// mayStandIn reports whether a key is the missing one under another name. An entry may just as well
// have an option of its own, so the two must share a word, or have values that start alike.
func (m *miss) mayStandIn(key string, others []checkout.Node) bool {
	const sharedStart = 4
	own := m.owner.Node.Get(key)
	start := func(value checkout.Node) string { return value.Value()[:min(len(value.Value()), sharedStart)] }
	return spelling.Compare(m.key, key) > spelling.Unrelated || slices.ContainsFunc(others, func(other checkout.Node) bool {
		return own.Value() != "" && own.Kind() != checkout.Boolean && !project.IsTemplated(own.Value()) && start(own) == start(other.Get(m.key))
	})
}

// replacedWhole is for a dictionary that was meant to change some keys of another.
func (m *miss) replacedWhole() *probe.Answer {
	winner := m.owner.Definition
	if winner == nil || len(m.peers) > 0 || slices.ContainsFunc(m.owner.Path, isNumber) {
		return nil
	}
	for _, beaten := range m.owner.Scope.Definitions(winner.Name) {
		if nodes := beaten.At(m.owner.Path); beaten.Key != winner.Key && len(nodes) == 1 && nodes[0].Get(m.key).Exists() {
			lost := slices.DeleteFunc(keysIn(nodes[0]), func(key string) bool { return m.owner.Node.Get(key).Exists() })
			if beaten.Key.File == winner.Key.File && (winner.Source == project.GroupVars || winner.Source == project.HostVars || winner.Source == project.RoleDefaults) {
				return &probe.Answer{
					Reason: fmt.Sprintf("%s of `%s`, which one file defines twice (%s). The second replaces the first, so it loses %s.",
						m.reads(), winner.Name, probe.Places(beaten.Key, winner.Key), probe.List(probe.Quoted(lost))),
					Culprit: winner.Key, Fix: probe.Do(fmt.Sprintf("Put all the keys under one `%s`.", winner.Name)),
				}
			}
			return &probe.Answer{
				Reason: fmt.Sprintf("%s of `%s`. On %s the definition in %s wins over %s, and a dictionary is replaced whole, not merged: it loses %s.",
					m.reads(), m.owner.Label(), m.owner.Scope.Host, winner.Describe(), beaten.Describe(), probe.List(probe.Quoted(lost))),
				Culprit: winner.Key,
				Fix:     probe.Do(fmt.Sprintf("Repeat %s at %s, or keep the changes in a variable of their own and `combine` the two.", probe.List(probe.Quoted(lost)), winner.Key)),
			}
		}
	}
	return nil
}

func isNumber(text string) bool {
	_, err := strconv.Atoi(text)
	return err == nil
}

// atAnotherDepth is for a key that is one level below the place where it is read.
func (m *miss) atAnotherDepth() *probe.Answer {
	var holders []string
	for key, value := range m.owner.Node.Pairs() {
		if value.Get(m.key).Exists() {
			holders = append(holders, key.Value())
		}
	}
	if len(holders) != 1 {
		return nil
	}
	key, _ := m.owner.Node.Get(holders[0]).Pair(m.key)
	reason := fmt.Sprintf("%s of %s, but it is one level further in, under `%s` (%s).", m.reads(), m.subject(), holders[0], key.Span())
	if len(having(m.counterparts(), m.key)) > 0 {
		return &probe.Answer{Reason: reason, Culprit: key.Span(), Fix: probe.Do(fmt.Sprintf("Indent `%s` like `%s`.", m.key, holders[0]))}
	}
	answer := m.readUnder(holders[0], reason)
	if len(m.Project.KeyUses(holders[0], anyUse)) == 0 || len(m.sameSteps()) > 1 {
		answer.Fix = probe.Do(fmt.Sprintf("Either read `%s.%s`.", holders[0], m.key), fmt.Sprintf("Or move `%s` out of `%s`.", m.key, holders[0]))
		answer.Patch.Edits = nil
	}
	return answer
}

func (m *miss) notADictionary() *probe.Answer {
	place := probe.PlaceOf(m.owner)
	answer := &probe.Answer{
		Reason:  fmt.Sprintf("%s, but %s is %s, not a dictionary.", m.reads(), m.subject(), probe.A(m.owner.Kind())),
		Culprit: place, Fix: probe.Do(fmt.Sprintf("Write it as a dictionary with `%s`, at %s.", m.key, place)),
	}
	for _, other := range m.counterparts() {
		if other.Get(m.key).Exists() {
			answer.Reason += fmt.Sprintf(" The one at %s is.", other.Span())
			return answer
		}
	}
	if items := m.owner.Node.Items(); m.owner.Node.IsList() && slices.ContainsFunc(items, func(item checkout.Node) bool { return item.Get(m.key).Exists() }) {
		answer.Fix = probe.Do(fmt.Sprintf("Either drop the dashes at %s, which make it a list.", place), "Or, if it is meant to be one, loop over it or pick an entry.")
		if len(items) > 1 && items[0].Get(m.key).Exists() && items[1].Get(m.key).Exists() {
			answer.Culprit, answer.Fix = m.place(), probe.Do("Its entries have that key: loop over it, or pick one.")
		} else if dashes := probe.Dashes(m.owner.Node); len(dashes) > 1 && m.isReadOnlyByKey(items) {
			answer.Culprit, answer.Patch, answer.Fix = dashes[0], probe.Rename(dashes, "-", " "), probe.Do("Drop the dashes before its keys, which make it a list.")
		}
		return answer
	}
	if m.owner.Kind() != checkout.Null {
		answer.Culprit = checkout.Span{}
		answer.Fix = probe.Do("Either use it as it is, without `."+m.key+"`.", fmt.Sprintf("Or write it as a dictionary at %s.", place))
	}
	return answer
}

// ofEntry is for item.name in a loop over a dictionary, whose items have only key and value.
func (m *miss) ofEntry() *probe.Answer {
	reason := m.reads() + ", but the loop is over a dictionary, so each item has only `key` and `value`."
	if len(m.owner.Elements[1].Get(m.key)) > 0 {
		return m.readUnder("value", reason)
	}
	return &probe.Answer{Reason: reason, Culprit: m.place(), Fix: probe.Do("Read `key` for the entry's name, or `value` for its content.")}
}
