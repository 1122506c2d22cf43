package names

import (
	"regexp"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/project"
)

// piece is a part of a name, and where it is written.
type piece struct {
	text    string
	at      checkout.Span       // nowhere if it was worked out
	label   string              // the variable that it comes from, if any
	from    *project.Definition // of that variable
	isValue bool                // it is not written where the name is asked for
	isOpen  bool                // only the run knows its text
}

// spelt is one way in which a name with Jinja in it may come out.
type spelt []piece

func (s spelt) String() string {
	return strings.Join(each(s, func(p piece) string { return p.text }), "")
}

func (s spelt) isOpen() bool { return slices.ContainsFunc(s, func(p piece) bool { return p.isOpen }) }

// isComputed reports whether a variable or fact gives a part of the name. A file that is nearly so called may be there for another host or inventory.
func (s spelt) isComputed() bool {
	return slices.ContainsFunc(s, func(p piece) bool { return p.isOpen || p.from != nil })
}

// isVague is true of a name that could be anything.
func (s spelt) isVague() bool { return s.isOpen() && strings.Trim(s.String(), "/") == "" }

// as returns the name with its open pieces filled so that it reads as a text, or nil if it cannot.
func (s spelt) as(text string) spelt {
	if !s.isOpen() {
		if s.String() == text {
			return s
		}
		return nil
	}
	groups := each(s, func(p piece) string {
		if p.isOpen {
			return "(.*)"
		}
		return "(" + regexp.QuoteMeta(p.text) + ")"
	})
	pattern, err := regexp.Compile("^" + strings.Join(groups, "") + "$")
	if err != nil || !pattern.MatchString(text) {
		return nil
	}
	filled := slices.Clone(s)
	for i, part := range pattern.FindStringSubmatch(text)[1:] {
		filled[i].text = part
	}
	return filled
}

// change returns the one piece that must change for the name to read as another, and its new text.
func (s spelt) change(name string) (piece, string, bool) {
	var found piece
	var text string
	for i, p := range s {
		rest, starts := strings.CutPrefix(name, s[:i].String())
		middle, ends := strings.CutSuffix(rest, s[i+1:].String())
		isEditable := !p.at.IsZero() && p.at.Text() == p.text
		if starts && ends && isEditable && (found.at.IsZero() || found.isValue && !p.isValue) {
			found, text = p, middle
		}
	}
	return found, text, !found.at.IsZero()
}

// respell returns the patch that makes the name read as another, and the piece that it edits.
func (s spelt) respell(name string) (piece, patch.Patch) {
	p, text, found := s.change(name)
	if !found {
		return p, patch.Patch{}
	}
	return p, rewrite([]checkout.Span{p.at}, p.text, text)
}

// source is the last piece that a variable gives, or else the first that is written.
func (s spelt) source() piece {
	for _, p := range slices.Backward(s) {
		if p.isValue && !p.at.IsZero() {
			return p
		}
	}
	if at := slices.IndexFunc(s, func(p piece) bool { return !p.at.IsZero() }); at >= 0 {
		return s[at]
	}
	return piece{}
}

// provenance is a sentence, after a space, on the variable that a piece comes from, or "".
func (p piece) provenance() string {
	switch {
	case !p.isValue || p.at.IsZero():
		return ""
	case p.label == "":
		return " " + code(p.text) + " comes from " + p.at.String() + "."
	}
	return " " + code(p.text) + " comes from " + code(p.label) + " (" + p.at.String() + ")."
}

// tracer follows a name to the places where its parts are written.
type tracer struct {
	project *project.Project
	scope   *project.Scope
	budget  *int // variables may double each other
}

func newTracer(p *project.Project, scope *project.Scope) tracer {
	budget := 5000
	return tracer{p, scope, &budget}
}

// scalar returns each way in which a YAML string may come out.
func (t tracer) scalar(node checkout.Node) []spelt {
	text, names := node.Value(), []spelt{nil}
	if !node.IsScalar() {
		return nil
	}
	if *t.budget--; *t.budget < 0 || strings.Contains(text, "{%") {
		return []spelt{{{isOpen: true}}}
	}
	for at := 0; at < len(text); {
		fixed, rest, isTemplated := strings.Cut(text[at:], "{{")
		if fixed != "" {
			names = product(names, []spelt{{{text: fixed, at: node.Within(at, at+len(fixed))}}})
		}
		if !isTemplated {
			break
		}
		source, _, _ := strings.Cut(rest, "}}")
		start := at + len(fixed)
		place := func(from, to int) checkout.Span { return node.Within(start+from, start+to) }
		names = product(names, t.expression(jinja.Parse("{{"+source+"}}").Only, place))
		at = start + len("{{}}") + len(source)
	}
	return names
}

func (t tracer) expression(x jinja.Expr, place func(start, end int) checkout.Span) []spelt {
	switch {
	case x == nil:
		return []spelt{{{isOpen: true}}}
	case x.Kind == jinja.String:
		return []spelt{{{text: x.Text, at: place(x.Name().Start, x.Name().End)}}}
	case x.Kind == jinja.Binary && (x.Text == "~" || x.Text == "+"):
		return product(t.expression(x.Args[0], place), t.expression(x.Args[1], place))
	case x.Kind == jinja.List:
		return slices.Concat(each(x.Args, func(item jinja.Expr) []spelt { return t.expression(item, place) })...)
	case x.Kind == jinja.Conditional:
		return slices.Concat(each(slices.Delete(slices.Clone(x.Args), 1, 2), func(branch jinja.Expr) []spelt { return t.expression(branch, place) })...)
	}
	names := slices.Concat(each(t.scope.Evaluate(x), t.value)...)
	if len(names) > 0 {
		return names
	}
	if x.Kind == jinja.Variable {
		return []spelt{{{isOpen: true, isValue: true, label: x.Text}}}
	}
	return []spelt{{{isOpen: true, isValue: true}}}
}

// value returns the ways in which a value, or each item of a list, may come out.
func (t tracer) value(v project.Value) []spelt {
	if *t.budget--; *t.budget < 0 {
		return nil
	}
	if v.Kind() == checkout.List {
		return slices.Concat(each(v.Items(), t.value)...)
	}
	if v.Form == project.Word {
		return []spelt{{{text: v.Text, isValue: true}}}
	}
	t.scope = v.Scope
	names := t.scalar(v.Node)
	for _, name := range names {
		for i := range name {
			if !name[i].isValue {
				name[i].isValue, name[i].label, name[i].from = true, v.Label(), v.Definition
			}
		}
	}
	return names
}

func product(starts, ends []spelt) []spelt {
	const most, longest = 500, 64
	var joined []spelt
	for _, start := range starts {
		for _, end := range ends {
			if len(joined) < most && len(start)+len(end) <= longest {
				joined = append(joined, slices.Concat(start, end))
			}
		}
	}
	return joined
}

// firstAs returns the first of some names that can read as a text, one without open pieces before any other, or nil.
func firstAs(names []spelt, text string) spelt {
	var open spelt
	for _, name := range names {
		switch filled := name.as(text); {
		case filled != nil && !name.isOpen():
			return filled
		case open == nil:
			open = filled
		}
	}
	return open
}
