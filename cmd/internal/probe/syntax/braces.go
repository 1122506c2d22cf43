package syntax

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/probe/syntax/mend"
	"playwhy/parse"
)

// The groups are the whole, what stands between the braces, and its variable. The shell's ${name}, curl's %{name} and git's ^{name} are left out.
var loneBrace = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|[^{$%@^\\])(\{( ?([a-zA-Z_]\w*)(?:\.\w+)* ?)\}\}?)`)
})

// QuotesLoneBrace reports whether an error shows a name in a single opening brace.
func QuotesLoneBrace(f *parse.Failure) bool {
	return f.Task != "" && loneBrace().MatchString(f.Message)
}

// LoneBrace asks whether that is a variable which was never filled in, since Jinja needs two braces.
func LoneBrace(c *probe.Case) *probe.Answer {
	if c.Task == nil || c.Task.Is("fail", "assert") { // their message is only a report
		return nil
	}
	for _, shown := range loneBrace().FindAllStringSubmatch(c.Failure.Message, -1) {
		whole, inside, name := shown[1], shown[2], shown[3]
		isItem := name == c.Task.LoopVariable() && c.Failure.Items > 0
		places := loneBracesIn(c, whole)
		if len(places) != 1 || !isItem && c.Scope().Winner(name) == nil {
			continue
		}
		at, meant := places[0], "{{ "+strings.TrimSpace(inside)+" }}"
		what := fmt.Sprintf("%s has `%s`. Jinja needs two braces on each side, so `%s` was not filled in, and the task got that text.", at, whole, name)
		a := answer(mend.New(at, what, "Write `"+meant+"`.", patch.Replace(at, meant)))
		if c.Task.Is("command", "shell", "raw", "script") && !isItem && !strings.HasSuffix(whole, "}}") {
			a.Patch, a.Doubt = patch.Patch{}, "The braces may be for the program that the task runs."
		}
		return a
	}
	return nil
}

// loneBracesIn finds a text in the task and in the values of its variables.
func loneBracesIn(c *probe.Case, text string) []checkout.Span {
	values := slices.Collect(c.Task.Node.Scalars())
	for _, reference := range c.Scope().References() {
		if d := c.Scope().Winner(reference.Text); d != nil {
			values = slices.AppendSeq(values, d.Value.Scalars())
		}
	}
	var places []checkout.Span
	for _, value := range values {
		if value.Tag() == "!unsafe" || strings.Contains(value.Value(), "format") { // str.format fills single braces
			continue
		}
		for _, at := range loneBrace().FindAllStringSubmatchIndex(value.Value(), -1) {
			if place := value.Within(at[2], at[3]); !place.IsZero() && place.Text() == text && !slices.Contains(places, place) {
				places = append(places, place)
			}
		}
	}
	return places
}
