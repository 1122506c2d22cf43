package project

import (
	"cmp"
	"slices"
	"strconv"

	"playwhy/cmd/internal/checkout"
)

// Form is the way in which a Value is known.
type Form int

// The forms of a value.
const (
	Written   Form = iota // Node is its YAML, which may be a string with Jinja in it
	Word                  // Text is a scalar that was worked out, such as a host's name
	Sequence              // Elements were worked out
	Mapping               // Elements are its entries, which were worked out
	Entry                 // Elements are the key and value that dict2items pairs
	Result                // of the task that Definition registers
	AllHosts              // hostvars
	OneHost               // hostvars[Text]
	AllGroups             // groups
	Facts                 // ansible_facts of the Scope's host
)

// largest bounds a value that is worked out, since each step may double it.
const largest = 10_000

// Value is something that an expression stands for, as far as reading can tell.
type Value struct {
	Form       Form
	Node       checkout.Node
	Text       string
	Elements   []Value
	Definition *Definition // of the variable that it is, or is part of
	Path       []string    // the keys and positions that lead to it from there
	Scope      *Scope      // in which any Jinja in it is evaluated
	Sources    []Value     // the dictionaries that `combine` made it from, the weakest first
	Replaced   *Replaced   // set if `combine` put it in the place of another dictionary

	kind        checkout.Kind // of a Word that is no string
	isReordered bool          // Elements are right, but their order is unknown
}

// Kind is the value's type. That of a string with Jinja in it is unknown, unless there is more to it than the Jinja.
func (v Value) Kind() checkout.Kind {
	switch text := v.Node.Value(); {
	case v.Form == Word:
		return cmp.Or(v.kind, checkout.String)
	case v.Form == Sequence:
		return checkout.List
	case v.Form != Written:
		return checkout.Dictionary
	case IsTemplated(text) && (text[0] == '{' || text[0] == '['):
		return checkout.Unknown
	}
	return v.Node.Kind()
}

// Literal returns the text of a scalar that needs no evaluation.
func (v Value) Literal() (string, bool) {
	if v.Form == Written {
		return v.Node.Value(), v.Node.IsScalar() && v.Node.Kind() != checkout.Unknown && !IsTemplated(v.Node.Value())
	}
	return v.Text, v.Form == Word
}

// Label is how an expression would name the value, such as users[2].home.
func (v Value) Label() string {
	if v.Definition == nil {
		return ""
	}
	label := v.Definition.Name
	for _, step := range v.Path {
		if _, err := strconv.Atoi(step); err == nil {
			label += "[" + step + "]"
		} else {
			label += "." + step
		}
	}
	return label
}

// Items returns the elements of a list.
func (v Value) Items() []Value {
	if v.Form == Sequence {
		return v.Elements
	}
	if !v.Node.IsList() {
		return nil
	}
	var items []Value
	for i, item := range v.Node.Items() {
		items = append(items, v.part(strconv.Itoa(i), item)...)
	}
	return items
}

// Members returns what a template ranges over: a list's items, or a dictionary's values.
func (v Value) Members() []Value {
	if v.Form == Result {
		return v.Get("0")
	}
	if v.Form == Mapping {
		return get(v.Elements, []string{"value"})
	}
	members := slices.Clone(v.Items())
	for key, value := range v.Node.Pairs() {
		members = append(members, v.part(key.Value(), value)...)
	}
	return members
}

// Entries returns the keys and values of a dictionary, as dict2items does.
func (v Value) Entries() []Value {
	if v.Form == Mapping {
		return v.Elements
	}
	var entries []Value
	for key, value := range v.Node.Pairs() {
		for _, part := range v.part(key.Value(), value) {
			name := Value{Node: key, Definition: v.Definition, Path: v.Path, Scope: v.Scope}
			entries = append(entries, Value{Form: Entry, Elements: []Value{name, part}, Definition: v.Definition, Path: part.Path, Scope: v.Scope})
		}
	}
	return entries
}

// Keys returns those of a dictionary, each once.
func (v Value) Keys() []string {
	var keys []string
	for _, entry := range v.Entries() {
		if !slices.Contains(keys, entry.key()) {
			keys = append(keys, entry.key())
		}
	}
	return keys
}

// key is that of an Entry.
func (v Value) key() string { return cmp.Or(v.Elements[0].Node.Value(), v.Elements[0].Text) }

// isDictionary is true only where all the keys are known.
func (v Value) isDictionary() bool { return v.Form == Mapping || v.Form == Entry || v.Node.IsMap() }

// part is never nothing: what cannot be evaluated is still there.
func (v Value) part(step string, node checkout.Node) []Value {
	written := Value{Node: node, Definition: v.Definition, Path: append(slices.Clone(v.Path), step), Scope: v.Scope}
	if v.Replaced != nil && node.IsMap() {
		if old := v.Replaced.Get(step); len(old) == 1 {
			inner := *v.Replaced
			inner.Value, written.Replaced = old[0], &inner
		}
	}
	if values := v.Scope.resolve(written); len(values) > 0 {
		return values
	}
	return []Value{written}
}

// derive returns the list of some items that come from the value, and goes by its name.
func (v Value) derive(items []Value) []Value {
	return []Value{{Form: Sequence, Elements: items, Definition: v.Definition, Path: v.Path, Scope: v.Scope, isReordered: v.isReordered}}
}

// reordered marks lists whose order is not that of their elements.
func reordered(values []Value) []Value {
	return flatMap(values, func(v Value) []Value {
		if v.Kind() != checkout.List {
			return []Value{v}
		}
		v.isReordered = true
		return v.derive(v.Items())
	})
}

func (s *Scope) sequence(items []Value) []Value { return Value{Scope: s}.derive(items) }

// Get returns what a key or position gives: nothing if that is missing or unknown.
func (v Value) Get(key string) []Value {
	switch v.Form {
	case AllHosts:
		return []Value{{Form: OneHost, Text: key, Scope: v.Scope.Of(key)}}
	case OneHost:
		return v.Scope.Variable(key)
	case AllGroups:
		if inv := v.Scope.Run.Inventory(); inv != nil && inv.Group(key) != nil {
			return []Value{v.Scope.words(inv.Members(inv.Group(key)))}
		}
	case Entry:
		if at := slices.Index([]string{"key", "value"}, key); at >= 0 {
			return v.Elements[at : at+1]
		}
	case Mapping:
		return flatMap(v.Elements, func(entry Value) []Value {
			if entry.key() != key {
				return nil
			}
			return entry.Elements[1:]
		})
	case Result:
		v.Path = append(slices.Clone(v.Path), key)
		return []Value{v}
	default:
		if child := v.Node.Get(key); child.Exists() {
			return v.part(key, child)
		}
		if index, err := strconv.Atoi(key); err == nil && index >= 0 && index < len(v.Items()) {
			if v.isReordered {
				return []Value{{Scope: v.Scope}}
			}
			return v.Items()[index : index+1]
		}
	}
	return nil
}

func (s *Scope) words(texts []string) Value {
	list := Value{Form: Sequence, Scope: s}
	for _, text := range texts {
		list.Elements = append(list.Elements, Value{Form: Word, Text: text, Scope: s})
	}
	return list
}

// flatMap is bounded: a loop over hosts in a loop over hosts has too many values to be worth knowing.
func flatMap(values []Value, each func(Value) []Value) []Value {
	const most = 2000
	var all []Value
	for _, v := range values {
		if all = append(all, each(v)...); len(all) > most {
			break
		}
	}
	return all
}
