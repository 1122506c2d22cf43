package project

import (
	"slices"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
)

// Replaced is a dictionary inside another that was dropped whole, because a `combine` is not recursive.
type Replaced struct {
	Value
	By             jinja.Expr // the filter
	Base, Override Value      // the two that it merged
}

// dictionary makes one of keys and values in turn, unless a key is unknown. Of two with one key, the later wins.
func (s *Scope) dictionary(parts []Value) []Value {
	made := Value{Form: Mapping, Scope: s}
	for pair := range slices.Chunk(parts, 2) {
		if _, isLiteral := pair[0].Literal(); !isLiteral || len(pair) < 2 {
			return nil
		}
		entry := Value{Form: Entry, Elements: pair, Scope: s}
		made.Elements = append(slices.DeleteFunc(made.Elements, func(old Value) bool { return old.key() == entry.key() }), entry)
	}
	return []Value{made}
}

func (s *Scope) combine(x jinja.Expr) []Value {
	recursive, known := false, x.Argument("list_merge") == nil
	if setting := x.Argument("recursive"); setting != nil && known {
		recursive, known = s.holds(setting)
	}
	if !known {
		return nil
	}
	values := s.Evaluate(x.Args[0])
	for _, argument := range x.Positional() {
		others := s.Evaluate(argument)
		values = flatMap(values, func(weak Value) []Value {
			return flatMap(others, func(strong Value) []Value { return s.merge(weak, strong, x, recursive) })
		})
	}
	return slices.DeleteFunc(values, func(v Value) bool { return v.Form != Mapping })
}

func (s *Scope) merge(weak, strong Value, by jinja.Expr, recursive bool) []Value {
	canMerge := func(v Value) bool { return v.isDictionary() && v.Form != Entry && len(v.Sources) < largest }
	if !canMerge(weak) || !canMerge(strong) || s.Run.spend() {
		return nil
	}
	merged := Value{Form: Mapping, Scope: s, Sources: slices.Concat(weak.sources(), strong.sources())}
	keys := strong.Keys()
	merged.Elements = slices.DeleteFunc(slices.Clone(weak.Entries()), func(entry Value) bool { return slices.Contains(keys, entry.key()) })
	for _, entry := range strong.Entries() {
		old, value := weak.Get(entry.key()), entry.Elements[1]
		switch {
		case len(old) != 1 || !value.isDictionary():
		case recursive && (old[0].isDictionary() || old[0].Kind() == checkout.Unknown):
			value = s.mergeInside(old[0], value, by)
		case old[0].isDictionary():
			value.Replaced = &Replaced{old[0], by, weak, strong}
		}
		entry.Elements = []Value{entry.Elements[0], value}
		merged.Elements = append(merged.Elements, entry)
	}
	return []Value{merged}
}

// mergeInside is bounded, since a dictionary may hold itself.
func (s *Scope) mergeInside(weak, strong Value, by jinja.Expr) Value {
	at := strong.Node.Span()
	if s.evaluating[at] && strong.Node.Exists() {
		return Value{Scope: s}
	}
	s.evaluating[at] = true
	defer delete(s.evaluating, at)
	return s.only(s.merge(weak, strong, by, true))
}

func (v Value) sources() []Value {
	if v.Sources != nil {
		return v.Sources
	}
	return []Value{v}
}

// Holder returns the Jinja that an evaluated expression is part of, or nil.
func (p *Project) Holder(part jinja.Expr) *Expression {
	for _, e := range p.expressions {
		for x := range e.All() {
			if x == part {
				return e
			}
		}
	}
	return nil
}
