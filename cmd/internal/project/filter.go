package project

import (
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
)

// filter follows data through the filters that pick, pair and merge it. Each part keeps the place where it is written.
func (s *Scope) filter(x jinja.Expr) []Value {
	switch name := ShortName(x.Text); name {
	case "default", "d":
		if len(x.Args) > 2 {
			return s.orIfEmpty(s.orDefault(x), x.Args[1], x.Args[2])
		}
		return s.orDefault(x)
	case "mandatory":
		return s.Evaluate(x.Args[0])
	case "from_json", "from_yaml":
		return s.parsed(x.Args[0])
	case "combine":
		return s.combine(x)
	default:
		return flatMap(s.Evaluate(x.Args[0]), func(v Value) []Value {
			switch {
			case name == "subelements" && len(x.Args) > 1:
				return subelements(v, s.text(x.Args[1]))
			case v.Kind() == checkout.List:
				return s.ofList(name, v, x)
			case v.isDictionary() && len(x.Args) == 1:
				return ofDictionary(name, v)
			}
			return nil
		})
	}
}

// text is "" unless an expression is one known scalar.
func (s *Scope) text(x jinja.Expr) string {
	if text, isLiteral := s.one(x).Literal(); isLiteral {
		return text
	}
	return ""
}

func ofDictionary(filter string, v Value) []Value {
	switch filter {
	case "dict2items":
		return v.derive(v.Entries())
	case "items":
		return pairs(v)
	case "dictsort":
		return reordered(pairs(v))
	case "list":
		return v.derive(get(v.Entries(), []string{"key"}))
	}
	return nil
}

func (s *Scope) ofList(filter string, list Value, x jinja.Expr) []Value {
	items := list.Items()
	if list.isReordered && len(items) > 1 && (filter == "first" || filter == "last") {
		return nil
	}
	switch filter {
	case "list":
		return []Value{list}
	case "sort", "unique": // the repeats stay, for a check that counts them
		return reordered([]Value{list})
	case "first":
		return items[:min(len(items), 1)]
	case "last":
		return items[max(len(items)-1, 0):]
	case "select", "reject", "selectattr", "rejectattr":
		return s.selected(list, filter, x.Args[1:])
	case "difference", "intersect":
		return reordered(kept(list, func(item Value) (bool, bool) {
			isIn, known := passes(item, "in", s.each(x.Args[1:]))
			return isIn == (filter == "intersect"), known
		}))
	case "map":
		return s.mapped(list, x)
	case "flatten":
		return flattened(list, x)
	case "items2dict":
		if len(x.Args) == 1 {
			return s.dictionary(flatMap(items, func(v Value) []Value { return []Value{s.only(v.Get("key")), s.only(v.Get("value"))} }))
		}
	case "product":
		if others := s.each(x.Args[1:]); len(others) == 1 && others[0].Kind() == checkout.List {
			return reordered(s.sequence(flatMap(items, func(item Value) []Value { return pairedWith(item, others[0]) })))
		}
	}
	return nil
}

// flattened knows lists that are one level deep. Ansible drops their nulls.
func flattened(list Value, x jinja.Expr) []Value {
	items := Spread(list.Items())
	if x.Argument("skip_nulls") != nil || slices.ContainsFunc(items, func(v Value) bool { return v.Kind() == checkout.List || v.Kind() == checkout.Unknown }) {
		return nil
	}
	return list.derive(slices.DeleteFunc(items, func(v Value) bool { return v.Kind() == checkout.Null }))
}

// Spread puts the items of each list in its place.
func Spread(values []Value) []Value {
	return flatMap(values, func(v Value) []Value {
		if v.Kind() == checkout.List {
			return v.Items()
		}
		return []Value{v}
	})
}

func pairs(dictionary Value) []Value {
	return dictionary.derive(flatMap(dictionary.Entries(), func(entry Value) []Value { return entry.Scope.sequence(entry.Elements) }))
}

