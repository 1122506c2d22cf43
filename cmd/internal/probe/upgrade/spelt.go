package upgrade

import (
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// BuiltAsText mends each template that prints a list or dictionary, if something uses its value as one.
// One that is only ever written out or parsed is meant to be text.
func BuiltAsText(c *probe.Case) *probe.Answer {
	s := newSurvey(c)
	var sites []site
	parsed := map[checkout.Node]bool{}
	var uses []use
	for _, u := range s.uses() {
		for _, v := range u.values.only(spelt) {
			if parsed[v.node] = parsed[v.node] || u.parses; !u.parses {
				uses = append(uses, use{at: u.at, values: values{v}})
			}
		}
	}
	for _, u := range uses {
		v := u.values[0]
		if !keepsText(c) && !s.isSum(s.ExpressionsUnder(v.node)[0], nil) {
			continue
		}
		found := s.speltSite(v, parsed[v.node])
		found.at = u.at
		sites = append(sites, found)
	}
	return answer(c, sites)
}

// keepsText reports whether an error is in the words of core 2.19 or later. An earlier one read such text back, and failed for another reason.
func keepsText(c *probe.Case) bool {
	return slices.ContainsFunc([]string{"Task failed", "The `loop` value", "Error rendering template", " plugin '"}, func(words string) bool {
		return strings.Contains(c.Text(), words)
	})
}

// use is a place that needs a list or dictionary, or else parses a text into one.
type use struct {
	at     checkout.Span
	values values
	parses bool
}

const takesCollection = "combine dict2items dictsort difference first flatten intersect items2dict join last length list map max min product " +
	"reject rejectattr select selectattr sort subelements sum union unique zip"

func (s *survey) uses() (uses []use) {
	for _, t := range s.tasks() {
		uses = append(uses, s.usesInTask(t)...)
	}
	for _, e := range s.allExpressions() {
		uses = append(uses, s.usesInJinja(e)...)
	}
	return uses
}

func (s *survey) usesInTask(t *project.Task) (uses []use) {
	key, loop := t.Loop()
	if isOneOf(key.Value(), "loop with_items with_list with_dict with_flattened") && loop.IsScalar() {
		uses = append(uses, use{at: loop.Span(), values: s.valuesOfNode(loop, t)})
	} else if isOneOf(key.Value(), "with_nested with_together with_subelements") {
		for _, item := range loop.Items() {
			uses = append(uses, use{at: item.Span(), values: s.valuesOfNode(item, t)})
		}
	}
	if name := t.Argument("name", "pkg"); t.Is("apt", "dnf", "yum", "package", "pip") && name.IsScalar() {
		uses = append(uses, use{at: name.Span(), values: s.valuesOfNode(name, t)})
	}
	return uses
}

func (s *survey) usesInJinja(e *project.Expression) (uses []use) {
	add := func(parses bool, operands ...jinja.Expr) {
		for _, x := range operands {
			uses = append(uses, use{e.Span(x.Start, x.End), s.valuesOf(x, nil), parses})
		}
	}
	for _, tag := range e.Tags {
		if tag.Keyword == "for" && tag.Value != nil {
			add(false, tag.Value)
		}
	}
	for x := range e.All() {
		switch name := project.ShortName(x.Text); {
		case x.Kind == jinja.Filter && isOneOf(name, "from_json from_yaml"):
			add(true, x.Args[0])
		case x.Kind == jinja.Filter && isOneOf(name, "combine difference intersect union"):
			add(false, x.Args...)
		case x.Kind == jinja.Filter && isOneOf(name, takesCollection), x.Kind == jinja.Subscript,
			x.Kind == jinja.Attribute && (kindIn(methodKinds, name) == unknown || isOneOf(name, "items keys values")):
			add(false, x.Args[0])
		case x.Kind == jinja.Binary && name == "+" && s.union(nil, x.Args...).are(spelt|list):
			add(false, x.Args...)
		}
	}
	return uses
}

// spellsCollection reports whether what a template prints starts and ends as a list or dictionary does.
func (s *survey) spellsCollection(e *project.Expression, t *project.Task) bool {
	printed := slices.DeleteFunc(piecesOf(e), func(p piece) bool { return p.Keyword != "" || p.Value != nil && isMutation(p.Value) })
	padded := len(printed)
	printed = slices.DeleteFunc(printed, func(p piece) bool { return p.Value == nil && strings.TrimSpace(p.literal) == "" })
	if len(printed) == 0 {
		return false
	}
	first, last := printed[0], printed[len(printed)-1]
	isCollection := func(x jinja.Expr) bool {
		return x != nil && (s.valuesOf(x, t).are(collection) || slices.ContainsFunc(e.Bound, func(name jinja.Name) bool { return name.Text == x.Text }) &&
			slices.ContainsFunc(e.Tags, func(tag jinja.Tag) bool {
				return tag.Keyword == "set" && tag.Value != nil && s.valuesOf(tag.Value, t).are(collection)
			}))
	}
	if len(printed) == 1 && first.Value != nil {
		return padded > 1 && isCollection(first.Value)
	}
	opens := strings.IndexAny(strings.TrimSpace(first.literal), "[{") == 0 || isCollection(first.Value)
	closes := strings.HasSuffix(strings.TrimSpace(last.literal), "]") || strings.HasSuffix(strings.TrimSpace(last.literal), "}") || isCollection(last.Value)
	hasText := slices.ContainsFunc(printed, func(p piece) bool { return p.Value == nil })
	return opens && closes && hasText && !slices.ContainsFunc(e.Tags, func(tag jinja.Tag) bool { return tag.Keyword == "filter" }) || s.isSum(e, t)
}

// editsListAsText is true of a filter for strings that is given a list, and so prints it.
func (s *survey) editsListAsText(x jinja.Expr, t *project.Task) bool {
	return x.IsFilter("lower", "upper", "replace", "regex_replace") && s.valuesOf(x.Args[0], t).are(list)
}

// mapSite applies such a filter to each item, if it cannot have touched the brackets, commas or quotation marks between them.
func (s *survey) mapSite(found site, e *project.Expression, t *project.Task) site {
	x, name := e.Only, e.Only.Name()
	found.reason += " gives a list to `" + x.Text + "`, which returns a string. Older cores read that back as a list, but since ansible-core 2.19 it stays a string."
	found.fix = []string{"Apply the filter to each item, with `map('" + x.Text + "', ...)`."}
	touchesSyntax := func(argument jinja.Expr) bool {
		return argument.Kind != jinja.String || strings.ContainsAny(argument.Text, `[],'"\ `) || argument.Keyword != ""
	}
	isPlain := x.Text != "regex_replace" && (len(x.Args) == 1 || len(x.Args) == 3 && x.Args[1].Text != "" && !slices.ContainsFunc(x.Args[1:], touchesSyntax))
	if x.Grouped || !isPlain || !s.elementsOf(s.valuesOf(x.Args[0], t)).are(anyString) {
		return found
	}
	mapped := "map(" + probe.QuoteFor(e) + x.Text + probe.QuoteFor(e)
	if len(x.Args) == 1 {
		found.edits = rewrite(e, []change{{name.Start, x.End, mapped + ") | list"}})
	} else {
		found.edits = rewrite(e, []change{{name.Start, x.Args[1].Start, mapped + ", "}, insert(x.End, " | list")})
	}
	return found
}

func isMutation(x jinja.Expr) bool {
	return x.Kind == jinja.Call && isOneOf(x.Args[0].Text, "append extend insert update")
}

// isSum reports whether a text adds lists outside the braces, as in {{ a }} + ['b'], which worked before core 2.13.
func (s *survey) isSum(e *project.Expression, t *project.Task) bool {
	x := jinja.ParseExpression(jinja.WithoutTags(e.Source(), e.Tags)).Only
	return x != nil && x.Kind == jinja.Binary && x.Text == "+" && (slices.ContainsFunc(x.Args, func(x jinja.Expr) bool { return x.Kind == jinja.List }) ||
		slices.ContainsFunc(e.Tags, func(tag jinja.Tag) bool { return tag.Value != nil && s.valuesOf(tag.Value, t).are(list) }))
}

func (s *survey) speltSite(v value, isParsed bool) site {
	e := s.ExpressionsUnder(v.node)[0]
	found := site{culprit: v.node.Span(), reason: "This value"}
	var t *project.Task
	if v.definition != nil {
		found.reason, t = "`"+v.definition.Name+"` ("+found.culprit.String()+")", v.definition.Task
	}
	if e.Only != nil {
		return s.mapSite(found, e, t)
	}
	source := e.Source()
	start, end := len(source)-len(strings.TrimLeft(source, " \n")), len(strings.TrimRight(source, " \n"))
	if s.isSum(e, t) {
		found.reason += " adds lists outside the braces, which gives a string since ansible-core 2.13."
		found.fix = []string{"Put the whole sum between one pair of braces."}
		if _, changes, problem := s.unbraceTags(e, t, e.Tags); problem == "" && !isParsed {
			found.edits = rewrite(e, append(changes, insert(start, "{{ "), insert(end, " }}")))
		}
		return found
	}
	found.reason += " prints a list or dictionary as text. Older cores read such text back, but since ansible-core 2.19 it stays a string."
	found.fix = []string{"Read the text back where it is made, between `{% filter from_yaml %}` and `{% endfilter %}`, or build the value with filters."}
	// YAML reads these otherwise than Python did.
	isPython := func(p piece) bool { return strings.Contains(p.literal, "None") || strings.ContainsAny(p.literal, `\(`) }
	switch {
	case isParsed:
		found.fix = []string{"Add `| from_yaml` where it is used as a list or dictionary, as another use does already."}
	case slices.ContainsFunc(piecesOf(e), isPython):
		found.fix = []string{"Build the value with filters: YAML would not read this text as Python did."}
	case len(e.Tags) == 1 && e.Tags[0].Start == start && e.Tags[0].End == end:
		found.fix = []string{"Remove the white space around the braces."}
		found.edits = rewrite(e, []change{{e.Tags[0].Start, e.Tags[0].Start + 2, "{{-"}, {end - 2, end, "-}}"}})
	case start == 0:
		closing := "{% endfilter %}"
		if strings.TrimSuffix(source[end:], "\n") != "" {
			closing = "{% endfilter -%}"
		}
		found.edits = rewrite(e, []change{insert(0, "{% filter from_yaml %}"), insert(end, closing)})
	}
	return found
}
