package names

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// misnamed is the answer for a file that lies in the right folder under another name.
func (m *missing) misnamed(name string, likeness spelling.Likeness) *probe.Answer {
	asked := strings.TrimSuffix(m.name.String(), "/")
	base, use := path.Base(asked), m.usageOf(name)
	meant := strings.TrimSuffix(asked, base) + path.Base(name) + m.name.String()[len(asked):]
	edited, edit := m.respell(meant, likeness)
	ends := pair{used: stem(base), defined: stem(path.Base(name)), likeness: likeness, uses: len(edit.Edits), isInUse: use == certainly}
	reason := fmt.Sprintf("%s, but the file is %s", m.opening(), name)
	if use == unused {
		reason += ", which nothing uses"
	}
	reason += "." + edited.provenance()
	target := path.Join(path.Dir(name), base)
	advice := []string{"If that is the one, name " + code(meant) + ".", "Otherwise add " + target + "."}
	isPlural := likeness == spelling.Inflected && ends.isInUse && (m.kind == taskFile || m.kind == templateFile || m.kind == plainFile)
	switch {
	case m.kind == plainFile && path.Ext(name) == ".j2" && path.Ext(base) != ".j2":
		return m.needsRendering(name)
	case !ends.isProof(m.Project) || isPlural:
		return guess(m.at, m.opening()+", which is not there. The nearest is "+name+".", "Another task uses that one, so this may be another.", advice...)
	case m.name.source().isValue && likeness < spelling.Reformatted && isOdd(ends.used, ends.defined) && isOdd(ends.defined, ends.used) && !m.isNamedElsewhere(ends.defined):
		return m.absent() // neither is a word, so the file may well be there for another value
	case !ends.isInUse && (edit.IsEmpty() || m.isFileWrong(ends, name)):
		if isExtension := ends.used == ends.defined && !edited.isValue; m.name.isComputed() && !isExtension {
			return m.eitherEnd(edited, name, reason)
		}
		return m.move(name, target, reason)
	case edit.IsEmpty():
		return finding(m.at, reason, advice...)
	}
	return repair(edited.at, reason, writeAt(edit.Edits[0].New, spansOf(edit)), edit)
}

// eitherEnd is the answer where the value or the file may have the wrong name.
func (m *missing) eitherEnd(edited piece, name, reason string) *probe.Answer {
	culprit := edited.at
	if culprit.IsZero() {
		culprit = m.at
	}
	return finding(culprit, reason, "If the value is wrong, make it name "+code(path.Base(name))+".",
		"Otherwise rename "+name+" to "+code(path.Base(m.name.String()))+", unless another host or inventory asks for it.")
}

func (m *missing) isNamedElsewhere(name string) bool {
	return slices.ContainsFunc(m.Project.Saying(name), func(f *checkout.File) bool { return stem(path.Base(f.Name)) != name })
}

func spansOf(p patch.Patch) []checkout.Span {
	return each(p.Edits, func(e patch.Edit) checkout.Span { return e.Span })
}

// isFileWrong goes by the spelling or, where only the extensions differ, by the file's neighbours.
func (m *missing) isFileWrong(ends pair, name string) bool {
	if ends.used != ends.defined {
		return ends.isDefinitionWrong(m.Project)
	}
	score := 0
	for _, other := range m.Project.Files() {
		if other != name && path.Ext(name) != path.Ext(m.name.String()) && m.isSameOwner(other, name) && (project.IsYAML(name) || path.Dir(other) == path.Dir(name)) {
			switch path.Ext(other) {
			case path.Ext(m.name.String()):
				score++
			case path.Ext(name):
				score--
			}
		}
	}
	return score > 0 || score == 0 && path.Ext(m.name.String()) == ".j2" && path.Ext(name) != ".j2"
}

// respell returns the patch that makes the request ask for another name, or none if that would change more than this file's name.
func (m *missing) respell(meant string, likeness spelling.Likeness) (piece, patch.Patch) {
	edited, text, found := m.name.change(meant)
	switch {
	case !found:
		return piece{}, patch.Patch{}
	case edited.isValue && !m.isOnlyAName(edited) && (likeness != spelling.Misspelt || !isOdd(edited.text, text)) && !m.isWrongElsewhereToo(edited, text):
		return edited, patch.Patch{}
	case !edited.isValue && len(m.kin()) > 0:
		return edited, patch.Patch{}
	}
	return edited, rewrite(m.twins(edited), edited.text, text)
}

