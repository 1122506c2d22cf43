package variable

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// The last explanations, which the checkout suggests and does not prove.

// gainedAWord is for the one use of db_port in a project that otherwise says db_listen_port.
func (a *absence) gainedAWord() *probe.Answer {
	own := spelling.Words(a.name)
	longer := slices.DeleteFunc(a.names(), func(name string) bool {
		words := spelling.Words(name)
		lost, gained := spelling.Difference(a.name, name)
		return len(own) < 2 || len(lost) > 0 || len(gained) != 1 || words[0] != own[0] || words[len(words)-1] != own[len(own)-1] || !a.fits(name)
	})
	if len(longer) != 1 || len(a.elsewhere) > 0 || a.isDocumented() || a.isUsedBeside(longer[0]) || len(a.Project.Uses(longer[0])) < len(a.uses()) {
		return nil
	}
	return a.mayMean(longer[0], fmt.Sprintf("%s, and nothing defines it. The rest of the project uses `%s` (%s), so it looks half renamed.", a.needs(), longer[0], a.definition(longer[0]).Key))
}

// onlyInAFileToPass is for a name that only files define which nothing loads.
func (a *absence) onlyInAFileToPass() *probe.Answer {
	if len(a.elsewhere) == 0 || len(a.scope.Gaps()) > len(a.vaults()) || slices.ContainsFunc(a.elsewhere, func(d *project.Definition) bool {
		return d.Source != project.VarsFile || !a.holdsVariables(d.Key.File) || slices.Contains(a.scope.Files(), d.Key.File)
	}) {
		return nil
	}
	return &probe.Answer{
		Reason: fmt.Sprintf("%s. It is defined only at %s, which the play does not load, so such a file has to be passed with -e.", a.needs(), placesOf(a.elsewhere)),
		Fix:    []probe.Step{{Text: "Pass it, or list it in the play's `vars_files`.", Code: "-e @" + a.elsewhere[0].Key.File.Name, Language: "sh"}},
	}
}

// The last words of names whose values come with each run, and of those that each host has its own of.
var (
	passedWords = strings.Fields("version release tag ref revision commit sha branch build serial date env environment password pass passphrase token secret key")
	hostWords   = strings.Fields("id ip address priority")
)

// home returns where a setting that nothing defines would be: in the file that has most names with its prefix.
func (a *absence) home() checkout.Span {
	prefix, _, _ := strings.Cut(a.name, "_")
	last := a.name[strings.LastIndexByte(a.name, '_')+1:]
	mayBeSlip := slices.ContainsFunc(a.names(), func(name string) bool { return spelling.Distance(a.name, name) <= 2 || isLike(a.name, name) })
	mayBePassed := prefix == a.name || slices.Contains(passedWords, last) || a.Project.IsPassedIn(a.name)
	isAllRead := !a.scope.HostOnly && a.scope.IsPlaced() && len(a.scope.Gaps()) == 0
	switch {
	case mayBeSlip || mayBePassed || !isAllRead:
		return checkout.Span{}
	case slices.Contains(hostWords, last):
		return a.placeOfHost()
	}
	if role := a.scope.Task.Role; (role == nil || !slices.Contains(spelling.Words(role.Name), prefix)) && a.mayBeAnOldName() {
		return checkout.Span{}
	}
	var home checkout.Span
	most, counts := 0, map[*checkout.File]int{}
	for _, name := range a.scope.Names() {
		if !strings.HasPrefix(name, prefix+"_") {
			continue
		}
		for _, d := range a.scope.Definitions(name) {
			isOfRole := d.Source == project.RoleDefaults && a.scope.Task.Role != nil && d.Owner == a.scope.Task.Role.Name
			if !isOfRole && d.Source != project.GroupVars && d.Source != project.VarsFile {
				continue
			}
			if counts[d.Key.File]++; counts[d.Key.File] > most {
				most, home = counts[d.Key.File], d.Key.File.Whole()
			}
		}
	}
	return home
}

// mayBeAnOldName reports whether only one file uses the name, and the task does not use a like one that the project has.
func (a *absence) mayBeAnOldName() bool {
	like, _ := a.likeNames()
	return !slices.ContainsFunc(a.uses(), func(at checkout.Span) bool { return at.File != a.use.File }) && slices.ContainsFunc(like, func(name string) bool {
		return !slices.ContainsFunc(a.scope.References(), func(r project.Reference) bool { return r.Text == name })
	})
}
