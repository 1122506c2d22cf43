package earlier

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/probe/value"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
	"playwhy/parse"
)

// creation is a task that makes a file or folder on the host.
type creation struct {
	task     *project.Task
	written  checkout.Node
	rendered string
	outcome  parse.HostResult
	shown    bool // the log has that outcome
}

func (made creation) passed() bool { return made.shown && made.outcome.State < parse.StateSkipped }

// Creator asks which task was to make `path`, which the host lacks.
func Creator(c *probe.Case) *probe.Answer {
	missing := strings.TrimSuffix(c.With["path"], "/")
	if c.Task == nil || c.Task.Play == nil || missing == "" {
		return nil
	}
	var like []creation
	all := creations(c)
	for _, made := range all {
		switch isSame := path.Base(made.rendered) == path.Base(missing); {
		case isSame && (!path.IsAbs(missing) || project.CouldRender(made.rendered, missing)):
			return notMade(c, made, missing)
		case made.passed() && areAlike(path.Base(made.rendered), path.Base(missing)) &&
			(!path.IsAbs(missing) || project.CouldRender(folderOf(made.rendered), folderOf(missing))):
			like = append(like, made)
		}
	}
	if len(like) == 1 {
		return misnamed(c, like[0], path.Base(missing))
	}
	return cmp.Or(swappedLink(c, all), parentMadeLater(c, all, missing), besideInCheckout(c, missing), neverMade(c, all, missing))
}

func creations(c *probe.Case) []creation {
	var found []creation
	for _, t := range tasksOfHost(c) {
		if target := targetOf(t); makesPath(t) && target.Exists() && t != c.Task && isOnSameMachine(c, t) {
			found = append(found, madeBy(c, t, target)...)
		}
	}
	return found
}

func makesPath(t *project.Task) bool {
	return t.Is("template", "copy", "get_url", "assemble", "git") || project.IsTrue(t.Argument("create").Value()) ||
		t.Is("file") && slices.Contains([]string{"directory", "touch", "link"}, t.Argument("state").Value())
}

func targetOf(t *project.Task) checkout.Node { return t.Argument("dest", "path") }

// madeBy gives a path that ends in the loop's variable, or a key of it, once for each item that is written out.
func madeBy(c *probe.Case, t *project.Task, target checkout.Node) []creation {
	outcome, shown := c.Run.Result(t, c.Failure.Host)
	s, written := c.Run.Scope(t, c.Failure.Host), strings.TrimSuffix(target.Value(), "/")
	last := strings.LastIndex(written, "{{")
	if t.LoopVariable() == "" || last < 0 || !strings.HasSuffix(written, "}}") || !strings.Contains(written[last:], t.LoopVariable()) {
		return []creation{{t, target, strings.TrimSuffix(s.Render(target), "/"), outcome, shown}}
	}
	start := s.Render(target.Within(0, last).AsString())
	var made []creation
	for _, item := range s.Values(target.Within(last, len(written)).AsString()) {
		if item.Node.IsScalar() {
			made = append(made, creation{t, item.Node, strings.TrimSuffix(start+s.Render(item.Node), "/"), outcome, shown})
		}
	}
	return made
}

// folderOf does not clean the path, since a .. may follow a variable.
func folderOf(name string) string {
	folder, _ := path.Split(name)
	return folder
}

func areAlike(made, missing string) bool {
	return spelling.Compare(made, missing) >= spelling.Inflected || made == missing+".d" || made+".d" == missing
}

// swappedLink is for a link whose own path is a file that an earlier task wrote.
func swappedLink(c *probe.Case, all []creation) *probe.Answer {
	link := targetOf(c.Task)
	if !c.Task.Is("file") || c.Task.Argument("state").Value() != "link" || !link.Exists() {
		return nil
	}
	for _, made := range all {
		if made.task.Is("copy", "template", "get_url") && made.rendered == c.Scope().Render(link) && made.passed() {
			return &probe.Answer{
				Reason:  fmt.Sprintf("The link's ends are swapped. It would replace the file that %s writes, and point to one that does not exist.", made.task.Title()),
				Settled: true, Culprit: link.Span(), Fix: probe.Do("Give the existing file as `src`, and the new link as `dest`."),
			}
		}
	}
	return nil
}

// isOnSameMachine is false where one of two tasks is delegated, unless the failing one may be reading from the controller.
func isOnSameMachine(c *probe.Case, t *project.Task) bool {
	return t.Delegate() == c.Task.Delegate() || c.Task.Is("copy", "template", "unarchive", "script") && c.Task.Delegate() == ""
}

func notMade(c *probe.Case, made creation, missing string) *probe.Answer {
	creates := fmt.Sprintf("%s creates %s", probe.Sentence(made.task.Title()), missing)
	switch {
	case c.Run.IsBefore(c.Task, made.task):
		answer := probe.RunsLate(c.Scope(), made.task, func(r probe.Reordering) bool { return canRunFirst(c, made, r) })
		answer.Reason = creates + ", but runs after the task that needs it."
		return answer
	case made.shown && made.outcome.State == parse.StateSkipped:
		why, condition := value.WhySkipped(c.Run.Scope(made.task, c.Failure.Host))
		return &probe.Answer{
			Reason: fmt.Sprintf("%s, but was skipped on %s%s.", creates, c.Failure.Host, why), Settled: true, Culprit: condition,
			Fix: probe.Do("Make that task run on " + c.Failure.Host + ", or give this one the same condition."),
		}
	case made.outcome.Failure != nil:
		return c.LeadWith(made.outcome.Failure, &probe.Answer{Reason: fmt.Sprintf("%s, but failed and was %s.", creates, made.outcome.Failure.Status)})
	}
	return nil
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
		whole := checkout.Span{File: f, End: len(f.Text)}
		timesWanted, timesMade = timesWanted+len(occurrences(whole, wanted)), timesMade+strings.Count(f.Text, name)
	}
	answer := &probe.Answer{Reason: fmt.Sprintf("%s names `%s`, which no task creates. %s writes `%s`.", here[0], wanted, probe.Sentence(made.task.Title()), name), Settled: true}
	slip := probe.Slip(c.Project.Checkout, wanted, name, timesWanted-len(here)+1, timesMade)
	switch { // conf and conf.d are both usual names, and confd is none
	case name == wanted+".d" || wanted == name+".d":
		if slip = ""; isReadFrom(c, wanted) && len(otherMentions(c.Project, made, name)) == 0 {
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
		return isBeside && slices.ContainsFunc(occurrences(checkout.Span{File: f, End: len(f.Text)}, folder), func(at checkout.Span) bool {
			return strings.HasPrefix(f.Text[at.End:], "/")
		})
	})
}

// otherMentions returns where a file is named outside the task that makes it, as in a unit file.
func otherMentions(p *project.Project, made creation, name string) []checkout.Span {
	var places []checkout.Span
	for _, f := range p.Saying(name) {
		places = append(places, slices.DeleteFunc(occurrences(checkout.Span{File: f, End: len(f.Text)}, name), func(at checkout.Span) bool {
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
