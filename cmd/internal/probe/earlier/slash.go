package earlier

import (
	"fmt"
	"path"
	"slices"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/probe"
)

// copiedElsewhere is for a path that a copied folder would have, were there a slash more or less at the end of its src.
func copiedElsewhere(c *probe.Case, missing string) *probe.Answer {
	for _, d := range probe.Deliveries(c.Scope()) {
		meant := d
		meant.IsContents = !d.IsContents
		for at := range missing {
			rest := missing[at:]
			if rest[0] == '/' && c.Project.IsDir(d.Source) && c.Project.Exists(d.Source+rest) && probe.Mentions(c.Scope(), meant.Root()+rest) {
				return wrongSlash(c, d, rest[1:])
			}
		}
	}
	return nil
}

// wrongSlash gives no patch: it would move every file of the folder, and programs on the host may rely on where they are.
func wrongSlash(c *probe.Case, d probe.Delivery, file string) *probe.Answer {
	if isReliedOn(c, d) { // the layout is meant as it is
		return nil
	}
	at, folder := endOfSource(d), path.Base(d.Source)
	how, step, is, wanted := "without a trailing slash, so the folder itself is copied", "End `src` with a slash at %s.", folder+"/"+file, file
	if d.IsContents {
		how, step, is, wanted = "with a trailing slash, so only its contents are copied", "Take the slash off the end of `src` at %s.", wanted, is
	}
	answer := &probe.Answer{Settled: true, Culprit: at, Fix: probe.Do(fmt.Sprintf(step, at), "Or, if that layout is meant, look for `"+is+"` here.")}
	answer.Reason = fmt.Sprintf("%s is given the folder %s %s: the host gets `%s`, and this task looks for `%s`.", probe.Sentence(d.Scope.Task.Title()), d.Source, how, is, wanted)
	if d.Unpacker != nil {
		answer.Reason += " It comes in the archive that " + d.Unpacker.Title() + " unpacks."
		answer.Doubt = "playwhy cannot read the archive."
	}
	return answer
}

// isReliedOn reports whether another task names something of a folder where a delivery puts it.
func isReliedOn(c *probe.Case, d probe.Delivery) bool {
	places := []string{d.Root()}
	if d.IsContents {
		places = nil
		for _, entry := range c.Project.Entries(d.Source) {
			places = append(places, d.Root()+"/"+entry)
		}
	}
	for _, t := range tasksOfHost(c) {
		isNamed := func(place string) bool { return probe.Mentions(c.Run.Scope(t, c.Failure.Host), place) }
		if t != c.Task && t != d.Scope.Task && t.Action.Exists() && slices.ContainsFunc(places, isNamed) {
			return true
		}
	}
	return false
}

// endOfSource is the text in which src ends: that of a variable, if it serves for nothing else.
func endOfSource(d probe.Delivery) checkout.Span {
	node := d.Scope.Task.Argument("src")
	if x := jinja.Parse(node.Value()).Only; x != nil && x.Kind == jinja.Variable {
		p := d.Scope.Run.Project()
		if def := d.Scope.Winner(x.Text); def != nil && def.Value.IsScalar() && len(p.Uses(x.Text)) == 1 {
			node = def.Value
		}
	}
	return node.Within(0, len(node.Value()))
}
