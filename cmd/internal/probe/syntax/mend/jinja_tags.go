package mend

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/kb"
)

// Each place in a tag may be tried, so a longer one gets only advice.
const longestTag = 2000

// mendsTag reports whether the failing tag is sound after edits within it.
func (d draft) mendsTag(edits ...patch.Edit) bool {
	text := Apply(d.File, edits).Text
	if d.bare {
		return jinja.ParseExpression(text).Err == nil
	}
	return jinja.IsTag(text[d.err.Tag.Start : d.err.Tag.End+len(text)-len(d.Text)])
}

func (d draft) curlyQuotes() *Mistake {
	tag, mark := d.tag(), d.at().Text()
	straight := straightQuotes.Replace(tag.Text())
	if straight == tag.Text() || straightQuotes.Replace(mark) == mark && !isQuote((d.err.Needs + " ")[0]) || !d.mendsTag(patch.Replace(tag, straight)) {
		return nil
	}
	var edits []patch.Edit
	for at, r := range tag.Text() {
		if plain := straightQuotes.Replace(string(r)); plain != string(r) && tag.Start+at >= d.err.Start {
			edits = append(edits, patch.Replace(span(d.File, tag.Start+at, tag.Start+at+len(string(r))), plain))
		}
	}
	return New(d.at(), d.located("the quotes are typographic (curly) ones, which Jinja does not know"), "Write straight quotes.", edits...)
}

var closingLookalike = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`% ?\}\}?|\}[ %]?\}|\}[%)\]]|[)\]]\}|\)\)|\]\]|[}%]`) })

// wrongClosing finds a tag that ends in } or the like, or in nothing.
func (d draft) wrongClosing() *Mistake {
	tag := d.tag()
	if d.bare || len(d.err.Needs) < 2 && d.at().Text() != "}" {
		return nil
	}
	closing := map[string]string{"{{": "}}", "{%": "%}", "{#": "#}"}[tag.Text()[:min(2, len(tag.Text()))]]
	if closing == "#}" {
		return New(tag, "`{#` opens a Jinja comment that no `#}` closes.", "Close the comment with `#}`.").Or("If it is text, write `{{ '{#' }}`.")
	}
	text := tag.Text()
	if d.err.Needs != closing && !strings.Contains(text[d.err.Start-tag.Start:], "\n") && !strings.HasPrefix(text[d.err.Start-tag.Start:], "}}") {
		return nil // it does end on this line, and the brace is one too many or has lost its partner
	}
	for _, at := range closingLookalike().FindAllStringIndex(text[:min(longestTag, len(text))], -1) {
		written := span(d.File, tag.Start+at[0], tag.Start+at[1])
		if at[1]-at[0] > 1 && !jinja.IsTag(text[:at[0]]+closing) {
			written.Start = written.End - len(strings.TrimSpace(written.Text()[1:])) // the bracket may be the expression's
		}
		if mended := d.Text[tag.Start:written.Start] + closing; jinja.IsTag(mended) && !strings.HasPrefix(written.Text(), closing) {
			m := New(tag, code(d.Text[tag.Start:written.End])+" ends in "+code(written.Text())+", where the tag needs "+code(closing)+" to close it.",
				"Write "+code(mended)+".", patch.Replace(written, closing))
			if len(written.Text()) > 1 && written.Text()[0] == '}' && closing == "}}" && d.isInBrackets() {
				return m.Unsettled() // the second one may be the text's own
			}
			return m
		}
	}
	if d.err.Needs != closing {
		return nil
	}
	return d.noClosing(closing)
}

func (d draft) isInBrackets() bool {
	before := d.Text[d.Line(d.tag().Line()).Start:d.err.Tag.Start]
	return strings.ContainsAny(outsideTags(before), "{[(")
}

func (d draft) noClosing(closing string) *Mistake {
	tag := d.tag()
	rest := span(d.File, tag.Start, tag.Start+len(strings.TrimRight(d.Text[tag.Start:d.Line(tag.Line()).End], " ")))
	m := New(tag, code(rest.Text())+" opens a tag that no "+code(closing)+" closes.", "Add "+code(closing)+" where the expression ends.")
	// In {{ dir/name the expression may end before what looks like an operator.
	if mended := rest.Text() + " " + closing; jinja.IsTag(mended) && (closing == "%}" || !strings.ContainsAny(rest.Text(), "/-.%+*,<>")) {
		m.Repairs[0].Edits = []patch.Edit{insert(d.File, rest.End, " "+closing)}
	}
	return m
}

