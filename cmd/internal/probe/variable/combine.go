package variable

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// lostInCombine is for a key of the defaults, in an inner dictionary that `combine` replaced whole.
func (m *miss) lostInCombine() *probe.Answer {
	old := m.owner.Replaced
	if old == nil || len(old.Get(m.key)) == 0 || !old.Node.Exists() {
		return nil
	}
	in := m.Project.Holder(old.By)
	if in == nil {
		return nil
	}
	key, _ := old.Node.Pair(m.key)
	at := in.At(old.By.Name())
	answer := &probe.Answer{
		Reason:  fmt.Sprintf("%s, which has a default at %s. But `combine` at %s is not recursive, so %s replaces all of `%s`.", m.reads(), key.Span(), at, m.subject(), old.Label()),
		Culprit: at, Fix: probe.Do(fmt.Sprintf("Give `combine` the argument `recursive=True` at %s.", at)),
	}
	if old.By.Argument("recursive") != nil || m.mayBeMeantToReplace(old) {
		answer.Culprit = probe.PlaceOf(m.owner)
		answer.Fix = probe.Do(fmt.Sprintf("Either add `%s` at %s, or allow for its absence.", m.key, answer.Culprit), fmt.Sprintf("Or make `recursive` true at %s, if every inner dictionary is to keep its defaults.", at))
		return answer
	}
	last := old.By.Args[len(old.By.Args)-1]
	if end := in.Span(last.End-1, last.End); end.Text() == in.Source()[last.End-1:last.End] {
		answer.Patch = patch.Of(patch.Replace(end, end.Text()+", recursive=True"))
	}
	return answer
}

// mayBeMeantToReplace looks at every definition of the override, since a recursive merge changes them all.
func (m *miss) mayBeMeantToReplace(old *project.Replaced) bool {
	overrides := []project.Value{old.Override}
	if own := old.Override.Definition; own != nil {
		for _, d := range m.Project.Definitions(own.Name) {
			for _, node := range d.At(old.Override.Path) {
				overrides = append(overrides, old.Override.Scope.Values(node)...)
			}
		}
	}
	return slices.ContainsFunc(overrides, func(override project.Value) bool { return m.dropsOnPurpose(old.Base, override) })
}

// dropsOnPurpose reports whether an override has an inner dictionary that is empty, is of another type, or leaves out entries of a table.
func (m *miss) dropsOnPurpose(base, override project.Value) bool {
	for key, inner := range override.Node.Pairs() {
		defaults := base.Get(key.Value())
		if len(defaults) != 1 || !inner.IsMap() {
			continue
		}
		lost := slices.DeleteFunc(defaults[0].Keys(), func(name string) bool { return inner.Get(name).Exists() })
		isTable := !slices.Contains(m.owner.Path, key.Value()) && slices.ContainsFunc(lost, func(name string) bool { return !m.isRead(name) })
		isOtherType := slices.ContainsFunc(strings.Fields("type kind driver backend provider method"), func(name string) bool {
			return inner.Get(name).Exists() && inner.Get(name).Value() != defaults[0].Node.Get(name).Value()
		})
		if len(lost) > 0 && (len(inner.Keys()) == 0 || isOtherType || isTable) {
			return true
		}
	}
	return false
}

// combined explains a key that none of the dictionaries has which `combine` merged.
func (m *miss) combined() *probe.Answer {
	sources := slices.DeleteFunc(slices.Clone(m.owner.Sources), func(v project.Value) bool { return !v.Node.Exists() })
	if len(sources) == 0 {
		return nil
	}
	var subjects []string
	var own *miss
	for _, source := range sources {
		own = m.about(source)
		if answer := cmp.Or(own.misspeltKey(), own.underAnotherName()); answer != nil && m.reference.Path[m.step].Text != "" {
			return answer
		}
		subjects = append(subjects, strings.TrimSuffix(own.subject(), ","))
	}
	place := probe.PlaceOf(own.owner)
	answer := &probe.Answer{
		Reason:  fmt.Sprintf("%s, but it is in none of the dictionaries that are combined: %s.", m.reads(), probe.List(subjects)),
		Culprit: place, Fix: probe.Do(fmt.Sprintf("Add `%s` at %s.", m.key, place)),
	}
	if len(m.peers) == 0 {
		answer.Culprit = m.place()
		answer.Fix = probe.Do(fmt.Sprintf("Either read one of their keys: %s.", probe.List(probe.Quoted(m.owner.Keys()))), fmt.Sprintf("Or add `%s` to one of them.", m.key))
	}
	return answer
}

// about returns the miss for one of the owner's sources, whose peers are those sources of others that have the key.
func (m *miss) about(source project.Value) *miss {
	own := *m
	own.owner, own.peers = source, nil
	for _, peer := range m.peers {
		for _, v := range peer.Sources {
			if v.Node.Get(m.key).Exists() {
				own.peers = append(own.peers, v)
			}
		}
	}
	return &own
}
