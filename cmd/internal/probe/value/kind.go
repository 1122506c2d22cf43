package value

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// WrongType asks which of the task's values has another type than it should.
// If `wanted` is list or dictionary, the task's loop is what needs that. With `key`, subelements needs a list under it.
func WrongType(c *probe.Case) *probe.Answer {
	s := c.Scope()
	if s == nil {
		return nil
	}
	if key, isAsked := c.With["key"]; isAsked {
		return wrongSubelements(c, s, key)
	}
	if key, loop := s.Task.Loop(); key.Exists() && c.With["wanted"] != "" {
		if answer := wrongLoop(c, s, loop, checkout.Kind(c.With["wanted"])); answer != nil {
			return answer
		}
	}
	if strings.Contains(c.Text(), "not supported between") && mindsText().MatchString(c.Text()) {
		if answer := runTextAsNumber(s); answer != nil {
			return answer
		}
	}
	if v, found := textAsNumber(s); found && mindsText().MatchString(c.Text()) {
		return retyped(c, v, checkout.Number, "The task calculates with")
	}
	if answer := passedAsText(c, s); answer != nil {
		return answer
	}
	var odd []project.Value
	for _, r := range s.Reach() {
		for _, v := range valuesIn(r.Scope, r.Expression) {
			if usualKind(c.Project, v) != checkout.Unknown && !slices.ContainsFunc(odd, func(other project.Value) bool { return other.Node == v.Node }) {
				odd = append(odd, v)
			}
		}
	}
	if len(odd) == 0 && strings.Contains(c.Text(), "NoneType") {
		return leftEmpty(s)
	}
	if len(odd) != 1 {
		return nil
	}
	return retyped(c, odd[0], usualKind(c.Project, odd[0]), "The task uses")
}

// usualKind returns the type that a value's other definitions agree on, if that is not its own.
// A quoted number with no other definition counts as a number's.
func usualKind(p *project.Project, v project.Value) checkout.Kind {
	if v.Form != project.Written || v.Kind() == checkout.Unknown {
		return checkout.Unknown
	}
	var kinds []checkout.Kind
	for _, d := range p.Definitions(v.Definition.Name) {
		for _, node := range d.At(v.Path) {
			if kind := (project.Value{Node: node}).Kind(); node != v.Node && kind != checkout.Unknown && kind != checkout.Null {
				kinds = append(kinds, kind)
			}
		}
	}
	if _, err := strconv.Atoi(v.Node.Value()); err == nil && len(kinds) == 0 && v.Node.Quote() != "" && v.Node.Value()[0] != '0' {
		return checkout.Number
	}
	if slices.Sort(kinds); len(slices.Compact(kinds)) != 1 || kinds[0] == v.Kind() {
		return checkout.Unknown
	}
	return kinds[0]
}

func wrongLoop(c *probe.Case, s *project.Scope, loop checkout.Node, wanted checkout.Kind) *probe.Answer {
	if name := loop.Value(); !project.IsTemplated(name) && s.Winner(name) != nil {
		return &probe.Answer{
			Reason: fmt.Sprintf("The loop at %s is given the word `%s`, not the variable of that name.", loop.Span(), name), Settled: true,
			Culprit: loop.Span(), Patch: patch.Of(patch.Replace(loop.Span(), `"{{ `+name+` }}"`)), Fix: probe.Do("Write `\"{{ " + name + " }}\"`."),
		}
	}
	expressions := c.Project.ExpressionsUnder(loop)
	if len(expressions) != 1 || expressions[0].Only == nil {
		return nil
	}
	x := expressions[0].Only
	if x.IsFilter("dict2items") {
		x, wanted = x.Args[0], checkout.Dictionary
	}
	if x.Kind == jinja.Variable && wanted == checkout.List && loopedOverText().MatchString(c.Text()) {
		if answer := textFromOutside(s, expressions[0].At(x.Name()), wanted, "Split it where it is text, with `| split(',')`."); answer != nil {
			return answer
		}
	}
	values := s.Evaluate(x)
	if len(values) != 1 || values[0].Definition == nil {
		return nil
	}
	v, at := values[0], expressions[0].Span(x.Start, x.End)
	switch {
	case v.Form == project.Result:
		return loopOverResult(s, v, at)
	case v.Kind() == wanted || v.Kind() == checkout.Unknown || project.IsTemplated(v.Node.Value()):
		return nil
	case v.Kind() == checkout.Dictionary && usualKind(c.Project, v) == checkout.Unknown && slices.ContainsFunc(itemKeys(s), func(key string) bool { return key == "key" || key == "value" }):
		return &probe.Answer{
			Reason: fmt.Sprintf("`loop` needs a list, and %s (%s) is a dictionary, whose `key` and `value` the task reads.", probe.Show(v), origin(v)), Settled: true,
			Culprit: at, Patch: patch.Of(patch.Replace(at, at.Text()+" | dict2items")), Fix: probe.Do("Loop over `" + at.Text() + " | dict2items`."),
		}
	}
	return retyped(c, v, wanted, "The loop is over")
}