// nestedTag finds {{ }} inside a tag.
func (d draft) nestedTag() *Mistake {
	start := d.err.Start
	if d.bare || start == d.err.Tag.Start || !strings.HasPrefix(d.Text[start:], "{{") {
		return nil
	}
	inside, _, closed := strings.Cut(d.Text[start+len("{{"):], "}}")
	expression := jinja.ParseExpression(inside).Only
	m := New(d.at(), "`{{ }}` is nested inside another tag, where a variable is written without braces.", "Remove the inner braces, and join strings with `~`.")
	if !closed || expression == nil {
		return m
	}
	inner := span(d.File, start, start+len(inside)+len("{{}}"))
	before := strings.TrimRight(d.Text[:start], " ")
	if isGlued(d.Text[start-1]) || inner.End < len(d.Text) && isWordByte(d.Text[inner.End]) || strings.HasSuffix(before, ".") || strings.HasSuffix(before, "|") {
		return m // it builds a name, which takes a subscript or a lookup
	}
	bare := strings.TrimSpace(inside)
	if !slices.Contains([]jinja.Kind{jinja.Variable, jinja.Attribute, jinja.Subscript, jinja.Call}, expression.Kind) {
		bare = "(" + bare + ")"
	}
	return New(inner, code(inner.Text())+" is nested inside another tag, where a variable is written without braces.", "Write "+code(bare)+".", patch.Replace(inner, bare))
}

func isGlued(b byte) bool { return isWordByte(b) || b == '/' || b == '-' }

// What other languages write for Jinja's operators; a longer one comes before its start.
var foreignOperators = [][2]string{
	{"&&", "and"}, {"||", "or"}, {"===", "=="}, {"!==", "!="}, {"<>", "!="}, {"=>", ">="}, {"=<", "<="}, {"=!", "!="},
	{"AND", "and"}, {"OR", "or"}, {"=", "=="}, {"!", "not"},
}

func (d draft) operator() *Mistake {
	for _, pair := range foreignOperators {
		if written, found := d.operatorAtError(pair[0]); found {
			return d.replaceOperator(written, pair[1])
		}
	}
	if d.at().Text() == "==" && strings.HasPrefix(strings.TrimLeft(d.tag().Text(), "{%-+ "), "set ") && d.mendsTag(patch.Replace(d.at(), "=")) {
		return New(d.at(), d.located("`==` compares, and `set` assigns with `=`"), "Write `=`.", patch.Replace(d.at(), "="))
	}
	return nil
}

// operatorAtError allows for the parser having accepted the operator's first part.
func (d draft) operatorAtError(operator string) (checkout.Span, bool) {
	for start := max(0, d.err.Start-len(operator)+1); start <= d.err.Start; start++ {
		if strings.HasPrefix(d.Text[start:], operator) && start+len(operator) >= d.err.End {
			return span(d.File, start, start+len(operator)), true
		}
	}
	return checkout.Span{}, false
}

func (d draft) replaceOperator(written checkout.Span, operator string) *Mistake {
	before, after := d.Text[d.err.Tag.Start:written.Start], d.Text[written.End:]
	what := d.located(code(written.Text()) + " is not a Jinja operator; Jinja writes " + code(operator))
	if written.Text() == "=" {
		if !d.bare && !strings.Contains(before, "if ") || strings.HasPrefix(after, "~") {
			return nil // it may be meant as an assignment, or as a match
		}
		what = d.located("a single `=` stands where a comparison needs `==`")
	}
	edit := patch.Replace(written, operator)
	if isWordByte(operator[0]) && before != "" && !strings.ContainsAny(before[len(before)-1:], " \n(") {
		edit.New = " " + edit.New
	}
	if isWordByte(operator[0]) && !strings.HasPrefix(after, " ") {
		edit.New += " "
	}
	return New(written, what, "Write "+code(operator)+".", edit)
}

// Filters and tests that often end a variable's name too, as in server_list.
var nounFilters = strings.Fields("list first last string count length items min max format title file directory link mount version number url uri hash")

