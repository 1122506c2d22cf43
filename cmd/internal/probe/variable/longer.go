package variable

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// The last words that add nothing after certain others: a domain's name is the domain, but a folder's name is not the folder.
var redundantAfter = map[string]string{
	"name": "domain user group service package bucket", "number": "port version", "path": "dir directory folder file root home", "dir": "root home",
}

// hasAWordTooMany is for the one use of site_domain_name in a project that otherwise says site_domain.
func (a *absence) hasAWordTooMany() *probe.Answer {
	const widely = 2
	if len(a.elsewhere) > 0 || len(a.uses()) > 1 || a.isDocumented() || len(a.scope.Gaps()) > 0 {
		return nil
	}
	own := spelling.Words(a.name)
	shorter := slices.DeleteFunc(a.names(), func(name string) bool {
		lost, gained := spelling.Difference(a.name, name)
		if len(own) < 3 || len(lost) != 1 || len(gained) > 0 || spelling.IsContrasting(lost[0]) {
			return true
		}
		if a.definition(name) == nil || lost[0] == own[len(own)-1] && !a.endsRedundantly(name) { // app_user_shell is no app_user
			return true
		}
		return !a.fits(name) || a.isUsedBeside(name) || len(a.Project.Uses(name)) < widely || a.leadsToTheUse(name)
	})
	if len(shorter) != 1 {
		return nil
	}
	name := shorter[0]
	return a.mayMean(name, fmt.Sprintf("%s, which nothing defines and nothing else uses. The rest of the project uses `%s` (%s).", a.needs(), name, a.definition(name).Key))
}

// mayMean has no patch, since a word more or less can make another setting: ad_domain_name is not ad_domain.
func (a *absence) mayMean(name, reason string) *probe.Answer {
	return &probe.Answer{
		Reason: reason, Culprit: a.use, Doubt: "The two may be different settings; then its own definition is missing.",
		Fix: probe.Do(fmt.Sprintf("If they are one setting, write `%s` in place of `%s` at %s.", name, a.name, probe.Places(a.usesFor(name)...)), fmt.Sprintf("If not, define `%s`.", a.name)),
	}
}

// endsRedundantly reports whether the missing name is another with a last word that may say nothing new.
func (a *absence) endsRedundantly(name string) bool {
	last, isLonger := strings.CutPrefix(a.name, name+"_")
	isPath := strings.Contains(a.scope.Render(a.definition(name).Value), "/")
	addsNothing := slices.Contains(strings.Fields(redundantAfter[last]), name[strings.LastIndexByte(name, '_')+1:])
	return isLonger && (last == "list" && a.definition(name).Value.IsList() || addsNothing && isPath == (last == "path" || last == "dir"))
}

// leadsToTheUse reports whether a name's value is made from the missing one, which it then cannot replace.
func (a *absence) leadsToTheUse(name string) bool {
	return slices.ContainsFunc(a.scope.ReachFrom(a.Project.ExpressionsUnder(a.definition(name).Value)...), func(r *project.Reached) bool {
		return r.Expression == a.reference.In.Expression
	})
}
