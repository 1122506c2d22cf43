// Package names asks what a name that does not resolve was meant to be: a role, a
// handler, a host pattern, a file, a plugin, or a module's option or its value.
package names

import (
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// running returns the task that failed or, for an error that belongs to no host, the last that started. It may be nil.
func running(c *probe.Case) *project.Task {
	if c.Task != nil {
		return c.Task
	}
	return c.Run.Written(project.Step(c.Run.Timeline, c.Failure))
}

// traced returns each way in which a value of a task may come out. An error that
// belongs to no host, as when a role is not found, may be due to the variables of any.
func traced(c *probe.Case, t *project.Task, node checkout.Node) []spelt {
	const most = 20
	hosts := []string{c.Failure.Host}
	if c.Failure.Host == "" && t.Play != nil && project.IsTemplated(node.Value()) {
		if inv := c.Run.Inventory(); inv != nil {
			hosts = inv.Match(t.Play.Hosts())
		}
		hosts = slices.Concat(hosts[:min(len(hosts), most)], []string{"localhost"})
	}
	return slices.Concat(each(hosts, func(host string) []spelt { return newTracer(c.Project, c.Run.Scope(t, host)).scalar(node) })...)
}

// tasksSaying returns the tasks of the files that hold a text.
func tasksSaying(p *project.Project, text string) []*project.Task {
	var tasks []*project.Task
	for _, f := range p.Saying(text) {
		tasks = append(tasks, p.TasksIn(f)...)
	}
	return tasks
}

// playsOf returns the plays that the run may have had, its own playbook's first.
func playsOf(c *probe.Case) []*project.Play {
	plays := slices.Clone(c.Run.Plays())
	for _, book := range c.Project.Playbooks() {
		if book != c.Run.Playbook {
			plays = append(plays, c.Project.PlaysIn(book.File)...)
		}
	}
	return plays
}

// findTask returns a task of a play that fits: the running one, else one at the place that Ansible names, else the first.
func findTask(c *probe.Case, fits func(*project.Task) bool) *project.Task {
	if t := running(c); t != nil && t.Play != nil && fits(t) {
		return t
	}
	origin := c.Origin()
	var first *project.Task
	for _, play := range playsOf(c) {
		for _, t := range slices.Concat(play.Tasks(), play.Handlers()) {
			switch {
			case !fits(t):
			case origin.IsZero() || isAt(t.Node, origin):
				return t
			case first == nil:
				first = t
			}
		}
	}
	return first
}

func isAt(node checkout.Node, line checkout.Span) bool {
	return !line.IsZero() && node.Span().Lines().Contains(line)
}

// content is where a scalar is written, without its quotation marks.
func content(node checkout.Node) checkout.Span { return node.Within(0, len(node.Value())) }

// inside returns where a part of a scalar is last written in it.
func inside(node checkout.Node, part string) checkout.Span {
	at := strings.LastIndex(node.Value(), part)
	if at < 0 {
		return node.Span()
	}
	return node.Within(at, at+len(part))
}

// rewrite is probe.Rename for a name that may need quoting where the old one did not.
func rewrite(places []checkout.Span, old, name string) patch.Patch {
	if strings.ContainsAny(name, "\"'\\#,[]{}\n") || strings.Contains(name, ": ") {
		return patch.Patch{}
	}
	return probe.Rename(distinct(places), old, name)
}

// finding is a settled answer with one step, or one for each plausible repair.
func finding(culprit checkout.Span, reason string, steps ...string) *probe.Answer {
	return &probe.Answer{Reason: reason, Settled: true, Culprit: culprit, Fix: probe.Do(steps...)}
}

// repair is a finding that one patch mends.
func repair(culprit checkout.Span, reason, step string, p patch.Patch) *probe.Answer {
	answer := finding(culprit, reason, step)
	answer.Patch = p
	return answer
}

// guess is a finding about which the checkout leaves a doubt.
func guess(culprit checkout.Span, reason, doubt string, steps ...string) *probe.Answer {
	answer := finding(culprit, reason, steps...)
	answer.Doubt = doubt
	return answer
}

// untied is the doubt about something unused that may be the missing thing under a new name.
const untied = "Nothing else shows that the two are the same."

func ruledOut(reason string) *probe.Answer { return &probe.Answer{Reason: reason} }

// doubting takes the patch from an answer that something unread could overturn.
func doubting(answer *probe.Answer, gaps []project.Gap) *probe.Answer {
	if answer != nil && len(gaps) > 0 {
		answer.Doubt, answer.Patch = probe.Doubt(gaps), patch.Patch{}
	}
	return answer
}

func code(name string) string { return "`" + name + "`" }

func either(names []string) string {
	return strings.Replace(probe.List(probe.Quoted(names)), "` and `", "` or `", 1)
}

// writeAt is the step that replaces a name, or deletes a part of one.
func writeAt(name string, places []checkout.Span) string {
	if name == "" {
		return "Delete " + code(places[0].Text()) + " at " + probe.Places(places...) + "."
	}
	return "Write " + code(name) + " at " + probe.Places(places...) + "."
}

func where[T any](all []T, keep func(T) bool) []T {
	var kept []T
	for _, one := range all {
		if keep(one) {
			kept = append(kept, one)
		}
	}
	return kept
}

func each[T, U any](all []T, convert func(T) U) []U {
	converted := make([]U, len(all))
	for i, one := range all {
		converted[i] = convert(one)
	}
	return converted
}

func distinct[T comparable](all []T) []T {
	seen := map[T]bool{}
	return where(all, func(one T) bool {
		isNew := !seen[one]
		seen[one] = true
		return isNew
	})
}
