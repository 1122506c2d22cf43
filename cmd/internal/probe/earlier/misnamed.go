package earlier

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// isLike reports whether the name that is made may be meant for another. A file often has a .d folder beside it.
func (made creation) isLike(missing string) bool {
	name := path.Base(made.rendered)
	if name == missing+".d" || name+".d" == missing {
		return makesFolder(made.task)
	}
	return spelling.Compare(name, missing) >= spelling.Inflected
}

// misnamed is for two tasks that spell one file differently.
func misnamed(c *probe.Case, made creation, wanted string) *probe.Answer {
	name := path.Base(made.rendered)
	here, there := occurrences(c.Task.Node.Span(), wanted), occurrences(made.written.Span(), name)
	if here = slices.DeleteFunc(here, c.Task.Node.Get("name").Span().Contains); len(here) == 0 || len(there) != 1 {
		return nil
	}
	timesWanted, timesMade := 0, 0
	for _, f := range c.Project.YAMLFiles() {
		timesWanted, timesMade = timesWanted+len(occurrences(f.All(), wanted)), timesMade+strings.Count(f.Text, name)
	}
	answer := &probe.Answer{Reason: fmt.Sprintf("%s names `%s`, which no task creates. %s writes `%s`.", here[0], wanted, probe.Sentence(made.task.Title()), name), Settled: true}
	slip := probe.Slip(c.Project.Checkout, wanted, name, timesWanted-len(here)+1, timesMade)
	switch { // conf and conf.d are both usual names, and confd is none
	case name == wanted+".d" || wanted == name+".d":
		slip = ""
		if isReadFrom(c, wanted) && len(otherMentions(c.Project, made, name)) == 0 {
			slip = name
		}
	case name == strings.TrimSuffix(wanted, "d")+".d":
		slip = wanted
	}
	switch slip {
	case wanted:
		answer.Culprit, answer.Patch, answer.Fix = here[0], probe.Rename(here, wanted, name), probe.Do(fmt.Sprintf("Write `%s` at %s.", name, probe.Places(here...)))
	case name:
		answer.Culprit, answer.Patch, answer.Fix = there[0], probe.Rename(there, name, wanted), probe.Do(fmt.Sprintf("Write `%s` at %s.", wanted, there[0]))
		if others := otherMentions(c.Project, made, name); len(others) > 0 {
			answer.Patch, answer.Fix = patch.Patch{}, probe.Do(fmt.Sprintf("Write `%s` at %s, and at %s if that means the same file.", wanted, there[0], probe.Places(others...)))
		}
	default:
		answer.Fix = probe.Do(fmt.Sprintf("Either write `%s` at %s.", name, here[0]), fmt.Sprintf("Or write `%s` at %s.", wanted, there[0]))
	}
	return answer
}

// isReadFrom reports whether a template beside the failing task has a path into a folder, as in `include conf.d/*`.
func isReadFrom(c *probe.Case, folder string) bool {
	return slices.ContainsFunc(c.Project.Saying(folder+"/"), func(f *checkout.File) bool {
		isBeside := path.Ext(f.Name) == ".j2" && c.Project.RoleOf(f.Name) == c.Project.RoleOf(c.Task.Node.File.Name)
		return isBeside && slices.ContainsFunc(occurrences(f.All(), folder), func(at checkout.Span) bool {
			return strings.HasPrefix(f.Text[at.End:], "/")
		})
	})
}

// otherMentions returns where a file is named outside the task that makes it, as in a unit file.
func otherMentions(p *project.Project, made creation, name string) []checkout.Span {
	var places []checkout.Span
	for _, f := range p.Saying(name) {
		places = append(places, slices.DeleteFunc(occurrences(f.All(), name), func(at checkout.Span) bool {
			return made.task.Node.Span().Contains(at) || made.written.Span().Contains(at)
		})...)
	}
	return places
}

// besideInCheckout is for a path into the project itself, where a file has nearly that name.
func besideInCheckout(c *probe.Case, missing string) *probe.Answer {
	written, wanted := c.Task.Node.Span(), path.Base(missing)
	here := occurrences(written, wanted)
	if len(here) == 0 || !strings.Contains(written.Text(), "playbook_dir") && !strings.Contains(written.Text(), "role_path") {
		return nil
	}
	var names []string
	for _, name := range c.Project.Files() {
		if dir := path.Dir(name); strings.HasSuffix(path.Dir(missing), "/"+dir) || dir == "." && strings.Contains(written.Text(), "}}/"+wanted) {
			names = append(names, path.Base(name))
		}
	}
	like, likeness := spelling.Best(wanted, names)
	if len(like) != 1 || likeness < spelling.Inflected || slices.Contains(names, wanted) {
		return nil
	}
	return &probe.Answer{
		Reason: fmt.Sprintf("%s names `%s`, but the project's file is called `%s`.", here[0], wanted, like[0]), Settled: true,
		Culprit: here[0], Patch: probe.Rename(here, wanted, like[0]), Fix: probe.Do(fmt.Sprintf("Write `%s` at %s.", like[0], probe.Places(here...))),
	}
}

// occurrences finds a file's name where it is not part of a longer one.
func occurrences(in checkout.Span, name string) []checkout.Span {
	var found []checkout.Span
	text := " " + in.Text() + " "
	for from := 0; strings.Contains(text[from:], name); {
		at := from + strings.Index(text[from:], name)
		if from = at + len(name); strings.ContainsAny(text[at-1:at], " /\"'=") && strings.ContainsAny(text[from:from+1], " /\"'\r\n;") {
			found = append(found, in.Slice(at-1, from-1))
		}
	}
	return found
}
