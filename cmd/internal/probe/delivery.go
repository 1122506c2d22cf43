package probe

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
	"playwhy/cmd/internal/project"
	"playwhy/parse"
)

// Delivery is a file or folder of the checkout that an earlier task sent to a host.
type Delivery struct {
	Scope      *project.Scope // of the task that copies it
	Source     string         // its name in the checkout
	IsContents bool           // src ends in a slash, so the folder comes without its own name
	Dest       string         // as far as the checkout renders it
	Unpacker   *project.Task  // set if it came on in an archive, which was unpacked into Dest
}

// Root is where Source lies on the host.
func (d Delivery) Root() string {
	isFolder := d.Scope.Run.Project().IsDir(d.Source)
	if isFolder && !d.IsContents || !isFolder && (d.Unpacker != nil || strings.HasSuffix(d.Scope.Task.Argument("dest").Value(), "/")) {
		return d.Dest + "/" + path.Base(d.Source)
	}
	return d.Dest
}

// Deliveries returns what the run had sent to a task's host before that task, the latest first.
func Deliveries(s *project.Scope) []Delivery {
	var anywhere, here []Delivery
	steps := passedBefore(s, "copy", "synchronize", "unarchive", "archive", "command", "shell", "script")
	for i, step := range steps {
		t, dest := step.Task, strings.TrimSuffix(step.Render(step.Task.Argument("dest")), "/")
		src, isHere := step.Render(t.Argument("src")), step.Host == s.Host && t.Delegate() == s.Task.Delegate()
		switch {
		case dest == "" || t.LoopVariable() != "":
		case t.Is("copy", "synchronize") && !project.IsTrue(t.Argument("remote_src").Value()):
			if source := inCheckout(step, src); source != "" {
				anywhere = append(anywhere, Delivery{Scope: step, Source: source, IsContents: strings.HasSuffix(src, "/"), Dest: dest})
				if isHere {
					here = append(here, anywhere[len(anywhere)-1])
				}
			}
		case t.Is("unarchive") && isHere && !t.Argument("extra_opts").Exists():
			for _, d := range anywhere {
				if slices.ContainsFunc(steps[:i], func(packer *project.Scope) bool { return d.isPacked(packer, src) }) {
					d.Dest, d.Unpacker = dest, t
					here = append(here, d)
				}
			}
		}
	}
	slices.Reverse(here)
	return here
}

// isPacked reports whether a task names both the whole of the delivery's folder and an archive.
func (d Delivery) isPacked(packer *project.Scope, archive string) bool {
	return packer.Host == d.Scope.Host && packer.Task.Is("archive", "command", "shell", "script") && archive != "" &&
		Mentions(packer, d.Dest) && !Mentions(packer, d.Dest+"/"+path.Base(d.Source)) && Mentions(packer, path.Base(archive))
}

// passedBefore returns each earlier task of some modules that passed, in order: on this host or, if it did not run here, on the first that it did.
func passedBefore(s *project.Scope, modules ...string) []*project.Scope {
	var steps []*project.Scope
	for _, play := range s.Run.Plays() {
		hosts := []string{s.Host}
		if batches := s.Run.Batches(play); len(batches) > 0 && !s.Run.IsIn(play, s.Host) {
			hosts = project.HostsOf(batches[0])
		}
		for _, t := range play.Tasks() {
			if len(hosts) == 0 || !t.Is(modules...) || !s.Run.IsBefore(t, s.Task) {
				continue
			}
			if result, isShown := s.Run.Result(t, hosts[0]); isShown && result.State < parse.StateSkipped {
				steps = append(steps, s.Run.Scope(t, hosts[0]))
			}
		}
	}
	return steps
}

var anchored = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\{\{ *(playbook_dir|role_path) *\}\}/([^\s"';|&<>]+)`)
})

// OwnPaths returns the checkout's names for the paths in a text that start at the playbook's or the role's folder.
func OwnPaths(t *project.Task, text string) []string {
	var names []string
	for _, m := range anchored().FindAllStringSubmatch(text, -1) {
		switch {
		case m[1] == "role_path" && t.Role != nil:
			names = append(names, path.Join(t.Role.Dir, m[2]))
		case m[1] == "playbook_dir" && t.Play != nil:
			names = append(names, path.Join(t.Play.Dir, m[2]))
		}
	}
	return names
}

// inCheckout returns the file or folder that a task's src means, or "".
func inCheckout(s *project.Scope, src string) string {
	p, names := s.Run.Project(), OwnPaths(s.Task, src)
	if src != "" && !project.IsTemplated(src) && !path.IsAbs(src) {
		for _, dir := range p.SearchPath(s.Task, "files") {
			names = append(names, path.Join(dir, src))
		}
	}
	if at := slices.IndexFunc(names, p.Exists); at >= 0 {
		return names[at]
	}
	return ""
}

// Original returns the checkout's file that a task finds at a rendered path, itself or as an unedited copy, or nil.
func Original(s *project.Scope, name string) *checkout.File {
	editors := passedBefore(s, "lineinfile", "blockinfile", "replace", "template")
	if slices.ContainsFunc(editors, func(editor *project.Scope) bool { return Mentions(editor, name) }) {
		return nil
	}
	p, names := s.Run.Project(), OwnPaths(s.Task, name)
	for _, d := range Deliveries(s) {
		if rest, isBelow := strings.CutPrefix(name+"/", d.Root()+"/"); isBelow {
			names = append(names, path.Join(d.Source, rest))
		}
	}
	for _, own := range names {
		if f := p.File(own); f != nil && f.Err == nil && !p.IsDir(own) && !f.IsEncrypted() {
			return f
		}
	}
	return nil
}

// Mentions reports whether any value of a task holds a text, once it is rendered.
func Mentions(s *project.Scope, text string) bool {
	for value := range s.Task.Node.Scalars() {
		if strings.Contains(s.Render(value), text) {
			return true
		}
	}
	return false
}

// ResultPart returns the task whose result an expression is a part of, and that part's key, or nil and "".
func ResultPart(s *project.Scope, x jinja.Expr) (*project.Task, string) {
	values := s.Evaluate(x)
	if len(values) != 1 || values[0].Form != project.Result || len(values[0].Path) == 0 {
		return nil, ""
	}
	return values[0].Definition.Task, values[0].Path[len(values[0].Path)-1]
}
