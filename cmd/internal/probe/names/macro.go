package names

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// Macro asks which macro was meant by a name that a template imports or calls.
func Macro(c *probe.Case) *probe.Answer {
	if c.Task == nil || c.With["name"] == "" {
		return nil
	}
	for _, r := range c.Scope().Reach() {
		m := lostMacro{c, c.With["name"], r}
		if answer := m.notExported(); answer != nil {
			return answer
		}
		if answer := m.notBound(); answer != nil {
			return answer
		}
	}
	return nil
}

type lostMacro struct {
	*probe.Case
	name string
	user *project.Reached
}

// library returns the template that an import names, or nil if that cannot be read.
func (m lostMacro) library(tag jinja.Tag) *project.Expression {
	if importedFile(tag) == "" {
		return nil
	}
	if f := m.user.Scope.IncludedTemplate(m.user, importedFile(tag)); f != nil && f.Err == nil && m.Project.Template(f).Err == nil {
		return m.Project.Template(f)
	}
	return nil
}

// notExported is for a name that is taken from a file which lacks it.
func (m lostMacro) notExported() *probe.Answer {
	for _, tag := range m.user.Tags {
		library, uses := m.library(tag), takenBy(m.user.Expression, tag, m.name)
		if library == nil || len(uses) == 0 || len(boundAs(library, m.name)) > 0 {
			continue
		}
		opening := fmt.Sprintf("%s takes %s from %s, which", uses[0], code(m.name), library.File.Name)
		if home := m.definedElsewhere(); !home.IsZero() {
			return finding(uses[0], fmt.Sprintf("%s has no such macro. %s defines it.", opening, home), "Import it from "+home.File.Name+", or define it in "+library.File.Name+".")
		}
		return m.among(library, boundBy(library, "macro", "set"), distinct(append(uses, m.takenElsewhere(library.File)...)), opening)
	}
	return nil
}

// definedElsewhere returns where another template of the same role defines the macro.
func (m lostMacro) definedElsewhere() checkout.Span {
	for _, f := range m.Project.Saying(m.name) {
		e, isBeside := m.Project.Template(f), m.Project.RoleOf(f.Name) == m.Project.RoleOf(m.user.File.Name)
		if places := boundAs(e, m.name); isBeside && len(places) > 0 && slices.Contains(boundBy(e, "macro"), m.name) {
			return places[0]
		}
	}
	return checkout.Span{}
}

// takenElsewhere returns the uses in all templates whose import can only mean this file.
func (m lostMacro) takenElsewhere(library *checkout.File) []checkout.Span {
	var uses []checkout.Span
	for _, f := range m.Project.Saying(m.name) {
		e := m.Project.Template(f)
		for _, tag := range where(e.Tags, func(tag jinja.Tag) bool { return importedFile(tag) != "" }) {
			meant := where(m.Project.Files(), func(name string) bool { return strings.HasSuffix("/"+name, "/"+importedFile(tag)) })
			if slices.Equal(meant, []string{library.Name}) {
				uses = append(uses, takenBy(e, tag, m.name)...)
			}
		}
	}
	return uses
}

// notBound is for a call of a name that the template neither defines nor imports.
func (m lostMacro) notBound() *probe.Answer {
	var calls []checkout.Span
	for x := range m.user.All() {
		if x.Kind == jinja.Call && x.Args[0].Kind == jinja.Variable && x.Args[0].Text == m.name {
			calls = append(calls, m.user.At(x.Args[0].Name()))
		}
	}
	isFree := slices.ContainsFunc(m.user.References(), func(r project.Reference) bool { return r.Text == m.name })
	if len(calls) == 0 || !isFree || len(boundAs(m.user.Expression, m.name)) > 0 {
		return nil
	}
	opening := fmt.Sprintf("%s calls %s", calls[0], code(m.name))
	holders := where(m.user.Tags, func(tag jinja.Tag) bool {
		return m.library(tag) != nil && slices.Contains(boundBy(m.library(tag), "macro"), m.name)
	})
	if len(holders) == 1 {
		return m.notImported(holders[0], calls, opening)
	}
	if known := boundBy(m.user.Expression, "macro", "from"); len(known) > 0 && len(holders) == 0 {
		return m.among(m.user.Expression, known, calls, opening+", but its template")
	}
	return nil
}

