package jinja

import (
	"iter"
	"slices"
	"strings"
)

// Expr is an expression, or nil.
type Expr = *Node

// Kind says what a Node's Text and Args are.
type Kind int

// The kinds of Node.
const (
	Invalid     Kind = iota // stands for what could not be read
	String                  // Text as written between the quotes, escapes and all
	Number                  // Text as written
	Bool                    // Text as written: true, True, false or False
	None                    //
	List                    // Args are the elements; Text is "[", or "(" for a tuple
	Dict                    // Args are key, value, key, value...
	Variable                // Text
	Attribute               // Args[0].Text
	Subscript               // Args[0][Args[1]]
	Slice                   // only as a subscript; Args are those of its bounds that are written
	Call                    // Args[0](Args[1:]...)
	Filter                  // Args[0] | Text(Args[1:]...)
	Test                    // Args[0] is Text(Args[1:]...); "is not" is a Unary around it
	Unary                   // Text Args[0], with not, - or +, or * or ** before an argument
	Binary                  // Args[0] Text Args[1], also with and, or, in and "not in"
	Conditional             // Args[0] if Args[1], and perhaps else Args[2]
	Embedded                // {{ Args[0] }} in a bare expression
)

// Node is a part of an expression. None of its Args is nil.
type Node struct {
	Kind       Kind
	Text       string // the name, literal or operator
	Start, End int    // all of it, with any parentheses around it
	Args       []Expr
	Keyword    string // its name, if it is a keyword argument
	Grouped    bool   // it is in parentheses

	textStart, textEnd int
	height             int
}

// Name is the node's Text, and where that is written.
func (n *Node) Name() Name { return Name{n.Text, n.textStart, n.textEnd} }

// IsFilter reports whether the node applies one of these built-in filters, by its short or full name. It accepts nil.
func (n *Node) IsFilter(names ...string) bool {
	return n != nil && n.Kind == Filter && slices.Contains(names, strings.TrimPrefix(n.Text, "ansible.builtin."))
}

// All yields the node and all below it, parents first. It accepts nil.
func (n *Node) All() iter.Seq[Expr] {
	return func(yield func(Expr) bool) { n.each(yield) }
}

func (n *Node) each(yield func(Expr) bool) bool {
	if n == nil {
		return true
	}
	if !yield(n) {
		return false
	}
	for _, arg := range n.Args {
		if !arg.each(yield) {
			return false
		}
	}
	return true
}

// Positional returns the arguments of a call, filter or test that have no keyword.
func (n *Node) Positional() []Expr {
	var args []Expr
	for _, arg := range n.Args[1:] {
		if arg.Keyword == "" {
			args = append(args, arg)
		}
	}
	return args
}

// Argument returns the keyword argument with this name, or nil.
func (n *Node) Argument(keyword string) Expr {
	for _, arg := range n.Args {
		if arg.Keyword == keyword {
			return arg
		}
	}
	return nil
}

// literal is a string's text and place, or for anything else only its place.
func (n *Node) literal() Name {
	if n.Kind == String {
		return n.Name()
	}
	return Name{"", n.Start, n.End}
}
