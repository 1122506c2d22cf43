package value

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// What follows a variable that has to be a dictionary, and one that may be a list just as well.
var (
	needsDictionary = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:\.(?:items|keys|values|get)\(|\s*\|\s*(?:[\w.]+\.)?(?:dict2items|dictsort|combine)\b|\s+is mapping)`)
	})
	takesEither = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:\s*\|\s*(?:length|count)\b|\s+is (?:not )?defined)`)
	})
)

// dashesOfDictionary returns the dashes that make a list of what the project reads only as a dictionary, or none.
func dashesOfDictionary(p *project.Project, v project.Value) []checkout.Span {
	items := v.Node.Items()
	if !v.Node.IsList() || len(v.Path) > 0 || len(items) < 2 || slices.ContainsFunc(items, func(item checkout.Node) bool { return len(item.Keys()) != 1 }) {
		return nil
	}
	isNeeded := false
	for _, use := range p.Uses(v.Definition.Name) {
		line := use.File.Line(use.Line())
		before, after := use.File.Text[line.Start:use.Start], use.File.Text[use.End:max(line.End, use.End)]
		readsAKey := slices.ContainsFunc(items, func(item checkout.Node) bool {
			key := regexp.QuoteMeta(item.Keys()[0].Value())
			return regexp.MustCompile(`['"]` + key + `['"] (?:not )?in \x00|\x00(?:\.|\[['"])` + key + `\b`).MatchString(before + "\x00" + after)
		})
		switch {
		case readsAKey || needsDictionary().MatchString(after) || strings.Contains(before, "with_dict:"):
			isNeeded = true
		case !takesEither().MatchString(after) && strings.TrimSpace(before+after) != "when:":
			return nil
		}
	}
	if !isNeeded {
		return nil
	}
	return probe.Dashes(v.Node)
}
