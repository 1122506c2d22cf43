package jinja

import (
	"fmt"
	"strings"
)

// statement is what one tag says.
type statement struct {
	tag
	word      string // its keyword, or "" in a print tag
	value     Expr   // what it prints, tests, ranges over, assigns or includes
	condition Expr   // a loop's filter
	others    []Expr // whatever else it evaluates
	targets   []Name // what it binds where it stands, or in a loop or with, in its body
	imported  []Name // what a from takes, under the names that it has there
	params    []Name // what a macro or call binds in its body
	opens     bool   // an end tag must follow
}

func parses(t tag) bool { return parseTag(t).err == nil }

func parseTag(t tag) statement {
	p := &parser{tag: t}
	s := statement{tag: t}
	switch t.kind {
	case commentTag:
		return s
	case printTag:
		s.value = p.tuple(p.expression)
	case blockTag:
		s.word = p.name().Text
		p.statement(&s)
		if s.opens || s.word == "else" || s.word == "elif" {
			p.skip(":") // Jinja allows Python's colon
		}
	}
	p.end()
	s.err = p.err
	return s
}

var blockWords = map[string]bool{
	"if": true, "for": true, "set": true, "with": true, "macro": true,
	"call": true, "filter": true, "block": true, "autoescape": true, "trans": true,
}

func (p *parser) statement(s *statement) {
	s.opens = blockWords[s.word]
	switch s.word {
	case "if", "elif":
		s.value = p.tuple(p.or)
	case "for":
		p.loop(s)
	case "set":
		p.assignment(s)
	case "with", "trans":
		p.bindings(s)
	case "macro":
		s.targets = []Name{p.name()}
		p.signature(s)
	case "call":
		if p.sees("(") {
			p.signature(s)
		}
		s.value = p.expression()
	case "filter":
		s.value = p.bodyFilters()
	case "block":
		p.name()
		p.skip("scoped")
		p.skip("required")
	case "endblock":
		if p.peek(0).kind == tokenName {
			p.take()
		}
	case "include", "import", "from", "extends":
		p.inclusion(s)
	case "autoescape", "print", "do": // do, break, continue and trans need extensions, which a project may turn on
		s.value = p.tuple(p.expression)
	case "else", "break", "continue", "pluralize", "debug":
	default:
		if opening, isEnd := strings.CutPrefix(s.word, "end"); p.err == nil && (!isEnd || !blockWords[opening] && opening != "raw") {
			word := p.tag.tokens[0]
			p.err = errorAt(word.Start, word.End, fmt.Sprintf("Jinja has no tag `%.40s`", word.Text))
		}
	}
}

// targets reads names to assign to, as in a, (b, c).
func (p *parser) targets(s *statement) {
	for open := 0; p.err == nil; {
		for p.skip("(") {
			open++
		}
		name := p.name()
		if s.word == "set" && p.skip(".") { // a namespace's attribute
			p.name()
		} else {
			s.targets = append(s.targets, name)
		}
		for open > 0 && p.skip(")") {
			open--
		}
		if !p.skip(",") {
			return
		}
	}
}

func (p *parser) loop(s *statement) {
	p.targets(s)
	p.expect("in")
	s.value = p.tuple(p.or)
	if p.skip("if") {
		s.condition = p.expression()
	}
	p.skip("recursive")
}

func (p *parser) assignment(s *statement) {
	p.targets(s)
	if p.skip("=") {
		s.value = p.tuple(p.expression)
	} else if p.skip("|") {
		s.others = append(s.others, p.bodyFilters())
	}
	s.opens = s.value == nil && p.peek(0).kind == tokenEnd
}

func (p *parser) bindings(s *statement) {
	for more := p.peek(0).kind != tokenEnd; more; more = p.skip(",") {
		p.targets(s)
		p.expect("=")
		s.others = append(s.others, p.expression())
	}
}

// bodyFilters reads filters whose input is a block's text.
func (p *parser) bodyFilters() Expr {
	at := p.previousEnd()
	e := p.filter(p.node(String, at, Name{"", at, at}))
	for p.skip("|") {
		e = p.filter(e)
	}
	return e
}

func (p *parser) signature(s *statement) {
	p.expect("(")
	p.separated(")", func() {
		if s.params = append(s.params, p.name()); p.skip("=") {
			s.others = append(s.others, p.expression())
		}
	})
}

func (p *parser) inclusion(s *statement) {
	s.value = p.expression()
	seesContext := func() bool { return p.sees("with", "without") && p.peek(1).Text == "context" }
	switch s.word {
	case "include":
		if p.skip("ignore") {
			p.expect("missing")
		}
	case "import":
		p.expect("as")
		s.targets = []Name{p.name()}
	case "from":
		p.expect("import")
		for more := true; more && !seesContext(); more = p.skip(",") {
			name := p.name()
			if s.imported = append(s.imported, name); p.skip("as") {
				name = p.name()
			}
			s.targets = append(s.targets, name)
		}
	}
	if seesContext() {
		p.at += 2
	}
}
