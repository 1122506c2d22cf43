package value

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
)

// Commands that are complete but for the file, which comes last. `nginx -t` is none: what the task writes may be only a part of its configuration.
var awaitsFile = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:/\S*/)?(?:` + strings.Join([]string{
		`(?:visudo|sshd|nft|apachectl|apache2ctl|httpd|haproxy|dockerd)(?: -[a-zA-Z]+)* -[a-zA-Z]*f`,
		`(?:nginx|dovecot|doveconf)(?: -[a-zA-Z]+)* -[a-zA-Z]*c`,
		`(?:ba|da|k|z)?sh -n`, `php -l`, `(?:ruby|perl) -c`, `python[\d.]* -m (?:json\.tool|py_compile)`, `jq (?:-e )?(?:\.|empty)`,
		`promtool check (?:config|rules)`, `amtool check-config`, `xmllint --noout`, `logrotate (?:-d|--debug)`, `test -[sfer]`,
		`[ef]?grep(?: -[EFPcqiswxv]+)* (?:"[^"]*"|'[^']*'|[^\s'"-][^\s'"]*)`,
	}, "|") + `)$`)
})

// Placeholder asks where the `%s` belongs that a task's `validate` lacks.
func Placeholder(c *probe.Case) *probe.Answer {
	if c.Task == nil {
		return nil
	}
	values := c.Scope().Values(c.Task.Argument("validate"))
	if len(values) != 1 || !values[0].Node.IsScalar() || strings.Contains(values[0].Node.Value(), "%s") {
		return nil
	}
	node := values[0].Node
	answer := &probe.Answer{
		Reason:  fmt.Sprintf("The `validate` command at %s has no `%%s`, which Ansible replaces with the temporary file to check.", node.Span()),
		Settled: true, Culprit: node.Span(),
		Fix: probe.Do("Write `%s` where the checker takes its file.", "If it takes none, run it in a separate `command` task."),
	}
	if d := values[0].Definition; d != nil && len(c.Project.Uses(d.Name)) > 1 { // another task may run it as it is
		return answer
	}
	command, dest := strings.TrimSpace(node.Value()), c.Task.Argument("dest", "path")
	if !canCheckAlone(command, c.Scope().Render(dest)) {
		return answer
	}
	if at := standIn(node, dest.Value()); !at.IsZero() {
		answer.Patch, answer.Fix = patch.Of(patch.Replace(at, "%s")), probe.Do(fmt.Sprintf("Write `%%s` in place of `%s`.", at.Text()))
	} else if awaitsFile().MatchString(command) && !strings.Contains(command, "%") {
		end := node.Span().Trimmed()
		end.End -= len(node.Quote())
		end.Start = end.End
		answer.Patch, answer.Fix = patch.Of(patch.Replace(end, " %s")), probe.Do("End the command with `%s`.")
	}
	return answer
}

// canCheckAlone is false where a command needs more than a temporary file: a shell, the file's name, or the rest of a configuration.
func canCheckAlone(command, dest string) bool {
	says := func(text string, words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
	}
	isPart := says(dest, ".d/", "-available/", "-enabled/", "/snippets/")
	return !says(command, " < ", " > ", " | ", " && ", "systemd-analyze") && (!isPart || !says(command, "nginx", "httpd", "apache"))
}

// standIn returns a command's last word, if that is the file's final name or a placeholder in another notation.
func standIn(command checkout.Node, dest string) checkout.Span {
	text := strings.TrimSpace(command.Value())
	words := []string{"%", "%S", "% s", "s%", "%f", "$s", "{}", dest}
	at := slices.IndexFunc(words, func(word string) bool { return word != "" && strings.HasSuffix(text, " "+word) })
	if at < 0 {
		return checkout.Span{}
	}
	start := len(text) - len(words[at])
	if place := command.Within(start, len(text)); place.Text() == words[at] && !strings.Contains(text[:start], "%") {
		return place
	}
	return checkout.Span{}
}
