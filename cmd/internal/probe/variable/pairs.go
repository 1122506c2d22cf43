package variable

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// rangedOverKeys is for `{% for entry in dictionary %}`, which gives only the keys, where `entry.key` or `entry.value` is read.
func rangedOverKeys(c *probe.Case, s *project.Scope, key string) *probe.Answer {
	if key != "key" && key != "value" || c.With["in"] == "dictionary" {
		return nil
	}
	for _, r := range s.Reach() {
		for _, tag := range r.Tags {
			if tag.Keyword != "for" || tag.Value == nil || tag.Value.Kind != jinja.Variable && tag.Value.Kind != jinja.Attribute {
				continue
			}
			words, values := strings.Fields(strings.TrimLeft(r.Source()[tag.Start:tag.Value.Start], "{%-+")), r.Scope.Evaluate(tag.Value)
			if len(words) != 3 || len(values) != 1 || values[0].Kind() != checkout.Dictionary { // for, one name, in
				continue
			}
			read, at := words[1]+"."+key, r.Span(tag.Value.Start, tag.Value.End)
			if slices.ContainsFunc(s.Reach(), func(body *project.Reached) bool { return strings.Contains(body.Source(), read) }) {
				return &probe.Answer{
					Reason:  fmt.Sprintf("%s loops over the dictionary `%s`, which gives only its keys, and the loop reads `%s` as if of `dict2items`.", at, at.Text(), read),
					Settled: true, Culprit: at, Patch: patch.Of(patch.Replace(at, at.Text()+" | dict2items")), Fix: probe.Do("Loop over `" + at.Text() + " | dict2items`."),
				}
			}
		}
	}
	return nil
}