// missingPipe finds a filter or test that follows its operand with nothing between.
func (d draft) missingPipe() *Mistake {
	name := d.at().Text()
	isBuiltIn := func(kind kb.PluginKind) bool {
		plugin, found := kb.ResolvePlugin(kind, name)
		return found && plugin.Collection == kb.Core
	}
	if !isName(name) || isBuiltIn(kb.FilterPlugin) == isBuiltIn(kb.TestPlugin) {
		return nil
	}
	kind, operator := "filter", "|"
	if isBuiltIn(kb.TestPlugin) {
		kind, operator = "test", "is"
	}
	edit := insert(d.File, d.err.Start, operator+" ")
	if !strings.HasSuffix(d.Text[:d.err.Start], " ") || strings.HasSuffix(d.Text[:d.err.Start], " not ") || !d.mendsTag(edit) {
		return nil
	}
	m := New(d.at(), d.located("the "+code(operator)+" before the "+kind+" "+code(name)+" is missing"), "Write "+code(operator+" "+name)+".", edit)
	if slices.Contains(nounFilters, name) && !strings.HasPrefix(d.Text[d.err.End:], "(") {
		m.Or("If the two words are one variable's name, join them with `_`.")
	}
	return m
}

// unbalanced tries the missing quote or bracket at each place in the tag.
func (d draft) unbalanced() *Mistake {
	tag, mark := d.tag(), d.err.Needs
	if opening, isStray := map[string]string{")": "(", "]": "["}[d.at().Text()]; isStray && strings.HasSuffix(d.err.Message, "nothing") {
		mark = opening
	}
	if len(mark) != 1 || len(tag.Text()) > longestTag {
		return nil
	}
	var repairs []Repair
	try := func(edit patch.Edit) {
		mended := Apply(d.File, []patch.Edit{edit}).Text
		do := "Write " + code(mended[tag.Start:tag.End+len(mended)-len(d.Text)]) + "."
		isNew := !slices.ContainsFunc(repairs, func(r Repair) bool { return Apply(d.File, r.Edits).Text == mended })
		if isNew && d.mendsTag(edit) {
			repairs = append(repairs, Repair{do, []patch.Edit{edit}})
		}
	}
	for at := tag.Start; at <= tag.End; at++ {
		if d.isLikelyPlace(at, mark[0]) {
			try(insert(d.File, at, mark))
		}
		if at < tag.End && at > d.err.Start && isQuote(mark[0]) && isQuote(d.Text[at]) && d.Text[at] != mark[0] {
			try(patch.Replace(span(d.File, at, at+1), mark))
		}
	}
	if !isQuote(mark[0]) && !isWordByte(d.Text[max(0, d.err.Start-1)]) || mark == "(" || mark == "[" {
		try(patch.Replace(d.at(), ""))
	}
	if filled := slices.DeleteFunc(slices.Clone(repairs), d.makesEmptyString); len(filled) > 0 {
		repairs = filled
	}
	if usual := slices.DeleteFunc(slices.Clone(repairs), d.readsOddly); mark == ")" && len(usual) > 0 {
		repairs = usual
	}
	if mark == ")" && d.allMeanTheSame(repairs) {
		closing := slices.DeleteFunc(slices.Clone(repairs), func(r Repair) bool { return r.Edits[0].New == "" })
		repairs = closing[max(0, len(closing)-1):]
	}
	m := &Mistake{d.at(), d.located(d.err.Message), repairs}
	if isQuote(mark[0]) { // the one left over need not be the one without a partner
		m.At, m.What = d.lineWithOdd(mark), d.located("a "+code(mark)+" quote is never closed")
	}
	if len(repairs) == 0 || len(repairs) > 2 {
		m.Repairs = []Repair{{Do: "Add the missing " + code(mark) + "."}}
	}
	return m
}

// makesEmptyString is true of a repair that closes the quote in join(',) at once, where a comma is left over that nobody writes.
func (d draft) makesEmptyString(r Repair) bool {
	return isQuote(d.at().Text()[0]) && strings.HasPrefix(d.Text[r.Edits[0].Start:], r.Edits[0].New+",)")
}

// lineWithOdd is the first line of the failing tag on which the quotes do not pair up.
func (d draft) lineWithOdd(mark string) checkout.Span {
	for number := d.tag().Line(); number < d.at().Line(); number++ {
		if line := span(d.File, max(d.Line(number).Start, d.err.Tag.Start), d.Line(number).End); strings.Count(line.Text(), mark)%2 == 1 {
			return line
		}
	}
	return d.at()
}

// isLikelyPlace rules out the middle of a word, and the wrong side of a space.
func (d draft) isLikelyPlace(at int, mark byte) bool {
	padded := " " + d.Text + " "
	before, after := padded[at], padded[at+1]
	switch {
	case isWordByte(before) && isWordByte(after):
		return false
	case isQuote(mark):
		return at <= d.err.Start || before != ' '
	case mark == '(' || mark == '[':
		return after != ' '
	}
	return before != ' '
}
