package names

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/modules"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// listed splits one of Ansible's lists, such as "a, b (alias)." The last full stop may stand alone, and is no word.
func listed(text string) []string {
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(", ()\n", r) })
	words = each(words, func(word string) string { return strings.TrimSuffix(word, ".") })
	return distinct(where(words, func(word string) bool { return word != "" }))
}

// isConfirmed reports whether a word from the log may go into a patch: the vocabulary or the checkout has each part of it.
func isConfirmed(p *project.Project, name string) bool {
	isPlain := strings.Trim(strings.ToLower(name), "abcdefghijklmnopqrstuvwxyz0123456789_-") == ""
	return isPlain && (len(p.Saying(name)) > 0 || !slices.ContainsFunc(spelling.Words(name), func(word string) bool { return !spelling.IsWord(word) }))
}

// keys returns where a task gives an option, which may be a key in another's value, as in healthcheck.test.
func keys(t *project.Task, name string) []checkout.Span {
	outer, inner, isNested := strings.Cut(name, ".")
	var found []checkout.Span
	for _, argument := range where(t.Arguments(), func(a project.Argument) bool { return a.Name == outer }) {
		if !isNested {
			found = append(found, argument.Key)
		}
		for _, item := range argument.Value.Items() {
			if key, _ := item.Pair(inner); isNested && key.Exists() {
				found = append(found, content(key))
			}
		}
	}
	return found
}

// taskWith returns the failing task if it gives an option, or else the one at the place that Ansible names.
func taskWith(c *probe.Case, option string) *project.Task {
	if c.Task != nil && len(keys(c.Task, option)) > 0 {
		return c.Task
	}
	if c.Failure.Role != "" && c.Failure.Host != "" || c.IsElsewhere() { // the same option in another role is not what failed
		return nil
	}
	tasks := where(tasksSaying(c.Project, project.ShortName(option)), func(t *project.Task) bool {
		return len(keys(t, option)) > 0 && c.Task == nil && t.Is(project.ShortName(c.With["module"]))
	})
	if named := where(tasks, func(t *project.Task) bool { return isAt(t.Node, c.Origin()) }); len(named) > 0 {
		tasks = named
	}
	if len(tasks) == 0 {
		return nil
	}
	return tasks[0]
}

// Option asks which of a module's options was meant by each that it refuses.
func Option(c *probe.Case) *probe.Answer {
	names := listed(c.With["names"])
	if len(names) == 0 || taskWith(c, names[0]) == nil {
		return nil
	}
	t := taskWith(c, names[0])
	supported := slices.Concat(listed(c.With["supported"]), modules.Options(t.Module))
	var answers []*probe.Answer
	for _, name := range names {
		best := closest(project.ShortName(name), distinct(supported))
		if len(best) == 0 {
			best = otherWord(t, name, supported)
		}
		keyword, _ := alike(name, project.TaskKeywords)
		mayBeKeyword := project.IsTaskKeyword(name) || len(keyword) > 0 && !slices.Contains(best, keyword[0])
		if len(keys(t, name)) == 0 || len(best) == 0 || mayBeKeyword {
			return nil
		}
		answers = append(answers, misspeltOption(c, t, name, best))
	}
	return together(answers)
}

// Words that people write for an option of a built-in module.
var sameOption = map[string]string{
	"status": "state", "permission": "mode", "permissions": "mode", "perms": "mode", "chmod": "mode", "user": "owner",
	"recursive": "recurse", "cwd": "chdir", "workdir": "chdir", "text": "content",
	"checksum_type": "checksum_algorithm", "hash_type": "checksum_algorithm", "hash_algorithm": "checksum_algorithm",
}

