package project

import (
	"maps"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
)

// Variable returns what a name may stand for: one value, or each item for a loop's variable. None means unknown or undefined.
func (s *Scope) Variable(name string) []Value {
	if values, isBound := s.bound[name]; isBound {
		return slices.Clone(values)
	}
	for t := range s.Task.Lineage() {
		if !s.HostOnly && name != "" && t.LoopVariable() == name {
			return s.LoopItems(t)
		}
	}
	switch name {
	case "hostvars":
		return []Value{{Form: AllHosts, Scope: s}}
	case "groups":
		return []Value{{Form: AllGroups, Scope: s}}
	case "ansible_facts":
		return []Value{{Form: Facts, Scope: s}}
	case "inventory_hostname":
		return []Value{{Form: Word, Text: s.Host, Scope: s}}
	case "play_hosts", "ansible_play_hosts", "ansible_play_hosts_all", "ansible_play_batch":
		if batches := s.Run.Batches(s.Task.Play); s.Task.Play != nil && len(batches) > 0 {
			return []Value{s.words(HostsOf(batches[len(batches)-1]))}
		}
	}
	switch d := s.Winner(name); {
	case d == nil:
	case d.Source == Registered:
		return []Value{{Form: Result, Definition: d, Scope: s}}
	case d.Source == SetFact && len(s.Run.project.ExpressionsUnder(d.Value)) > 0:
		return s.fact(d)
	case d.Value.Exists():
		return s.resolve(Value{Node: d.Value, Definition: d, Scope: s})
	}
	return nil
}

// with returns the scope in which a name stands for these values, or with none is unknown.
func (s *Scope) with(name string, values ...Value) *Scope {
	inner := *s
	inner.bound = map[string][]Value{}
	maps.Copy(inner.bound, s.bound)
	inner.bound[name] = values
	return &inner
}

// Values returns what a YAML value stands for in the scope.
func (s *Scope) Values(node checkout.Node) []Value { return s.resolve(Value{Node: node, Scope: s}) }

// resolve follows a string that is one expression to what that stands for, if that can be told.
func (s *Scope) resolve(v Value) []Value {
	if !v.Node.IsScalar() || !IsTemplated(v.Node.Value()) {
		return []Value{v}
	}
	at := v.Node.Span()
	if s.evaluating[at] || len(s.evaluating) > maxDepth || s.Run.spend() {
		return nil
	}
	s.evaluating[at] = true
	defer delete(s.evaluating, at)
	values := slices.Clone(s.Evaluate(s.Run.project.expression(v.Node.File, v.Node, false).Only))
	if len(values) == 0 {
		return []Value{v}
	}
	for i, made := range values {
		if made.Definition == nil && (made.Kind() == checkout.List || made.isDictionary()) { // it is known by the name that holds it
			values[i].Definition, values[i].Path = v.Definition, v.Path
		}
	}
	return values
}

// spend counts an evaluation, and reports whether there have been too many: variables may double each other.
func (r *Run) spend() bool {
	const most = 200_000
	r.evaluations++
	return r.evaluations > most
}

// LoopItems returns the items of a task's loop.
func (s *Scope) LoopItems(t *Task) []Value {
	key, list := t.Loop()
	switch key.Value() {
	case "loop", "with_list":
		return flatMap(s.Values(list), Value.Items)
	case "with_dict":
		return flatMap(s.Values(list), Value.Entries)
	case "with_items":
		return Spread(Spread(s.Values(list)))
	case "with_subelements":
		if terms := list.Items(); len(terms) > 1 {
			return flatMap(flatMap(s.Values(terms[0]), func(v Value) []Value { return subelements(v, terms[1].Value()) }), Value.Items)
		}
	}
	return nil
}

// Evaluate returns what an expression may stand for, or nothing if reading cannot tell.
func (s *Scope) Evaluate(x jinja.Expr) []Value {
	if x == nil {
		return nil
	}
	switch x.Kind {
	case jinja.String:
		return []Value{{Form: Word, Text: x.Text, Scope: s}}
	case jinja.Number:
		return []Value{{Form: Word, Text: x.Text, Scope: s, kind: checkout.Number}}
	case jinja.Bool:
		return []Value{{Form: Word, Text: x.Text, Scope: s, kind: checkout.Boolean}}
	case jinja.List:
		return s.sequence(s.each(x.Args))
	case jinja.Dict:
		return s.dictionary(s.each(x.Args))
	case jinja.Call:
		return s.call(x)
	case jinja.Variable:
		return s.Variable(x.Text)
	case jinja.Attribute:
		return get(s.Evaluate(x.Args[0]), []string{x.Text})
	case jinja.Subscript:
		return get(s.Evaluate(x.Args[0]), s.Texts(x.Args[1]))
	case jinja.Filter:
		return s.filter(x)
	case jinja.Binary:
		return s.join(x)
	default:
		return nil
	}
}

