package upgrade

import (
	"slices"
	"strconv"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/project"
)

// kind is a type, as finely as a choice of test needs it. Kinds can be joined into a set.
type kind uint

const (
	boolean kind = 1 << iota
	word         // a string that spells a boolean
	text         // any other string
	blank        // the empty string
	input        // a string from outside the checkout, which may be a word
	number
	list
	dictionary
	null
	match   // what regex_search found, if that cannot be empty
	spelt   // a string that spells a list or dictionary, which cores before 2.19 read as one
	suspect // a value that is always true, where a test was surely meant
	unknown

	anyString  = word | text | blank | input | spelt
	collection = list | dictionary
)

// value is one thing that an expression may come to.
type value struct {
	kind       kind
	node       checkout.Node       // where it is written, if it is
	definition *project.Definition // that it comes from
	result     *project.Task       // whose registered result it is
	elements   values              // of a list or dictionary that is not written
	fields     map[string]values   // likewise
}

type values []value

func of(k kind) values { return values{{kind: k}} }

func listOf(k kind) values { return values{{kind: list, elements: of(k)}} }

func (vs values) kinds() (all kind) {
	for _, v := range vs {
		all |= v.kind
	}
	return all
}

func (vs values) only(k kind) values {
	return slices.DeleteFunc(slices.Clone(vs), func(v value) bool { return v.kind&k == 0 })
}

// are reports whether every value is known to be of these kinds.
func (vs values) are(k kind) bool { return len(vs) > 0 && vs.kinds()&^k == 0 }

// from credits to a definition the values that have no nearer one.
func (vs values) from(d *project.Definition) values {
	vs = slices.Clone(vs)
	for i := range vs {
		if vs[i].definition == nil {
			vs[i].definition = d
		}
	}
	return vs
}

func (vs values) flatMap(each func(value) values) (all values) {
	const most = 500
	for _, v := range vs {
		if all = append(all, each(v).from(v.definition)...); len(all) > most {
			return append(all, value{kind: unknown})
		}
	}
	return all
}

type typeKey struct {
	name string
	task *project.Task
}

// valuesOfVariable goes by all the definitions of a name, since another host or inventory may have any of them.
// Only a task's own loop and `vars` hide the rest. The task may be nil.
func (s *survey) valuesOfVariable(name string, t *project.Task) values {
	for holder := range t.Lineage() {
		if holder.LoopVariable() == name {
			return s.loopItems(holder)
		}
	}
	definitions := s.Definitions(name)
	isOwn := func(d *project.Definition) bool { return d.Source == project.TaskVars && d.Task == t }
	if at := slices.IndexFunc(definitions, isOwn); at >= 0 {
		definitions = definitions[at : at+1]
	} else if t != nil && (name == "item" || slices.ContainsFunc(definitions, func(d *project.Definition) bool { return d.Source == project.LoopVariable })) {
		return s.outerItems(name, t)
	} else {
		t = nil
	}
	key := typeKey{name, t}
	if known, isKnown := s.types[key]; isKnown {
		return known
	}
	s.types[key] = nil // what a variable takes from itself adds no type
	var all values
	for _, d := range definitions {
		all = append(all, s.valuesOfDefinition(d).from(d)...)
	}
	if len(definitions) == 0 {
		all = builtIn(name)
	}
	s.types[key] = all
	return all
}

func (s *survey) valuesOfDefinition(d *project.Definition) values {
	switch {
	case d.Source == project.Registered:
		return values{{kind: suspect, result: d.Task}}
	case d.Source == project.Prompt:
		return of(input)
	case d.Source == project.SetFact && d.Task.Body().IsScalar() && isOneOf(strings.ToLower(d.Value.Value()), "true false yes no"):
		return of(boolean | word) // set_fact converted these before 2.19
	}
	return s.valuesOfNode(d.Value, d.Task)
}

// outerItems returns the items of the loops on the includes that lead to a task.
func (s *survey) outerItems(name string, t *project.Task) (all values) {
	for _, instance := range s.instancesOf(t) {
		for holder := range instance.Parent.Lineage() {
			if holder.LoopVariable() == name {
				all = append(all, s.loopItems(holder)...)
				break
			}
		}
	}
	if len(all) == 0 {
		return of(unknown)
	}
	return all
}

func (s *survey) loopItems(t *project.Task) values {
	key := typeKey{"", t}
	if known, isKnown := s.types[key]; isKnown {
		return known
	}
	s.types[key] = of(unknown)
	keyword, loop := t.Loop()
	switch source := s.valuesOfNode(loop, t); keyword.Value() {
	case "loop", "with_list":
		s.types[key] = s.elementsOf(source)
	case "with_items":
		s.types[key] = s.elementsOf(source).flatMap(func(v value) values {
			if v.kind == list {
				return s.elementsOf(values{v})
			}
			return values{v}
		})
	case "with_dict":
		s.types[key] = s.entriesOf(source)
	}
	return s.types[key]
}

func (s *survey) valuesOfNode(node checkout.Node, t *project.Task) values {
	const mostSteps = 1_000_000 // variables may double each other
	if s.steps++; s.steps > mostSteps {
		return of(unknown)
	}
	if expressions := s.ExpressionsUnder(scalarOnly(node)); len(expressions) > 0 {
		return s.valuesOfTemplate(expressions[0], t)
	}
	k, isKnown := map[checkout.Kind]kind{
		checkout.Null: null, checkout.Boolean: boolean, checkout.Number: number, checkout.List: list, checkout.Dictionary: dictionary,
		checkout.String: kindOfString(node.Value()),
	}[node.Kind()]
	switch {
	case node.Tag() == "!vault":
		k = input
	case !isKnown:
		k = unknown
	}
	return values{{kind: k, node: node}}
}

