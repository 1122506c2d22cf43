package upgrade

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// condition is one expression of a `when`, `until`, `changed_when`, `failed_when` or `that`.
type condition struct {
	*project.Expression
	task *project.Task
}

func conditionNodes(t *project.Task) (nodes []checkout.Node) {
	for _, keyword := range project.ConditionKeywords {
		nodes = append(nodes, t.Node.Get(keyword).Items()...)
	}
	if t.Is("assert") {
		nodes = append(nodes, t.Argument("that").Items()...)
	}
	return nodes
}

func (s *survey) conditions() (found []condition) {
	for _, t := range s.tasks(append([]string{"that"}, project.ConditionKeywords...)...) {
		for _, node := range conditionNodes(t) {
			if node.Kind() == checkout.String && node.Tag() != "!unsafe" {
				found = append(found, condition{s.Condition(node), t})
			}
		}
	}
	return found
}

// NotBoolean gives each condition that is not true or false the test that fits its value.
func NotBoolean(c *probe.Case) *probe.Answer {
	s := newSurvey(c)
	j := &judge{survey: s, flags: map[string]bool{}}
	conditions := s.conditions()
	failed, seen := s.rejected(conditions)
	if failed < 0 && namesNoPlace(c) && !c.IsWarning() { // most old projects have some such condition, which need not be the one
		return nil
	}
	var sites []site
	for range 2 { // the first pass learns which variables are flags, for the second to mend under `not` too
		sites = nil
		for i, cond := range conditions {
			j.seen = nil
			if i == failed {
				j.seen = seen
			}
			if found, isBroken := j.site(cond); isBroken && i == failed {
				sites = slices.Insert(sites, 0, found)
			} else if isBroken {
				sites = append(sites, found)
			}
		}
	}
	return answer(c, sites)
}

// sighting is what the log says of the value that was rejected.
type sighting struct {
	kind   kind
	isTrue bool
	from   checkout.Span // the line that gave it, if that is in the checkout
	isOwn  bool          // it was not passed in
}

var rejection = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)Conditional result (?:\((\w+)\) was derived from value|was .*?) of type '(\w+)'(?: at ['"](.+?)(?::(\d+)(?::\d+)?)?['"]\.)?`)
})

// rejected returns the position of the condition that the log names, or -1, and what it says of its value.
func (s *survey) rejected(conditions []condition) (int, *sighting) {
	m := rejection().FindStringSubmatch(checkout.Squeeze(s.c.Text()))
	if m == nil {
		return -1, nil
	}
	types := table{{input, "str EncryptedString"}, {number, "int float"}, {list, "list"}, {dictionary, "dict"}, {null, "NoneType"}}
	seen := &sighting{kind: kindIn(types, m[2]), isTrue: m[1] != "False", isOwn: !strings.HasPrefix(m[3], "<CLI")}
	if name, line := project.SplitPlace(m[3] + ":" + m[4]); line > 0 && s.Counterpart(name) != nil {
		seen.from = s.Counterpart(name).Line(line)
	}
	var ofTask []int
	for _, line := range []checkout.Span{s.c.Origin(), seen.from} {
		for i, cond := range conditions {
			if cond.File == line.File && cond.Node.Line() == line.Line() && s.mayBeRejected(cond) {
				return i, seen
			}
		}
	}
	for i, cond := range conditions {
		if s.c.Task != nil && isInLineage(cond.task, s.c.Task) && s.mayBeRejected(cond) {
			ofTask = append(ofTask, i)
		}
	}
	if len(ofTask) != 1 {
		return -1, nil
	}
	return ofTask[0], seen
}

func isInLineage(written, t *project.Task) bool {
	return slices.ContainsFunc(slices.Collect(t.Lineage()), func(holder *project.Task) bool { return holder.Node == written.Node })
}

func (s *survey) mayBeRejected(cond condition) bool {
	root, _, _ := s.unbrace(cond)
	return root != nil && (!s.valuesOf(root, cond.task).are(boolean) || strings.Contains(s.c.Text(), "<CLI") && !isComparison(root) && root.Kind != jinja.Test)
}

// judge decides on conditions.
type judge struct {
	*survey
	seen  *sighting       // for the condition that failed
	flags map[string]bool // the operands that get `| bool` somewhere
}