// Texts returns the scalars that an expression may come to.
func (s *Scope) Texts(x jinja.Expr) []string {
	var texts []string
	for _, v := range s.Evaluate(x) {
		if text, isLiteral := v.Literal(); isLiteral {
			texts = append(texts, text)
		}
	}
	return texts
}

func get(owners []Value, keys []string) []Value {
	return flatMap(owners, func(owner Value) (values []Value) {
		for _, key := range keys {
			values = append(values, owner.Get(key)...)
		}
		return values
	})
}

// one returns what an expression stands for, which is of unknown kind unless that is one value.
func (s *Scope) one(x jinja.Expr) Value { return s.only(s.Evaluate(x)) }

func (s *Scope) only(values []Value) Value {
	if len(values) != 1 {
		return Value{Scope: s}
	}
	return values[0]
}

func (s *Scope) each(expressions []jinja.Expr) []Value {
	values := make([]Value, len(expressions))
	for i, x := range expressions {
		values[i] = s.one(x)
	}
	return values
}

// call knows the methods of a dictionary.
func (s *Scope) call(x jinja.Expr) []Value {
	method := x.Args[0]
	if method.Kind != jinja.Attribute {
		return nil
	}
	return flatMap(s.Evaluate(method.Args[0]), func(v Value) []Value {
		switch {
		case !v.isDictionary():
		case method.Text == "get" && len(x.Args) == 3:
			return s.getOr(v, x.Args[1], x.Args[2])
		case method.Text == "get" && len(x.Args) == 2:
			return get([]Value{v}, s.Texts(x.Args[1]))
		case method.Text == "keys":
			return v.derive(get(v.Entries(), []string{"key"}))
		case method.Text == "values":
			return v.derive(v.Members())
		case method.Text == "items":
			return pairs(v)
		}
		return nil
	})
}

// join adds two lists, or two strings of which at most one varies.
func (s *Scope) join(x jinja.Expr) []Value {
	if x.Text != "+" && x.Text != "~" {
		return nil
	}
	left, right := s.Evaluate(x.Args[0]), s.Evaluate(x.Args[1])
	if len(left) != 1 && len(right) != 1 {
		return nil
	}
	return flatMap(left, func(a Value) []Value {
		return flatMap(right, func(b Value) []Value {
			first, isFirstKnown := a.Literal()
			second, isSecondKnown := b.Literal()
			switch {
			case len(a.Elements)+len(b.Elements)+len(a.Text)+len(b.Text) > largest:
			case a.Kind() == checkout.List && b.Kind() == checkout.List:
				return Value{Scope: s, isReordered: a.isReordered || b.isReordered}.derive(slices.Concat(a.Items(), b.Items()))
			case isFirstKnown && isSecondKnown && (x.Text == "~" || a.Kind() == checkout.String):
				return []Value{{Form: Word, Text: first + second, Scope: s}}
			}
			return nil
		})
	})
}

// Follow returns what a use stands for after the first steps of its path.
// A host that cannot be worked out could be any, so then `hostvars` gives nothing.
func (s *Scope) Follow(use jinja.Use, steps int) []Value {
	values := s.Variable(use.Text)
	for _, step := range use.Path[:steps] {
		switch {
		case step.Each:
			values = flatMap(values, Value.Members)
		case step.Text != "":
			values = get(values, []string{step.Text})
		default:
			values = get(values, s.Texts(step.Index))
		}
	}
	return values
}

// Render returns a string with each {{ }} that has one known value replaced by it, and the rest as they are.
func (s *Scope) Render(node checkout.Node) string { return s.render(node.Value(), 0) }

func (s *Scope) render(text string, depth int) string {
	return templatedPart().ReplaceAllStringFunc(text, func(part string) string {
		if depth > maxDepth || !strings.HasPrefix(part, "{{") || s.Run.spend() {
			return part
		}
		values := s.Evaluate(jinja.Parse(part).Only)
		if len(values) != 1 || values[0].Definition != nil && values[0].Definition.Uncertain {
			return part
		}
		if literal, isLiteral := values[0].Literal(); isLiteral {
			return literal
		}
		if values[0].Kind() == checkout.String || isPath(values[0]) {
			return values[0].Scope.render(values[0].Node.Value(), depth+1)
		}
		return part
	})
}

// isPath is true of a value such as {{ home }}/bin, which is text whatever its start stands for.
func isPath(v Value) bool {
	text := v.Node.Value()
	return v.Form == Written && strings.HasPrefix(text, "{{") && strings.Contains(text, "}}/") && !strings.Contains(text, "{%")
}
