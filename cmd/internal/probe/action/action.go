// Package action asks whether a task calls the wrong one of two modules that do nearly the same.
package action

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// LoopedImport asks which import has a loop, and whether an include would do the same.
func LoopedImport(c *probe.Case) *probe.Answer {
	origin := c.Origin()
	if origin.IsZero() {
		return nil
	}
	for _, t := range c.Project.TasksIn(origin.File) {
		loop, _ := t.Loop()
		if !t.Is("import_tasks", "import_role") || !loop.Exists() || !t.Node.Span().Lines().Contains(origin) {
			continue
		}
		old := project.ShortName(t.Module)
		answer := replace(t, strings.Replace(old, "import", "include", 1), fmt.Sprintf("has a loop, but `%s` is expanded once, when the playbook is read", old))
		var lost []string
		for key := range t.Node.Pairs() {
			if key != t.Action && key != loop && !slices.Contains([]string{"name", "loop_control", "vars", "when"}, key.Value()) {
				lost = append(lost, key.Value())
			}
		}
		if t.Is("import_role") {
			answer.Patch.Edits = nil
			answer.Fix = append(answer.Fix, probe.Do("Give it `public: true` if later tasks read the role's variables.")...)
		}
		if len(lost) > 0 {
			answer.Patch.Edits = nil
			answer.Fix = append(answer.Fix, probe.Do("Give "+probe.List(probe.Quoted(lost))+" to the included tasks with `apply`, since an include does not pass keywords on.")...)
		}
		return answer
	}
	return nil
}

// ShellSyntax asks whether a command task has the shell's `operator` written bare, or in quotes as an argument.
func ShellSyntax(c *probe.Case) *probe.Answer {
	t, operator := c.Task, c.With["operator"]
	if t == nil || !t.Is("command") || operator == "" {
		return nil
	}
	line := t.Command()
	tags := jinja.Parse(line.Value()).Tags
	switch words := strings.Fields(jinja.WithoutTags(line.Value(), tags)); {
	case slices.Contains(words, operator):
		answer := replace(t, "shell", fmt.Sprintf("has `%s` in its command, but `command` runs no shell and passes that on as an argument", operator))
		if slices.ContainsFunc(tags, isUnquoted) {
			answer.Patch.Edits = nil
			answer.Fix = append(answer.Fix, probe.Do("Pass each of its variables through `| quote`, since a shell would expand what they hold.")...)
		}
		return answer
	case slices.Contains(words, "'"+operator+"'") || slices.Contains(words, `"`+operator+`"`):
		return &probe.Answer{Reason: fmt.Sprintf("At %s the `%s` is in quotes, so it may well be meant as an argument.", line.Span(), operator)}
	}
	return nil
}

func isUnquoted(tag jinja.Tag) bool {
	return tag.Keyword == "" && !tag.Value.IsFilter("quote")
}

func replace(t *project.Task, module, fault string) *probe.Answer {
	old, written := project.ShortName(t.Module), t.Action.Value()
	at := t.Action.Within(max(0, len(written)-len(old)), len(written))
	return &probe.Answer{
		Reason: fmt.Sprintf("%s %s.", probe.Sentence(t.Title()), fault), Settled: true, Culprit: at,
		Patch: probe.Rename([]checkout.Span{at}, old, module), Fix: probe.Do(fmt.Sprintf("Write `%s` at %s.", module, at)),
	}
}
