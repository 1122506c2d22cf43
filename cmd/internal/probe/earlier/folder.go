package earlier

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/spelling"
)

// otherFolderMade is for a task whose name promises the missing folder, and whose path is the variable of another.
// It gives no patch, since the other folder may need that task's owner and mode.
func otherFolderMade(c *probe.Case, all []creation, missing string) *probe.Answer {
	folder := lackingFolder(c, missing)
	wanted := variableFor(c, folder)
	if wanted == "" || slices.ContainsFunc(all, func(made creation) bool { return isWithin(made.rendered, folder) && makesFolder(made.task) }) {
		return nil
	}
	misled := slices.DeleteFunc(slices.Clone(all), func(made creation) bool { return !made.passed() || !made.isNamedFor(wanted) })
	if len(misled) != 1 {
		return nil
	}
	made := misled[0]
	name := made.variable()
	at := made.written.Within(name.Start, name.End)
	return &probe.Answer{
		Reason:  fmt.Sprintf("%s creates `%s`, but this task needs `%s` (%s), which no task creates.", probe.Sentence(made.task.Title()), name.Text, wanted, missing),
		Settled: true, Culprit: at, Fix: probe.Do(fmt.Sprintf("Write `%s` at %s.", wanted, at), "If `"+name.Text+"` is needed too, create both."),
	}
}

// variableFor returns the variable in the failing task's target that stands for a folder, or "".
func variableFor(c *probe.Case, folder string) string {
	target := targetOf(c.Task)
	tags := jinja.Parse(target.Value()).Tags
	if folder == "" || len(tags) == 0 || tags[0].Value == nil || tags[0].Value.Kind != jinja.Variable || tags[0].Value.Text == c.Task.LoopVariable() {
		return ""
	}
	if strings.TrimSuffix(c.Scope().Render(target.Within(0, tags[0].End).AsString()), "/") != folder {
		return ""
	}
	return tags[0].Value.Text
}

// variable is the one that the whole path is. Its Text is "" if there is none.
func (made creation) variable() jinja.Name {
	if x := jinja.Parse(made.written.Value()).Only; x != nil && x.Kind == jinja.Variable && made.task.LoopVariable() == "" {
		return x.Name()
	}
	return jinja.Name{}
}

// isNamedFor reports whether a folder's task says the words that tell another variable from its own, and none of its own.
func (made creation) isNamedFor(other string) bool {
	said := spelling.Words(made.task.Name())
	onlyOwn, onlyOther := spelling.Difference(made.variable().Text, other)
	isGeneral := func(word string) bool { return slices.Contains([]string{"dir", "directory", "folder", "path"}, word) }
	onlyOwn, onlyOther = slices.DeleteFunc(onlyOwn, isGeneral), slices.DeleteFunc(onlyOther, isGeneral)
	isSaid := func(word string) bool { return slices.Contains(said, word) }
	return makesFolder(made.task) && made.variable().Text != "" && len(onlyOther) > 0 && !slices.ContainsFunc(onlyOwn, isSaid) && len(slices.DeleteFunc(onlyOther, isSaid)) == 0
}
