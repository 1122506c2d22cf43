package project

import (
	"slices"
	"strconv"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
)

// Read is a place where a task reads a key, whether as an attribute or in a filter's argument, and what it reads it of.
type Read struct {
	In     *Reached
	At     checkout.Span
	Owners []Value
}

// Reads returns where the task reads a key of values that are known. It leaves out Jinja that anywhere allows for the key's absence.
func (s *Scope) Reads(key string) []Read {
	var reads []Read
	if keyword, list := s.Task.Loop(); keyword.Value() == "with_subelements" && len(list.Items()) > 1 && list.Items()[1].Value() == key {
		reads = append(reads, Read{&Reached{Scope: s}, list.Items()[1].Within(0, len(key)), flatMap(s.Values(list.Items()[0]), Value.Members)})
	}
	for _, r := range s.Reach() {
		if !strings.Contains(r.Source(), key) || slices.ContainsFunc(slices.Collect(r.All()), func(x jinja.Expr) bool { return guards(x, key) }) {
			continue
		}
		for x := range r.All() {
			if name, owners := r.read(x, key); len(owners) > 0 && !strings.HasPrefix(r.Source()[x.End:], "(") { // a method is no key
				reads = append(reads, Read{r, r.At(name), owners})
			}
		}
	}
	return reads
}

func guards(x jinja.Expr, key string) bool {
	isGuard := func(name string) bool { return slices.Contains([]string{"default", "d", "defined", "undefined"}, name) }
	switch x.Kind {
	case jinja.Filter, jinja.Test:
		if named := keyArgument(x); named != nil {
			return named.Text == key && (x.Argument("default") != nil || len(x.Args) > 2 && isGuard(x.Args[2].Text))
		}
		return isGuard(x.Text) && KeyRead(x.Args[0]).Text == key
	case jinja.Binary:
		return strings.HasSuffix(x.Text, "in") && x.Args[0].Kind == jinja.String && x.Args[0].Text == key
	default:
		return false
	}
}

// KeyRead is the `b` of a.b and a['b'].
func KeyRead(x jinja.Expr) jinja.Name {
	if x.Kind == jinja.Attribute {
		return x.Name()
	} else if x.Kind == jinja.Subscript && x.Args[1].Kind == jinja.String {
		return x.Args[1].Name()
	}
	return jinja.Name{}
}

// keyArgument is the string with which a filter names a key of each entry, or nil.
func keyArgument(x jinja.Expr) jinja.Expr {
	if x.Kind != jinja.Filter {
		return nil
	}
	named := x.Argument("attribute")
	if len(x.Args) > 1 && slices.Contains([]string{"selectattr", "rejectattr", "groupby", "subelements"}, ShortName(x.Text)) {
		named = x.Args[1]
	}
	if named == nil || named.Kind != jinja.String {
		return nil
	}
	return named
}

func (r *Reached) read(x jinja.Expr, key string) (jinja.Name, []Value) {
	if name := KeyRead(x); name.Text == key {
		return name, r.Evaluate(x.Args[0])
	}
	named := keyArgument(x)
	if named == nil || !slices.Contains(strings.Split(named.Text, "."), key) {
		return jinja.Name{}, nil
	}
	owners, start := flatMap(r.Evaluate(x.Args[0]), Value.Members), named.Name().Start
	for step := range strings.SplitSeq(named.Text, ".") {
		if step == key {
			break
		}
		owners, start = get(owners, []string{step}), start+len(step)+1
	}
	return jinja.Name{Text: key, Start: start, End: start + len(key)}, owners
}

// Evaluate is Scope.Evaluate for a part of this Jinja, which sees the names that the tags before it bind.
func (r *Reached) Evaluate(x jinja.Expr) []Value {
	s := r.Scope
	for _, name := range r.bound {
		s = s.with(name)
	}
	var outer []*Scope
	branches := 0
	for _, tag := range r.Tags {
		if tag.End > x.Start {
			break
		}
		switch tag.Keyword {
		case "for", "macro", "with", "call":
			outer = append(outer, s)
		case "endfor", "endmacro", "endwith", "endcall":
			if len(outer) > 0 {
				s, outer = outer[len(outer)-1], outer[:len(outer)-1]
			}
		case "if":
			branches++
		case "endif":
			branches--
		}
		s = s.after(tag, branches > 0)
	}
	return s.Evaluate(x)
}

// after binds a tag's names. One that is set in a branch is unknown, as is that of a loop with a condition of its own.
func (s *Scope) after(tag jinja.Tag, isInBranch bool) *Scope {
	var values []Value
	switch {
	case tag.Keyword == "for" && len(tag.Others) == 0:
		values = flatMap(s.Evaluate(tag.Value), Value.Items)
	case tag.Keyword == "set" && !isInBranch:
		values = s.Evaluate(tag.Value)
	}
	for i, name := range tag.Targets {
		own := values
		if len(tag.Targets) > 1 {
			own = get(values, []string{strconv.Itoa(i)})
		}
		s = s.with(name.Text, own...)
	}
	return s
}
