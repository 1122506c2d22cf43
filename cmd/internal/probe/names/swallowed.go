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
	isOption := func(line checkout.Span) bool {
		name := keyOn(line)
		return slices.Contains(lacking, name) || slices.Contains(modules.Options(t.Module), name) && len(keys(t, name)) == 0
	}
	isWanted := func(line checkout.Span) bool {
		return slices.Contains(lacking, keyOn(line)) && strings.Contains(c.Failure.Message, keyOn(line))
	}
	for _, argument := range t.Arguments() {
		lines := linesOfBlock(argument.Value)
		first := len(lines)
		for first > 1 && isOption(lines[first-1]) {
			first--
		}
		text, options := lines[:first], lines[first:]
		at := slices.IndexFunc(options, isWanted)
		if at < 0 {
			continue
		}
		reason := fmt.Sprintf("%s is indented like the text of %s, so it is part of that text and no option.", code(keyOn(options[at])), code(argument.Name))
		answer := finding(options[at], reason, "Line it up with "+code(argument.Name)+".")
		if slices.ContainsFunc(text, func(line checkout.Span) bool { return keyOn(line) != "" }) {
			answer.Doubt = "That text has keys of its own, and this may be one of them."
			return answer
		}
		answer.Patch = indentTo(argument.Key.Column(), options)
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
