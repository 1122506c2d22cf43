package matchers

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A command prints warnings and retries on its way, and then the error that ends it.

// timing places a match among them.
type timing uint8

const (
	untimed          timing = iota // there are no warnings, or the match starts before them
	beforeTheError                 // it holds only for a warning or retry
	afterTheWarnings               // it holds for what followed
)

// ending is a failure without the warnings and retries that an error followed.
type ending struct {
	*subject
	firstCut  int // where in its text the first of them stood
	lastError string
}

// endingOf returns nil if there is nothing to leave out, or no error would be left.
// Ansible's own "[WARNING]:" stays: that is how it gives the reason for the error that follows.
func endingOf(s *subject) *ending {
	if !containsAny(s.folded(), asideMarks) {
		return nil
	}
	message, cutInMessage := withoutAsides(s.text[:s.messageEnd])
	detail, cutInDetail := withoutAsides(s.text[s.messageEnd:])
	e := &ending{subject: new(*s), firstCut: cutInMessage, lastError: lastError(message)}
	switch {
	case cutInMessage < 0 && cutInDetail < 0:
		return nil
	case s.context().speaker == byProgram, len(s.Exceptions) > 0:
		e.firstCut = 0 // the message is the end of the output or traceback, which the detail has in full
	case cutInMessage < 0:
		e.firstCut = len(message) + cutInDetail
	}
	e.text, e.messageEnd = message+detail, len(message)
	if e.firstCut > 0 {
		e.lastError = lastError(e.text[min(e.firstCut, len(e.text)):])
	}
	if e.lastError == "" {
		return nil
	}
	e.folded = sync.OnceValue(func() string { return fold(e.text) })
	return e
}

var (
	retryMarks = []string{"retrying", "will retry", "trying again", "retry in "}
	asideMarks = slices.Concat([]string{"w:", "warn", "deprecation", "notice", "debug", "info", ".go:"}, retryMarks)

	// How programs label a line that is less than an error.
	lesserLine = sync.OnceValue(func() *regexp.Regexp {
		const stamp, level = `[\d\[][\d\[\] :.,/+tz-]{7,} `, `(?:warn|warning|notice|info|debug)`
		return regexp.MustCompile(`^(?:` + strings.Join([]string{
			`w:|warn[: \[]|warning[: ]|\[warn\]|\[warning\] |deprecation:|notice:|debug\d:`,
			`(?:npm|php|[\w.-]+:) (?:warn |warning:|notice[: ]|deprecated:)`,
			stamp + `\W?` + level + `\b`,
			`time="[^"]+" level=` + level,
			`[wi]\d{4} [\d:.]+ \d+ \S+\.go:`, // Kubernetes' klog
		}, "|") + `)`)
	})

	// The apt module joins apt's lines with commas.
	aptLines = strings.NewReplacer(", W:", "\nW:", ", E:", "\nE:", ": W:", ":\nW:")
)

// withoutAsides returns where it made the first cut, or -1.
func withoutAsides(text string) (string, int) {
	lines := strings.Split(aptLines.Replace(text), "\n")
	last := lastError(strings.Join(lines, "\n"))
	var kept strings.Builder
	firstCut := -1
	for i, line := range lines {
		retried := i+1 < len(lines) && containsAny(strings.ToLower(lines[i+1]), retryMarks) && i+2 < len(lines)
		switch {
		case !retried && (!isAside(line) || isSameMatter(line, last)):
			kept.WriteString(line)
			if i < len(lines)-1 {
				kept.WriteByte('\n')
			}
		case firstCut < 0:
			firstCut = kept.Len()
		}
	}
	return kept.String(), firstCut
}

func isAside(line string) bool {
	line = strings.TrimPrefix(strings.TrimPrefix(strings.ToLower(line), "module_"), "stderr: ")
	return containsAny(line, retryMarks) || containsAny(line, asideMarks) && lesserLine().MatchString(line)
}

// isSameMatter is true of a warning about the server that the error names: apt gives the reason in the one and the verdict in the other.
func isSameMatter(aside, lastError string) bool {
	_, address, _ := strings.Cut(aside, "://")
	server, _, _ := strings.Cut(address, "/")
	server, _, _ = strings.Cut(server, " ")
	return server != "" && strings.Contains(lastError, "://"+server) && !containsAny(strings.ToLower(aside), retryMarks)
}

var (
	errorMarks = []string{
		"error", "fatal", "fail", "denied", "cannot", "can't", "could not", "couldn't", "unable", "not found", "no such",
		"exception", "invalid", "refused", "abort", "does not", "not permitted", "missing", "unknown", "timed out",
	}
	// These close many commands' output, and only say that something above went wrong.
	summaryMarks = []string{"some index files failed", "due to previous errors", "non-zero return code", "for more information", "exit status ", "exit code "}
	onlyGivesUp  = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^[\d\W tz]*(?:(?:error|fatal)\W*)?(?:\[[\w-]+\] )*(?:abort(?:ing|ed)?|failed|exiting)\W*$`)
	})
)

// lastError returns the last line that tells of an error, or "".
func lastError(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range slices.Backward(lines) {
		line = strings.TrimSpace(line)
		lower := strings.ToLower(line)
		switch {
		case !containsAny(lower, errorMarks) && !strings.HasPrefix(lower, "e:"), isAside(line), containsAny(lower, summaryMarks):
		case i > 0 && onlyGivesUp().MatchString(lower):
		case strings.HasSuffix(line, ":") && i+1 < len(lines):
			return strings.TrimSpace(line + " " + strings.TrimSpace(lines[i+1]))
		default:
			return line
		}
	}
	return ""
}

// placeInTime tries the match again on the ending, whose values are the ones that count.
func (a *attempt) placeInTime() {
	match, e := a.signature.Match, a.subject.ending()
	if e == nil || len(match.Text)+len(match.Pattern) == 0 || a.signature.Warns {
		return
	}
	again := &attempt{subject: e.subject, values: maps.Clone(e.builtInValues())}
	if again.test(match) != "" {
		a.timing = beforeTheError
		return
	}
	if a.keep(again.values); again.span[0] >= e.firstCut {
		a.timing = afterTheWarnings
	}
}
