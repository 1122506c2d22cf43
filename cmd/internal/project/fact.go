package project

import (
	"slices"

	"playwhy/cmd/internal/jinja"
)

type factKey struct {
	task *Task
	name string
}

// fact returns what a set_fact left, from the variables as they were when it ran.
func (s *Scope) fact(d *Definition) []Value {
	key := factKey{d.Task, d.Name}
	if _, known := s.facts[key]; !known {
		s.facts[key] = nil // a loop over the fact itself
		if s.facts[key] = s.whenSet(d.Task).setBy(d); len(s.facts[key]) == 0 {
			s.facts[key] = []Value{{Node: d.Value, Definition: d, Scope: s}}
		}
	}
	return slices.Clone(s.facts[key])
}

// whenSet has the variables of an earlier task. Its task stays the one that asks, whose no_log holds for what is found.
func (s *Scope) whenSet(t *Task) *Scope {
	own := s.Run.Scope(t, s.Host)
	then := new(Scope)
	*then = *own
	then.Task, then.evaluating, then.facts = s.Task, s.evaluating, s.facts
	for holder := range t.Parent.Lineage() {
		if name := holder.LoopVariable(); name != "" {
			then = then.with(name, own.Variable(name)...)
		}
	}
	return then
}

// setBy goes through the task's loop, in which each turn sees what the last one set.
func (s *Scope) setBy(d *Definition) []Value {
	const most = 200
	t, p := d.Task, s.Run.project
	grows := slices.ContainsFunc(p.ExpressionsUnder(d.Value), func(e *Expression) bool { return e.reads(d.Name) })
	if isInLoopedInclude := len(s.bound) > 0; grows && isInLoopedInclude {
		return nil
	}
	if t.LoopVariable() == "" {
		return s.resolve(Value{Node: d.Value, Definition: d, Scope: s})
	}
	items := s.LoopItems(t)
	_, list := t.Loop()
	isReordered := s.only(s.Values(list)).isReordered
	if len(items) > most || isReordered && !grows { // which item is the last?
		return nil
	}
	var values []Value
	for _, item := range items {
		turn := s.with(t.LoopVariable(), item)
		if runs, known := turn.runsItem(t); !known {
			return nil
		} else if runs {
			values = turn.resolve(Value{Node: d.Value, Definition: d, Scope: turn})
			s = s.with(d.Name, values...)
		}
	}
	if isReordered {
		return reordered(values)
	}
	return values
}

// runsItem takes a condition that is the same for all items as true, since the task was not skipped.
func (s *Scope) runsItem(t *Task) (runs, known bool) {
	for _, node := range t.Node.Get("when").Items() {
		if condition := s.Run.project.Condition(node); condition.reads(t.LoopVariable()) {
			if runs, known := s.holds(condition.Only); !runs || !known {
				return runs, known
			}
		}
	}
	return true, true
}

func (e *Expression) reads(name string) bool {
	return slices.ContainsFunc(e.Uses, func(use jinja.Use) bool { return use.Text == name })
}
