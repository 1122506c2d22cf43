package upgrade

import (
	"slices"
	"strconv"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// Braces takes the {{ }} out of each condition. Old cores pasted each value into the text and evaluated the result,
// so the string "512" became a number, and a string outside quotation marks the name of a variable.
func Braces(c *probe.Case) *probe.Answer {
	s := newSurvey(c)
	j := &judge{survey: s, flags: map[string]bool{}}
	var sites []site
	for _, cond := range s.conditions() {
		if !project.IsTemplated(cond.Source()) {
			continue
		}
		reason := "The condition " + code(cond.Source()) + " holds `{{ }}`, which newer cores do not expand before they evaluate it."
		root, changes, problem := s.unbrace(cond)
		if problem != "" {
			sites = append(sites, site{at: cond.Node.Span(), holder: cond.task.Node.Span(), reason: reason, fix: []string{problem}})
		} else if root != nil {
			found, _ := j.mend(cond, root, changes)
			found.reason, found.culprit = reason, checkout.Span{}
			sites = append(sites, found)
		}
	}
	return answer(c, sites)
}

// unbracer rewrites the tags in some text as parts of the expression around them.
type unbracer struct {
	*survey
	e       *project.Expression
	task    *project.Task
	tags    []jinja.Tag
	changes []change
	done    int // tags
	problem string
}

// unbrace returns a condition with each tag as an Embedded node, and the changes that remove the braces or the advice
// if none will do. It returns nothing for what is no condition, or is a variable that holds one: newer cores allow that.
func (s *survey) unbrace(cond condition) (root jinja.Expr, changes []change, problem string) {
	if !project.IsTemplated(cond.Source()) {
		return cond.Only, nil, ""
	}
	template := jinja.Parse(strings.TrimRight(cond.Source(), " \n"))
	if template.Err != nil {
		return nil, nil, ""
	}
	if template.Only != nil && s.mayHoldConditions(cond, template.Only) {
		return nil, nil, ""
	}
	return s.unbraceTags(cond.Expression, cond.task, template.Tags)
}

func (s *survey) mayHoldConditions(cond condition, x jinja.Expr) bool {
	kinds := s.valuesOf(x, cond.task).kinds()
	isNamed := s.c.Origin().File == cond.File && s.c.Origin().Line() == cond.Node.Line()
	return kinds&(text|input|suspect) != 0 && x.Kind != jinja.Filter || kinds&unknown != 0 && !isNamed || kinds&list != 0 && cond.Node == cond.task.Argument("that")
}

func (s *survey) unbraceTags(e *project.Expression, t *project.Task, tags []jinja.Tag) (root jinja.Expr, changes []change, problem string) {
	const asOne = "Write it as one expression without braces: an operator or a part of a condition cannot come from a variable."
	u := &unbracer{survey: s, e: e, task: t, tags: tags}
	root = jinja.ParseExpression(jinja.WithoutTags(e.Source(), tags)).Only
	// Backslashes are escapes in a condition's strings, but not between braces.
	isOdd := func(tag jinja.Tag) bool {
		return tag.Keyword != "" || tag.Value == nil || e.Bare && strings.Contains(e.Source()[tag.Start:tag.End], `\`)
	}
	if root == nil || slices.ContainsFunc(tags, isOdd) {
		return nil, nil, asOne
	}
	if u.visit(root, nil); u.problem == "" && u.done < len(tags) {
		u.problem = asOne
	}
	return root, u.changes, u.problem
}

func (u *unbracer) visit(x, parent jinja.Expr) {
	for _, arg := range x.Args {
		u.visit(arg, x)
	}
	name := x.Name()
	tags := slices.DeleteFunc(slices.Clone(u.tags), func(tag jinja.Tag) bool { return tag.Start < name.Start || tag.End > name.End })
	if len(tags) == 0 {
		return
	}
	isWhole := tags[0].Start == name.Start && tags[0].End == name.End
	quote := probe.QuoteFor(u.e)
	switch {
	case x.Kind == jinja.String:
		u.joinString(x, parent, tags, isWhole)
	case x.Kind == jinja.Variable && isWhole:
		u.unwrap(x, parent, tags[0])
	case x.Kind == jinja.Variable:
		u.join(name.Start, name.End, "lookup("+quote+"vars"+quote+", ", ")", quote, tags, 0)
		x.Kind = jinja.Invalid // of no known type
	case x.Kind == jinja.Attribute && u.e.Source()[name.Start-1] == '.':
		u.changes = append(u.changes, change{name.Start - 1, name.Start, ""})
		u.join(name.Start, name.End, "[", "]", quote, tags, 0)
		x.Kind = jinja.Invalid
	default:
		return
	}
	u.done += len(tags)
}

func (u *unbracer) joinString(x, parent jinja.Expr, tags []jinja.Tag, isWhole bool) {
	name := x.Name()
	opening, closing := "", ""
	switch {
	case isWhole && !u.valuesOf(tags[0].Value, u.task).are(anyString) && !isKey(x, parent):
		closing = " | string"
	case !isWhole && !x.Grouped && parent != nil && parent.Kind != jinja.Call && !isKey(x, parent) && !isComparison(parent) && parent.Kind != jinja.List:
		opening, closing = "(", ")"
	}
	u.join(name.Start, name.End, opening, closing, u.e.Source()[name.End:name.End+1], tags, 1)
}

func isKey(x, parent jinja.Expr) bool {
	return parent != nil && parent.Kind == jinja.Subscript && parent.Args[1] == x
}

// join makes a concatenation of the text and tags from start to end, which have marks bytes of quotation around them.
func (u *unbracer) join(start, end int, opening, closing, quote string, tags []jinja.Tag, marks int) {
	first, last := tags[0], tags[len(tags)-1]
	if first.Start > start {
		u.changes, opening = append(u.changes, change{start - marks, start, opening + quote}), ""
	}
	for i, tag := range tags {
		left, right := change{tag.Start, tag.Value.Start, quote + " ~ "}, change{tag.Value.End, tag.End, " ~ " + quote}
		switch {
		case tag.Start == start:
			left.start, left.text = start-marks, opening
		case i > 0 && tags[i-1].End == tag.Start:
			left.text = " ~ "
		}
		switch {
		case tag.End == end:
			right.end, right.text = end+marks, closing
		case i+1 < len(tags) && tags[i+1].Start == tag.End:
			right.text = ""
		}
		if !isOperand(tag.Value) {
			left.text, right.text = left.text+"(", ")"+right.text
		}
		u.changes = append(u.changes, left, right)
	}
	if last.End < end {
		u.changes = append(u.changes, change{end, end + marks, quote + closing})
	}
}

// unwrap handles a tag that stands where a value does.
func (u *unbracer) unwrap(x, parent jinja.Expr, tag jinja.Tag) {
	inner := tag.Value
	if parent == nil && !x.Grouped { // its parts are the condition's own
		u.changes = append(u.changes, change{tag.Start, inner.Start, ""}, change{inner.End, tag.End, ""})
		*x = *inner
		return
	}
	opening, closing := u.conversion(x, parent, inner)
	isOwner := parent != nil && parent.Args[0] == x && (parent.Kind == jinja.Attribute || parent.Kind == jinja.Subscript)
	isCompared := parent != nil && isLogical(parent) && (isComparison(inner) || inner.Kind == jinja.Test)
	if !isOperand(inner) && !isCompared && !x.Grouped || isOwner && inner.Kind == jinja.Filter {
		opening, closing = opening+"(", ")"+closing
	}
	u.changes = append(u.changes, change{tag.Start, inner.Start, opening}, change{inner.End, tag.End, closing})
	x.Kind, x.Args = jinja.Embedded, []jinja.Expr{inner}
	if strings.HasPrefix(opening, "lookup") {
		x.Args = []jinja.Expr{{Kind: jinja.Invalid, Start: inner.Start, End: inner.End}}
	}
}

// conversion returns what must stand around a value for it to be what its text was read as.
func (u *unbracer) conversion(x, parent, inner jinja.Expr) (opening, closing string) {
	vs := u.valuesOf(inner, u.task)
	strs := vs.only(anyString | suspect | unknown)
	isTruth := parent == nil || isLogical(parent) || parent.Text == "not"
	if len(strs) == 0 || vs.are(word|boolean) && isTruth {
		return "", ""
	}
	var beside values
	if parent != nil && parent.Kind == jinja.Binary && !isLogical(parent) {
		beside = u.valuesOf(parent.Args[1-slices.Index(parent.Args, x)], u.task)
	}
	all := func(holds func(string) bool) bool {
		return !slices.ContainsFunc(strs, func(v value) bool { return !v.node.Exists() || !holds(v.node.Value()) })
	}
	isConverted := parent.IsFilter("int", "float", "bool") && parent.Args[0] == x
	switch isDefined := func(name string) bool { return len(u.Definitions(name)) > 0 }; {
	case all(isName) && (!all(func(name string) bool { return !isDefined(name) }) || parent != nil && isOneOf(parent.Text, "defined undefined") && inner.Text == "item"):
		return "lookup(" + probe.QuoteFor(u.e) + "vars" + probe.QuoteFor(u.e) + ", ", ")"
	case isConverted || all(isNumber) && (beside.are(anyString) || parent != nil && parent.Kind == jinja.Test):
		return "", ""
	case all(func(text string) bool { return isNumber(text) && !strings.Contains(text, ".") }):
		return "", " | int"
	case all(isNumber) || beside.are(number) && isComparison(parent) && !isOneOf(parent.Text, "in"):
		return "", " | float"
	case vs.are(word|boolean) && !beside.are(anyString):
		return "", " | bool"
	case !isTruth && all(func(text string) bool { return !strings.ContainsAny(text, `'"[(`) && !isTest(text) }): // pasted, it could only fail
		return "", ""
	}
	source := code(u.e.Source()[inner.Start:inner.End])
	u.problem = "Remove the braces. If " + source + " is the name of a variable, read that with `lookup('vars', ...)`, and if it is a number in a string add `| int`."
	return "", ""
}

func isName(text string) bool {
	x := jinja.ParseExpression(text).Only
	return x != nil && x.Kind == jinja.Variable
}

func isNumber(text string) bool {
	_, err := strconv.ParseFloat(text, 64)
	return err == nil && strings.Trim(text, "-.0123456789") == ""
}

// NotString quotes each condition that YAML read as a dictionary, and writes 0 and 1 as booleans.
func NotString(c *probe.Case) *probe.Answer {
	var sites []site
	for _, t := range newSurvey(c).tasks(append([]string{"that"}, project.ConditionKeywords...)...) {
		for _, node := range conditionNodes(t) {
			found := site{at: node.Span(), holder: t.Node.Span()}
			switch written := found.at.Text(); {
			case node.Kind() == checkout.Number && isOneOf(written, "0 1"):
				found.reason, found.fix = "The condition is the number "+written+"."+needsBoolean, []string{"Write `" + realBoolean(node) + "`."}
				found.edits = []patch.Edit{patch.Replace(found.at, realBoolean(node))}
			case node.IsMap() && !node.IsFlow() && !strings.Contains(written, "\n") && isTest(written):
				found.reason = "YAML reads the condition " + code(written) + " as a dictionary, because of its `: `. Older cores took that for true."
				found.fix, found.edits = []string{"Put all of it in quotation marks."}, []patch.Edit{patch.Replace(found.at, "'"+escaped(written, "'")+"'")}
			case node.Kind() == checkout.String && strings.TrimSpace(node.Value()) == "":
				found.reason, found.fix = "The condition is empty, which older cores took for true.", []string{"Write the condition that was meant, or delete it."}
			default:
				continue
			}
			sites = append(sites, found)
		}
	}
	return answer(c, sites)
}
