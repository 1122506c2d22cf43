// Package spelling tells how one name may have been written for another.
package spelling

import (
	"slices"
	"strings"
	"unicode"
)

// Likeness is how two names differ. A greater one is more likely a slip.
type Likeness int

// The likenesses.
const (
	Unrelated   Likeness = iota
	Reworded             // one word was replaced, added or dropped: app_port, app_host. They are often two things
	Inflected            // plural or abbreviation: app_user, app_users; conf_dir, config_directory
	Misspelt             // a letter or two, where at least one spelling is no word
	Reformatted          // only case, separators or the order of words: appPort, app-port, port_app
)

// Compare tells how two different names relate.
func Compare(a, b string) Likeness {
	wordsA, wordsB := Words(a), Words(b)
	joinedA, joinedB := strings.Join(wordsA, ""), strings.Join(wordsB, "")
	onlyA, onlyB := Difference(a, b)
	switch shared := len(wordsA) - len(onlyA); {
	case a == b || joinedA == "" || joinedB == "":
		return Unrelated
	case joinedA == joinedB || len(onlyA)+len(onlyB) == 0 && len(wordsA) == len(wordsB):
		return Reformatted
	case len(onlyA) == len(onlyB) && len(onlyA) > 0 && allInflected(onlyA, onlyB):
		return Inflected
	case isSlip(joinedA, joinedB) && (!areWords(onlyA) || !areWords(onlyB)):
		return Misspelt
	case shared > 0 && len(onlyA) <= 1 && len(onlyB) <= 1:
		return Reworded
	}
	return Unrelated
}

// Best returns the candidates that are most like a name, and how like it they are.
func Best(name string, candidates []string) ([]string, Likeness) {
	var best []string
	most := Reworded
	for _, candidate := range candidates {
		if likeness := Compare(name, candidate); likeness > most {
			best, most = []string{candidate}, likeness
		} else if likeness == most && !slices.Contains(best, candidate) {
			best = append(best, candidate)
		}
	}
	if len(best) == 0 {
		return nil, Unrelated
	}
	if most == Misspelt {
		nearest := Distance(name, slices.MinFunc(best, func(a, b string) int { return Distance(name, a) - Distance(name, b) }))
		best = slices.DeleteFunc(best, func(candidate string) bool { return Distance(name, candidate) > nearest })
	}
	slices.Sort(best)
	return best, most
}

// Words splits a name at its separators and where camel case starts a word, and lowers it.
func Words(name string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// Difference returns the words that only the first name has, and those that only the second has.
func Difference(a, b string) (onlyA, onlyB []string) {
	onlyB = Words(b)
	for _, word := range Words(a) {
		if at := slices.Index(onlyB, word); at >= 0 {
			onlyB = slices.Delete(onlyB, at, at+1)
		} else {
			onlyA = append(onlyA, word)
		}
	}
	return onlyA, onlyB
}

// isSlip is false for names that differ in their numbers: db1 is not a misspelling of db2.
func isSlip(a, b string) bool {
	const shortest, long = 3, 9
	allowed := 1
	if min(len(a), len(b)) >= long {
		allowed = 2
	}
	return min(len(a), len(b)) >= shortest && max(len(a), len(b))-min(len(a), len(b)) <= allowed &&
		digitsOf(a) == digitsOf(b) && Distance(a, b) <= allowed
}

// Distance counts the bytes to add, drop, replace or swap with a neighbour. Levenshtein's would count a swap, the commonest slip, twice.
func Distance(a, b string) int {
	beforeLast, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range last {
		last[j] = j
	}
	for i := 1; i <= len(a); i++ {
		row[0] = i
		for j := 1; j <= len(b); j++ {
			row[j] = min(last[j], row[j-1], last[j-1]) + 1
			if a[i-1] == b[j-1] {
				row[j] = min(row[j], last[j-1])
			}
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], beforeLast[j-2]+1)
			}
		}
		beforeLast, last, row = last, row, beforeLast
	}
	return last[len(b)]
}
