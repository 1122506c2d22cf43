package variable

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/probe/value"
	"playwhy/cmd/internal/project"
	"playwhy/parse"
)

// notYetSet explains a variable that a task of the playbook sets.
func (a *absence) notYetSet() *probe.Answer {
	var earlier, later []*project.Definition
	for _, d := range a.scope.Setters(a.name) {
		if a.Run.IsBefore(d.Task, a.scope.Task) {
			earlier = append(earlier, d)
		} else if d.Task != a.scope.Task {
			later = append(later, d)
		}
	}
	for _, why := range []func(*project.Definition) *probe.Answer{a.passedOver, a.setOnTheDelegate, a.leftOut} {
		for _, d := range slices.Backward(earlier) {
			if answer := why(d); answer != nil {
				return answer
			}
		}
	}
	for _, d := range later {
		if a.targets(d.Task.Play) {
			return a.setTooLate(d)
		}
	}
	if setters := slices.Concat(earlier, later); len(setters) > 0 && !a.targets(setters[0].Task.Play) {
		return a.setOnOtherHosts(setters[0])
	}
	return nil
}

// targets reports whether a play is for the host, as far as can be told.
func (a *absence) targets(play *project.Play) bool {
	if play == a.scope.Task.Play && !a.scope.HostOnly || a.Run.IsIn(play, a.scope.Host) {
		return true
	}
	if inv := a.Run.Inventory(); inv != nil && !project.IsTemplated(play.Hosts()) {
		return slices.Contains(inv.Match(play.Hosts()), a.scope.Host)
	}
	return len(a.Run.Batches(play)) == 0
}

func (a *absence) setBy(d *project.Definition) string {
	return fmt.Sprintf("%s. %s sets it", a.needs(), probe.Sentence(d.Task.Title()))
}

// passedOver is for a task that the log shows skipped or failed, or under an include that it shows skipped.
func (a *absence) passedOver(d *project.Definition) *probe.Answer {
	for t := range d.Task.Lineage() {
		result, shown := a.Run.Result(t, a.scope.Host)
		switch {
		case !shown:
			continue
		case result.Failure != nil:
			return failedEarlier(a.Case, result.Failure, fmt.Sprintf("%s, but that failed on %s", a.setBy(d), a.scope.Host))
		case result.State != parse.StateSkipped:
			return nil
		}
		why, culprit := value.WhySkipped(a.Run.Scope(t, a.scope.Host))
		return &probe.Answer{
			Reason: fmt.Sprintf("%s, but was skipped on %s%s.", a.setBy(d), a.scope.Host, why), Culprit: culprit,
			Fix: probe.Do(fmt.Sprintf("If %s needs `%s`, make that task run there. If not, give what uses it the same condition.", a.scope.Host, a.name)),
		}
	}
	return nil
}

func (a *absence) setOnTheDelegate(d *project.Definition) *probe.Answer {
	if d.Source != project.SetFact || !d.Task.SetsOnDelegate() || project.CouldRender(d.Task.Delegate(), a.scope.Host) {
		return nil
	}
	return &probe.Answer{
		Reason: fmt.Sprintf("%s, but with `delegate_facts` on %s, and not on %s.", a.setBy(d), d.Task.Delegate(), a.scope.Host), Culprit: a.use,
		Fix: probe.Do(fmt.Sprintf("Either read `hostvars['%s'].%s`.", d.Task.Delegate(), a.name), "Or drop `delegate_facts` from that task."),
	}
}

// failedEarlier hands the answer over to the failure that came first.
func failedEarlier(c *probe.Case, f *parse.Failure, reason string) *probe.Answer {
	return c.LeadWith(f, &probe.Answer{Reason: reason + ", and the failure was " + string(f.Status) + ".", Fix: probe.Do("Mend that failure; this one follows from it.")})
}

// leftOut is for a task that is meant for the host and that the log does not show there.
func (a *absence) leftOut(d *project.Definition) *probe.Answer {
	t, host := d.Task, a.scope.Host
	if _, shown := a.Run.Result(t, host); shown || !a.Run.ShowsAllThatRan() || !a.targets(t.Play) || t.Uncertain && a.Run.IsIn(t.Play, host) {
		return nil
	}
	if f := a.endOf(host); f != nil {
		return &probe.Answer{
			Reason: fmt.Sprintf("%s, but %s never got that far: it had already failed at \"%s\".", a.setBy(d), host, f.Task),
			Fix:    probe.Do("Mend the failure on " + host + "; this one follows from it."),
		}
	}
	if f := a.rescuedBefore(t); f != nil {
		return failedEarlier(a.Case, f, fmt.Sprintf("%s, but never ran: \"%s\" failed before it in the same block", a.setBy(d), f.Task))
	}
	if host != a.Failure.Host && !a.Run.IsIn(t.Play, host) {
		return &probe.Answer{
			Reason: fmt.Sprintf("%s, but that never ran on %s, which %s is for: --limit left it out.", a.setBy(d), host, t.Play.Title()),
			Fix:    probe.Do(fmt.Sprintf("Run without --limit, or add `%s` to it.", t.Play.Hosts())),
		}
	}
	for holder := range t.Lineage() {
		if holder.Section == "rescue" || holder.Handler {
			return &probe.Answer{
				Reason:  fmt.Sprintf("%s, but as a %s it had not run on %s.", a.setBy(d), map[bool]string{true: "handler", false: "rescue task"}[holder.Handler], host),
				Culprit: t.Start(), Fix: probe.Do(fmt.Sprintf("Set `%s` in a task that always runs.", a.name)),
			}
		}
	}
	if len(t.Conditions()) > 0 && !a.showsSkipped() {
		why, culprit := value.WhySkipped(a.Run.Scope(t, host))
		return &probe.Answer{
			Reason: fmt.Sprintf("%s, but did not run on %s%s.", a.setBy(d), host, why), Culprit: culprit, Doubt: "The log shows no skipped task, so tags may have left it out instead.",
			Fix: probe.Do(fmt.Sprintf("If %s needs `%s`, make that task run there. If not, give what uses it the same condition.", host, a.name)),
		}
	}
	return a.notSelected(d)
}

