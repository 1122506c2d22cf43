package variable

import (
	"fmt"
	"slices"

	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/parse"
)

// Where nothing defines a name, the way in which it is used may show that it was never meant to be a setting.

// neverRegistered is for a name that is read as a task's result, below a task that has such a result and does not keep it.
func (a *absence) neverRegistered() *probe.Answer {
	reader, path := a.scope.Task, a.reference.Path
	if len(a.elsewhere) > 0 || a.scope.HostOnly || reader.Play == nil || len(path) == 0 || !isOnlyOfResults(path[0].Text) || a.isDocumented() {
		return nil
	}
	makers := a.makersOf(path[0].Text)
	if len(makers) == 0 {
		return nil
	}
	maker := makers[len(makers)-1]
	answer := &probe.Answer{
		Reason:  fmt.Sprintf("%s as a task's result, and nothing registers it. %s returns `%s`, and has no `register`.", a.needs(), probe.Sentence(maker.Title()), path[0].Text),
		Culprit: maker.Start(), Fix: probe.Do(fmt.Sprintf("Give that task `register: %s`.", a.name)),
	}
	isSure := maker == reader && !a.readsAnEarlierResult() || maker != reader && maker.Node.File == reader.Node.File && onlyReads(maker)
	if len(makers) == 1 && isSure && len(a.scope.Gaps()) == len(a.vaults()) {
		answer.Patch = addToTask(maker, "register: "+a.name)
	} else {
		answer.Doubt = "The result may be that of another task, or of one that is gone."
	}
	return answer
}

// makersOf returns the tasks whose result, with a key, the failing one may have been meant to read, and that register none.
func (a *absence) makersOf(key string) []*project.Task {
	reader := a.scope.Task
	dropsIt := func(t *project.Task) bool {
		return !t.Node.Get("register").Exists() && slices.Contains(returns(t), key)
	}
	earlier := slices.DeleteFunc(slices.Concat(reader.Play.Tasks(), reader.Play.Handlers()), func(t *project.Task) bool {
		outcome, shown := a.Run.Result(t, a.scope.Host)
		return !a.Run.IsBefore(t, reader) || shown && outcome.State == parse.StateSkipped || !shown && t.Handler || t.LoopVariable() != "" || !dropsIt(t)
	})
	beside := slices.DeleteFunc(slices.Clone(earlier), func(t *project.Task) bool { return t.Node.File != reader.Node.File })
	ofRole := slices.DeleteFunc(earlier, func(t *project.Task) bool { return t.Role != reader.Role })
	switch {
	case a.judgesOwnResult() && dropsIt(reader):
		return append(ofRole, reader)
	case len(beside) == 0 && reader.Handler: // a role keeps its handlers apart from its tasks
		return ofRole
	}
	return beside
}

// readsAnEarlierResult reports whether the task's `when` reads the name, or another task's result that it may stand for.
func (a *absence) readsAnEarlierResult() bool {
	when := a.scope.Task.Node.Get("when").Span()
	return slices.ContainsFunc(a.scope.References(), func(r project.Reference) bool {
		d := a.scope.Winner(r.Text)
		isAlike := d != nil && d.Source == project.Registered && slices.Contains(returns(d.Task), a.reference.Path[0].Text)
		return when.Contains(r.Place()) && (r.Text == a.name || isAlike)
	})
}

// onlyReads is true of a task that changes nothing, and so runs only for its result.
func onlyReads(t *project.Task) bool {
	return t.Is("stat", "slurp", "find") || project.IsFalse(t.Node.Get("changed_when").Value())
}

// unquoted is for `mode == strict`, where the project gives `mode` that very word as a value, or compares with it in quotes.
func (a *absence) unquoted() *probe.Answer {
	in, use := a.reference.In, a.reference.Use
	if len(a.elsewhere) > 0 || len(use.Path) > 0 || a.use != a.reference.Place() || a.isDocumented() {
		return nil
	}
	for x := range in.All() {
		if x.Kind != jinja.Binary || x.Text != "==" && x.Text != "!=" || x.Args[1].Start != use.Start || x.Args[1].Kind != jinja.Variable {
			continue
		}
		other := in.Source()[x.Args[0].Start:x.Args[0].End]
		if proof := a.asValueOf(x.Args[0]); proof != "" {
			quoted := probe.QuoteFor(in.Expression) + a.name + probe.QuoteFor(in.Expression)
			return &probe.Answer{
				Reason:  fmt.Sprintf("%s compares `%s` with `%s`, which without quotes is read as a variable. %s.", a.use, other, a.name, proof),
				Culprit: a.use, Patch: patch.Of(patch.Replace(a.use, quoted)), Fix: probe.Do(fmt.Sprintf("Write `%s` at %s.", quoted, a.use)),
			}
		}
	}
	return nil
}

// asValueOf says where the project has the missing name as a value of the expression, or returns "".
func (a *absence) asValueOf(x jinja.Expr) string {
	for _, v := range a.reference.In.Scope.Evaluate(x) {
		if v.Definition == nil {
			continue
		}
		for _, d := range a.Project.Definitions(v.Definition.Name) {
			for _, node := range d.At(v.Path) {
				if node.Value() == a.name {
					return fmt.Sprintf("%s has it as a value", node.Span())
				}
			}
		}
	}
	if x.Kind != jinja.Variable {
		return ""
	}
	for _, f := range a.Project.Holding(x.Text) {
		for _, e := range a.Project.ExpressionsIn(f) {
			for other := range e.All() {
				if other.Kind == jinja.Binary && other.Args[0].Text == x.Text && other.Args[1].Kind == jinja.String && other.Args[1].Text == a.name {
					return fmt.Sprintf("%s has it in quotes", e.Span(other.Start, other.End))
				}
			}
		}
	}
	return ""
}
