package names

import (
	"path"
	"slices"
	"strings"

	"playwhy/cmd/internal/checkout"
	"playwhy/cmd/internal/patch"
	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

func isBelow(dir, name string) bool { return dir == "." || strings.HasPrefix(name, dir+"/") }

// stem drops the extensions that say only how Ansible reads a file.
func stem(name string) string {
	for slices.Contains([]string{".j2", ".jinja", ".jinja2", ".tmpl", ".tpl", ".yml", ".yaml"}, strings.ToLower(path.Ext(name))) && path.Base(name) != path.Ext(name) {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	return name
}

// exists minds case, as the machine that ran Ansible did even if this one does not.
func exists(p *project.Project, name string) bool {
	return name == "." || p.Exists(name) && slices.Contains(p.Entries(path.Dir(name)), path.Base(name))
}

func filesBelow(p *project.Project, dir string) []string {
	return where(p.Files(), func(name string) bool { return isBelow(dir, name) })
}

func moveFile(f *checkout.File, to string) patch.Patch {
	return patch.Patch{Moves: []patch.Move{{File: f, To: to}}}
}

// differInType is true of the templates banner.j2 and banner.txt.j2, of which only one says what it makes.
func differInType(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	if slices.Contains([]string{".service", ".timer", ".socket", ".init", ".cron", ".logrotate"}, path.Ext(stem(b))) {
		return false // these usually stand beside a file with the program's plain name
	}
	return stem(a) != a && stem(b) != b && path.Ext(stem(a)) == "" && stem(b) == stem(a)+path.Ext(stem(b)) && !spelling.AreSiblings(a, b) && path.Ext(a) == ".j2"
}
