package names

import (
	"path"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/project"
)

// kind is what a file is asked for as.
type kind struct {
	folder string // the one that Ansible looks in first
	noun   string
}

var (
	plainFile    = kind{"files", "file"}
	templateFile = kind{"templates", "template"}
	varsFile     = kind{"vars", "vars file"}
	taskFile     = kind{"tasks", "task file"}
	playbookFile = kind{"", "playbook"}
)

// request is a place that asks for a file.
type request struct {
	kind
	at       checkout.Span
	names    []spelt       // each way in which it may come out
	task     *project.Task // nil for an entry of vars_files
	dirs     []string      // where it is looked for; empty if only its name is of interest
	isChoice bool          // the first of the names that exists is taken
}

// reader finds the requests that a task or a piece of Jinja makes.
type reader struct {
	*project.Project
	scope *project.Scope
}

func (r reader) request(k kind, at checkout.Span, names []spelt) request {
	return request{kind: k, at: at, names: names, task: r.scope.Task, dirs: r.SearchPath(r.scope.Task, k.folder)}
}

func (r reader) named(k kind, node checkout.Node) request {
	return r.request(k, content(node), newTracer(r.Project, r.scope).scalar(node))
}

// fileOption returns what a task's module takes a file as, and the value that names it.
func fileOption(t *project.Task) (kind, checkout.Node) {
	switch {
	case t.Is("template", "win_template"):
		return templateFile, t.Argument("src")
	case t.Is("include_vars"):
		if dir := t.Argument("dir"); dir.Exists() {
			return varsFile, dir
		}
		return varsFile, t.IncludedFile()
	case t.Is("include_tasks", "import_tasks", "include"):
		return taskFile, t.IncludedFile()
	case t.Is("import_playbook"):
		return playbookFile, t.IncludedFile()
	case t.Is("script"):
		return plainFile, t.Command()
	case t.Is("copy", "win_copy", "unarchive", "assemble", "patch", "synchronize") && !project.IsTrue(t.Argument("remote_src").Value()):
		return plainFile, t.Argument("src")
	}
	return kind{}, checkout.Node{}
}

// ofTask returns the request of the module itself, or that of a loop over files.
func (r reader) ofTask() []request {
	t := r.scope.Task
	k, node := fileOption(t)
	switch key, list := t.Loop(); project.ShortName(strings.TrimPrefix(key.Value(), "with_")) {
	case "first_found":
		choices := r.choices(list.Span(), r.scope.Values(list))
		return []request{choices}
	case "file", "fileglob", "filetree":
		return each(list.Items(), func(item checkout.Node) request { return r.named(plainFile, item) })
	case "template":
		return each(list.Items(), func(item checkout.Node) request { return r.named(templateFile, item) })
	}
	if !node.IsScalar() {
		return nil
	}
	own := r.named(k, node)
	if t.Is("script") {
		own.names = each(own.names, firstWord)
	}
	if k == playbookFile {
		own.dirs = []string{path.Dir(node.File.Name)}
	}
	return []request{own}
}

// firstWord cuts a script's arguments off its name.
func firstWord(name spelt) spelt {
	for i, p := range name {
		if end := strings.IndexAny(p.text, " \n"); end >= 0 {
			if p.text = p.text[:end]; !p.at.IsZero() {
				p.at.End = min(p.at.End, p.at.Start+end)
			}
			return append(slices.Clone(name[:i]), p)
		}
	}
	return name
}