// operand is a part of a condition that is taken for true or false.
type operand struct {
	jinja.Expr
	isResult     bool // its value may be the condition's
	onlyIfFalse  bool // ...but only if it is false, as on the left of `and`
	precedesWord bool // `if` follows, which a test would take for its argument
}

func operandsOf(o operand) []operand {
	part := func(i int, change func(*operand)) []operand {
		inner := o
		inner.Expr, inner.precedesWord = o.Args[i], o.precedesWord && !o.Grouped
		change(&inner)
		return operandsOf(inner)
	}
	same := func(*operand) {}
	switch {
	case isLogical(o.Expr):
		return append(part(0, func(left *operand) { left.onlyIfFalse, left.precedesWord = o.onlyIfFalse || o.Text == "and", false }), part(1, same)...)
	case o.Kind == jinja.Unary && o.Text == "not":
		return part(0, func(inner *operand) { inner.isResult = false })
	case o.Kind == jinja.Conditional && len(o.Args) == 3:
		return append(part(0, func(first *operand) { first.precedesWord = true }), part(2, same)...)
	}
	return []operand{o}
}

// site reports whether a condition is not boolean, and how to mend it.
func (j *judge) site(cond condition) (site, bool) {
	root, changes, problem := j.unbrace(cond)
	if root == nil || problem != "" {
		return site{}, false
	}
	return j.mend(cond, root, changes)
}

// mend adds to the changes that a condition needs already those that make it boolean, and reports whether there are any.
func (j *judge) mend(cond condition, root jinja.Expr, changes []change) (site, bool) {
	found := site{at: cond.Node.Span(), holder: cond.task.Node.Span()}
	var definitions []patch.Edit
	var lead *verdict
	operands := operandsOf(operand{Expr: root, isResult: true})
	for _, o := range operands {
		v := j.verdict(cond, o, j.sightingOf(cond, o, operands))
		if v == nil {
			continue
		}
		if len(v.choices) > 0 {
			found.reason, found.fix = v.reason, v.choices
			return found, true
		}
		if lead == nil || v.isSeen && !lead.isSeen {
			lead = v
		}
		if definitions = append(definitions, v.edits...); v.test == "" {
			continue
		}
		if o.precedesWord {
			changes = append(append(changes, insert(o.Start, "(")), suffix(o.Expr, " "+v.test+")")...)
		} else {
			changes = append(changes, suffix(o.Expr, " "+v.test)...)
		}
	}
	if len(changes) > 0 {
		found.fix, found.edits = []string{"Write " + code(apply(cond.Source(), changes)) + "."}, rewrite(cond.Expression, changes)
	}
	if lead == nil {
		return found, false
	}
	found.reason, found.culprit = lead.reason, lead.culprit
	if len(changes) == 0 || len(found.edits) > 0 {
		found.edits = append(found.edits, definitions...)
	}
	if lead.fix != "" {
		found.fix = append([]string{lead.fix}, found.fix...)
	}
	return found, true
}

// sightingOf returns what the log says of the value, if it can have come from this operand and no likelier one.
func (j *judge) sightingOf(cond condition, o operand, all []operand) *sighting {
	if j.seen == nil {
		return nil
	}
	likelihood := func(o operand) int {
		vs := j.valuesOf(o.Expr, cond.task)
		fits := cmp.Or(map[kind]kind{input: anyString | match | suspect, null: null | match, dictionary: dictionary | suspect}[j.seen.kind], j.seen.kind)
		switch {
		case !o.isResult || o.onlyIfFalse && j.seen.isTrue:
			return 0
		case slices.ContainsFunc(vs, j.seen.isFrom):
			return 4
		case vs.kinds()&fits != 0:
			return 3
		case vs.kinds()&unknown != 0 || len(vs) == 0:
			return 2
		case o.Kind == jinja.Variable || o.IsFilter("default", "d"): // an extra variable beats every definition
			return 1
		}
		return 0
	}
	best := slices.MaxFunc(all, func(a, b operand) int { return likelihood(a) - likelihood(b) })
	if own := likelihood(o); own == 0 || own < likelihood(best) {
		return nil
	}
	return j.seen
}

func (seen *sighting) isFrom(v value) bool {
	return seen != nil && v.node.Exists() && v.node.File == seen.from.File && v.node.Line() == seen.from.Line()
}
