package names

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/project"
)

// missing is a file that was asked for and not found.
type missing struct {
	*probe.Case
	request
	written    string // the name as it is traced, with any folder that only the run knows left out
	name       spelt  // as it came out, from one of the request's folders
	requestsIn map[*checkout.File][]request

	// mustBeAmong, if it is not nil, holds the only files that have what the run lacked.
	mustBeAmong []string
}

// anchor takes a leading folder that Ansible itself gives off a name, and returns that variable.
func anchor(name spelt) (string, spelt) {
	if len(name) < 2 || !name[0].isOpen || !slices.Contains([]string{"role_path", "playbook_dir", "inventory_dir"}, name[0].label) || !strings.HasPrefix(name[1].text, "/") {
		return "", name
	}
	rest := slices.Clone(name[1:])
	if rest[0].text = rest[0].text[1:]; !rest[0].at.IsZero() {
		rest[0].at.Start++
	}
	return name[0].label, rest
}

// miss returns a request's name as something that is missing, or nil if its folder cannot be told.
func miss(c *probe.Case, r request, name spelt) *missing {
	variable, rest := anchor(name)
	switch role := c.Project.RoleOf(r.at.File.Name); {
	case variable == "":
	case variable == "role_path" && r.task != nil && r.task.Role != nil:
		r.dirs = []string{r.task.Role.Dir}
	case variable == "role_path" && role != nil:
		r.dirs = []string{role.Dir}
	case variable == "playbook_dir" && (r.task == nil || r.kind == playbookFile):
		r.dirs = r.dirs[len(r.dirs)-1:]
	case variable == "playbook_dir" && r.task.Play != nil:
		r.dirs = []string{r.task.Play.Dir}
	case variable == "inventory_dir" && c.Run.Inventory() != nil:
		r.dirs = c.Run.Inventory().Dirs
	default:
		return nil
	}
	r.dirs = distinct(r.dirs)
	return &missing{Case: c, request: r, written: name.String(), name: rest, requestsIn: map[*checkout.File][]request{}}
}

// missAs returns the request as what the log calls missing, or nil. For an include the log gives a whole path.
func missAs(c *probe.Case, r request, logged string) *missing {
	names := slices.Clone(r.names)
	slices.SortStableFunc(names, func(a, b spelt) int { return len(b.String()) - len(a.String()) })
	for _, name := range slices.Concat(where(names, func(s spelt) bool { _, s = anchor(s); return !s.isOpen() }), where(names, spelt.isOpen)) {
		m := miss(c, r, name)
		if m == nil {
			continue
		}
		isWhole := path.IsAbs(logged) && (len(m.name) < len(name) || r.kind == taskFile || r.kind == playbookFile) && !path.IsAbs(m.name.String())
		switch filled := m.name.as(logged); {
		case !isWhole && (filled != nil || m.name.String() == logged):
			m.name = filled
			return m
		case isWhole && !m.name.isOpen() && strings.HasSuffix(path.Clean(logged), path.Clean("/"+m.name.String())):
			return m
		case isWhole && m.name.isOpen():
			for _, end := range slices.Backward(endsOf(logged)) {
				if filled = m.name.as(end); filled != nil {
					m.name = filled
					return m
				}
			}
		}
	}
	return nil
}

// found returns where the file is after all, or "".
func (m *missing) found() string {
	for _, dir := range m.dirs {
		if name := path.Join(dir, m.name.String()); !path.IsAbs(m.name.String()) && exists(m.Project, name) {
			return name
		}
	}
	return ""
}

// loadedEarly returns the requests that Ansible follows before any task runs, or without naming a task.
func loadedEarly(c *probe.Case) []request {
	p, host := c.Project, c.Failure.Host
	var requests []request
	for _, play := range playsOf(c) {
		requests = append(requests, ofPlay(p, c.Run, play, host)...)
		for _, t := range slices.Concat(play.Tasks(), play.Handlers()) {
			if t.Is("import_tasks", "include_tasks", "include") {
				requests = append(requests, reader{p, c.Run.Scope(t, host)}.ofTask()...)
			}
		}
	}
	for _, t := range tasksSaying(p, "import_playbook") {
		if t.Is("import_playbook") {
			requests = append(requests, reader{p, c.Run.Scope(t, host)}.ofTask()...)
		}
	}
	return requests
}

