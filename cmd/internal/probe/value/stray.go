package value

import (
	"fmt"
	"slices"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// StrayEntry asks whether `key` is missing because a key has slipped out of one entry of a dictionary, and become an entry itself.
func StrayEntry(c *probe.Case) *probe.Answer {
	if c.Task == nil {
		return nil
	}
	for _, v := range usedValues(c.Scope()) {
		keys := v.Node.Keys()
		for i := 1; i < len(keys); i++ {
			stray, before := keys[i], v.Node.Get(keys[i-1].Value())
			kind := v.Node.Get(stray.Value()).Kind()
			hasItsLike := slices.ContainsFunc(v.Members(), func(entry project.Value) bool {
				return entry.Node.Get(stray.Value()).Kind() == kind && entry.Node.Get(c.With["key"]).Exists() && sharesAKey(entry.Node, before)
			})
			if kind == checkout.Unknown || kind == checkout.Dictionary || !hasItsLike || before.Get(stray.Value()).Exists() || !isRangedOver(c.Scope(), v) {
				continue
			}
			return &probe.Answer{
				Reason: fmt.Sprintf("The task reads `%s` of each entry of `%s`. At %s the key `%s` is indented like an entry, so it is taken for one, and `%s` above it lacks that key.",
					c.With["key"], v.Label(), stray.Span(), stray.Value(), keys[i-1].Value()),
				Settled: true, Culprit: stray.Span(), Fix: probe.Do(fmt.Sprintf("Indent `%s` under `%s`, or move it out of `%s`.", stray.Value(), keys[i-1].Value(), v.Label())),
			}
		}
	}
	return nil
}

func sharesAKey(a, b checkout.Node) bool {
	return slices.ContainsFunc(a.Keys(), func(key checkout.Node) bool { return b.Get(key.Value()).Exists() })
}

// isRangedOver reports whether the task's loop, or one in a template, reads a value whole.
func isRangedOver(s *project.Scope, v project.Value) bool {
	_, loop := s.Task.Loop()
	return slices.ContainsFunc(s.References(), func(r project.Reference) bool {
		isInLoop := loop.Exists() && loop.Span().Contains(r.Place()) || slices.ContainsFunc(r.In.Tags, func(tag jinja.Tag) bool {
			return tag.Keyword == "for" && tag.Start <= r.Start && r.End <= tag.End
		})
		return isInLoop && slices.ContainsFunc(r.In.Scope.Follow(r.Use, len(r.Path)), func(read project.Value) bool { return read.Node == v.Node })
	})
}