// wrongSubelements finds the entry that has something else than a list under a key. Ansible stops at the first.
func wrongSubelements(c *probe.Case, s *project.Scope, key string) *probe.Answer {
	for _, read := range s.Reads(key) {
		for _, owner := range read.Owners {
			values := owner.Get(key)
			if len(values) != 1 || values[0].Kind() == checkout.Unknown {
				return nil
			}
			if v := values[0]; v.Kind() != checkout.List && v.Node.Exists() && v.Definition != nil {
				return retyped(c, v, checkout.List, "`subelements` loops over")
			}
		}
	}
	return nil
}

// LoopOverResult asks whether the task loops over a registered result, and not over the list in it.
func LoopOverResult(c *probe.Case) *probe.Answer {
	_, loop := c.Task.Loop()
	return wrongLoop(c, c.Scope(), loop, checkout.List)
}

// itemKeys returns the keys that the task reads of its loop's items.
func itemKeys(s *project.Scope) []string {
	var keys []string
	for _, r := range s.References() {
		if r.Text == s.Task.LoopVariable() && len(r.Path) > 0 {
			keys = append(keys, r.Path[0].Text)
		}
	}
	return keys
}

func loopOverResult(s *project.Scope, v project.Value, at checkout.Span) *probe.Answer {
	t, meant := v.Definition.Task, ""
	switch {
	case len(v.Path) == 0 && t.LoopVariable() != "":
		meant = at.Text() + ".results"
	case len(v.Path) == 0 && t.Is("find"):
		meant = at.Text() + ".files"
	case strings.HasSuffix(at.Text(), ".stdout") && (strings.Contains(t.Body().Span().Text(), "json") || len(itemKeys(s)) > 0):
		return &probe.Answer{
			Reason: fmt.Sprintf("`loop` needs a list, and `%s`, from %s, is text that has not been parsed.", at.Text(), t.Title()), Settled: true,
			Doubt: "That the output is JSON is a guess from the tasks.", Culprit: at, Fix: probe.Do("If it is a JSON list, loop over `" + at.Text() + " | from_json`."),
		}
	case strings.HasSuffix(at.Text(), ".stdout"):
		meant = at.Text() + "_lines"
	default:
		return nil
	}
	return &probe.Answer{
		Reason: fmt.Sprintf("The loop needs a list, and `%s`, from %s, is none. The list is `%s`.", at.Text(), t.Title(), meant), Settled: true,
		Culprit: at, Patch: patch.Of(patch.Replace(at, meant)), Fix: probe.Do("Loop over `" + meant + "`."),
	}
}

