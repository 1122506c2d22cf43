package names

import (
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// differInPrefix is true of layout and node_layout, which name one thing more often than nginx and nginx_exporter do.
func differInPrefix(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	return strings.HasSuffix(b, "_"+a) || strings.HasSuffix(b, "-"+a)
}

// parameters returns the variables that the place gives the role.
func (r lostRole) parameters() []string {
	names := each(r.task.Node.Get("vars").Keys(), checkout.Node.Value)
	if r.task.IsRoleEntry() {
		names = append(names, where(each(r.task.Node.Keys(), checkout.Node.Value), func(key string) bool { return !slices.Contains(project.RoleKeywords, key) && key != "name" })...)
	}
	return where(names, func(name string) bool { return !strings.HasPrefix(name, "ansible_") })
}

// takesParameters reports whether the place gives variables, and a role reads them all.
func (r lostRole) takesParameters(role *project.Role) bool {
	isUnread := func(name string) bool {
		return !slices.ContainsFunc(r.Project.Uses(name), func(at checkout.Span) bool { return r.Project.RoleOf(at.File.Name) == role })
	}
	return len(r.parameters()) > 0 && !slices.ContainsFunc(r.parameters(), isUnread)
}

// byParameters is the answer for the one role that reads what the missing one is given. Two roles may share
// a variable, so there is a patch only if the names agree too.
func (r lostRole) byParameters(meant string, role *project.Role) *probe.Answer {
	evidence := "Only the role " + code(meant) + " reads " + probe.List(probe.Quoted(r.parameters())) + ", which that place gives it."
	if !differInPrefix(r.name, meant) || isVariant(strings.Join(telling(r.name), "_"), strings.Join(telling(meant), "_"), r.asker()) || project.IsTemplated(r.task.RoleName().Value()) {
		return r.mayMean(meant, evidence, "Another role may take the same variables.")
	}
	return r.rename(meant, r.opening()+", but the role is "+code(meant)+" ("+role.Dir+"). "+evidence)
}
