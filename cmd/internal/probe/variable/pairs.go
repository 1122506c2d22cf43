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
			names := namesOverDictionary(r, tag)
			if len(names) != 1 {
				continue
			}
			name, reads := names[0], readsOf(names[0], loopBody(s, r, i))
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

// UnpackedKeys asks which loop of a template takes two names from a dictionary, which gives only its keys.
func UnpackedKeys(c *probe.Case) *probe.Answer {
	s := c.Scope()
	if s == nil {
		return nil
	}
	var answer *probe.Answer
	for _, r := range s.Reach() {
		for _, tag := range r.Tags {
			if len(namesOverDictionary(r, tag)) != 2 {
				continue
			}
			at := r.Span(tag.Value.Start, tag.Value.End)
			v := r.Scope.Evaluate(tag.Value)[0]
			if slices.ContainsFunc(v.Members(), func(member project.Value) bool { return len(member.Items()) == 2 }) {
				return nil // .values() may be what was meant
			}
			if answer == nil {
				answer = &probe.Answer{
					Reason:  fmt.Sprintf("%s takes two names from the dictionary `%s`, which gives only its keys. The pairs are in `.items()`.", at, at.Text()),
					Settled: true, Culprit: at, Fix: probe.Do("Loop over `" + at.Text() + ".items()`."),
				}
			}
			answer.Patch.Edits = append(answer.Patch.Edits, patch.Replace(at, at.Text()+".items()"))
		}
	}
	return answer
}

// namesOverDictionary returns the names that a tag binds, if it is a loop over a dictionary.
func namesOverDictionary(r *project.Reached, tag jinja.Tag) []string {
	if tag.Keyword != "for" || tag.Value == nil || tag.Value.Kind != jinja.Variable && tag.Value.Kind != jinja.Attribute {
		return nil
	}
	values, root := r.Scope.Evaluate(tag.Value), tag.Value
	for root.Kind == jinja.Attribute {
		root = root.Args[0]
	}
	if len(values) != 1 || !isAlwaysADictionary(values[0]) || slices.ContainsFunc(r.Bound, func(name jinja.Name) bool { return name.Text == root.Text }) {
		return nil
	}
	_, head, _ := strings.Cut(r.Source()[tag.Start:tag.Value.Start], "for")
	words := strings.Fields(strings.ReplaceAll(head, ",", " "))
	return words[:max(len(words)-1, 0)] // the last is "in"
}

// isAlwaysADictionary is false where another host has a list, for which the loop is right as it is.
func isAlwaysADictionary(v project.Value) bool {
	if v.Kind() != checkout.Dictionary || v.Definition == nil {
		return false
	}
	return !slices.ContainsFunc(v.Scope.Run.Project().Definitions(v.Definition.Name), func(d *project.Definition) bool {
		return slices.ContainsFunc(d.At(v.Path), checkout.Node.IsList)
	})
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
