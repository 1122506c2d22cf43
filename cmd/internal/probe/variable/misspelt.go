package variable

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// names returns the variables that may reach the task.
func (a *absence) names() []string {
	if a.scope.IsPlaced() {
		return a.scope.Names()
	}
	return slices.Clone(a.Project.Variables())
}

// definition returns the one that gives a name from names its value, or may do. One that Ansible sets has none.
func (a *absence) definition(name string) *project.Definition {
	if d := a.scope.Winner(name); d != nil || len(a.Project.Definitions(name)) == 0 {
		return d
	}
	return a.Project.Definitions(name)[0]
}

func (a *absence) likeNames() ([]string, spelling.Likeness) {
	names := a.names()
	if magic, likeness := spelling.Best(a.name, project.MagicVariables); likeness > spelling.Reworded {
		names = append(names, magic...)
	}
	return spelling.Best(a.name, names)
}

// misspelt looks for the name that was meant. Near spelling alone is not proof of it.
func (a *absence) misspelt() *probe.Answer {
	var orphans []string
	for _, name := range a.names() {
		if spelling.Compare(a.name, name) > spelling.Unrelated && a.isOrphan(name) {
			orphans = append(orphans, name)
		}
	}
	orphans, orphanLikeness := spelling.Best(a.name, orphans)
	like, likeness := a.likeNames()
	// A slip can make another word. One that nothing reads still says more than a like name that is in use.
	oneOff := slices.DeleteFunc(slices.Clone(orphans), func(name string) bool { return spelling.Distance(a.name, name) > 1 })
	if len(oneOff) > 0 {
		orphans = oneOff
	}
	switch {
	case !a.scope.IsPlaced() && len(a.elsewhere) > 0: // it may only be that the host is not in that group
		return nil
	case len(orphans) == 1 && (orphanLikeness >= likeness || len(oneOff) == 1) && (orphanLikeness > spelling.Reworded || a.mayBeRenamed(orphans[0])):
		return a.pairedWith(orphans[0])
	case len(a.elsewhere) > 0 || likeness == spelling.Unrelated || len(oneOff) > 0:
		return nil
	}
	like = slices.DeleteFunc(like, func(name string) bool { return !a.couldBeMeant(name, likeness) })
	if len(like) != 1 {
		return nil
	}
	defined := "Ansible defines"
	if d := a.definition(like[0]); d != nil {
		defined = d.Key.String() + " defines"
	}
	return a.renameUses(like[0], fmt.Sprintf("%s, and nothing defines it. %s `%s`, which the rest of the project uses.", a.needs(), defined, like[0]))
}

// misspeltFunction is for a name that is called, which no variable could stand in for.
func (a *absence) misspeltFunction() *probe.Answer {
	const shortest = 4 // pow is no slip for now
	like, likeness := spelling.Best(a.name, jinja.Functions)
	if !isCalledAt(a.use) || len(a.name) < shortest || len(like) != 1 || likeness < spelling.Inflected || len(a.Project.Saying("macro "+a.name)) > 0 {
		return nil
	}
	calls := slices.DeleteFunc(a.uses(), func(at checkout.Span) bool { return !isCalledAt(at) })
	return a.renameAt(calls, like[0], fmt.Sprintf("%s calls `%s`. The function is `%s`.", a.use, a.name, like[0]))
}

func isCalledAt(name checkout.Span) bool {
	return !name.IsZero() && isCalled(name.File.Text[name.End:])
}

// mayBeRenamed asks more of a name that differs by a whole word, since app_port and app_host are two things.
func (a *absence) mayBeRenamed(name string) bool {
	ownWords, _ := spelling.Difference(a.name, name)
	shared := len(spelling.Words(a.name)) - len(ownWords)
	d := a.definition(name)
	isReadByUnknown := !a.scope.IsPlaced() || len(a.scope.Task.Play.Gaps()) > 0
	if isReadByUnknown || d.Source == project.LoopVariable || !a.fits(name) || a.isDocumented() && len(a.elsewhere) == 0 {
		return false
	}
	// Where the name is defined for others, its stand-in has to be where it would be.
	return shared > 0 && (len(a.elsewhere) == 0 || len(a.Project.Definitions(name)) == 1 && slices.ContainsFunc(a.elsewhere, func(other *project.Definition) bool {
		return other.Source == d.Source && other.Value.Kind() == d.Value.Kind()
	}))
}