// File asks which file was meant by one that is not on the controller.
func File(c *probe.Case) *probe.Answer {
	logged := c.With["name"]
	asLogged := func(requests []request) []*missing {
		return where(each(requests, func(r request) *missing { return missAs(c, r, logged) }), func(m *missing) bool { return m != nil })
	}
	var misses []*missing
	if t := running(c); t != nil {
		misses = asLogged(reachedBy(c.Project, c.Run.Scope(t, c.Failure.Host)))
	}
	isVague := func(m *missing) bool { return m.name.isOpen() }
	if len(misses) == 0 || !slices.ContainsFunc(misses, func(m *missing) bool { return !isVague(m) }) && misses[0].kind == taskFile {
		early := asLogged(loadedEarly(c))
		misses = slices.Concat(where(early, func(m *missing) bool { return !isVague(m) }), misses, where(early, func(m *missing) bool { return m.task == nil }))
	}
	if logged == "" || len(misses) == 0 {
		return nil
	}
	certain := where(misses, func(m *missing) bool { return !isVague(m) })
	if len(certain) > 0 {
		misses = certain
	}
	for _, m := range misses {
		if m.found() == "" {
			return m.explain()
		}
	}
	return probe.Stale(fmt.Sprintf("it has %s, which %s asks for", misses[0].found(), misses[0].at))
}

func (m *missing) explain() *probe.Answer {
	if answer := m.onTheHost(); answer != nil {
		return answer
	}
	name := m.name.String()
	if name == "" || strings.ContainsAny(name[:1], "/~$") || strings.HasPrefix(path.Join(m.dirs[0], name), "..") || !m.Project.IsListedWhole() {
		return nil
	}
	if answer := m.meant(); answer != nil {
		return answer
	}
	return m.absent()
}

// opening says who asks for what.
func (m *missing) opening() string {
	return fmt.Sprintf("%s asks for the %s %s", m.at, m.noun, code(m.name.String()))
}

// home is where the file would best be put: in the first of its folders that is there.
func (m *missing) home() string {
	name := m.name.String()
	for _, dir := range m.dirs {
		if target := path.Join(dir, name); path.Base(dir) == m.folder && m.Project.RoleOf(target) != nil && !strings.HasPrefix(name, m.folder+"/") || m.Project.IsDir(path.Dir(target)) {
			return target
		}
	}
	if strings.HasPrefix(name, m.folder+"/") && len(m.dirs) > 1 {
		return path.Join(m.dirs[1], name)
	}
	return path.Join(m.dirs[0], name)
}

// kin returns the files that the same request finds for other values.
func (m *missing) kin() []string {
	pattern := slices.Clone(m.name)
	for i := range pattern {
		pattern[i].isOpen = pattern[i].isValue
	}
	if !pattern.isOpen() || pattern.isVague() || strings.HasSuffix(m.name.String(), "/") {
		return nil
	}
	var kin []string
	for _, name := range m.Project.Files() {
		for _, dir := range m.dirs {
			if own := checkout.Relative(dir, name); isBelow(dir, name) && strings.Count(own, "/") == strings.Count(m.name.String(), "/") && pattern.as(own) != nil && stem(own) != "main" && m.couldBe(name) {
				kin = append(kin, own)
			}
		}
	}
	return distinct(kin)
}

func (m *missing) absent() *probe.Answer {
	source, kin := m.name.source(), m.kin()
	reason, culprit := m.opening()+", which is not in the checkout", m.at
	add := "Add " + m.home() + "; if you have it, check that it is committed and not in .gitignore."
	if len(kin) > 0 {
		reason += "; there is only " + probe.List(probe.Quoted(kin))
	} else {
		reason += " under that name or one like it"
	}
	if reason += "." + source.provenance(); source.isValue && !source.at.IsZero() && (len(kin) > 0 || len(m.name) == 1) {
		return finding(source.at, reason, add, "Or change "+code(source.text)+" at "+source.at.String()+".")
	}
	for _, entry := range m.Project.Entries(path.Dir(m.home())) {
		if rest, isCopy := strings.CutPrefix(entry, stem(path.Base(m.home()))); isCopy && len(saidIn(rest, []string{"example", "sample", "dist"})) > 0 {
			model := path.Join(path.Dir(m.home()), entry)
			return finding(checkout.Span{}, m.opening()+", of which the checkout has only the example "+model+".", "Copy that to "+m.home()+" and fill it in.")
		}
	}
	return finding(culprit, reason, add)
}

