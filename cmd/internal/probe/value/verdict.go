package value

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// FailedWhen asks what a task's `failed_when` saw when it was true, and whether it describes success.
func FailedWhen(c *probe.Case) *probe.Answer {
	if c.Task == nil {
		return nil
	}
	key, setting := c.Task.Node.Pair("failed_when")
	var conditions []*project.Expression
	var texts, facts []string
	for _, node := range setting.Items() {
		e := c.Project.Condition(node)
		conditions, texts, facts = append(conditions, e), append(texts, checkout.Squeeze(e.Source())), append(facts, seenBy(c, e)...)
	}
	if len(facts) == 0 {
		return nil
	}
	slices.Sort(facts)
	reason := fmt.Sprintf("`failed_when: %s` at %s was true for %s.", strings.Join(texts, " and "), key.Span(), probe.List(slices.Compact(facts)))
	if len(conditions) > 1 || !describesSuccess(c, conditions[0]) {
		return &probe.Answer{Reason: reason, Aside: true}
	}
	e := conditions[0]
	at, opposite := e.At(e.Only.Name()), map[string]string{"in": "not in", "==": "!="}[e.Only.Text]
	answer := &probe.Answer{
		Reason:  reason + fmt.Sprintf(" That is what success looks like, so the condition seems inverted: it has `%s` for `%s`.", e.Only.Text, opposite),
		Settled: true, Culprit: e.Node.Span(), Fix: probe.Do(fmt.Sprintf("Write `%s` at %s.", opposite, e.Node.Span())),
	}
	if checksHealth(c.Task) {
		answer.Patch = probe.Rename([]checkout.Span{at}, e.Only.Text, opposite)
	} else {
		answer.Doubt = "The task may be there to prove that this does not succeed."
	}
	return answer
}

// seenBy words what a condition read: of its own task's result, as the log has it, and of the project's variables.
func seenBy(c *probe.Case, e *project.Expression) []string {
	const longest = 80
	var facts []string
	for _, use := range e.Uses {
		label, logged := ownResult(c, use)
		if text, err := json.Marshal(logged); logged != nil && err == nil && len(text) <= longest {
			facts = append(facts, fmt.Sprintf("`%s: %s`", label, text))
		} else if logged != nil {
			facts = append(facts, "the `"+label+"` that the log shows")
		}
	}
	for _, v := range valuesIn(c.Scope(), e) {
		if v.Node.Exists() {
			facts = append(facts, shownFor(v))
		}
	}
	return facts
}

// ownResult returns the part of the failing task's result that a use reads, or nil.
func ownResult(c *probe.Case, use jinja.Use) (label string, logged any) {
	if use.Text != c.Task.Node.Get("register").Value() || len(use.Path) == 0 {
		return "", nil
	}
	label, logged = use.Text, c.Failure.Result()
	for _, step := range use.Path {
		label, logged = label+"."+step.Text, loggedAt(logged, step.Text)
	}
	return label, logged
}

func wordsOf(list string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)\b(?:` + strings.ReplaceAll(list, " ", "|") + `)\b`)
}

var (
	goodNews = sync.OnceValue(func() *regexp.Regexp { return wordsOf(`ok success\w* succeeded healthy passed pong`) })
	badNews  = sync.OnceValue(func() *regexp.Regexp {
		return wordsOf(`no not never cannot \w+n't without fail\w* errors? refus\w+ reject\w* den\w+ block\w* stop\w* down gone absent closed disabled removed old un\w+ in(?:valid|active) already`)
	})
)

func checksHealth(t *project.Task) bool {
	return wordsOf("smoke health healthcheck sanity").MatchString(t.Name())
}

// describesSuccess is true of a condition that looks for good news in a result which has no other, in a task that does not ask for bad.
func describesSuccess(c *probe.Case, e *project.Expression) bool {
	x := e.Only
	if x == nil || x.Kind != jinja.Binary || len(e.Uses) != 1 || badNews().MatchString(c.Task.Name()) {
		return false
	}
	if rc := c.Failure.Result()["rc"]; rc != nil && fmt.Sprint(rc) != "0" {
		return false
	}
	label, logged := ownResult(c, e.Uses[0])
	output, _ := logged.(string)
	isGood := func(sought jinja.Expr) bool {
		return sought.Kind == jinja.String && goodNews().MatchString(sought.Text) && goodNews().MatchString(output) && !badNews().MatchString(output)
	}
	switch x.Text {
	case "in":
		return isGood(x.Args[0])
	case "==":
		isSearch := wordsOf(`\w*grep test which id diff cmp`).MatchString(c.Failure.Command) // their 0 means "found"
		isGoodCode := strings.HasSuffix(label, ".status") && x.Args[1].Text == "200" || strings.HasSuffix(label, ".rc") && x.Args[1].Text == "0" && !isSearch
		return isGood(x.Args[1]) || isGoodCode && checksHealth(c.Task) // elsewhere such a code is mostly refused on purpose
	}
	return false
}
