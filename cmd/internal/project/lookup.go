package project

import (
	"slices"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/jinja"
)

// parsed returns the data in a file, which goes by the name of the variable that is being evaluated.
func (s *Scope) parsed(x jinja.Expr) []Value {
	if files := s.FilesRead(x); len(files) == 1 {
		if root, err := files[0].YAML(); err == nil && (root.IsMap() || root.IsList()) {
			return []Value{{Node: root, Scope: s}}
		}
	}
	return nil
}

// FilesRead returns the files whose text a lookup may give. It passes over a template with Jinja in it, whose output is unknown.
func (s *Scope) FilesRead(x jinja.Expr) []*checkout.File {
	if x.Kind != jinja.Call || x.Args[0].Text != "lookup" || len(x.Positional()) != 2 {
		return nil
	}
	plugin := ShortName(x.Positional()[0].Text)
	if plugin != "file" && plugin != "template" {
		return nil
	}
	return slices.DeleteFunc(s.Run.project.FilesFor(s.Task, plugin+"s", s.fileName(x.Positional()[1])), func(f *checkout.File) bool {
		return f.Err != nil || f.IsEncrypted() || plugin == "template" && IsTemplated(f.Text)
	})
}

// fileName writes role_path ~ '/a' as {{ role_path }}/a.
func (s *Scope) fileName(x jinja.Expr) string {
	if x.Kind == jinja.Binary && (x.Text == "~" || x.Text == "+") {
		return s.fileName(x.Args[0]) + s.fileName(x.Args[1])
	}
	if v := s.one(x); v.Form == Word || v.Node.IsScalar() {
		return s.render(v.Text+v.Node.Value(), 0)
	}
	if x.Kind == jinja.Variable {
		return "{{ " + x.Text + " }}"
	}
	return "{{ unknown }}"
}
