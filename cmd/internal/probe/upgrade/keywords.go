package upgrade

import (
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// entries returns the plays, tasks, blocks and role entries of the files with any of the words.
func (s *survey) entries(words ...string) []checkout.Node {
	var entries []checkout.Node
	for _, f := range s.files(words...) {
		for _, play := range s.PlaysIn(f) {
			entries = append(entries, play.Node)
		}
	}
	for _, t := range s.tasks(words...) {
		entries = append(entries, t.Node)
	}
	return entries
}

// Keyword replaces sudo, su, always_run and static.
func Keyword(c *probe.Case) *probe.Answer {
	var sites []site
	for _, entry := range newSurvey(c).entries("sudo", "sudo_user", "su", "su_user", "always_run", "static") {
		for key, value := range entry.Pairs() {
			if found, isRemoved := removedKeyword(entry, key, value); isRemoved {
				found.at, found.holder = key.Span(), entry.Span()
				found.reason = "`" + key.Value() + "` is a keyword that Ansible removed." + found.reason
				sites = append(sites, found)
			}
		}
	}
	return answer(c, sites)
}

func removedKeyword(entry, key, value checkout.Node) (found site, isRemoved bool) {
	isRole := entry.Get("role").Exists() // any other key of its entry is a parameter
	name := key.Value()
	successor := map[string]string{"sudo": "become", "su": "become", "sudo_user": "become_user", "su_user": "become_user", "always_run": "check_mode"}[name]
	truth, isBoolean := project.Truth(value.Value())
	switch {
	case name == "static":
		return staticKeyword(entry, truth, isBoolean)
	case successor == "" || !value.IsScalar() || isRole && name != "sudo" && name != "sudo_user":
		return site{}, false
	case entry.Get(successor).Exists():
		return site{reason: " `" + successor + "` stands beside it.", fix: []string{"Keep `" + successor + "` alone, with the value that is meant."}}, !isRole
	case name == "always_run" && !isBoolean:
		return site{fix: []string{"Write `check_mode: false` where the task must also run under `--check`."}}, true
	case name == "always_run" && !truth:
		return site{fix: []string{"Delete it: that is the default."}, edits: probe.RemoveEntry(entry, name)}, true
	case name == "always_run":
		edits := []patch.Edit{renameKey(key, successor), patch.Replace(value.Span(), "false")}
		return site{fix: []string{"Write `check_mode: false` in its place."}, edits: edits}, true
	case name == "su" && !entry.Get("become_method").Exists():
		edits := []patch.Edit{renameKey(key, successor), addEntries(entry, key, "become_method: su")}
		return site{fix: []string{"Write `become` in its place, with `become_method: su`."}, edits: edits}, true
	}
	return site{fix: []string{"Write `" + successor + "` in its place."}, edits: []patch.Edit{renameKey(key, successor)}}, true
}

// staticKeyword leaves the `static` of a bare include to Include, which needs it to choose.
func staticKeyword(entry checkout.Node, truth, isBoolean bool) (site, bool) {
	for key := range entry.Pairs() {
		module := project.ShortName(key.Value())
		if !isOneOf(module, "include_tasks import_tasks include_role import_role") {
			continue
		}
		if isBoolean && truth == strings.HasPrefix(module, "import") {
			return site{fix: []string{"Delete it: `" + module + "` says the same."}, edits: probe.RemoveEntry(entry, "static")}, true
		}
		return site{reason: " It contradicts `" + module + "`.", fix: []string{"Delete it, and use an import if it was true or an include if it was false."}}, true
	}
	return site{}, false
}

// VarsList makes one dictionary of each `vars` that is a list of them.
func VarsList(c *probe.Case) *probe.Answer {
	var sites []site
	for _, entry := range newSurvey(c).entries("vars") {
		key, list := entry.Pair("vars")
		if !list.IsList() || slices.ContainsFunc(list.Items(), func(item checkout.Node) bool { return !item.IsMap() }) {
			continue
		}
		found := site{at: list.Span(), holder: entry.Span(), reason: "These `vars` are a list, and since ansible-core 2.18 they must be one dictionary."}
		if name := repeatedName(list); name != "" {
			found.fix = []string{"Remove the dashes, and keep only the last `" + name + "`, which is the one that counted."}
		} else {
			found.fix, found.edits = []string{"Remove the dash before each entry."}, undash(key, list)
		}
		sites = append(sites, found)
	}
	return answer(c, sites)
}

func repeatedName(list checkout.Node) string {
	seen := map[string]bool{}
	for _, item := range list.Items() {
		for key := range item.Pairs() {
			if seen[key.Value()] {
				return key.Value()
			}
			seen[key.Value()] = true
		}
	}
	return ""
}

// undash moves each entry to the column of the dashes, or further in if that is the column of `vars`.
func undash(key, list checkout.Node) []patch.Edit {
	if len(list.Items()) == 0 {
		return []patch.Edit{patch.Replace(list.Span(), "{}")}
	}
	var edits []patch.Edit
	column := -1
	for _, item := range list.Items() {
		span, f := item.Span(), item.File
		first := f.Line(span.Line()).Slice(0, span.Column())
		if item.IsFlow() || strings.TrimSpace(first.Text()) != "-" || strings.ContainsAny(span.Text()[:1], "&!") || !list.Span().Contains(span) {
			return nil
		}
		if column < 0 {
			column = max(strings.Index(first.Text(), "-"), key.Span().Column()+2)
		}
		margin := strings.Repeat(" ", column)
		edits = append(edits, patch.Replace(first, margin))
		for number := span.Line() + 1; number <= after(span).Line(); number++ {
			if line := f.Line(number); strings.HasPrefix(line.Text(), strings.Repeat(" ", span.Column())) {
				edits = append(edits, patch.Replace(line.Slice(0, span.Column()), margin))
			}
		}
	}
	return edits
}
