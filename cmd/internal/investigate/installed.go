package investigate

import (
	"path"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// warnOfReinstall adds a step where the file to edit is in a role that ansible-galaxy installed, and so may overwrite.
func warnOfReinstall(p *project.Project, answer *probe.Answer) {
	places := []checkout.Span{answer.Culprit}
	for _, edit := range answer.Patch.Edits {
		places = append(places, edit.Span)
	}
	for _, place := range places {
		if role := installedRoleOf(p, place); role != "" {
			answer.Fix = append(answer.Fix, probe.Step{
				Text: "ansible-galaxy installed " + role + ", so a reinstall undoes any edit there. Use a release that has the fix, or keep your own copy.",
			})
			return
		}
	}
}

func installedRoleOf(p *project.Project, place checkout.Span) string {
	if place.IsZero() {
		return ""
	}
	for dir := path.Dir(place.File.Name); dir != "."; dir = path.Dir(dir) {
		if p.Exists(dir + "/meta/.galaxy_install_info") {
			return dir
		}
	}
	return ""
}