// notImported is for a macro of a file that the template imports, but not by that name.
func (m lostMacro) notImported(tag jinja.Tag, calls []checkout.Span, opening string) *probe.Answer {
	opening += ", a macro of " + m.library(tag).File.Name
	last := tag.Targets[len(tag.Targets)-1]
	at := m.user.At(last)
	if strings.HasPrefix(m.name, "_") {
		return keptPrivate(calls[0], opening+".", m.name)
	}
	if tag.Keyword == "import" {
		full := last.Text + "." + m.name
		return repair(calls[0], opening+", which is imported as "+code(last.Text)+".", writeAt(full, calls), probe.Rename(calls, m.name, full))
	}
	return repair(at, fmt.Sprintf("%s that the import at %s does not list.", opening, at), "Add "+code(m.name)+" to that import.", patch.Of(patch.Replace(at, last.Text+", "+m.name)))
}

// among looks for the macro that was meant among those that a template has. The opening ends with that template as its subject.
func (m lostMacro) among(holder *project.Expression, known []string, uses []checkout.Span, opening string) *probe.Answer {
	var orphans []orphan
	for _, name := range where(known, func(name string) bool { return !m.isRead(name) && !spelling.AreSiblings(m.name, name) }) {
		orphans = append(orphans, orphan{name: name})
	}
	best, likeness := alike(m.name, known)
	if len(best) == 0 {
		best, likeness = closest(m.name, known), spelling.Misspelt
	}
	if len(best) == 0 {
		best, likeness = namesOf(renamedTo(m.name, "", orphans)), spelling.Reworded
	}
	has := fmt.Sprintf("%s has only %s.", opening, probe.List(probe.Quoted(known)))
	switch {
	case len(known) == 0:
		return finding(uses[0], opening+" defines no macro.", "Import it from the file that has it, or define it there.")
	case len(best) == 0 && len(orphans) == 1:
		return guess(uses[0], has+" Nothing calls "+code(orphans[0].name)+".", untied, "If that is the one, write it at "+probe.Places(uses...)+".", "Otherwise define "+code(m.name)+".")
	case len(best) != 1:
		return finding(uses[0], has, "Use one of those, or define "+code(m.name)+".")
	}
	return m.misnamed(holder, pair{used: m.name, defined: best[0], likeness: likeness, uses: 1, isInUse: m.isRead(best[0])}, uses, opening)
}

// misnamed mends the end that is wrong.
func (m lostMacro) misnamed(holder *project.Expression, names pair, uses []checkout.Span, opening string) *probe.Answer {
	meant, definition := names.defined, boundAs(holder, names.defined)
	reason := fmt.Sprintf("%s has no such macro. %s has %s.", opening, definition[0], code(meant))
	isOwn := slices.Contains(boundBy(holder, "macro", "set"), meant)
	switch {
	case strings.HasPrefix(meant, "_") && holder != m.user.Expression:
		return keptPrivate(definition[0], reason, meant)
	case !names.isProof(m.Project) || m.wouldClash(uses, meant, holder):
		return finding(uses[0], reason, "If that is the one, write it at "+probe.Places(uses...)+".", "Otherwise define "+code(m.name)+".")
	case isOwn && names.isDefinitionWrong(m.Project):
		return repair(definition[0], reason, writeAt(m.name, definition), probe.Rename(definition, meant, m.name))
	}
	return repair(uses[0], reason, writeAt(meant, uses), probe.Rename(uses, m.name, meant))
}

func keptPrivate(at checkout.Span, reason, name string) *probe.Answer {
	return finding(at, reason+" Its underscore keeps it from other templates.", "If it is meant for them, take the underscore from "+code(name)+" everywhere, and import it.")
}

// isRead reports whether any template reads a name, bare or as an attribute.
func (m lostMacro) isRead(name string) bool {
	return slices.ContainsFunc(m.Project.Saying(name), func(f *checkout.File) bool {
		return len(readAs(m.Project.Template(f), func(x jinja.Expr) bool { return x.Text == name })) > 0
	})
}

// wouldClash reports whether a template that is to be changed gives either name a meaning of its own.
func (m lostMacro) wouldClash(uses []checkout.Span, meant string, holder *project.Expression) bool {
	return slices.ContainsFunc(uses, func(at checkout.Span) bool {
		isBare := !strings.HasSuffix(at.File.Text[:at.Start], ".")
		return len(boundAs(m.Project.Template(at.File), m.name)) > 1 || at.File != holder.File && len(at.File.Mentions(meant)) > 0 && isBare
	})
}
