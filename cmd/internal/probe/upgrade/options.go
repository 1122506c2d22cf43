package upgrade

import (
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// Warn deletes the warn option of command and shell.
func Warn(c *probe.Case) *probe.Answer {
	s := newSurvey(c)
	var sites []site
	add := func(at checkout.Span, holder checkout.Node, edits []patch.Edit) {
		sites = append(sites, site{
			at: at, holder: holder.Span(), edits: edits, fix: []string{"Delete it: the warnings that it silenced are gone too."},
			reason: "`warn` is an option that ansible-core 2.14 removed from `command` and `shell`.",
		})
	}
	for _, t := range s.tasks("warn") {
		for _, argument := range t.Arguments() {
			if argument.Name == "warn" && isCommand(t.Module) {
				add(argument.Key, t.Node, removeOption(t, argument))
			}
		}
	}
	for _, entry := range s.entries("module_defaults") {
		for module, options := range entry.Get("module_defaults").Pairs() {
			if key, _ := options.Pair("warn"); key.Exists() && isCommand(module.Value()) {
				add(key.Span(), entry, removeNested(entry, "module_defaults", module.Value(), "warn"))
			}
		}
	}
	return answer(c, sites)
}

func isCommand(module string) bool {
	return isOneOf(strings.TrimPrefix(strings.TrimPrefix(module, "ansible.builtin."), "ansible.legacy."), "command shell")
}

// removeNested deletes the last of some nested keys, and with it each above that would be left empty.
func removeNested(mapping checkout.Node, keys ...string) []patch.Edit {
	if len(keys) > 1 {
		inner := mapping
		for _, key := range keys[:len(keys)-1] {
			inner = inner.Get(key)
		}
		if len(inner.Keys()) > 1 {
			return probe.RemoveEntry(inner, keys[len(keys)-1])
		}
		return removeNested(mapping, keys[:len(keys)-1]...)
	}
	return probe.RemoveEntry(mapping, keys[0])
}

func removeOption(t *project.Task, option project.Argument) []patch.Edit {
	switch {
	case t.Node.Get("args").Get(option.Name) == option.Value:
		return removeNested(t.Node, "args", option.Name)
	case t.Body().IsMap():
		return probe.RemoveEntry(t.Body(), option.Name)
	}
	line := t.Body().Value()
	for start, word := range checkout.Words(line) {
		if word != option.Name || t.Body().Within(start, start+len(word)) != option.Key {
			continue
		}
		end := min(start+len(word+"=")+len(option.Value.Span().Text()), len(line))
		if start = len(strings.TrimRight(line[:start], " \n")); start == 0 {
			end = len(line) - len(strings.TrimLeft(line[end:], " \n"))
		}
		return rewrite(&project.Expression{File: t.Node.File, Node: t.Body()}, []change{{start, end, ""}})
	}
	return nil
}

// Choice replaces the values of an option that were only other words for its present ones.
func Choice(c *probe.Case) *probe.Answer {
	option := c.With["option"]
	if !c.IsWarning() && (c.Task == nil || successorOf(c.Task, option, c.With["value"]) == "") {
		return nil
	}
	s := newSurvey(c)
	var sites []site
	for _, t := range s.tasks(option) {
		given := t.Argument(option)
		for _, v := range s.valuesOfNode(given, t) {
			old := v.node.Value()
			successor := successorOf(t, option, old)
			if successor == "" {
				continue
			}
			found := site{
				at: given.Span(), holder: t.Node.Span(), culprit: v.node.Span(), fix: []string{"Write `" + successor + "` in its place."},
				reason: "`" + old + "` is an old word for `" + successor + "` as the `" + option + "` of `" + project.ShortName(t.Module) + "`.",
			}
			// A boolean in a variable may be a condition too.
			if v.node == given || t.Node.Span().Contains(v.node.Span()) || v.kind == text && v.definition != nil && !s.isCompared(v.definition.Name, old) {
				found.edits = []patch.Edit{patch.Replace(v.node.Within(0, len(old)), successor)}
			} else {
				found.fix = []string{"Write `" + successor + "` in its place, and wherever else that value is compared or written out."}
			}
			sites = append(sites, found)
		}
	}
	return answer(c, sites)
}

func successorOf(t *project.Task, option, value string) string {
	switch {
	case option == "state" && t.Is("apt", "package"):
		return map[string]string{"installed": "present", "removed": "absent"}[value]
	case option == "state" && t.Is("service", "systemd", "systemd_service"):
		return map[string]string{"running": "started"}[value]
	case option == "follow_redirects" && t.Is("uri"):
		return map[string]string{"yes": "all", "true": "all", "no": "none", "false": "none"}[strings.ToLower(value)]
	}
	return ""
}

// OptionList writes as a list each string of words that include_vars is given for an option.
func OptionList(c *probe.Case) *probe.Answer {
	option := c.With["option"]
	var sites []site
	s := newSurvey(c)
	for _, t := range s.tasks(option) {
		given := t.Argument(option)
		if !t.Is("include_vars") || !given.Exists() || s.valuesOfNode(given, t).kinds()&anyString == 0 {
			continue
		}
		found := site{at: given.Span(), holder: t.Node.Span(), reason: "`" + option + "` is a string, and `include_vars` now needs a list."}
		found.fix = []string{"Give it a list, with one entry for each word."}
		if isYAML, _ := placement(given); isYAML && !given.IsBlock() && !project.IsTemplated(given.Value()) && !strings.Contains(given.Value(), ",") {
			words := strings.Fields(given.Value())
			for i, word := range words {
				words[i] = "'" + escaped(word, "'") + "'"
			}
			found.edits = []patch.Edit{patch.Replace(given.Span(), "["+strings.Join(words, ", ")+"]")}
		}
		sites = append(sites, found)
	}
	return answer(c, sites)
}

// isCompared reports whether a variable may be tested for a word or written to a file, so that its spelling matters.
func (s *survey) isCompared(name, word string) bool {
	return slices.ContainsFunc(s.expressions(name), func(e *project.Expression) bool {
		return strings.Contains(e.Source(), name) && (!e.Node.Exists() || strings.Contains(e.Source(), "'"+word+"'") || strings.Contains(e.Source(), `"`+word+`"`))
	})
}

// EmptyArgs deletes each `args` that has no value.
func EmptyArgs(c *probe.Case) *probe.Answer {
	var sites []site
	for _, t := range newSurvey(c).tasks("args") {
		if key, value := t.Node.Pair("args"); value.Kind() == checkout.Null {
			sites = append(sites, site{
				at: key.Span(), holder: t.Node.Span(), edits: probe.RemoveEntry(t.Node, "args"),
				reason: "This task has an `args` with nothing under it.", fix: []string{"Delete it."},
			})
		}
	}
	return answer(c, sites)
}
