// Package syntax has the probes for files that Ansible cannot read, or reads as
// something else than was meant. They work out which text is at fault; package mend finds the mistake in it.
package syntax

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/probe"
	"playwhy/cmd/internal/probe/syntax/mend"
	"playwhy/cmd/internal/project"
)

// answer settles the cause with a mistake, if there is one.
func answer(m *mend.Mistake) *probe.Answer {
	if m == nil {
		return nil
	}
	a := &probe.Answer{Reason: m.What, Settled: true, Culprit: m.At, Patch: m.Patch()}
	for i, repair := range m.Repairs {
		// Numbered steps would read as things to do one after another.
		if i > 0 && !strings.HasPrefix(repair.Do, "If ") && !strings.HasPrefix(repair.Do, "Otherwise ") {
			repair.Do = "Or " + strings.ToLower(repair.Do[:1]) + repair.Do[1:]
		}
		a.Fix = append(a.Fix, probe.Step{Text: repair.Do})
	}
	return a
}

// unwrapped joins a name again. Cores before 2.19 wrap a warning at any hyphen, or in the middle of a long path.
func unwrapped(name string) string { return strings.Join(strings.Fields(name), "") }

// counterparts returns the checkout's copies of the files that a pattern's groups find in a text.
func counterparts(p *project.Project, pattern *regexp.Regexp, text string) []*checkout.File {
	const most = 20
	var files []*checkout.File
	for _, m := range pattern.FindAllStringSubmatch(text, most) {
		name := strings.Join(m[1:], "")
		if f := cmp.Or(p.Counterpart(name), p.Counterpart(unwrapped(name))); f != nil && f.Err == nil && !slices.Contains(files, f) {
			files = append(files, f)
		}
	}
	return files
}

var blamedFile = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`appears to (?:be|have been) in\s+'([^']+)'|Origin: ([^\n:<]+)|Could not process '([^']+)'`)
})

// YAML asks where the mistake is in a file that is not valid YAML.
func YAML(c *probe.Case) *probe.Answer {
	named := counterparts(c.Project, blamedFile(), c.Text())
	if origin := c.Origin(); !origin.IsZero() {
		named = append(named, origin.File)
	}
	for _, f := range named {
		if f.Err == nil && !mend.IsSound(f) {
			return answer(mend.YAML(f))
		}
	}
	if c.Failure.Task == "" && len(named) > 0 && named[0].Err == nil {
		return probe.Stale(named[0].Name + " is valid YAML here")
	}
	if c.Task != nil && c.Task.Is("include_vars") {
		return answer(includedVariables(c))
	}
	if m := givenTo(c, "from_yaml", 0); m != nil {
		return answer(m)
	}
	if (c.Failure.Task != "" || blamedFile().MatchString(c.Text())) && !loadsOtherHosts(c) {
		return nil // the text is not in the checkout
	}
	if f := inventoryVariables(c, func(f *checkout.File) bool { return !mend.IsSound(f) }); f != nil {
		return answer(mend.YAML(f))
	}
	return nil
}

// loadsOtherHosts reports whether the only YAML that the task has parsed is other hosts' variables, which Ansible reads at their first use.
func loadsOtherHosts(c *probe.Case) bool {
	if c.Task == nil {
		return false
	}
	loads := c.Task.Delegate() != ""
	for _, r := range c.Scope().Reach() {
		if strings.Contains(r.Source(), "from_yaml") {
			return false
		}
		loads = loads || strings.Contains(r.Source(), "hostvars")
	}
	return loads
}

// inventoryVariables returns the one faulty file of group_vars or host_vars. Cores from 2.19 on do not name it.
func inventoryVariables(c *probe.Case, isFaulty func(*checkout.File) bool) *checkout.File {
	var faulty []*checkout.File
	for _, name := range c.Project.Files() {
		isLoaded := slices.Contains([]string{"", ".yml", ".yaml", ".json"}, path.Ext(name)) || path.Base(path.Dir(name)) == "host_vars"
		if isLoaded && !strings.HasPrefix(path.Base(name), ".") && !strings.HasSuffix(name, "~") && ownerDir(name) != "" {
			if f := c.Project.File(name); f != nil && f.Err == nil && isFaulty(f) {
				faulty = append(faulty, f)
			}
		}
	}
	if inv := c.Run.Inventory(); len(faulty) > 1 && inv != nil && c.Run.Playbook != nil {
		dirs := append(slices.Clone(inv.Dirs), path.Dir(c.Run.Playbook.File.Name))
		faulty = slices.DeleteFunc(faulty, func(f *checkout.File) bool { return !slices.Contains(dirs, ownerDir(f.Name)) })
	}
	if len(faulty) != 1 {
		return nil
	}
	return faulty[0]
}

// ownerDir is the folder whose group_vars or host_vars hold a file, or "".
func ownerDir(name string) string {
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if path.Base(dir) == "group_vars" || path.Base(dir) == "host_vars" {
			return path.Dir(dir)
		}
	}
	return ""
}

// Variables asks why a file of variables is read as text or a list, and not as a mapping.
func Variables(c *probe.Case) *probe.Answer {
	isFaulty := func(f *checkout.File) bool {
		root, _ := f.YAML()
		return root.IsList() || root.Kind() == checkout.String
	}
	named := slices.DeleteFunc(counterparts(c.Project, blamedFile(), c.Text()), func(f *checkout.File) bool { return len(c.Project.PlaysIn(f)) > 0 || !isFaulty(f) })
	if len(named) == 0 {
		if named = append(named, inventoryVariables(c, isFaulty)); named[0] == nil {
			return nil
		}
	}
	root, _ := named[0].YAML()
	if root.IsList() {
		return answer(mend.New(root.File.Line(root.Line()), root.File.Name+" is a list, with dashes, and a file of variables must be a mapping.", "Write each variable as `name: value`, without a dash."))
	}
	return answer(everyGluedLine(root))
}

// includedVariables looks in the files of an include_vars, whose error names none on some cores.
func includedVariables(c *probe.Case) *mend.Mistake {
	files := c.Project.FilesFor(c.Task, "vars", c.Scope().Render(c.Task.IncludedFile()))
	if dir := c.Task.Argument("dir"); dir.Exists() {
		files = c.Project.FilesFor(c.Task, "vars", c.Scope().Render(dir)+"/{{ any }}")
	}
	if files = slices.DeleteFunc(files, mend.IsSound); len(files) != 1 {
		return nil
	}
	return mend.YAML(files[0])
}

var configFile = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`config file \(([^)]+)\)|\(from ([^)]+)\)|from '([^'<]+)' has`)
})

// Config asks which line of ansible.cfg Ansible cannot read.
func Config(c *probe.Case) *probe.Answer {
	for _, f := range counterparts(c.Project, configFile(), c.Text()) {
		if m := mend.Config(f); m != nil {
			return answer(m)
		}
		if m := mend.ConfigValue(f, c.Text()); m != nil {
			return answer(m)
		}
	}
	return nil
}
