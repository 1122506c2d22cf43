package spelling

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

// The words that the modules of at least six collections in the ansible package use, one to a line.
// To refresh it: go run generate.go .../site-packages/ansible_collections > words.txt
//
//go:embed words.txt
var vocabulary string

// IsWord reports whether a word in lower case is one that people who write Ansible use.
func IsWord(word string) bool { return strings.Contains(vocabulary, "\n"+word+"\n") }

func areWords(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !IsWord(word) })
}

// Words that stand for each other in names.
var synonyms = []string{
	"addr address", "admin administrator", "app application", "arch architecture", "args arguments", "auth authentication", "bin binary",
	"cert certificate crt", "cfg conf config configuration", "cmd command", "conn connection", "db database", "dest destination dst",
	"dev development", "dir directory folder", "enable enabled", "disable disabled", "env environment", "grp group", "max maximum", "mem memory", "min minimum",
	"msg message", "num number", "opt option", "param parameter", "pass passwd password pwd", "pkg package", "prod production", "repo repository",
	"src source", "svc service", "temp tmp", "user username usr", "host hostname", "ver version", "yaml yml",
	"elastic elasticsearch", "k8s kubernetes", "lb loadbalancer", "memcache memcached", "mongo mongodb", "pg pgsql postgres postgresql",
	"prom prometheus", "rabbit rabbitmq",
}

func allInflected(a, b []string) bool {
	for i := range a {
		if !isInflected(a[i], b[i]) {
			return false
		}
	}
	return true
}

func isInflected(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	// https is not several of http, and a word that lost its last s is a slip.
	isPlural := (b == a+"s" && !strings.HasSuffix(a, "s") && a != "http" && a != "ldap" || b == a+"es" || b == strings.TrimSuffix(a, "y")+"ies") && (IsWord(a) || !IsWord(b))
	linesOf := func(word string) []int {
		return slices.Concat(synonymLines()[word], synonymLines()[strings.TrimSuffix(word, "s")])
	}
	return isPlural || slices.ContainsFunc(linesOf(a), func(line int) bool { return slices.Contains(linesOf(b), line) })
}

var synonymLines = sync.OnceValue(func() map[string][]int {
	lines := map[string][]int{}
	for i, line := range synonyms {
		for word := range strings.FieldsSeq(line) {
			lines[word] = append(lines[word], i)
		}
	}
	return lines
})
