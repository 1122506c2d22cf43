package project

import (
	"path"
	"slices"

	"playwhy/cmd/internal/checkout"
	"playwhy/parse"
)

// addRunning adds what earlier tasks left on the host, as far as the log shows that they ran there.
func (s *Scope) addRunning() {
	if s.Task.Play == nil {
		return
	}
	var included, facts []layer
	for _, t := range s.Run.Setters(s.Task.Play) {
		isOwnResult := t == s.Task && !s.HostOnly // which its failed_when and until see
		if !s.Run.IsBefore(t, s.Task) && !isOwnResult {
			continue
		}
		result, shown := s.Run.Result(t, s.Host)
		if !shown && s.Run.ShowsAllThatRan() && !isOwnResult {
			continue
		}
		if t.Is("include_vars") && len(s.IncludedVariables(t)) == 0 {
			s.gaps = append(s.gaps, Gap{t.Start(), "the variables that " + t.Start().String() + " includes"})
		}
		for _, l := range append(runningLayers(t), s.includedLayers(t)...) {
			switch l.Uncertain = l.Uncertain || !shown || l.Source == SetFact && t.SetsOnDelegate(); {
			case l.Source != Registered && (isOwnResult || result.State == parse.StateSkipped || result.State == parse.StateFailed):
			case l.Source == SetFact && t.SetsOnDelegate() && !CouldRender(t.Delegate(), s.Host):
			case l.Source == IncludedVars:
				included = append(included, l)
			default: // a task that is skipped registers that it was
				facts = append(facts, l)
			}
		}
	}
	s.add(append(included, facts...)...)
}

func (s *Scope) includedLayers(t *Task) []layer {
	if !t.Is("include_vars") || t.Argument("name").Exists() {
		return nil
	}
	files := s.IncludedVariables(t)
	isCertain := t.Argument("dir").Exists() || !IsTemplated(s.Render(t.IncludedFile()))
	return fileLayers(Definition{Source: IncludedVars, Task: t, Uncertain: !isCertain}, files)
}

// IncludedVariables returns the files that an include_vars loads, or may load.
func (s *Scope) IncludedVariables(t *Task) []*checkout.File {
	p := s.Run.project
	dir := t.Argument("dir")
	if !dir.Exists() {
		return p.FilesFor(t, "vars", s.Render(t.IncludedFile()))
	}
	for _, base := range p.SearchPath(t, "vars") {
		if name := path.Join(base, knownBase().ReplaceAllString(s.Render(dir), "")); p.IsDir(name) {
			return p.variableFilesIn(name)
		}
	}
	return nil
}

// Setters returns each definition of a name by a task of the playbook, in order, wherever and whenever that runs.
func (s *Scope) Setters(name string) []*Definition {
	last := s.Task.Play
	if plays := s.Run.Plays(); slices.Contains(plays, last) {
		last = plays[len(plays)-1]
	} else if last == nil {
		return nil
	}
	var found []*Definition
	for _, t := range s.Run.Setters(last) {
		for _, l := range append(runningLayers(t), s.includedLayers(t)...) {
			l.each(name, func(d *Definition) { found = append(found, d) })
		}
	}
	return found
}

// Setters returns the tasks that leave variables on a host, in the playbook up to and with a play.
func (r *Run) Setters(last *Play) []*Task {
	if found, known := r.settersUpTo[last]; known {
		return found
	}
	var found []*Task
	for _, play := range append(slices.Clone(r.Plays()[:max(slices.Index(r.Plays(), last), 0)]), last) {
		for _, t := range slices.Concat(play.Tasks(), play.Handlers()) {
			if t.Is("set_fact", "include_vars") || t.Node.Get("register").Exists() {
				found = append(found, t)
			}
		}
	}
	r.settersUpTo[last] = found
	return found
}

// ShowsAllThatRan reports whether a task that the log does not show did not run.
// That is not so for the tail of a log, or where successes are not displayed.
func (r *Run) ShowsAllThatRan() bool {
	t := r.Timeline
	if r.Playbook == nil || t.Trimmed || r.startsLate || IsFalse(r.Config().Default("display_ok_hosts")) {
		return false
	}
	for _, play := range t.Plays {
		for _, task := range play.Tasks {
			if len(task.Included) > 0 || slices.ContainsFunc(task.Results, func(result parse.HostResult) bool { return result.State == parse.StateOK }) {
				return true
			}
		}
	}
	return !slices.ContainsFunc(t.Recap, func(tally parse.Tally) bool { return tally.OK > tally.Changed+tally.Ignored })
}
