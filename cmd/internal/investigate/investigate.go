// Package investigate asks the probes that a finding's signature names.
package investigate

import (
	"cmp"
	"fmt"

	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/probe/earlier"
	"playwhy/cmd/internal/probe/syntax"
	"playwhy/cmd/internal/probe/value"
	"playwhy/cmd/internal/probe/variable"
	"playwhy/cmd/internal/project"
	"playwhy/matchers"
	"playwhy/parse"
)

// Investigator answers for the findings of one report.
type Investigator struct {
	Matcher matchers.Matcher
	Project *project.Project // may be nil
}

// Answer returns the first answer that settles the cause, or else the first that rules something out, or nil.
// The diagnosis is nil for an unexplained failure.
func (in Investigator) Answer(d *matchers.Diagnosis, failures []*parse.Failure) (found *probe.Answer) {
	defer func() { // no checkout is worth the reader's whole report
		if fault := recover(); fault != nil {
			found = &probe.Answer{Reason: fmt.Sprint("The investigation stopped at a fault in playwhy: ", fault, ".")}
		}
	}()
	answer := in.investigate(d, failures)
	if answer != nil && answer.Settled {
		warnOfReinstall(in.Project, answer)
	}
	return answer
}

func (in Investigator) investigate(d *matchers.Diagnosis, failures []*parse.Failure) *probe.Answer {
	c := probe.Case{Failure: failures[0], Failures: failures, Explain: in.explain}
	agenda := agendaFor(d, c.Failure)
	if len(agenda) == 0 {
		return nil
	}
	unsettled := in.setScene(&c)
	for _, item := range agenda {
		if c.Project == nil && !item.logOnly {
			continue
		}
		c.With = item.with
		answer := item.ask(&c)
		if answer != nil && (answer.Settled || answer.Earlier != nil) {
			return answer
		}
		unsettled = cmp.Or(unsettled, answer)
	}
	return unsettled
}

type agendaItem struct {
	question
	with map[string]string
}

// agendaFor adds to a signature's probes those that no error text calls for, but the run does.
func agendaFor(d *matchers.Diagnosis, f *parse.Failure) []agendaItem {
	var agenda []agendaItem
	if earlier.Follows(f) {
		agenda = append(agenda, agendaItem{question: question{ask: earlier.Failure, logOnly: true}})
	}
	if syntax.FollowsInventoryWarning(f) {
		agenda = append(agenda, agendaItem{question: question{ask: syntax.Inventory}})
	}
	if syntax.IsHostNamedLikeGroup(f) {
		agenda = append(agenda, agendaItem{question: question{ask: syntax.GroupAsHost}})
	}
	if syntax.QuotesLoneBrace(f) {
		agenda = append(agenda, agendaItem{question: question{ask: syntax.LoneBrace}})
	}
	if variable.IsArgumentCheck(f) {
		agenda = append(agenda, agendaItem{question: question{ask: variable.RoleArgument}})
	}
	if d != nil {
		for _, asked := range d.Probes {
			if q, exists := questions[asked.Ask]; exists {
				agenda = append(agenda, agendaItem{q, asked.With})
			}
		}
	}
	result := f.Result()
	if result["assertion"] != nil { // whatever entry its words fit
		agenda = append(agenda, agendaItem{question: question{ask: value.CheckedSetting}})
	}
	if value.OthersPassed(f) {
		agenda = append(agenda, agendaItem{question: question{ask: value.Contrast}})
	}
	if result["failed_when_result"] == true {
		agenda = append(agenda, agendaItem{question: question{ask: value.FailedWhen}})
	}
	return agenda
}

// setScene gives the case the project, unless that is not what ran: then it returns the answer that says so.
func (in Investigator) setScene(c *probe.Case) *probe.Answer {
	p, f := in.Project, c.Failure
	if p == nil {
		return nil
	}
	if name, line := project.SplitPlace(f.Path); line > 0 && f.Task != "" && f.Status != parse.StatusError {
		place, file := p.Locate(project.Clue{Path: f.Path, Role: f.Role, Task: f.Task}), p.Counterpart(name)
		if place != nil && place.Moved {
			return probe.Stale(fmt.Sprintf("this task ran from line %d of %s, and is now at line %d", line, file.Name, place.Line.Line()))
		}
	}
	c.Project, c.Run = p, p.RunOf(f.Timeline())
	if f.Task != "" {
		c.Task = c.Run.TaskOf(f)
	}
	return nil
}

func (in Investigator) explain(f *parse.Failure) *probe.Answer {
	if answer := in.investigate(in.Matcher.Diagnose(f), []*parse.Failure{f}); answer != nil && answer.Settled {
		return answer
	}
	return nil
}
