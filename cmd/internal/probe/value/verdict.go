package value

import (
	"fmt"
	"slices"

	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// FailedWhen asks what a task's `failed_when` saw when it was true.
// It never blames the condition: nothing tells one that is inverted from one that has done its job.
func FailedWhen(c *probe.Case) *probe.Answer {
	if c.Task == nil {
		return nil
	}
	key, setting := c.Task.Node.Pair("failed_when")
	var facts []string
	for _, node := range setting.Items() {
		e := c.Project.Condition(node)
		facts = append(facts, readOfResult(c, e)...)
		for _, v := range valuesIn(c.Scope(), e) {
			if v.Node.Exists() {
				facts = append(facts, shownFor(v))
			}
		}
	}
	if len(facts) == 0 {
		return nil
	}
	slices.Sort(facts)
	return &probe.Answer{Reason: fmt.Sprintf("`failed_when` at %s was true for %s.", key.Span(), probe.List(slices.Compact(facts))), Aside: true}
}

// readOfResult words what a condition read of its own task's result. It quotes no text, which may be a secret.
func readOfResult(c *probe.Case, e *project.Expression) []string {
	var facts []string
	for _, use := range e.Uses {
		if use.Text != c.Task.Node.Get("register").Value() || len(use.Path) == 0 {
			continue
		}
		label, logged := use.Text, any(c.Failure.Result())
		for _, step := range use.Path {
			label, logged = label+"."+step.Text, loggedAt(logged, step.Text)
		}
		switch logged.(type) {
		case nil:
		case string, []any, map[string]any:
			facts = append(facts, "the `"+label+"` that the log shows")
		default:
			facts = append(facts, fmt.Sprintf("`%s: %v`", label, logged))
		}
	}
	return facts
}
