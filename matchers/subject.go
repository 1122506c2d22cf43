package matchers

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"playwhy/kb"
	"playwhy/parse"
)

// subject is a failure, prepared once for all the signatures that are tried on it.
type subject struct {
	*parse.Failure
	text       string // message and detail, with white space collapsed
	messageEnd int    // in text
	folded     func() string
	result     func() map[string]any

	knownCheckMode bool // from outside the log

	builtInValues func() map[string]string
	context       func() context
	ending        func() *ending
}

func newSubject(f *parse.Failure) *subject {
	message := collapse(f.Message)
	s := &subject{Failure: f, text: message + "\n" + collapse(f.Detail), messageEnd: len(message)}
	s.result = sync.OnceValue(func() map[string]any { return resultOf(f) })
	s.folded = sync.OnceValue(func() string { return fold(s.text) })
	s.builtInValues = sync.OnceValue(func() map[string]string { return valuesOf(s) })
	s.context = sync.OnceValue(func() context { return contextOf(s) })
	s.ending = sync.OnceValue(func() *ending { return endingOf(s) })
	return s
}

// resultOf also has the message of a module whose error was pasted without the result below it.
func resultOf(f *parse.Failure) map[string]any {
	result := f.Result()
	if msg, isModules := strings.CutPrefix(f.Message, "Task failed: Module failed: "); result == nil && isModules {
		return map[string]any{"changed": false, "msg": msg}
	}
	return result
}

// collapse turns each run of white space into one space, or one newline if it held any.
func collapse(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	var gap rune
	for _, r := range strings.TrimSpace(text) {
		switch {
		case r == '\n':
			gap = r
		case unicode.IsSpace(r) && gap == 0:
			gap = ' '
		case !unicode.IsSpace(r):
			if gap != 0 {
				out.WriteRune(gap)
			}
			out.WriteRune(r)
			gap = 0
		}
	}
	return out.String()
}

// fold prepares text for comparing literals.
func fold(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), " ")) }

// lineAt returns the line of the text that holds the offset.
func (s *subject) lineAt(offset int) string {
	offset = min(offset+1, len(s.text)) // a match may begin with the line break before its line
	rest, _, _ := strings.Cut(s.text[offset:], "\n")
	return s.text[strings.LastIndexByte(s.text[:offset], '\n')+1:offset] + rest
}

// keywordText is all that a signature's keyword may be in.
func (s *subject) keywordText() string {
	return s.text + "\n" + s.taskTitle() + "\n" + s.Command + "\n" + s.Module
}

func (s *subject) taskTitle() string { return titleOf(s.Role, s.Task) }

func titleOf(role, task string) string {
	if role == "" {
		return task
	}
	return role + " : " + task
}

func (s *subject) frames() string {
	var lines strings.Builder
	for _, exception := range s.Exceptions {
		for _, frame := range exception.Frames {
			lines.WriteString(frame.File + ":" + frame.Function + "\n")
		}
	}
	return lines.String()
}

// status is the one that the failure had before it was ignored or rescued.
func (s *subject) status() string {
	switch {
	case s.Status.EndsRun(), s.Status == parse.StatusDeprecated:
		return string(s.Status)
	case s.result()["unreachable"] == true:
		return string(parse.StatusUnreachable)
	case s.Host == "" && s.Task == "":
		return string(parse.StatusError)
	}
	return string(parse.StatusFailed)
}

// valuesOf returns those that any template may use.
func valuesOf(s *subject) map[string]string {
	return kb.BuiltInValues{
		Host: s.Host, Delegate: s.Delegate, Task: s.Task, Role: s.Role, Module: s.Module, Path: s.Path, Item: s.Item,
		Ansible: s.Ansible, RC: asText(s.result()["rc"]), TaskCommand: s.Command, CommandURL: onlyURL(s.Command),
		OSFamily: s.context().osFamily, RunBy: s.context().runBy, LastError: lastError(s.Message), SourceLine: s.SourceLine,
	}.ByName()
}

// onlyURL returns nothing if a command has several, since any of them may have failed.
func onlyURL(command string) string {
	words := strings.FieldsFunc(command, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`'"|;()<>`, r) })
	urls := slices.DeleteFunc(words, func(word string) bool {
		return !strings.HasPrefix(word, "https://") && !strings.HasPrefix(word, "http://")
	})
	if len(urls) != 1 {
		return ""
	}
	return urls[0]
}