// choices is the request of first_found, which looks in the folder that goes with its task's module.
func (r reader) choices(at checkout.Span, terms []project.Value) request {
	k, _ := fileOption(r.scope.Task)
	if k.folder == "" {
		k = plainFile
	}
	found, trace := r.request(k, at, nil), newTracer(r.Project, r.scope)
	found.isChoice = true
	for _, term := range terms {
		for _, entry := range append(term.Items(), term) {
			if !entry.Node.IsMap() {
				if entry.Kind() != checkout.List {
					found.names = append(found.names, trace.value(entry)...)
				}
				continue
			}
			files := slices.Concat(each(entry.Get("files"), trace.value)...)
			if dirs := slices.Concat(each(entry.Get("paths"), trace.value)...); len(dirs) > 0 {
				files = product(product(dirs, []spelt{{{text: "/"}}}), files)
			}
			found.names = append(found.names, files...)
		}
	}
	// A list of choices is where the file is asked for, even if a variable holds the list.
	for _, name := range found.names {
		for i, p := range name {
			isPartOfName := len(name) > 1 && !p.at.IsZero() && p.from != nil && p.from.Value.IsScalar()
			name[i].isValue = p.isOpen || p.isValue && isPartOfName
		}
	}
	return found
}

var lookupKinds = map[string]kind{"file": plainFile, "unvault": plainFile, "fileglob": plainFile, "template": templateFile}

// ofJinja returns the requests of lookups, and of a template's includes.
func (r reader) ofJinja(e *project.Expression) []request {
	var requests []request
	for _, lookup := range e.Lookups {
		for _, term := range lookup.Terms {
			at, plugin := e.Span(term.Start, term.End), project.ShortName(lookup.Plugin.Text)
			names := newTracer(r.Project, r.scope).expression(term, e.Span)
			if k, takesFile := lookupKinds[plugin]; takesFile {
				requests = append(requests, r.request(k, at, names))
			} else if plugin == "first_found" {
				choices := r.choices(at, r.scope.Evaluate(term))
				if term.Kind == jinja.List || term.Kind == jinja.String {
					choices.names = names
				}
				requests = append(requests, choices)
			}
		}
	}
	for _, name := range e.Includes {
		include := r.request(templateFile, e.At(name), []spelt{{{text: name.Text, at: e.At(name), isOpen: name.Text == ""}}})
		include.dirs = append(include.dirs, path.Dir(e.File.Name))
		requests = append(requests, include)
	}
	return requests
}

// reachedBy returns every request that running a task may make.
func reachedBy(p *project.Project, scope *project.Scope) []request {
	requests := reader{p, scope}.ofTask()
	for _, reached := range scope.Reach() {
		for _, found := range (reader{p, reached.Scope}).ofJinja(reached.Expression) {
			for from := reached.From; from != nil && !from.Node.Exists() && found.kind == templateFile; from = from.From {
				found.dirs = append(found.dirs, path.Dir(from.File.Name))
			}
			requests = append(requests, found)
		}
	}
	return requests
}

// playScope returns the variables of a play as a whole.
func playScope(run *project.Run, play *project.Play, host string) *project.Scope {
	return run.Scope(&project.Task{Node: play.Node, Play: play}, host)
}

// ofPlay returns the requests of a play's vars_files.
func ofPlay(p *project.Project, run *project.Run, play *project.Play, host string) []request {
	entries := play.Node.Get("vars_files").Items()
	if len(entries) == 0 {
		return nil
	}
	scope := playScope(run, play, host)
	return each(entries, func(entry checkout.Node) request {
		names := slices.Concat(each(entry.Items(), newTracer(p, scope).scalar)...)
		return request{kind: varsFile, at: entry.Span(), names: names, dirs: []string{path.Join(play.Dir, "vars"), play.Dir}, isChoice: entry.IsList()}
	})
}

// writtenIn returns the requests that a file makes, without knowing which play it runs in.
func writtenIn(p *project.Project, run *project.Run, f *checkout.File, host string) []request {
	var requests []request
	anywhere := reader{p, run.Scope(&project.Task{Node: f.Whole().AsString()}, host)}
	for _, e := range p.ExpressionsIn(f) {
		requests = append(requests, anywhere.ofJinja(e)...)
	}
	for _, t := range p.TasksIn(f) {
		if _, node := fileOption(t); node.Exists() || t.LoopVariable() != "" {
			requests = append(requests, reader{p, run.Scope(t, host)}.ofTask()...)
		}
	}
	for _, play := range p.PlaysIn(f) {
		requests = append(requests, ofPlay(p, run, play, host)...)
	}
	return requests
}
