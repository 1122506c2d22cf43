package upgrade

import (
	"cmp"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

const (
	needsBoolean = " Since ansible-core 2.19 a condition must be a boolean."

	asBoolean  = "| bool"
	asNotEmpty = "| length > 0"
	asTruthy   = "is truthy" // exactly what older cores did
	asEither   = "is truthy(convert_bool=true)"
)

// verdict is what an operand that is not boolean needs: a test after it, other definitions, or the user's choice.
type verdict struct {
	reason  string
	isSeen  bool
	test    string
	choices []string

	culprit checkout.Span
	fix     string
	edits   []patch.Edit
}

// verdict returns nil unless the operand is known not to be a boolean.
func (j *judge) verdict(cond condition, o operand, seen *sighting) *verdict {
	source := checkout.Squeeze(cond.Source()[o.Start:o.End])
	if o.Kind == jinja.Embedded {
		source = checkout.Squeeze(cond.Source()[o.Args[0].Start:o.Args[0].End])
	}
	vs := j.withSighting(j.valuesOf(o.Expr, cond.task), seen, source)
	kinds := vs.kinds()
	// Where the result is boolean anyway, a test would change what works today, unless the same flag is mended elsewhere.
	isHarmless := !o.isResult || o.onlyIfFalse && kinds&^(boolean|unknown|word|suspect) == 0
	if kinds&^(boolean|unknown) == 0 && seen == nil || isHarmless && !j.flags[source] {
		return nil
	}
	v := &verdict{isSeen: seen != nil, reason: describe(source, vs, seen) + needsBoolean}
	switch words := vs.only(word); {
	case o.Kind == jinja.String || o.Kind == jinja.List && o.Text == "(":
		v.reason = code(source) + " is a constant, so this part of the condition never varies." + needsBoolean
		v.choices = []string{"If the quotation marks surround a test, remove them.", "If it is one of several values, write `name in ['a', 'b']`."}
	case kinds&(suspect|spelt) != 0 || kinds&^unknown == 0:
		v.choices = []string{"It was always true on older cores, so write the test that was meant, such as `is changed`, `.stat.exists` or `| int > 0`."}
	case kinds&word != 0 && kinds&(text|collection|match) != 0 || kinds&input != 0 && kinds&(boolean|word|text) == 0:
		v.choices = []string{
			"If it is a yes or no, write " + code(source+" "+asBoolean) + ". Older cores took even \"no\" for true.",
			"If any text is to count as true, write " + code(source+" "+asNotEmpty) + ".",
		}
	case vs.are(word|boolean) && j.areStrays(words, vs.only(boolean)):
		v.mendDefinitions(source, words, vs.only(boolean), seen)
	default:
		if v.test = testFor(vs); o.IsFilter("length", "count") {
			v.test = "> 0"
		}
		j.flags[source] = j.flags[source] || !isHarmless && (v.test == asBoolean || v.test == asEither)
	}
	return v
}

// withSighting adds a value that the log shows and the checkout does not, and guesses from its use what comes from outside.
func (j *judge) withSighting(vs values, seen *sighting, source string) values {
	switch known := vs.kinds(); {
	case seen == nil:
	case seen.kind == input && !seen.isTrue:
		if known&(anyString|match) == 0 {
			vs = slices.Concat(vs, of(blank))
		}
	case seen.kind == input && (known&(anyString|match|suspect) == 0 || !seen.isOwn):
		vs = slices.Concat(vs.only(^unknown), of(input))
	case seen.kind != input && known&(seen.kind|match|suspect) == 0:
		vs = slices.Concat(vs, of(seen.kind))
	}
	switch known := vs.kinds(); {
	case known&input == 0 || known&(word|text) != 0:
	case j.isUsedAsFlag(source):
		return slices.Concat(vs, of(word))
	case namesData(source):
		return slices.Concat(vs, of(text))
	}
	return vs
}

func (j *judge) isUsedAsFlag(name string) bool {
	for _, e := range j.expressions(name) {
		for x := range e.All() {
			if x.IsFilter("bool") && x.Args[0].Text == name {
				return true
			}
		}
	}
	return false
}

// namesData reports whether an expression's last word is one that no flag is called by.
func namesData(source string) bool {
	const data = "address cert dir domain email file host hostname key name passphrase password path secret server token url user username version"
	words := strings.FieldsFunc(strings.ToLower(strings.Split(source, "|")[0]), func(r rune) bool { return r < 'a' || r > 'z' })
	return len(words) > 0 && isOneOf(words[len(words)-1], data) && !slices.ContainsFunc(words, func(word string) bool {
		return isOneOf(word, "add allow check create delete disable enable force generate has install is manage remove reset rotate set skip update use verify")
	})
}

func testFor(vs values) string {
	switch kinds := vs.kinds(); {
	case kinds&word != 0 || kinds&input != 0 && kinds&text == 0:
		// What is looked up or prompted for may be any text, and a string of digits any number.
		isOther := func(v value) bool {
			isDigit := isOneOf(v.node.Value(), "0 1")
			return v.kind == number && !isDigit || v.kind == word && isDigit || v.kind == input && v.definition != nil && kinds&word == 0
		}
		if vs.are(word|boolean|input|number) && !slices.ContainsFunc(vs, isOther) {
			return asBoolean
		}
		return asEither // `bool` takes anything else for false
	case vs.are(match):
		return "is not none"
	case vs.are(text | blank | input | collection):
		return asNotEmpty
	case vs.are(number):
		return "!= 0"
	}
	return asTruthy
}

// areStrays reports whether some words are written among at least as many real booleans, and nothing needs them to be strings.
func (j *judge) areStrays(words, booleans values) bool {
	written := slices.DeleteFunc(slices.Clone(booleans), func(v value) bool { return !v.node.Exists() })
	return len(words) <= len(written) && !slices.ContainsFunc(words, func(v value) bool {
		return v.definition == nil || !v.node.Exists() || v.definition.Source == project.SetFact && v.definition.Task.Body().IsScalar() ||
			slices.ContainsFunc(j.expressions(v.definition.Name), func(e *project.Expression) bool {
				return strings.Contains(e.Source(), v.definition.Name) && comparesToWord(e)
			})
	})
}

func comparesToWord(e *project.Expression) bool {
	for x := range e.All() {
		if isComparison(x) {
			for part := range x.All() {
				if part.Kind == jinja.String && kindOfString(part.Text) == word {
					return true
				}
			}
		}
	}
	return false
}

func (v *verdict) mendDefinitions(source string, words, booleans values, seen *sighting) {
	lead := words[max(slices.IndexFunc(words, seen.isFrom), 0)]
	var others []checkout.Span
	for _, other := range booleans {
		if other.node.Exists() {
			others = append(others, other.node.Span())
		}
	}
	for _, stray := range words {
		v.edits = append(v.edits, patch.Replace(stray.node.Span(), realBoolean(stray.node)))
	}
	v.culprit, v.fix = lead.node.Span(), "Write `"+realBoolean(lead.node)+"` there, without quotation marks."
	v.reason = code(source) + " is the string \"" + lead.node.Value() + "\" at " + v.culprit.String() + ", and a boolean at " + probe.Places(others...) + "." + needsBoolean
	if isYAML, _ := placement(lead.node); !isYAML {
		v.fix = "Write `" + realBoolean(lead.node) + "` there: an INI inventory reads only `True` and `False` as booleans."
	}
}

// realBoolean writes a word as its file needs a boolean written.
func realBoolean(node checkout.Node) string {
	truth := project.IsTrue(node.Value())
	if isYAML, _ := placement(node); !isYAML {
		return map[bool]string{true: "True", false: "False"}[truth]
	}
	return map[bool]string{true: "true", false: "false"}[truth]
}

// describe says what an operand is, and where it gets that value.
func describe(source string, vs values, seen *sighting) string {
	others := vs.only(^(boolean | unknown))
	if len(others) == 0 {
		return code(source) + " is not a boolean."
	}
	lead := others[max(slices.IndexFunc(others, seen.isFrom), 0)]
	what := cmp.Or(map[kind]string{
		number: "a number", list: "a list", dictionary: "a dictionary", null: "empty", blank: "an empty string", match: "the string that matched, or none",
	}[lead.kind], "a string")
	switch {
	case lead.kind == word && lead.node.Exists():
		what = "the string \"" + lead.node.Value() + "\""
	case lead.result != nil || lead.fields != nil:
		what = "a dictionary"
	case seen != nil && !seen.isOwn:
		return code(source) + " is a string, as every value of `-e name=value` is."
	}
	switch {
	case lead.node.Exists():
		what += ", set at " + lead.node.Span().String()
	case lead.definition != nil:
		what += ", from " + lead.definition.Describe()
	}
	return code(source) + " is " + what + "."
}
