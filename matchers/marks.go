package matchers

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"playwhy/parse"
)

// Marks are text, in lower case, that gives a failure's context away.

var (
	galaxyMarks     = []string{"was not installed successfully", "--ignore-errors to skip failed", "ansible-galaxy", "galaxy server", "galaxy.ansible.com", "failed to download the file:"}
	programVerdicts = []string{"non-zero return code", "'failed_when' expression evaluated to"}
	ansibleCommands = []string{"ansible-", "ansible ", "molecule ", "linchpin "}
	nestedRunMarks  = []string{"error! ", "[error]: ", "fatal: [", "play [", "the error appears to"}
	controllerMarks = []string{
		"the error appears to", "finalization of task args", "ansibleundefinedvariable", "ansibleerror", "ansiblefiltererror",
		"the conditional check '", "error while evaluating conditional", "the task includes an option", "lookup plugin", "while templating",
	}
)

// marks are keyed by what they show.
type marks map[string][]string

var connectionMarks = marks{
	"ssh":       {"via ssh", "over ssh", "shared connection to ", "openssh_", "/.ansible/cp/"},
	"winrm":     {"winrm", "/wsman", "psrp"},
	"container": {"community.docker.docker connection", "containers.podman.podman connection", "docker exec", "podman exec"},
	"network":   {"network_cli", "netconf", "httpapi", "ansible_network_os"},
}

var runnerMarks = marks{
	"molecule":  {"/molecule/", "/molecule.", "molecule_"},
	"packer":    {"packer-provisioner-ansible", "/ansible-key"},
	"vagrant":   {"/.vagrant/", "/vagrant-ansible", "/.vagrant.d/"},
	"awx":       {"/runner/project", "/runner/inventory", "/runner/requirements_", "/tmp/awx_", "/var/lib/awx/"},
	"semaphore": {"/tmp/semaphore/", "/home/semaphore/"},
}

// What only a machine of that family prints.
var osOutputMarks = marks{
	"debian":  {"/var/lib/dpkg", "/var/lib/apt/", "reading package lists", "/dist-packages/apt", "apt cache", "/usr/lib/x86_64-linux-gnu/", ".ubuntu.com/", "deb.debian.org", "dpkg: ", "' is available"},
	"redhat":  {".el7", ".el8", ".el9", ".el10", "/var/cache/dnf", "/var/cache/yum", "depsolve error", "failed to download metadata for repo", "failed to install some of the specified packages"},
	"suse":    {"/etc/zypp/", "zypper run failed"},
	"alpine":  {"alpinelinux.org", "/etc/apk/"},
	"arch":    {"/var/lib/pacman"},
	"macos":   {"/opt/homebrew/", "/usr/local/cellar/", "/library/developer/"},
	"windows": {"system.management.automation", `c:\windows\`, `c:\users\`, `c:\program`, "fullyqualifiederrorid"},
}

// What people call hosts, tasks and task files of that family.
var osWords = marks{
	"debian":  {"debian", "ubuntu", "raspbian", "bookworm", "bullseye", "trixie", "focal", "jammy", "noble"},
	"redhat":  {"redhat", "rhel", "centos", "rocky", "rockylinux", "alma", "almalinux", "fedora", "amazonlinux"},
	"suse":    {"suse", "opensuse", "sles"},
	"alpine":  {"alpine"},
	"arch":    {"archlinux"},
	"macos":   {"macos", "darwin", "osx", "macmini", "macbook"},
	"bsd":     {"freebsd", "openbsd", "netbsd"},
	"windows": {"windows", "win"},
}

// What works only on that family. A task that names one and fails may be on the wrong one.
var osToolWords = marks{
	"debian": {"apt", "dpkg", "ppa"}, "redhat": {"yum", "dnf", "epel"}, "suse": {"zypper"}, "alpine": {"apk"},
	"arch": {"pacman"}, "macos": {"homebrew"}, "bsd": {"pkgng"}, "windows": {"chocolatey"},
}

func containsAny(text string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// only returns what the text shows, unless it shows several things.
func (m marks) only(text string) string {
	return m.onlyWhere(func(mark string) bool { return strings.Contains(text, mark) })
}

// onlyAmongWords is only for whole words: centos7 and win_copy have one, and adapter has none.
func (m marks) onlyAmongWords(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r < 'a' || r > 'z' })
	return m.onlyWhere(func(mark string) bool { return slices.Contains(words, mark) })
}

func (m marks) onlyWhere(present func(mark string) bool) string {
	shown := ""
	for name, marks := range m {
		if slices.ContainsFunc(marks, present) {
			if shown != "" {
				return ""
			}
			shown = name
		}
	}
	return shown
}

// osFamilyOf trusts the machine's own output, then its name, then the names of what ran on it.
func osFamilyOf(s *subject, c context) string {
	var printed, named string
	if c.speaker != byAnsible {
		// Ansible's own errors come from the controller, and are often about the guard that would have skipped the task.
		printed, named = osOutputMarks.only(s.folded()), osWords.onlyAmongWords(s.Module+" "+s.Task+" "+path.Base(s.Path))
	}
	if s.Delegate != "" {
		return cmp.Or(printed, osWords.onlyAmongWords(s.Delegate))
	}
	return cmp.Or(printed, osWords.onlyAmongWords(s.Host), named, osWords.onlyAmongWords(c.earlier), osToolWords.onlyAmongWords(c.earlier))
}

// runnerOfPlays knows Molecule by the names that it gives its plays, its own tasks and its default host.
func runnerOfPlays(f *parse.Failure) string {
	isMolecules := func(play *parse.Play) bool { return play.Name == "Converge" }
	if f.Host == "instance" || strings.HasSuffix(f.Task, " molecule instance(s)") || f.Timeline() != nil && slices.ContainsFunc(f.Timeline().Plays, isMolecules) {
		return "molecule"
	}
	return ""
}