// couldBeMeant judges a name that is in use for something, which may be something else.
func (a *absence) couldBeMeant(name string, likeness spelling.Likeness) bool {
	ownWords, _ := spelling.Difference(a.name, name)
	switch {
	case a.isDocumented() || a.reference.In.Via != nil && a.reference.In.Via.Name == name || !a.fits(name):
		return false
	case likeness == spelling.Reformatted:
		return true
	case likeness == spelling.Misspelt:
		isInitial := slices.ContainsFunc(ownWords, func(word string) bool { return len(word) == 1 })
		return !isInitial && probe.Familiarity(a.Project.Checkout, ownWords, a.name) == 0
	case likeness == spelling.Inflected:
		return !a.isUsedBeside(name) && !a.isComparedWithItem() && len(a.guardedUses()) == 0
	}
	return len(ownWords) == 1 && !a.isUsedBeside(name) && a.isRememberedAt(name, ownWords[0])
}

// isComparedWithItem reports whether the name is compared with the loop's variable, and so is neither that nor its list.
func (a *absence) isComparedWithItem() bool {
	own := a.scope.Task.LoopVariable()
	for x := range a.reference.In.All() {
		if x.Kind != jinja.Binary || x.Text != "==" && x.Text != "!=" {
			continue
		}
		holds := func(name string) bool {
			return slices.ContainsFunc(a.reference.In.Uses, func(use jinja.Use) bool { return use.Text == name && x.Start <= use.Start && use.End <= x.End })
		}
		if holds(own) && holds(a.name) {
			return true
		}
	}
	return false
}

// isUsedBeside reports whether the failing text reads the other name too, and so tells the two apart.
func (a *absence) isUsedBeside(name string) bool {
	in := a.reference.In
	return slices.ContainsFunc(in.Uses, func(use jinja.Use) bool {
		isOtherLine := in.At(use.Name).Line() != a.use.Line()
		return use.Text == name && (!isOtherLine || spelling.Compare(a.name, name) == spelling.Reworded)
	})
}

// isRememberedAt reports whether a rename left a trace: the old name in a comment above the
// new one's definition, or the word that it lost on a line that uses it.
func (a *absence) isRememberedAt(name, lostWord string) bool {
	if d := a.scope.Winner(name); d != nil {
		above, own := d.Key.File.Line(d.Key.Line()-1).Trimmed().Text(), d.Key.File.Line(d.Key.Line()).Text()
		_, comment, _ := strings.Cut(own, " #")
		if strings.HasPrefix(above, "#") && strings.Contains(above, a.name) || strings.Contains(comment, a.name) {
			return true
		}
	}
	_, newWords := spelling.Difference(a.name, name)
	return len(newWords) == 1 && slices.ContainsFunc(a.Project.Uses(name), func(at checkout.Span) bool {
		label, _, _ := strings.Cut(at.File.Line(at.Line()).Text(), "{")
		return slices.Contains(spelling.Words(label), lostWord) && !slices.Contains(spelling.Words(label), newWords[0])
	})
}

// fits reports whether the other name's value has the shape that the failing use needs.
func (a *absence) fits(name string) bool {
	use := a.reference.Use
	values := a.scope.Variable(name)
	if a.use != a.reference.Place() || len(values) != 1 || values[0].Form != project.Written || values[0].Kind() == checkout.Unknown {
		return true
	}
	v := values[0]
	if len(use.Path) > 0 && use.Path[0].Text != "" {
		return len(v.Get(use.Path[0].Text)) > 0
	}
	source := a.reference.In.Source()
	before, after := strings.TrimSpace(source[:use.Start]), strings.TrimSpace(source[use.End:])
	_, loop := a.scope.Task.Loop()
	isAlone := strings.HasSuffix(before, "{{") && strings.HasPrefix(after, "}}")
	isCollection := v.Kind() == checkout.List || v.Kind() == checkout.Dictionary
	switch {
	case isAlone && a.reference.In.Node == loop && loop.Exists(), strings.HasSuffix(before, " in") && strings.HasPrefix(after, "%}"):
		return isCollection
	case isAlone && a.reference.In.Only == nil: // it is written out in the middle of a text
		return !isCollection
	}
	return true
}

