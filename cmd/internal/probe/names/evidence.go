package names

import (
	"slices"
	"strings"

	"playwhy/cmd/internal/project"
	"playwhy/cmd/internal/spelling"
)

// alike returns the candidates that a name may be a slip for, and how like it they are.
func alike(name string, candidates []string) ([]string, spelling.Likeness) {
	best, likeness := spelling.Best(name, where(candidates, func(other string) bool { return !spelling.AreSiblings(name, other) }))
	if likeness < spelling.Inflected {
		return nil, spelling.Unrelated
	}
	return best, likeness
}

// isOdd reports whether a name has a word that the other lacks and that is not in the vocabulary.
func isOdd(name, other string) bool {
	own, _ := spelling.Difference(name, other)
	return slices.ContainsFunc(own, func(word string) bool { return !spelling.IsWord(word) && !spelling.IsContrasting(word) })
}

// currency counts the files that have the rarest of the words in which a name differs from another.
func currency(p *project.Project, name, other string) int {
	own, _ := spelling.Difference(name, other)
	if len(own) == 0 {
		return 0
	}
	return slices.Min(each(own, func(word string) int {
		holders := 0
		for whole := range p.Words() {
			if len(whole) >= len(word) && strings.Contains(strings.ToLower(whole), word) && slices.Contains(spelling.Words(whole), word) {
				holders += len(p.Mentions(whole))
			}
		}
		return holders
	}))
}

// pair is a name that is used and not defined, beside one that is defined.
type pair struct {
	used, defined string
	likeness      spelling.Likeness
	uses          int  // of the name that is not defined
	isInUse       bool // the defined name has uses of its own
}

// isProof tells a slip from a name that is merely near another. If the other is in use,
// both may be meant, unless the spelling gives it away.
func (m pair) isProof(p *project.Project) bool {
	if !m.isInUse || m.likeness != spelling.Misspelt {
		return true
	}
	return isOdd(m.used, m.defined) && (!isOdd(m.defined, m.used) || currency(p, m.used, m.defined) < currency(p, m.defined, m.used))
}

// isDefinitionWrong tells which end to mend. Without evidence it is the use, which is the smaller change.
func (m pair) isDefinitionWrong(p *project.Project) bool {
	switch usedIsOdd, definedIsOdd := isOdd(m.used, m.defined), isOdd(m.defined, m.used); {
	case m.isInUse || m.likeness < spelling.Inflected: // a renaming was deliberate
		return false
	case m.likeness != spelling.Misspelt:
		return m.uses > 1
	case usedIsOdd != definedIsOdd:
		return definedIsOdd
	}
	return currency(p, m.used, m.defined) > currency(p, m.defined, m.used)+1
}

// Words that say nothing of what a name is for.
var fillers = []string{"the", "a", "an", "of", "to", "and", "for", "all", "main", "ansible", "role", "task", "tasks", "file", "yml", "yaml", "j2", "conf", "cfg", "service"}

func telling(name string) []string {
	return where(spelling.Words(name), func(word string) bool { return !slices.Contains(fillers, word) })
}

// root cuts an English ending, so that routing meets routes, and restart meets restarted.
func root(word string) string {
	const shortest = 3
	for _, ending := range []string{"ations", "ation", "ments", "ment", "ping", "ing", "ped", "ers", "er", "ed", "es", "s", "e"} {
		if cut, found := strings.CutSuffix(word, ending); found && len(cut) >= shortest {
			return cut
		}
	}
	return word
}

func isSameWord(a, b string) bool {
	return root(a) == root(b) || a[0] == b[0] && spelling.Compare(a, b) == spelling.Inflected
}

// saidIn returns those of some words that a text has, in any form.
func saidIn(text string, words []string) []string {
	has := distinct(spelling.Words(text))
	return where(words, func(word string) bool {
		return slices.ContainsFunc(has, func(other string) bool { return isSameWord(word, other) })
	})
}

func saysAll(text string, words []string) bool {
	return len(words) > 0 && len(saidIn(text, words)) == len(words)
}

// orphan is something that is defined and that nothing uses.
type orphan struct{ name, text string }

// renamedTo returns the orphans that something ties to a missing name: they say all
// its words, or the place that asks for it says all theirs.
func renamedTo(wanted, asker string, orphans []orphan) []orphan {
	orphans = where(orphans, func(o orphan) bool { return !spelling.AreSiblings(wanted, o.name) })
	for _, isTied := range []func(orphan) bool{
		func(o orphan) bool { return saysAll(o.name, telling(wanted)) || saysAll(wanted, telling(o.name)) },
		func(o orphan) bool { return saysAll(asker, telling(o.name)) },
		func(o orphan) bool { return saysAll(o.name+" "+o.text, telling(wanted)) },
	} {
		if tied := where(orphans, isTied); len(tied) > 0 {
			return where(tied, func(o orphan) bool { return len(tied) > 1 || !isVariant(wanted, o.name, asker) })
		}
	}
	return nil
}

// isVariant reports whether a name only adds or drops a word like Debian or staging, which the asker does not say.
func isVariant(wanted, other, asker string) bool {
	onlyWanted, onlyOther := spelling.Difference(wanted, other)
	if len(onlyWanted) > 0 && len(onlyOther) > 0 {
		return false
	}
	marks := where(slices.Concat(onlyWanted, onlyOther), spelling.IsContrasting)
	return len(marks) > 0 && (len(onlyWanted) > 0 || !saysAll(asker, marks))
}

func namesOf(orphans []orphan) []string {
	return each(orphans, func(o orphan) string { return o.name })
}

// closest is alike for a closed list, such as a module's options, where one letter or an ending is a slip even between words.
func closest(name string, choices []string) []string {
	const shortest = 3
	if best, _ := alike(name, choices); len(best) > 0 {
		return best
	}
	name = strings.ToLower(name)
	return where(choices, func(choice string) bool {
		choice = strings.ToLower(choice)
		return len(name) >= shortest && !spelling.AreSiblings(name, choice) && (spelling.Distance(name, choice) == 1 || root(name) == root(choice))
	})
}
