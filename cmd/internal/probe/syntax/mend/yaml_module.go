package mend

import (
	"path"
	"slices"
	"strings"

	"playwhy/cmd/internal/modules"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/project"
)

// lostModule finds options that stand under a task's name, because their module's line was deleted or commented out.
func (d document) lostModule() *Mistake {
	for i, name := range d.lines {
		if name.key != "name" || name.dashes == 0 || name.isOpen() || name.isText || !d.isTask(name) {
			continue
		}
		body := d.lines[i+1 : d.subtreeEnd(i)]
		hasModule := slices.ContainsFunc(body, func(l line) bool { return l.column() == name.column() && !isKeywordOfTasks(l.key) })
		if len(body) == 0 || hasModule || !isOptionUnder(name, body[0]) {
			continue
		}
		m := New(body[0].Span, code(body[0].key)+" is indented as a module's option, but the task has no line that names a module.", "Put the module's name above it, lined up with `name`.")
		if mended := Apply(d.File, []patch.Edit{insert(d.File, body[0].Start, strings.Repeat(" ", name.column())+"module:"+d.Newline())}); IsSound(mended) {
			return m
		}
	}
	return nil
}

func (d document) isTask(item line) bool {
	item.key = ""
	list := d.keyOver(item)
	folders := strings.Split(path.Dir(d.Name), "/")
	return slices.Contains(TaskLists, list) || list == "" && (slices.Contains(folders, "tasks") || slices.Contains(folders, "handlers"))
}

func isKeywordOfTasks(key string) bool {
	return project.IsTaskKeyword(key) && key != "action" && key != "local_action"
}

// isOptionUnder is false of a line that may itself be the module or a keyword, indented too far.
func isOptionUnder(name, l line) bool {
	mayBeModule := modules.IsBuiltIn(l.key) || strings.Contains(l.key, ".") || l.isOpen() || strings.Contains(l.value.Text(), "=") && !isQuote(l.value.Text()[0])
	isKeyword := l.key != "name" && project.IsTaskKeyword(l.key)
	return l.hasKey() && l.dashes == 0 && !l.isText && l.column() > name.column() && !mayBeModule && !isKeyword
}
