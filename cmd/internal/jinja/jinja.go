// Package jinja reads Jinja as Ansible does, and never renders it. Every offset
// is a byte offset into the text that was given.
//
// The parser is our own because gonja v2.9.1 rejects 233 of the 1,080 templates
// of kubespray and DebOps, and stops at a template's first mistake.
package jinja

import (
	"iter"
	"strings"
)

// Template is what a text uses and sets. With Err set it holds what could be
// read before and after the mistake.
type Template struct {
	Err            *Error // the first syntax error
	Uses           []Use  // of variables that come from outside, in order
	Filters, Tests []Name // also those named in strings, as in map('x')
	Lookups        []Lookup
	Includes       []Name // include, import, from and extends; Text is "" if computed
	Bound          []Name // what it sets itself, which an included template sees
	Only           Expr   // set if the whole text is one expression
	Tags           []Tag  // in order, without comments; none in a bare expression
}

// Tag is one {{ }} or {% %}.
type Tag struct {
	Start, End int
	Keyword    string // "" if it prints
	Value      Expr   // what it prints, tests, ranges over or assigns
	Others     []Expr // whatever else it evaluates
	Targets    []Name // what it binds
	Imported   []Name // what a from takes from its file: one for each of Targets
}

// WithoutTags writes a name of the same length over each tag, so that what is around them can be read.
func WithoutTags(text string, tags []Tag) string {
	held := []byte(text)
	for _, tag := range tags {
		copy(held[tag.Start:], strings.Repeat("_", tag.End-tag.Start))
	}
	return string(held)
}

// All yields every part of every expression.
func (t *Template) All() iter.Seq[Expr] {
	return func(yield func(Expr) bool) {
		if len(t.Tags) == 0 {
			t.Only.each(yield)
		}
		for _, tag := range t.Tags {
			for _, e := range append([]Expr{tag.Value}, tag.Others...) {
				if !e.each(yield) {
					return
				}
			}
		}
	}
}

// Error is a syntax error, placed at the mistake and not where Jinja notices it.
type Error struct {
	Start, End int
	Message    string
	Tag        Name   // the tag that holds it, as far as that goes, or all of a bare expression
	Needs      string // what would close the thing left open, such as }}, ) or endif
}

func errorAt(start, end int, message string) *Error {
	return &Error{Start: start, End: end, Message: message}
}

func (e *Error) needing(closing string) *Error {
	e.Needs = closing
	return e
}

func (e *Error) Error() string { return e.Message }

// Name is a word and its place. For a string the range is inside the quotes.
type Name struct {
	Text       string
	Start, End int
}

// Use is one reading of a variable. A loop's or a set's variable stands for its
// source: in {% for u in users %}{{ u.name }} the second Use is users[Each].name.
type Use struct {
	Name
	Path []Step // a method call ends it, and is not in it

	// Guarded is set under default or a test of being defined, and where a
	// condition has shown that the variable or a start of this path is defined.
	Guarded bool
	// PathGuarded is set if that covers every step: after "a is defined",
	// a.b is Guarded, but can still fail for want of b.
	PathGuarded bool
	// Branch is set under a condition, and in the body of a loop or macro.
	Branch bool
}

// Step is an attribute or a subscript. Text is "" if it is computed, or Each.
type Step struct {
	Name
	Index Expr // the computed subscript
	Each  bool // stands for every element
}

// Lookup is a call of lookup, query or q. The plugin's Text is "" if computed.
type Lookup struct {
	Plugin Name
	Terms  []Expr // without keyword arguments
}

// Parse reads a template file or a YAML string.
func Parse(text string) *Template {
	r := newReader(text)
	r.template(scan(text, 0))
	return r.finish()
}

// ParseExpression reads a bare expression, as in when. Cores before 2.19 render
// such text before they evaluate it, so {{ }} in it is read too.
func ParseExpression(text string) *Template {
	p := &parser{tag: bareTag(text), bare: true}
	expr := p.tuple(p.expression)
	p.end()
	if p.err != nil && hasTags(text) {
		if t := Parse(text); t.Err == nil {
			return t
		}
	}
	r := newReader(text)
	r.visit(expr, context{rendersStrings: true})
	if r.fail(p.tag, p.err); p.err == nil {
		r.Only = expr
	}
	return r.finish()
}

// IsTag reports whether text is one sound {{ }} or {% %}, whatever block it would open or close.
func IsTag(text string) bool {
	tags := scan(text, 0)
	return len(tags) == 1 && tags[0].start == 0 && tags[0].end == len(text) && parses(tags[0])
}

func hasTags(text string) bool { return strings.Contains(text, "{{") || strings.Contains(text, "{%") }