// isWrongElsewhereToo reports whether a value picks a file of another role as well, which also has only the new spelling.
func (m *missing) isWrongElsewhereToo(edited piece, text string) bool {
	holders := m.Project.Saying(edited.text)
	isWrittenOnce := len(holders) == 1 && strings.Count(holders[0].Text, edited.text) == 1
	if edited.from == nil || !strings.EqualFold(edited.text, text) || !isWrittenOnce {
		return false
	}
	agrees := func(other *missing) bool {
		at := slices.IndexFunc(other.name, func(p piece) bool { return p.at == edited.at })
		if at < 0 || other.found() != "" {
			return false
		}
		other.name[at].text = text
		return other.found() != "" && !m.isSameOwner(other.found(), m.home())
	}
	return slices.ContainsFunc(slices.Concat(each(m.Run.Plays(), (*project.Play).Tasks)...), func(t *project.Task) bool {
		requests := reader{m.Project, m.Run.Scope(t, m.Failure.Host)}.ofTask()
		return slices.ContainsFunc(requests, func(r request) bool { return slices.ContainsFunc(known(m.Case, r), agrees) })
	})
}

// isOnlyAName reports whether a value serves for nothing but to name the file.
func (m *missing) isOnlyAName(p piece) bool {
	if m.task != nil && m.task.LoopVariable() != "" && (p.from == nil || p.label != p.from.Name) {
		var paths []string
		for _, reference := range m.Run.Scope(m.task, m.Failure.Host).References() {
			if reference.Text == m.task.LoopVariable() {
				paths = append(paths, fmt.Sprint(each(reference.Path, stepName)))
			}
		}
		return len(distinct(paths)) == len(paths) && (p.from == nil || len(m.Project.Uses(p.from.Name)) == 1)
	}
	return p.from != nil && len(m.Project.Uses(p.from.Name)) == 1
}

func (m *missing) move(name, target, reason string) *probe.Answer {
	step := "Move " + name + " to " + target + "."
	if m.Project.IsDir(name) {
		return repair(m.at, reason, step, probe.Move(m.Project.Checkout, name, target))
	}
	f := m.Project.File(name)
	return repair(f.Whole(), reason, step, moveFile(f, target))
}

// needsRendering is the answer for a template that is asked for as a plain file.
func (m *missing) needsRendering(name string) *probe.Answer {
	t := m.task
	reason := fmt.Sprintf("%s, but %s is a template, which only the `template` module or lookup finds and fills in.", m.opening(), name)
	isCopy := t != nil && t.Is("copy") && t.Node.File == m.at.File && t.Argument("src").Span().Contains(m.at)
	if !isCopy {
		return finding(m.at, reason, "Use the `template` module or lookup on "+name+".")
	}
	at := []checkout.Span{inside(t.Action, "copy")}
	dest := t.Argument("dest").Value()
	isPlain := !t.Argument("directory_mode", "decrypt", "local_follow", "checksum").Exists() && !strings.HasSuffix(dest, "/") && !strings.HasSuffix(dest, ".j2")
	isFound := slices.ContainsFunc(m.Project.SearchPath(t, "templates"), func(dir string) bool { return path.Join(dir, m.name.String()) == name })
	if !isPlain || !isFound || path.Ext(name) != ".j2" || len(m.kin()) > 0 || len(m.names) > 1 && t.Argument("src").Value() != m.name.String() {
		return finding(at[0], reason, "Use the `template` module on "+name+".", "Or, to send it as it is, move it to "+m.home()+".")
	}
	return repair(at[0], reason, writeAt("template", at), rewrite(at, "copy", "template"))
}

