package names

import (
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/project"
)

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