func scalarOnly(node checkout.Node) checkout.Node {
	if node.IsScalar() {
		return node
	}
	return checkout.Node{}
}

func kindOfString(literal string) kind {
	_, isWord := project.Truth(literal)
	_, isPadded := project.Truth(strings.TrimSpace(literal))
	switch {
	case literal == "":
		return blank
	case isWord:
		return word
	case isPadded || isOneOf(strings.ToLower(literal), "y n") || isTest(literal):
		return suspect
	}
	return text
}

// isTest reports whether a string is itself a condition, which old cores evaluated in some places.
func isTest(literal string) bool {
	if !strings.ContainsAny(literal, " =") {
		return false
	}
	x := jinja.ParseExpression(literal).Only
	return x != nil && (x.Kind == jinja.Test || x.Kind == jinja.Unary && x.Text == "not" || x.Kind == jinja.Binary && (isComparison(x) || isLogical(x)) ||
		x.IsFilter("bool"))
}

// valuesOfTemplate follows each branch of a template that only chooses, and takes any other for text.
func (s *survey) valuesOfTemplate(e *project.Expression, t *project.Task) values {
	switch {
	case e.Only != nil && s.editsListAsText(e.Only, t):
		return values{{kind: spelt, node: e.Node}}
	case e.Only != nil:
		return s.valuesOf(e.Only, t)
	case e.Err != nil:
		return of(unknown)
	case s.spellsCollection(e, t):
		return values{{kind: spelt, node: e.Node}}
	}
	var all values
	isText, pieces := false, 0 // since the last branch began
	for _, p := range piecesOf(e) {
		switch {
		case isOneOf(p.Keyword, "if elif else"):
			isText, pieces = isText || p.Keyword == "if" && pieces > 0, 0
		case p.Keyword != "":
			isText = isText || p.Keyword == "for"
		case p.Value != nil:
			all, pieces = append(all, s.valuesOf(p.Value, t)...), pieces+1
		case strings.TrimSpace(p.literal) != "":
			all, pieces = append(all, value{kind: kindOfString(p.literal)}), pieces+1
		}
		isText = isText || pieces > 1
	}
	switch {
	case len(e.Bound) > 0 || all.kinds()&(suspect|spelt) != 0 || isText && isTest(jinja.WithoutTags(e.Source(), e.Tags)):
		return of(unknown)
	case isText:
		return of(text)
	case len(e.Tags) > 1 && !slices.ContainsFunc(e.Tags, func(tag jinja.Tag) bool { return tag.Keyword == "else" }):
		return append(all, value{kind: null})
	}
	return all
}

// piece is a tag of a template, or the text between two.
type piece struct {
	jinja.Tag
	literal string
}

// piecesOf leaves out the white space that Jinja strips.
func piecesOf(e *project.Expression) (pieces []piece) {
	source, done := strings.TrimSuffix(e.Source(), "\n"), 0
	for _, tag := range append(slices.Clone(e.Tags), jinja.Tag{Start: len(source), End: len(source)}) {
		literal := source[done:tag.Start]
		if strings.HasSuffix(source[:done], "-%}") || strings.HasSuffix(source[:done], "-}}") {
			literal = strings.TrimLeft(literal, " \t\n")
		} else if strings.HasSuffix(source[:done], "%}") {
			literal = strings.TrimPrefix(literal, "\n")
		}
		if rest := source[tag.Start:]; strings.HasPrefix(rest, "{%-") || strings.HasPrefix(rest, "{{-") {
			literal = strings.TrimRight(literal, " \t\n")
		}
		if literal != "" {
			pieces = append(pieces, piece{jinja.Tag{Start: done, End: tag.Start}, literal})
		}
		if done = tag.End; tag.Start < tag.End {
			pieces = append(pieces, piece{Tag: tag})
		}
	}
	return pieces
}

// elementsOf returns the items of lists, and the values of dictionaries.
func (s *survey) elementsOf(vs values) values {
	return vs.flatMap(func(v value) (elements values) {
		switch {
		case v.elements != nil:
			return v.elements
		case v.node.IsList():
			for _, item := range v.node.Items() {
				elements = append(elements, s.valuesOfNode(item, nil)...)
			}
		case v.node.IsMap():
			for _, item := range v.node.Pairs() {
				elements = append(elements, s.valuesOfNode(item, nil)...)
			}
		default:
			return of(unknown)
		}
		return elements
	})
}

// entriesOf returns the items that with_dict and dict2items make.
func (s *survey) entriesOf(vs values) values {
	return values{{kind: dictionary, fields: map[string]values{"key": of(text), "value": s.elementsOf(vs)}}}
}

// fieldOf returns nothing for a key that a written dictionary lacks, since the expression then fails or has a default.
func (s *survey) fieldOf(vs values, key string) values {
	return vs.flatMap(func(v value) values {
		_, notIndex := strconv.Atoi(key)
		switch {
		case v.result != nil:
			return resultField(v.result, key)
		case v.fields[key] != nil:
			return v.fields[key]
		case v.node.IsMap() && v.node.Get(key).Exists():
			return s.valuesOfNode(v.node.Get(key), nil)
		case v.node.IsMap() || v.kind == null:
			return nil
		case v.kind == list && notIndex == nil:
			return s.elementsOf(values{v})
		}
		return of(unknown)
	})
}
