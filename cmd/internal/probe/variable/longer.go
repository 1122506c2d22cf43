package variable

import (
	"fmt"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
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
		isAnotherThing := lost[0] == own[len(own)-1] && !a.endsRedundantly(name) // such as app_user_shell
		return isAnotherThing || !a.fits(name) || a.isUsedBeside(name) || len(a.Project.Uses(name)) < widely || a.leadsToTheUse(name)
	})
	if len(shorter) != 1 {
		return nil
	}
	name := shorter[0]
	answer := a.renameUses(name, fmt.Sprintf("%s, which nothing defines and nothing else uses. The rest of the project uses `%s` (%s).", a.needs(), name, a.definition(name).Key))
	if !a.endsRedundantly(name) {
		answer.Patch, answer.Doubt = patch.Patch{}, "The two may be different settings; then its own definition is missing."
	}
	return answer
}

// endsRedundantly reports whether the missing name is another with a last word that says nothing new.
func (a *absence) endsRedundantly(name string) bool {
	last, isLonger := strings.CutPrefix(a.name, name+"_")
	if !isLonger {
		return false
	}
	value := a.definition(name).Value
	if last == "list" {
		return value.Kind() == checkout.List
	}
	isPath := strings.Contains(a.scope.Render(value), "/")
	hasTheForm := (value.Kind() == checkout.String || value.Kind() == checkout.Number && last == "number") && isPath == (last == "path" || last == "dir")
	return hasTheForm && slices.Contains(strings.Fields(redundantAfter[last]), name[strings.LastIndexByte(name, '_')+1:])
}

// leadsToTheUse reports whether a name's value is made from the missing one, which it then cannot replace.
func (a *absence) leadsToTheUse(name string) bool {
	return slices.ContainsFunc(a.scope.ReachFrom(a.Project.ExpressionsUnder(a.definition(name).Value)...), func(r *project.Reached) bool {
		return r.Expression == a.reference.In.Expression
	})
}
