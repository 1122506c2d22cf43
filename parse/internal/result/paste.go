package result

import (
	"bytes"
	"strings"

	"playwhy/parse/internal/txt"
)

var (
	// A result without its header: a JSON object or some of its keys, or the same in YAML.
	bareJSON    = txt.LazyPattern(`(?m)(?:\{\s*|^[\s>]*|["\]], )(u?["'](?:changed|failed|msg|cmd|module_stderr|module_stdout|stderr|reason|censored|exception|ansible_facts|attempts|rc)["']: )`)
	bareYAML    = txt.LazyPattern(`(?m)^[ \t]*(?:msg|module_stderr|module_stdout|stderr): |^MSG:\s*$`)
	windowsPath = txt.LazyPattern(`\b[A-Za-z]:\\`)
	ansibleMark = txt.LazyPattern(`["']changed["']: |["']failed["']: [tT]rue|module_stderr|MODULE FAILURE|\A\s*["']?msg["']?: |The error appears to |The task includes an option|AnsibleUndefinedVariable|AnsibleError|Ansible failed to complete successfully|Failed to parse (?:inventory|\S+\s+with\s+\w+\s+plugin)`)
)

// BearsAnsiblesMark reports whether a text has words that only Ansible prints.
func BearsAnsiblesMark(text string) bool { return ansibleMark().MatchString(text) }

// DescribePaste fills in what a text with no header says, and reports whether it holds a failed result.
func DescribePaste(text string, a *Account) bool {
	text = withFirstKeyWhole(text)
	body, start := findBareResult(text)
	if body.HasError() {
		body.Describe(a)
		a.Detail = txt.JoinLines(a.Detail, unescaped(strings.TrimSpace(text[:start])))
		return true
	}
	Body{"stderr": unescaped(text)}.Describe(a)
	a.Detail, a.JSON = strings.TrimPrefix(strings.TrimPrefix(a.Detail, "stderr:\n"), "stderr: "), nil
	return false
}

// withFirstKeyWhole mends a selection that starts just inside a key, or in the middle of a module's traceback.
func withFirstKeyWhole(text string) string {
	traceback, _, found := strings.Cut(text, `", "module_stdout": `)
	switch {
	case strings.HasPrefix(text, `msg": `):
		return `"` + text
	case found && !strings.Contains(traceback, "module_stderr") && !strings.Contains(traceback, `", "`):
		return `"module_stderr": "` + text
	}
	return text
}

// unescaped decodes one line that was copied from inside a JSON string. In C:\new the backslash is meant.
func unescaped(text string) string {
	if strings.Contains(text, "\n") || !strings.Contains(text, `\n`) || windowsPath().MatchString(text) {
		return text
	}
	return (&looseParser{text: []byte(text)}).unquoted()
}

func findBareResult(text string) (body Body, start int) {
	if at := bareJSON().FindStringSubmatchIndex(text); at != nil {
		return DecodeLoosely([]byte(text[at[2]:])), at[0]
	}
	at := bareYAML().FindStringIndex(text)
	if at == nil || text[at[0]] == 'M' {
		return nil, 0
	}
	return DecodeBody([]byte(text[at[0]:])), at[0]
}

// DecodeBody reads a whole result in either format.
func DecodeBody(text []byte) Body {
	if txt.HasPrefix(text, "{") {
		return DecodeJSON(text)
	}
	yaml := NewYAML(nil)
	for line := range bytes.SplitSeq(text, []byte("\n")) {
		if !IsYAMLLead(line) && !yaml.Add(line, false) {
			break
		}
	}
	return yaml.Decode()
}
