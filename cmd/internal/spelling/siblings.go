package spelling

import (
	"slices"
	"strings"
)

const handlerVerbs = "start stop restart reload enable disable mount unmount remount umount lock unlock register unregister deregister"

// Words that tell siblings apart. Names that differ in two of one line are two things, however alike the rest is.
var contrasts = []string{
	"install uninstall remove purge upgrade update rollback backup restore configure deploy undeploy cleanup teardown verify test create delete destroy",
	handlerVerbs,
	"prod prd production stage stg staging dev development test testing qa uat preprod sandbox local",
	"debian ubuntu redhat rhel centos fedora rocky alma almalinux suse alpine arch archlinux amazon darwin macos windows freebsd openbsd linux apt yum dnf zypper",
	"client server agent", "primary secondary master slave replica standby worker", "frontend backend", "public private internal external",
	"key crt pub csr pem", "service socket timer", "pre post before after", "http https", "tcp udp", "in out", "up down", "blue green", "east west north south",
	"mysql mssql mariadb postgres postgresql pgsql sqlite mongodb redis memcached", "nginx apache httpd haproxy caddy",
}

// Words that mark a copy that is not meant to be used as it is.
var leftovers = []string{"old", "bak", "orig", "legacy", "deprecated", "unused", "disabled", "example", "sample", "dist", "draft"}

// IsLeftover reports whether a word marks such a copy.
func IsLeftover(word string) bool { return slices.Contains(leftovers, word) }

// IsContrasting reports whether a word is one that tells siblings apart, such as staging or debian.
func IsContrasting(word string) bool { return len(familiesOf(word)) > 0 }

// IsHandlerVerb reports whether a word says what a handler does, such as restart.
func IsHandlerVerb(word string) bool { return slices.Contains(strings.Fields(handlerVerbs), word) }

func familiesOf(word string) []string {
	return slices.DeleteFunc(slices.Clone(contrasts), func(line string) bool { return !strings.Contains(" "+line+" ", " "+word+" ") })
}

// WithoutDigits is the same for web1 and web2.
func WithoutDigits(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return '0' <= r && r <= '9' }), "")
}

func digitsOf(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r < '0' || r > '9' }), "")
}

// AreSiblings reports whether two names are for different things of one sort, like 503.http and 504.http, or gateway-b and gateway-c.
func AreSiblings(wanted, other string) bool {
	onlyWanted, onlyOther := Difference(wanted, other)
	if digitsOf(wanted) != digitsOf(other) || slices.ContainsFunc(onlyOther, IsLeftover) {
		return true
	}
	for _, a := range onlyWanted {
		for _, b := range onlyOther {
			shareFamily := slices.ContainsFunc(familiesOf(a), func(line string) bool { return slices.Contains(familiesOf(b), line) })
			if shareFamily && Compare(a, b) != Inflected || areLabels(a, b) {
				return true
			}
		}
	}
	return false
}

// areLabels is true of a and b, and of eu and us, but not of db and bd.
func areLabels(a, b string) bool {
	const longest = 2
	return len(a) == len(b) && len(a) <= longest && (a[0] != b[len(b)-1] || b[0] != a[len(a)-1])
}
