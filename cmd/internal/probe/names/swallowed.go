package names

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/modules"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// swallowed finds a required option that is indented into the | or > block above it, and so is part of that text.
func swallowed(c *probe.Case, t *project.Task, lacking []string) *probe.Answer {
	isWanted := func(line checkout.Span) bool {
		return slices.Contains(lacking, keyOn(line)) && strings.Contains(c.Failure.Message, keyOn(line))
	}
	isText := func(line checkout.Span) bool {
		name := keyOn(line)
		return !slices.Contains(lacking, name) && (!slices.Contains(modules.Options(t.Module), name) || len(keys(t, name)) > 0)
	}
	hasKey := func(line checkout.Span) bool { return strings.Contains(line.Text()+" ", ": ") }
	for _, argument := range t.Arguments() {
		lines := linesOfBlock(argument.Value)
		at := slices.IndexFunc(lines, isWanted)
		if at < 1 || slices.ContainsFunc(lines[at:], isText) {
			continue
		}
		reason := fmt.Sprintf("%s is indented like the text of %s, so it is part of that text and no option.", code(keyOn(lines[at])), code(argument.Name))
		answer := finding(lines[at], reason, "Line it up with "+code(argument.Name)+".")
		if slices.ContainsFunc(lines[:at], hasKey) {
			answer.Doubt = "That text has other keys, so where it ends is not clear."
		} else {
			answer.Patch = indentTo(argument.Key.Column(), lines[at:])
		}
		return answer
	}
	return nil
}

// linesOfBlock returns those that are not blank, without their margins.
func linesOfBlock(value checkout.Node) []checkout.Span {
	if !value.IsBlock() {
		return nil
	}
	var lines []checkout.Span
	for number, end := value.Line()+1, value.Span().End; number <= value.File.LineCount() && value.File.Line(number).Start < end; number++ {
		if line := value.File.Line(number).Trimmed(); line.Text() != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

func keyOn(line checkout.Span) string {
	key, _, found := strings.Cut(line.Text(), ": ")
	if !found || strings.Contains(key, " ") {
		return ""
	}
	return key
}

func indentTo(column int, lines []checkout.Span) patch.Patch {
	edits := make([]patch.Edit, len(lines))
	for i, line := range lines {
		edits[i] = patch.Replace(line.Slice(-line.Column(), 0), strings.Repeat(" ", column))
	}
	return patch.Of(edits...)
}