func retyped(c *probe.Case, v project.Value, wanted checkout.Kind, lead string) *probe.Answer {
	place := probe.PlaceOf(v)
	answer := &probe.Answer{
		Reason:  fmt.Sprintf("%s `%s`, which should be %s. On %s it is %s: %s, from %s.", lead, v.Label(), probe.A(wanted), v.Scope.Host, probe.A(v.Kind()), probe.Show(v), origin(v)),
		Settled: true, Culprit: place, Fix: probe.Do(fmt.Sprintf("Write it as %s at %s.", probe.A(wanted), place)),
	}
	text, at := v.Node.Value(), v.Node.Span()
	isOneWord := v.Node.IsScalar() && text != "" && !strings.ContainsAny(text, " ,;[]{}'\"\n")
	_, notNumber := strconv.Atoi(text)
	switch words := strings.Split(strings.ReplaceAll(text, ", ", ","), ","); {
	case isAnchored(v.Node):
		answer.Fix = probe.Do(fmt.Sprintf("Write `%s` as %s. Its value has an anchor at %s, whose other users may need it as it is.", v.Label(), probe.A(wanted), at))
	case wanted == checkout.Dictionary:
		if hasDashBeforeEachKey(v.Node) && usualKind(c.Project, v) == wanted {
			answer.Patch = probe.Rename(probe.Dashes(v.Node), "-", " ")
		}
	case wanted == checkout.List && len(words) > 1 && !isInINI(v.Node) && !holdsDictionaries(c.Project, v) && !slices.ContainsFunc(words, needsQuotes):
		answer.Patch = patch.Of(patch.Replace(at, "["+strings.Join(words, ", ")+"]"))
	case wanted == checkout.List && isOnePhrase(c.Project, v):
		answer.Patch = patch.Of(patch.Replace(at, "["+at.Text()+"]"))
	case !isOneWord || v.Kind() == checkout.Null || v.Kind() == checkout.Boolean:
	case wanted == checkout.Number && notNumber == nil && v.Node.Quote() != "" && text[0] != '0':
		answer.Patch = patch.Of(patch.Replace(at, text))
	case wanted != checkout.List || holdsDictionaries(c.Project, v):
	case !isInINI(v.Node) || notNumber == nil:
		answer.Patch = patch.Of(patch.Replace(at, "["+at.Text()+"]"))
	case v.Definition.Source == project.InventoryHost:
		answer.Patch = patch.Of(patch.Replace(at, `"['`+text+`']"`))
	default:
		answer.Patch = patch.Of(patch.Replace(at, "['"+text+"']"))
	}
	if others := textUses(c.Project, v, wanted); len(others) > 0 && !answer.Patch.IsEmpty() && !isDefinedAs(c.Project, v, wanted) {
		answer.Patch = patch.Patch{}
		answer.Fix = probe.Do(fmt.Sprintf("Either convert it where it has to be %s.", probe.A(wanted)),
			fmt.Sprintf("Or write it as one at %s, and change what reads it as text: %s.", place, probe.Places(others...)))
	}
	return answer
}

func hasDashBeforeEachKey(node checkout.Node) bool {
	items := node.Items()
	return len(items) > 1 && !slices.ContainsFunc(items, func(item checkout.Node) bool { return len(item.Keys()) != 1 })
}

func isAnchored(node checkout.Node) bool {
	at := node.Span()
	if at.IsZero() {
		return false
	}
	before := strings.Fields(at.File.Text[at.Lines().Start:at.Start])
	return len(before) > 0 && strings.HasPrefix(strings.TrimLeft(before[len(before)-1], "["), "&")
}

// isOnePhrase reports whether a string of several words is one item: it has as many words as one
// of those in the other definitions' lists, none of which is a single word, and it may stand in brackets.
func isOnePhrase(p *project.Project, v project.Value) bool {
	text := v.Node.Value()
	fitsInBrackets := !isInINI(v.Node) && !v.Node.IsBlock() && (v.Node.Quote() != "" || !strings.ContainsAny(text, "[]{}?"))
	if v.Kind() != checkout.String || !fitsInBrackets || strings.ContainsAny(text, ",\n") {
		return false
	}
	var lengths []int
	for _, d := range p.Definitions(v.Definition.Name) {
		for _, item := range d.At(append(slices.Clone(v.Path), "0")) {
			lengths = append(lengths, len(strings.Fields(item.Value())))
		}
	}
	return slices.Contains(lengths, len(strings.Fields(text))) && slices.Min(lengths) > 1
}

// isDefinedAs reports whether some definition already gives the value a kind, which its uses must then allow for.
func isDefinedAs(p *project.Project, v project.Value, kind checkout.Kind) bool {
	return slices.ContainsFunc(p.Definitions(v.Definition.Name), func(d *project.Definition) bool {
		return slices.ContainsFunc(d.At(v.Path), func(node checkout.Node) bool { return node.Kind() == kind })
	})
}

// needsQuotes is true of a word that would be something else in a YAML list.
func needsQuotes(word string) bool {
	root, err := checkout.NewFile("", "["+word+"]").YAML()
	items := root.Items()
	return err != nil || strings.Contains(word, " ") || len(items) != 1 || items[0].Value() != word || items[0].Kind() != checkout.String && (items[0].Kind() != checkout.Number || word[0] == '0' || strings.Contains(word, "."))
}

// holdsDictionaries reports whether the value's other definitions are lists of more than words.
func holdsDictionaries(p *project.Project, v project.Value) bool {
	return slices.ContainsFunc(p.Definitions(v.Definition.Name), func(d *project.Definition) bool {
		return slices.ContainsFunc(d.At(v.Path), func(list checkout.Node) bool { return slices.ContainsFunc(list.Items(), checkout.Node.IsMap) })
	})
}