// rescuedBefore returns the failure that sent the host to a block's rescue before it got to a task, or nil.
func (a *absence) rescuedBefore(t *project.Task) *parse.Failure {
	for _, other := range slices.Backward(t.Play.Tasks()[:min(t.Order, len(t.Play.Tasks()))]) {
		result, _ := a.Run.Result(other, a.scope.Host)
		if result.Failure == nil || result.Failure.Status == parse.StatusIgnored {
			continue
		}
		for holder := range other.Lineage() {
			if holder.Section == "block" && holder.Parent.Node.Get("rescue").Exists() {
				if slices.Contains(slices.Collect(t.Lineage()), holder.Parent) {
					return result.Failure
				}
				break
			}
		}
	}
	return nil
}

// endOf returns the failure that took another host out of the run, or nil.
func (a *absence) endOf(host string) *parse.Failure {
	for _, play := range a.Run.Timeline.Plays {
		for _, task := range play.Tasks {
			for _, r := range task.Results {
				if r.Host == host && r.Failure != nil && r.Failure.Status.EndsRun() && r.Failure.Line < a.Failure.Line && host != a.Failure.Host {
					return r.Failure
				}
			}
		}
	}
	return nil
}

func (a *absence) showsSkipped() bool {
	if project.IsFalse(a.Run.Config().Default("display_skipped_hosts")) {
		return false
	}
	return !slices.ContainsFunc(a.Run.Timeline.Recap, func(tally parse.Tally) bool {
		return tally.Host == a.Failure.Host && tally.Skipped > 0 &&
			!slices.ContainsFunc(probe.Before(a.Failure), func(e probe.Event) bool { return e.State == parse.StateSkipped })
	})
}

func (a *absence) setOnOtherHosts(d *project.Definition) *probe.Answer {
	answer := &probe.Answer{
		Reason:  fmt.Sprintf("%s only on the hosts of %s, `%s`, and what a task sets stays with its host.", a.setBy(d), d.Task.Play.Title(), d.Task.Play.Hosts()),
		Culprit: a.use, Fix: probe.Do(fmt.Sprintf("Read it from one of those hosts through `hostvars`, or set it on %s too.", a.scope.Host)),
	}
	if a.isOwnToEachHost(d) {
		answer.Culprit = d.Task.Play.Node.Get("hosts").Span()
		answer.Fix = probe.Do(fmt.Sprintf("Its value is each host's own, so have that play run on %s too.", a.scope.Host))
		return answer
	}
	seen := a.Run.Seen(d.Task)
	if len(seen) != 1 || len(seen[0].Results) != 1 || seen[0].Results[0].State >= parse.StateSkipped || a.scope.HostOnly {
		return answer
	}
	host := seen[0].Results[0].Host
	answer.Fix = []probe.Step{{Text: "Read it from that host.", Code: fmt.Sprintf("hostvars['%s'].%s", host, a.name)}}
	// Only localhost is the same in every inventory.
	if host == "localhost" && len(a.elsewhere) == 1 && a.Run.IsBefore(d.Task, a.scope.Task) {
		answer.Patch = probe.Rename(a.usesOutside(d.Task.Play), a.name, "hostvars.localhost."+a.name)
	}
	return answer
}

// isOwnToEachHost reports whether a fact is made from its host's name, so that another's would not do.
func (a *absence) isOwnToEachHost(d *project.Definition) bool {
	return d.Task.Play.Hosts() != "localhost" && !a.scope.HostOnly && slices.ContainsFunc(a.Project.ExpressionsUnder(d.Value), func(e *project.Expression) bool {
		return e.Only != nil && len(e.Uses) == 1 && strings.HasPrefix(e.Uses[0].Text, "inventory_hostname")
	})
}

// usesOutside returns the plain uses of the name that the failing play reaches and another does not.
func (a *absence) usesOutside(other *project.Play) []checkout.Span {
	reachedBy := func(play *project.Play) (uses []checkout.Span) {
		for _, t := range slices.Concat(play.Tasks(), play.Handlers()) {
			for _, r := range a.Run.Scope(t, a.scope.Host).References() {
				if r.Text == a.name && !slices.Contains(uses, r.Place()) {
					uses = append(uses, r.Place())
				}
			}
		}
		return uses
	}
	theirs := reachedBy(other)
	return slices.DeleteFunc(reachedBy(a.scope.Task.Play), func(at checkout.Span) bool { return slices.Contains(theirs, at) && at != a.use })
}