// FirstFound asks why none of the files that first_found was given exists.
func FirstFound(c *probe.Case) *probe.Answer {
	if c.Task == nil {
		return nil
	}
	for _, r := range where(reachedBy(c.Project, c.Scope()), func(r request) bool { return r.isChoice }) {
		misses := known(c, r)
		if slices.ContainsFunc(misses, func(m *missing) bool { return m.found() != "" }) || len(misses) == 0 {
			continue
		}
		for _, m := range misses {
			if answer := m.meant(); answer != nil && !answer.Patch.IsEmpty() {
				return answer
			}
		}
		tried := each(misses, func(m *missing) string { return m.name.String() })
		reason := fmt.Sprintf("%s looks for %s, and the checkout has no such file.", r.at, either(tried))
		if len(misses) < len(r.names) {
			return ruledOut(reason + " Its other choices depend on values that only the run had.")
		}
		return finding(r.at, reason, "Add "+misses[len(misses)-1].home()+", or a choice that exists.")
	}
	return nil
}

// known returns those of a request's names that need no run to be worked out, and lie in the project.
func known(c *probe.Case, r request) []*missing {
	return where(each(r.names, func(name spelt) *missing { return miss(c, r, name) }), func(m *missing) bool {
		return m != nil && !m.name.isOpen() && m.name.String() != "" && !strings.ContainsAny(m.name.String()[:1], "/~")
	})
}

// SkippedVarsFile asks whether a variable is undefined because an entry of vars_files names no file, which some cores pass over in silence.
func SkippedVarsFile(c *probe.Case) *probe.Answer {
	if c.Task == nil || c.Task.Play == nil || !c.Task.Play.Node.Get("vars_files").Exists() || len(c.Scope().Definitions(c.With["name"])) > 0 {
		return nil
	}
	definitions := c.Project.Definitions(c.With["name"])
	for _, r := range ofPlay(c.Project, c.Run, c.Task.Play, c.Failure.Host) {
		misses := known(c, r)
		if len(misses) != 1 || len(r.names) != 1 || misses[0].found() != "" {
			continue
		}
		m := misses[0]
		holders := distinct(each(where(definitions, func(d *project.Definition) bool { return d.Source == project.VarsFile }), func(d *project.Definition) string { return d.Key.File.Name }))
		m.mustBeAmong = append([]string{}, holders...)
		answer := m.meant()
		if len(definitions) == 0 && answer == nil {
			answer = m.absent()
			answer.Doubt = "Nothing shows that " + code(c.With["name"]) + " was to be in that file."
		}
		if answer != nil {
			answer.Reason = code(c.With["name"]) + " is undefined because Ansible passed over a missing file. " + answer.Reason
			return answer
		}
	}
	return nil
}

// Playbook asks which playbook was meant by a name on the command line.
func Playbook(c *probe.Case) *probe.Answer {
	name := path.Clean(c.With["name"])
	books := each(c.Project.Playbooks(), func(book *project.Playbook) string { return book.File.Name })
	best := where(books, func(book string) bool { return stem(path.Base(book)) == stem(path.Base(name)) })
	if len(best) == 0 {
		near, _ := alike(stem(path.Base(name)), each(books, func(book string) string { return stem(path.Base(book)) }))
		best = where(books, func(book string) bool { return slices.Contains(near, stem(path.Base(book))) })
	}
	switch {
	case slices.Contains(books, name):
		return ruledOut("The checkout has " + name + ", so the command ran in another folder or on another revision.")
	case len(best) == 0 || path.IsAbs(name):
		return nil
	case len(best) > 1:
		return ruledOut("The checkout has no " + name + ", but it has " + probe.List(probe.Quoted(best)) + ".")
	}
	return finding(checkout.Span{}, "The command names "+code(name)+", but the checkout's playbook is "+code(best[0])+".", "Run "+code(best[0])+" from the project's root.")
}
