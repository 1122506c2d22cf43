package earlier

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// Mode asks which task put the program at `path` on the host without the right to execute it.
func Mode(c *probe.Case) *probe.Answer {
	if c.Task == nil || c.Task.Play == nil {
		return nil
	}
	program := c.With["path"]
	started := startedPath(c, program)
	makers := slices.DeleteFunc(creations(c), func(made creation) bool { return started == "" || !made.passed() || !made.writes(started) })
	if len(makers) == 0 {
		return runInCheckout(c, program, started)
	}
	if len(makers) != 1 || !makers[0].task.Is("copy", "template", "get_url") {
		return nil
	}
	t := makers[0].task
	mode := t.Argument("mode")
	if mode.Value() == "preserve" {
		return preservedMode(c, t, program)
	}
	if !mode.Exists() {
		return &probe.Answer{
			Reason:  fmt.Sprintf("%s writes %s and gives no `mode`, so it is not executable.", probe.Sentence(t.Title()), program),
			Settled: true, Culprit: t.Start(), Fix: probe.Do("Give that task `mode: \"0755\"`."),
		}
	}
	const executeBits = 0o111
	bits, err := strconv.ParseUint(mode.Value(), 8, 32)
	if err != nil || bits&executeBits != 0 || mode.Value()[0] != '0' && mode.Quote() == "" { // YAML reads a bare 644 as decimal
		return nil
	}
	// Whoever may read it may then run it.
	executable, at := fmt.Sprintf("%0*o", len(mode.Value()), bits|bits>>2&executeBits), mode.Within(0, len(mode.Value()))
	answer := &probe.Answer{
		Reason:  fmt.Sprintf("%s writes %s with `mode` %s, which lets nobody execute it.", probe.Sentence(t.Title()), program, mode.Value()),
		Settled: true, Culprit: at, Fix: probe.Do(fmt.Sprintf("Write `%s` at %s.", executable, at)),
	}
	switch {
	case writesPlainText(c.Project, t):
		answer.Fix = probe.Do(fmt.Sprintf("If it is a program, give it a `#!` line and write `%s` at %s.", executable, at), "If it holds settings for the shell, read it with `. "+program+"`.")
	case t.LoopVariable() == "": // a loop's other files may be no programs
		answer.Patch = patch.Of(patch.Replace(at, executable))
	}
	return answer
}

// writesPlainText reports whether what a task writes is known, and has no #! line.
func writesPlainText(p *project.Project, t *project.Task) bool {
	text := t.Argument("content").Value()
	if sources := p.FilesFor(t, t.SourceFolder(), t.Argument("src").Value()); len(sources) == 1 && sources[0].Err == nil && !sources[0].IsEncrypted() {
		text = sources[0].Text
	}
	return text != "" && !strings.HasPrefix(text, "{{") && !strings.Contains(text, "#!")
}

// startedPath returns the whole path of the program that a command starts with, or "". Further on, a shell may run a file by accident.
func startedPath(c *probe.Case, program string) string {
	command, folder := c.Failure.Command, c.Scope().Render(c.Task.Argument("chdir"))
	if first, rest, isChained := strings.Cut(command, " && "); isChained && strings.HasPrefix(first, "cd /") {
		command, folder = rest, strings.TrimPrefix(first, "cd ")
	}
	switch {
	case !strings.HasPrefix(command, program) || !strings.Contains(program, "/"):
		return ""
	case path.IsAbs(program):
		return program
	case folder == "":
		return ""
	}
	return strings.TrimSuffix(folder, "/") + "/" + strings.TrimPrefix(program, "./")
}
