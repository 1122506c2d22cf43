package variable

import (
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// Unnamed asks which variable or key was undefined, where a filter or test met it before Ansible could name it.
func Unnamed(c *probe.Case) *probe.Answer {
	s := c.Scope()
	if s == nil {
		return nil
	}
	var found []*probe.Answer
	var suspects []string
	for _, r := range quotedIn(c.Text(), s) {
		if r.Guarded || !isOperand(r) {
			continue
		}
		if name, answer := firstMissing(c, r); answer != nil && answer.Settled && !slices.Contains(suspects, name) {
			found, suspects = append(found, answer), append(suspects, name)
		}
	}
	if len(found) != 1 {
		return nil
	}
	return found[0]
}

// quotedIn returns the uses in the Jinja that an error quotes or, if it quotes none, all that the task has.
func quotedIn(text string, s *project.Scope) []project.Reference {
	text = checkout.Squeeze(text)
	if quoted := slices.DeleteFunc(s.References(), func(r project.Reference) bool { return !strings.Contains(text, checkout.Squeeze(r.In.Source())) }); len(quoted) > 0 {
		return quoted
	}
	return s.References()
}

// isOperand reports whether a use goes into a filter or test, or stands on either side of `in`.
func isOperand(r project.Reference) bool {
	for x := range r.In.All() {
		takes := x.Kind == jinja.Filter || x.Kind == jinja.Test || x.Kind == jinja.Binary && (x.Text == "in" || x.Text == "not in")
		if takes && slices.ContainsFunc(x.Args, func(operand jinja.Expr) bool { return operand.Start == r.Start }) {
			return true
		}
	}
	return false
}

// firstMissing explains the variable or the first key of a use that the checkout shows to be missing.
func firstMissing(c *probe.Case, r project.Reference) (string, *probe.Answer) {
	s := r.In.Scope
	if strings.HasPrefix(r.Text, "ansible_") || r.Text == "vars" || !s.IsPlaced() {
		return "", nil
	}
	if s.Winner(r.Text) == nil && !project.IsBuiltIn(r.Text) {
		answer := explain(c, r.Text, s, r, r.Place())
		hasRival := len(r.In.Uses) > 1 && (answer.Patch.IsEmpty() || readsAResult(r.In))
		if len(c.Project.Definitions(r.Text)) == 0 && hasRival {
			answer.Patch = patch.Patch{}
			answer.Doubt = "Ansible does not name what is undefined; if `" + r.Text + "` was passed with -e, it is something else."
		}
		return r.Text, answer
	}
	for i, step := range r.Path {
		// Only the run knows all the keys of facts, and of a host, which has them too.
		if step.Text == "" || strings.HasPrefix(step.Text, "ansible_") {
			continue
		}
		if m := (&miss{Case: c, key: step.Text, reference: r, step: i}); m.findOwner() && m.owner.Form != project.Facts {
			return step.Text, m.explain()
		}
	}
	return "", nil
}

// readsAResult is true of Jinja in which a key may be missing without the checkout showing it.
func readsAResult(in *project.Reached) bool {
	return slices.ContainsFunc(in.Uses, func(use jinja.Use) bool {
		d := in.Scope.Winner(use.Text)
		return d != nil && d.Source == project.Registered
	})
}