func pairedWith(first, list Value) []Value {
	return flatMap(list.Items(), func(second Value) []Value { return first.Scope.sequence([]Value{first, second}) })
}

// attribute follows a filter's argument such as 'a.b'.
func attribute(v Value, dotted string) []Value {
	values := []Value{v}
	for key := range strings.SplitSeq(dotted, ".") {
		values = get(values, []string{key})
	}
	return values
}

// subelements passes over an entry without the list, as skip_missing does.
func subelements(entries Value, key string) []Value {
	var all []Value
	for _, entry := range entries.Members() {
		lists := attribute(entry, key)
		if !entry.isDictionary() || slices.ContainsFunc(lists, func(v Value) bool { return v.Kind() != checkout.List }) {
			return nil
		}
		all = append(all, flatMap(lists, func(list Value) []Value { return pairedWith(entry, list) })...)
	}
	if key == "" || len(all) == 0 {
		return nil
	}
	return entries.derive(all)
}

// mapped knows map(attribute=...) and map('extract', ...). An item that lacks what is asked of it gives an unknown one.
func (s *Scope) mapped(list Value, x jinja.Expr) []Value {
	key, args := s.text(x.Argument("attribute")), x.Positional()
	if key == "" && (len(args) < 2 || args[0].Text != "extract") {
		return nil
	}
	return list.derive(flatMap(list.Items(), func(item Value) []Value {
		if key != "" {
			return []Value{s.only(attribute(item, key))}
		}
		name, isLiteral := item.Literal()
		values := get(s.Evaluate(args[1]), []string{name})
		for _, step := range Spread(s.each(args[2:])) {
			text, isKnown := step.Literal()
			values, isLiteral = get(values, []string{text}), isLiteral && isKnown
		}
		if !isLiteral {
			values = nil
		}
		return []Value{s.only(values)}
	}))
}

// orDefault gives the fallback for a key that a known dictionary lacks. An undefined variable may
// have been passed with -e, so there it trusts only the empty list or dictionary that a sum starts from.
func (s *Scope) orDefault(x jinja.Expr) []Value {
	input := x.Args[0]
	if len(x.Args) < 2 {
		return s.Evaluate(input)
	}
	fallback := x.Args[1]
	isEmpty := (fallback.Kind == jinja.List || fallback.Kind == jinja.Dict) && len(fallback.Args) == 0
	switch {
	case input.Kind == jinja.Attribute:
		key := &jinja.Node{Kind: jinja.String, Text: input.Text}
		return flatMap(s.Evaluate(input.Args[0]), func(owner Value) []Value { return s.getOr(owner, key, fallback) })
	case input.Kind == jinja.Variable && isEmpty && s.isUndefined(input.Text):
		return s.Evaluate(fallback)
	}
	return s.Evaluate(input)
}

// orIfEmpty is for default(fallback, true), which also replaces what is false or empty.
func (s *Scope) orIfEmpty(values []Value, fallback, setting jinja.Expr) []Value {
	replaces, isSettingKnown := s.holds(setting)
	return flatMap(values, func(v Value) []Value {
		switch isTrue, known := passes(v, "truthy", nil); {
		case isTrue || !known || isSettingKnown && !replaces:
			return []Value{v}
		case replaces:
			return []Value{s.one(fallback)}
		}
		return []Value{{Scope: s}}
	})
}

func (s *Scope) getOr(owner Value, key, fallback jinja.Expr) []Value {
	keys := s.Texts(key)
	if values := get([]Value{owner}, keys); len(values) > 0 || len(keys) == 0 || !owner.isDictionary() {
		return values
	}
	return s.Evaluate(fallback)
}

func (s *Scope) isUndefined(name string) bool {
	_, isBound := s.bound[name]
	return !isBound && !IsBuiltIn(name) && s.Winner(name) == nil && s.IsPlaced() && len(s.Gaps()) == 0 && !s.Run.project.IsPassedIn(name)
}
