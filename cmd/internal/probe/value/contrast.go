package value

import (
	"fmt"
	"slices"

	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/parse"
)

// OthersPassed reports from the log alone whether the failing task succeeded on some host.
func OthersPassed(f *parse.Failure) bool {
	if f.Status != parse.StatusFailed || f.Timeline() == nil {
		return false
	}
	_, task := project.Step(f.Timeline(), f)
	return task != nil && slices.ContainsFunc(task.Results, func(r parse.HostResult) bool { return r.State < parse.StateSkipped })
}

// passedHosts returns a few of the hosts on which the failing task succeeded.
func passedHosts(c *probe.Case) []string {
	const most = 8
	var hosts []string
	for _, seen := range c.Run.Seen(c.Task) {
		for _, r := range seen.Results {
			isPass := r.State < parse.StateSkipped || r.State == parse.StateSkipped && c.Task.Is("fail")
			if isPass && len(hosts) < most {
				hosts = append(hosts, r.Host)
			}
		}
	}
	return hosts
}

// differsFromPassed reports whether each host that passed has the variable from another definition.
func differsFromPassed(c *probe.Case, v project.Value) bool {
	passed := passedHosts(c)
	return len(passed) > 0 && !v.Scope.HostOnly && !slices.ContainsFunc(passed, func(host string) bool {
		theirs := c.Run.Scope(c.Task, host).Winner(v.Definition.Name)
		return theirs != nil && (theirs.Key == v.Definition.Key || theirs.Value.Exists() && probe.Written(theirs.Value) == probe.Written(v.Definition.Value))
	})
}

func usedValues(s *project.Scope) []project.Value {
	var values []project.Value
	for _, r := range s.Reach() {
		for _, v := range valuesIn(r.Scope, r.Expression) {
			if v.Node.Exists() && !slices.ContainsFunc(values, func(other project.Value) bool { return other.Node == v.Node }) {
				values = append(values, v)
			}
		}
	}
	return values
}

// Contrast asks what differs on the failing host, where others passed the task.
func Contrast(c *probe.Case) *probe.Answer {
	const most = 3
	if c.Task == nil || len(passedHosts(c)) == 0 {
		return nil
	}
	var facts []string
	for _, v := range usedValues(c.Scope()) {
		if differsFromPassed(c, v) {
			facts = append(facts, probe.Show(v)+" from "+probe.PlaceOf(v).String())
		}
	}
	if len(facts) == 0 || len(facts) > most {
		return nil
	}
	return &probe.Answer{Reason: fmt.Sprintf("The task passed on %s. Of what it uses, %s differs in %s.", probe.List(passedHosts(c)), c.Failure.Host, probe.List(facts)), Aside: true}
}