// misplaced is the answer for a file that has the right name and lies in another folder.
func (m *missing) misplaced(name string) *probe.Answer {
	p, home, use := m.Project, m.home(), m.usageOf(name)
	reason := fmt.Sprintf("%s, which is looked for in %s, but it is in %s.", m.opening(), folderName(path.Dir(home)), folderName(path.Dir(name)))
	if f := p.File(name); m.kind == plainFile && !p.IsDir(name) && strings.Contains("/"+name, "/templates/") && (path.Ext(name) == ".j2" || project.IsTemplated(f.Text)) {
		return m.needsRendering(name)
	}
	if role := p.RoleOf(name); role != nil && !m.isSameOwner(name, home) && use != unused {
		reason = fmt.Sprintf("%s, which only the role %s has (%s). A task does not look in other roles.", m.opening(), code(role.Name), name)
		return finding(m.at, reason, "Add "+home+".", "Or, to share that one, run the task from the role "+code(role.Name)+".")
	}
	if from, to := m.misspeltFolder(name); from != "" && use != certainly {
		return repair(p.File(name).Whole(), reason, "Rename the folder "+from+" to "+to+".", probe.Move(p.Checkout, from, to))
	}
	meant, isNatural := m.wayTo(name)
	edited, edit := m.respell(meant, spelling.Misspelt)
	// A playbook finds its roles and variables from its own folder, so it is never moved.
	canMove := use != certainly && m.kind != playbookFile && (m.kind != taskFile || m.isSameOwner(name, home))
	switch {
	case canMove && (edit.IsEmpty() || !isNatural):
		return m.move(name, home, reason)
	case edit.IsEmpty() || !isNatural && isInOtherKind(name, m.folder) && m.kind != playbookFile:
		return finding(m.at, reason, "Name it as "+code(meant)+".", "Or put a copy at "+home+".")
	}
	return repair(edited.at, reason+edited.provenance(), writeAt(edit.Edits[0].New, spansOf(edit)), edit)
}

func folderName(dir string) string {
	if dir == "." {
		return "the project's root"
	}
	return dir + "/"
}

// wayTo returns the name by which the request would find a file, and whether that is how one would write it.
func (m *missing) wayTo(name string) (way string, isNatural bool) {
	asked := m.name.String()
	ways := each(m.dirs, func(dir string) string { return checkout.Relative(dir, name) })
	slices.SortStableFunc(ways, func(a, b string) int {
		if ups := strings.Count(a, "../") - strings.Count(b, "../"); ups != 0 {
			return ups
		}
		return spelling.Distance(a, asked) - spelling.Distance(b, asked)
	})
	if way = ways[0]; strings.HasSuffix(asked, "/") {
		way += "/"
	}
	role := m.Project.RoleOf(name)
	isInFolder := strings.Contains("/"+name, "/"+m.folder+"/")
	return way, m.isSameOwner(name, m.home()) && (isInFolder || role == nil && !isInOtherKind(name, m.folder))
}

// misspeltFolder returns the one folder whose misspelling hides the file, and its right name.
func (m *missing) misspeltFolder(name string) (from, to string) {
	have := strings.Split(name, "/")
	for _, dir := range m.dirs {
		want := strings.Split(path.Join(dir, m.name.String()), "/")
		if len(want) != len(have) || m.Project.IsDir(name) {
			continue
		}
		for i := range len(have) - 1 {
			from, to = path.Join(have[:i+1]...), path.Join(want[:i+1]...)
			if from == to || !slices.Equal(have[i+1:], want[i+1:]) || path.Dir(from) != path.Dir(to) || m.Project.Exists(to) {
				continue
			}
			ends := pair{used: want[i], defined: have[i], likeness: spelling.Compare(want[i], have[i])}
			if want[i] == m.folder && ends.likeness >= spelling.Inflected || ends.isDefinitionWrong(m.Project) {
				if !slices.ContainsFunc(filesBelow(m.Project, from), func(other string) bool { return m.isAskedForIn(other, have[i]) }) {
					return from, to
				}
			}
		}
	}
	return "", ""
}

// isAskedForIn reports whether a request names a file together with its folder.
func (m *missing) isAskedForIn(name, folder string) bool {
	return slices.ContainsFunc(m.neighbours(name), func(r request) bool {
		return slices.ContainsFunc(r.names, func(asked spelt) bool { return strings.Contains("/"+asked.String(), "/"+folder+"/") })
	})
}
