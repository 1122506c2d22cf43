package earlier

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/probe/value"
	"playwhy/cmd/internal/project"
	"playwhy/parse"
)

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
		case made.passed() && made.isLike(path.Base(missing)) &&
			(!path.IsAbs(missing) || project.CouldRender(folderOf(made.rendered), folderOf(missing))):
			like = append(like, made)
		}
	}
	if len(like) == 1 {
		return misnamed(c, like[0], path.Base(missing))
	}
	return cmp.Or(swappedLink(c, all), parentMadeLater(c, all, missing), besideInCheckout(c, missing),
		copiedElsewhere(c, missing), otherFolderMade(c, all, missing), neverMade(c, all, missing))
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

func notMade(c *probe.Case, made creation, missing string) *probe.Answer {
	creates := fmt.Sprintf("%s creates %s", probe.Sentence(made.task.Title()), missing)
	switch {
	case c.Run.IsBefore(c.Task, made.task) && isOnStandby(made.task) && !isOnStandby(c.Task):
		return nil
	case c.Run.IsBefore(c.Task, made.task):
		answer := probe.RunsLate(c.Scope(), made.task, func(r probe.Reordering) bool { return canRunFirst(c, made, r) })
		answer.Reason = creates + ", but runs after the task that needs it."
		if answer.Patch.IsEmpty() && makesFolder(made.task) {
			answer.Fix = append(answer.Fix, probe.Step{Text: "Or, if it must stay where it is, make the folder in an earlier task as well."})
		}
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
