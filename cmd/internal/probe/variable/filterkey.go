package variable

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/kb"
)

// KeyForPlugin asks whether `name`, which is no filter or test, is a key or value of the entries that map, select or selectattr is given.
// Older cores do not always print the name.
func KeyForPlugin(c *probe.Case) *probe.Answer {
	s := c.Scope()
	if s == nil {
		return nil
	}
	var first *probe.Answer
	for _, r := range s.Reach() {
		for x := range r.All() {
			if x.Kind != jinja.Filter || len(x.Args) < 2 || len(x.Positional()) != len(x.Args)-1 {
				continue
			}
			last := x.Args[len(x.Args)-1]
			if last.Kind != jinja.String || !isTheLostName(c, last.Text) {
				continue
			}
			if answer := misplacedName(r, x, last.Text); first == nil {
				first = answer
			} else if answer != nil && !answer.Patch.IsEmpty() && !slices.Contains(first.Patch.Edits, answer.Patch.Edits[0]) {
				first.Patch.Edits = append(first.Patch.Edits, answer.Patch.Edits...)
			}
		}
	}
	return first
}

// isTheLostName is false of a name that a plugin of the project has, which may just not be loaded.
func isTheLostName(c *probe.Case, name string) bool {
	isPlugin := len(kb.Plugins(kb.FilterPlugin, name))+len(kb.Plugins(kb.TestPlugin, name)) > 0
	if logged := c.With["name"]; logged != name && (logged != "" || isPlugin) {
		return false
	}
	return !slices.ContainsFunc(c.Project.Holding(name), func(f *checkout.File) bool { return strings.Contains(f.Name, "plugins/") })
}

func misplacedName(r *project.Reached, x jinja.Expr, name string) *probe.Answer {
	var entries []project.Value
	for _, list := range r.Evaluate(x.Args[0]) {
		entries = append(entries, list.Members()...)
	}
	last := x.Args[len(x.Args)-1]
	at, quote := r.Span(last.Start, last.End), probe.QuoteFor(r.Expression)
	var reason, meant string
	isSafe := true
	switch filter := project.ShortName(x.Text); {
	case len(entries) == 0:
		return nil
	case len(x.Args) == 2 && filter == "map" && allHave(entries, name):
		reason, meant = "a filter to apply, but it is a key of each entry, which needs `attribute=`", "attribute="+at.Text()
	case len(x.Args) == 2 && (filter == "select" || filter == "reject") && allHave(entries, name):
		at, isSafe = r.At(x.Name()), !anyHolds(entries, name, meansNo)
		reason, meant = "a test to apply, but it is a key of each entry, which needs `"+filter+"attr`", at.Text()+"attr"
	case len(x.Args) == 3 && strings.HasSuffix(filter, "attr") && anyHolds(entries, x.Args[1].Text, func(text string) bool { return text == name }):
		reason, meant = "a test to apply, but it is a value of `"+x.Args[1].Text+"`, which needs `equalto` before it", quote+"equalto"+quote+", "+at.Text()
	default:
		return nil
	}
	answer := &probe.Answer{
		Reason:  fmt.Sprintf("`%s` at %s takes `%s` for %s.", x.Text, at, name, reason),
		Settled: true, Culprit: at, Patch: patch.Of(patch.Replace(at, meant)), Fix: probe.Do(fmt.Sprintf("Write `%s` at %s.", meant, at)),
	}
	if !isSafe {
		answer.Patch, answer.Fix = patch.Patch{}, probe.Do(fmt.Sprintf("Write `%s` at %s, with `'equalto'` and the value to look for: by itself it takes every word for true.", meant, at))
	}
	return answer
}

func meansNo(text string) bool {
	return project.IsFalse(text) || slices.Contains([]string{"absent", "disabled", "stopped", "none"}, text)
}

func allHave(entries []project.Value, key string) bool {
	return !slices.ContainsFunc(entries, func(entry project.Value) bool { return !hasKey(entry, key) })
}

// hasKey knows the entries of a looped task's results, and of what `find` found.
func hasKey(entry project.Value, key string) bool {
	if entry.Form != project.Result {
		return len(entry.Get(key)) > 0
	}
	switch t := entry.Definition.Task; strings.Join(entry.Path, ".") {
	case "results.0":
		return key == "item" || slices.Contains(returns(t), key)
	case "files.0":
		return t.Is("find") && key == "path"
	}
	return false
}

func anyHolds(entries []project.Value, key string, accepts func(string) bool) bool {
	return slices.ContainsFunc(entries, func(entry project.Value) bool {
		return slices.ContainsFunc(entry.Get(key), func(v project.Value) bool { return v.Kind() == checkout.String && accepts(v.Node.Value()) })
	})
}
