package mend

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/jinja"
)

// expressionAfter returns the failing tag's expression after a repair, or nil if the tag is a statement.
func (d draft) expressionAfter(r Repair) jinja.Expr {
	mended := Apply(d.File, r.Edits).Text
	if d.bare {
		return jinja.ParseExpression(mended).Only
	}
	return jinja.Parse(mended[d.err.Tag.Start : d.err.Tag.End+len(mended)-len(d.Text)]).Only
}

// allMeanTheSame is true of (a | length) > 0 and (a | length > 0). It judges only a tag that is one expression.
func (d draft) allMeanTheSame(repairs []Repair) bool {
	meanings := map[string]bool{}
	for _, r := range repairs {
		expression := d.expressionAfter(r)
		if expression == nil {
			return false
		}
		var meaning strings.Builder
		for node := range expression.All() {
			fmt.Fprintln(&meaning, node.Kind, node.Keyword, node.Text, len(node.Args))
		}
		meanings[meaning.String()] = true
	}
	return len(meanings) == 1
}

var (
	lazyFilters = strings.Fields("map select reject selectattr rejectattr")
	listFilters = slices.Concat(lazyFilters, strings.Fields("list join first last sort unique sum min max flatten length count"))
)

// readsOddly is true of a repair that leaves what parses and nobody writes.
func (d draft) readsOddly(r Repair) bool {
	whole := d.expressionAfter(r)
	if whole != nil && whole.Kind == jinja.List && whole.Text == "(" && !whole.Grouped { // f(a), b
		return true
	}
	for x := range whole.All() {
		if x.IsFilter(listFilters...) && x.Args[0].Kind == jinja.String { // join(',' | first)
			return true
		}
		if x.Kind == jinja.Binary && x.Text == "-" && x.Args[1].Kind == jinja.String { // f(9 - 'a') | length
			return true
		}
	}
	if !whole.IsFilter(lazyFilters...) {
		return false
	}
	last := whole.Args[len(whole.Args)-1]
	return len(whole.Args) > 1 && last.IsFilter("list") && last.Args[0].Kind != jinja.Filter // select('in', names | list)
}