var fileMode = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:[0-7]+|[ugoa]*[-+=][rwxXst]*(?:,.+)?|\{\{.*)$`) })

// otherWord returns the option that a word stands for, unless it may be short for another, as user is for url_username.
func otherWord(t *project.Task, name string, supported []string) []string {
	meant, isKnown := sameOption[name]
	isShort := slices.ContainsFunc(supported, func(option string) bool { return saysAll(option, []string{name}) })
	if !isKnown || !modules.IsBuiltIn(t.Module) || !slices.Contains(supported, meant) || isShort || !wouldTake(t, meant, t.Argument(name)) {
		return nil
	}
	return []string{meant}
}

// wouldTake reports whether an option makes sense in a task, with the value that it has under a wrong name.
func wouldTake(t *project.Task, option string, value checkout.Node) bool {
	switch option {
	case "state":
		return slices.Contains(strings.Fields("present absent latest directory link touch started stopped restarted reloaded"), value.Value())
	case "mode": // YAML reads a bare 644 as decimal
		return fileMode().MatchString(value.Value()) && (value.Kind() == checkout.String || value.Value()[0] == '0')
	case "recurse":
		return !t.Is("file") || t.Argument("state").Value() == "directory"
	}
	return true
}

// RequiredOption asks whether an option is missing because it is misspelt or stands in a block of text.
func RequiredOption(c *probe.Case) *probe.Answer {
	t := c.Task
	if origin := c.Origin(); t == nil && !origin.IsZero() { // it did not load
		for _, written := range where(c.Project.TasksIn(origin.File), func(t *project.Task) bool { return t.Action.Exists() && isAt(t.Node, origin) }) {
			t = written
		}
	}
	if t == nil {
		return nil
	}
	required := listed(c.With["names"])
	lacking := where(required, func(name string) bool { return len(keys(t, name)) == 0 })
	if answer := swallowed(c, t, lacking); answer != nil {
		return answer
	}
	var answers []*probe.Answer
	for _, argument := range t.Arguments() {
		isSound := slices.Contains(required, argument.Name) || slices.Contains(modules.Options(t.Module), argument.Name)
		// Of another collection's module, a real word may be one of its other options.
		best := closest(argument.Name, lacking)
		if len(best) == 0 && argument.Name == "path" && slices.Contains(lacking, "dest") { // as `file` and `lineinfile` call it
			best = []string{"dest"}
		}
		if !isSound && len(best) > 0 && (len(lacking) == 1 || modules.IsBuiltIn(t.Module) || isOdd(argument.Name, best[0])) {
			answers = append(answers, misspeltOption(c, t, argument.Name, best))
		}
	}
	return together(answers)
}

func misspeltOption(c *probe.Case, t *project.Task, name string, best []string) *probe.Answer {
	places, short := keys(t, name), project.ShortName(name)
	reason := fmt.Sprintf("%s gives %s the option %s, which is spelt %s.", places[0], code(t.Module), code(short), either(best))
	full := strings.TrimSuffix(name, short) + best[0]
	switch {
	case len(best) > 1:
		return finding(places[0], reason, "Write the one that you mean.")
	case len(keys(t, full)) > 0 && name == short:
		reason = fmt.Sprintf("%s gives %s the option %s, which it does not have, beside %s.", places[0], code(t.Module), code(short), code(best[0]))
		return finding(places[0], reason, "Keep one of the two values under "+code(best[0])+", and delete "+code(short)+".")
	}
	for _, other := range tasksSaying(c.Project, short) {
		if other.Is(project.ShortName(t.Module)) && len(keys(other, full)) == 0 {
			places = distinct(append(places, keys(other, name)...))
		}
	}
	answer := finding(places[0], reason, writeAt(best[0], places))
	if modules.IsOptionOfAny(best[0]) || isConfirmed(c.Project, best[0]) {
		answer.Patch = rewrite(places, short, best[0])
	}
	return answer
}

// together makes one answer of those for several mistakes in one task. It has a patch only if each has.
func together(answers []*probe.Answer) *probe.Answer {
	if len(answers) == 0 {
		return nil
	}
	all := answers[0]
	for _, next := range answers[1:] {
		merged, err := all.Patch.With(next.Patch)
		if err != nil || all.Patch.IsEmpty() || next.Patch.IsEmpty() {
			merged = patch.Patch{}
		}
		all.Reason, all.Fix, all.Patch = all.Reason+" "+next.Reason, append(all.Fix, next.Fix...), merged
	}
	return all
}

// Words for a state that some modules take and others do not.
var sameState = map[string]string{"installed": "present", "removed": "absent", "deleted": "absent", "running": "started", "symlink": "link"}

// Choice asks which of an option's values was meant, and where the wrong one is written.
func Choice(c *probe.Case) *probe.Answer {
	option, value, choices := c.With["option"], strings.TrimSpace(c.With["value"]), listed(c.With["choices"])
	if c.Task == nil || value == "" {
		return nil
	}
	var written spelt
	for _, argument := range c.Task.Arguments() { // it may be given under an alias
		names := slices.Concat(each(argument.Value.Items(), newTracer(c.Project, c.Scope()).scalar)...)
		if name := firstAs(names, value); len(name) == 1 && !name[0].at.IsZero() && (written == nil || argument.Name == option) {
			written = name
		}
	}
	best := closest(value, choices)
	if state, isKnown := sameState[value]; isKnown && slices.Contains(choices, state) {
		best = []string{state}
	}
	if written == nil || len(best) == 0 && written[0].isValue { // why a variable has a wrong value is another question
		return nil
	}
	source := written[0]
	reason := fmt.Sprintf("%s of %s takes %s, and was given %s", code(option), code(c.Task.Module), either(choices), code(value))
	if len(best) == 1 {
		reason = fmt.Sprintf("%s of %s was given %s, which it spells %s", code(option), code(c.Task.Module), code(value), code(best[0]))
	}
	if source.isValue {
		reason += "." + source.provenance()
	} else {
		reason += " (" + source.at.String() + ")."
	}
	if len(best) != 1 {
		return finding(source.at, reason, "Write one of these: "+strings.Join(probe.Quoted(choices), ", ")+".")
	}
	places := []checkout.Span{source.at}
	for _, other := range tasksSaying(c.Project, value) {
		if given := other.Argument(option); other.Is(project.ShortName(c.Task.Module)) && given.Value() == value {
			places = distinct(append(places, content(given)))
		}
	}
	answer := finding(source.at, reason, writeAt(best[0], places))
	if isConfirmed(c.Project, best[0]) && !isComparedWith(c.Project, source, value) {
		answer.Patch = rewrite(places, value, best[0])
	}
	return answer
}

// isComparedWith reports whether other Jinja relies on a variable's present value, which a patch would then change the meaning of.
func isComparedWith(p *project.Project, source piece, value string) bool {
	if source.from == nil {
		return false
	}
	uses := p.Uses(source.from.Name)
	isPlainWord := source.label == source.from.Name && len(uses) > 1 && spelling.IsWord(value)
	return isPlainWord || slices.ContainsFunc(uses, func(at checkout.Span) bool {
		line := at.File.Line(at.Line()).Text()
		return strings.Contains(line, "'"+value+"'") || strings.Contains(line, `"`+value+`"`)
	})
}