// pairedWith explains a name that is used and not defined beside one that is defined and not used.
func (a *absence) pairedWith(orphan string) *probe.Answer {
	uses, defined := a.uses(), a.Project.Definitions(orphan)
	winner := a.definition(orphan)
	facts := fmt.Sprintf("%s, and nothing defines it. %s defines `%s`, which nothing uses.", a.needs(), winner.Key, orphan)
	slip := probe.Slip(a.Project.Checkout, a.name, orphan, len(a.Project.Mentions(a.name)), max(len(a.Project.Mentions(orphan)), len(defined)))
	mayBeTwo := spelling.Compare(a.name, orphan) < spelling.Misspelt
	switch {
	case len(a.elsewhere) > 0:
		facts = fmt.Sprintf("%s, as %s spells it. But what applies here, %s, defines `%s`, which nothing uses.", a.needs(), a.elsewhere[0].Key, winner.Key, orphan)
		slip = orphan
	case a.Project.IsPassedIn(a.name) && mayBeTwo:
		return nil
	case a.Project.IsPassedIn(a.name):
		slip = orphan
	case a.Project.IsPassedIn(orphan):
		slip = a.name
	}
	switch {
	case slip == orphan && mayBeTwo && a.hasUnreadPlays():
		return nil
	case slip == orphan || !isIdentifier(orphan):
		return a.renameDefinitions(orphan, facts)
	case slip == a.name || spelling.Distance(a.name, orphan) > 2 || spelling.Compare(a.name, orphan) == spelling.Inflected:
		return a.renameUses(orphan, facts)
	}
	return &probe.Answer{Reason: facts, Fix: probe.Do(
		fmt.Sprintf("Either write `%s` at %s.", orphan, probe.Places(uses...)),
		fmt.Sprintf("Or write `%s` at %s. Nothing shows which spelling is the right one.", a.name, placesOf(defined)),
	)}
}

func (a *absence) renameDefinitions(name, reason string) *probe.Answer {
	defined := a.Project.Definitions(name)
	return &probe.Answer{
		Reason: reason, Culprit: a.definition(name).Key, Patch: probe.Rename(keysOf(defined), name, a.name),
		Fix: probe.Do(fmt.Sprintf("Rename `%s` to `%s` at %s.", name, a.name, placesOf(defined))),
	}
}

func (a *absence) renameUses(name, reason string) *probe.Answer {
	return a.renameAt(a.usesFor(name), name, reason)
}

// usesFor leaves out, where a name belongs to one role or play, what is optional in another.
func (a *absence) usesFor(name string) []checkout.Span {
	if d := a.definition(name); d == nil || d.Source.IsOfHost() {
		return a.uses()
	}
	optional, own := a.guardedUses(), a.Project.RoleOf(a.use.File.Name)
	return slices.DeleteFunc(a.uses(), func(at checkout.Span) bool {
		role := a.Project.RoleOf(at.File.Name)
		return role != nil && role != own && slices.Contains(optional, at) && !slices.ContainsFunc(a.scope.Roles(), func(use *project.RoleUse) bool { return use.Role == role })
	})
}

func (a *absence) renameAt(uses []checkout.Span, name, reason string) *probe.Answer {
	return &probe.Answer{
		Reason: reason, Culprit: a.use, Patch: probe.Rename(uses, a.name, name),
		Fix: probe.Do(fmt.Sprintf("Write `%s` in place of `%s` at %s.", name, a.name, probe.Places(uses...))),
	}
}

func isIdentifier(name string) bool {
	for _, word := range checkout.Words(name) {
		return word == name
	}
	return false
}
