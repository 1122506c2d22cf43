package variable

import (
	"fmt"
	"regexp"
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
		for i, tag := range r.Tags {
			name := keyVariable(r, tag)
			if name == "" {
				continue
			}
			reads := readsOf(name, loopBody(s, r, i))
			if !slices.Contains(reads, "."+key) {
				continue
			}
			at := r.Span(tag.Value.Start, tag.Value.End)
			answer := &probe.Answer{
				Reason:  fmt.Sprintf("%s loops over the dictionary `%s`, which gives only its keys, but reads `%s.%s` as after `dict2items`.", at, at.Text(), name, key),
				Settled: true, Culprit: at, Fix: probe.Do(fmt.Sprintf("Loop over `%s | dict2items`, and read only `%s.key` and `%s.value`.", at.Text(), name, name)),
			}
			if !slices.ContainsFunc(reads, func(read string) bool { return read != ".key" && read != ".value" }) {
				answer.Patch = patch.Of(patch.Replace(at, at.Text()+" | dict2items"))
			}
			return answer
		}
	}
	return nil
}

// keyVariable returns the one name that a tag binds to each key of a dictionary, or "".
func keyVariable(r *project.Reached, tag jinja.Tag) string {
	if tag.Keyword != "for" || tag.Value == nil || tag.Value.Kind != jinja.Variable && tag.Value.Kind != jinja.Attribute {
		return ""
	}
	_, head, _ := strings.Cut(r.Source()[tag.Start:tag.Value.Start], "for")
	words, values := strings.Fields(head), r.Scope.Evaluate(tag.Value)
	if len(words) != 2 || strings.Contains(head, ",") || len(values) != 1 || values[0].Kind() != checkout.Dictionary {
		return ""
	}
	return words[0]
}

// loopBody returns the tags inside a loop, and those of the templates that it includes.
func loopBody(s *project.Scope, r *project.Reached, start int) []string {
	var tags []string
	depth := 1
	for _, tag := range r.Tags[start+1:] {
		switch tag.Keyword {
		case "for":
			depth++
		case "endfor":
			depth--
		case "include":
			for _, included := range s.Reach() {
				if included.From == r && included.Via == nil {
					for _, inner := range included.Tags {
						tags = append(tags, included.Source()[inner.Start:inner.End])
					}
				}
			}
			continue
		}
		if depth == 0 {
			break
		}
		tags = append(tags, r.Source()[tag.Start:tag.End])
	}
	return tags
}

// readsOf returns the step that follows each use of a name, which is "" for the name alone.
func readsOf(name string, tags []string) []string {
	var reads []string
	for _, m := range regexp.MustCompile(`[^\w.'"]`+regexp.QuoteMeta(name)+`\b(\.\w+)?`).FindAllStringSubmatch(strings.Join(tags, ""), -1) {
		reads = append(reads, m[1])
	}
	return reads
}
